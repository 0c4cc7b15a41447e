//! No bytes and no choices panic the reader, and whatever it reads keeps a log's promises.

use edgewise::results::read::Role;
use edgewise::results::{LARGEST_AMOUNT, Report};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::read_with;
use super::workbooks::{rows, stored, workbook_parts};

const ROUNDS: usize = 3000;
const SAMPLES: [&str; 6] = [
    "Date,Pair,Side,Qty,Price,Total,Fee\n2025-01-13,SOLUSD,Buy,10,4,40,0.1SOL\n2025-01-14,SOLUSD,Split,9.9,,,\n\
     2025-01-15,SOLUSD,Sell,25,3,75,1\n2025-01-16,SOLUSD,Expired,,,,",
    "Type,Ref,Amount\nBet placed,#7000001,-10\nBet placed,7000002,-5\nRefund,7000002,5\nPayout,7000001,25",
    "Bet ID,Date,Side,Odds,Closing odds,Stake,Liability,Result,Commission,Profit\n\
     1,13/1/25 16:10,Back,2.5,2.4,10,,Won,0.75,15\n2,14/1/25 9:00 pm,Lay,4/1,+350,10,40,Lost,0,(40.00)\nTotal,,,,,20,,,,-25",
    "日付,式別,購入金額,払戻金額\n2025年1月3日 16時10分,単勝,1万円,0円\n令和7年1月4日,単勝,500円,1200円\n45662,複勝,100,",
    "Date,Time,Buy-in,Rebuys,Cash-out\n2025-01-03T12:00:00+09:00,1:00,200,1,350\n3 Jan 2025,2:00,1.200,0,0",
    "-1\n2.5R\n\n+0.4\n−0.8",
];
const PIECES: [&str; 24] = [
    ",",
    ";",
    "\t",
    "\n",
    "\"",
    ".",
    "-",
    ":",
    "/",
    " ",
    "0",
    "9",
    "e",
    "e308",
    "e-300",
    "99999999999",
    "%",
    "(",
    "万",
    "é",
    "\0",
    "İ",
    "Total",
    "Lay",
];

fn mutated(text: &str, random: &mut Xoshiro128PlusPlus) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.random_range(1..6) {
        let start = text.floor_char_boundary(random.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + random.random_range(0..4));
        text.replace_range(start..end, PIECES[random.random_range(0..PIECES.len())]);
    }
    text
}

#[test]
fn mutated_files_give_a_sound_log_or_a_refusal() {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut logs = 0;
    for round in 0..ROUNDS {
        let text = mutated(SAMPLES[round % SAMPLES.len()], &mut random);
        let mut bytes = text.clone().into_bytes();
        if round % 5 == 0 {
            let mut parts = workbook_parts(&[("Bets", rows(&text.replace("45662", "@45662")))]);
            let part = random.random_range(0..2 * parts.len());
            if let Some((_, xml)) = parts.get_mut(part) {
                *xml = mutated(xml, &mut random);
            }
            bytes = stored(&parts);
        }
        if round % 7 == 0 {
            let place = random.random_range(0..bytes.len());
            bytes[place] = random.random();
        }
        let role = Role::ALL[random.random_range(0..Role::ALL.len())];
        let choices = format!("dates=dmy&decimals=point&unstaked=keep&{}={}", random.random_range(1..20), role.word());
        let Ok(log) = &read_with(bytes, &choices).log else { continue };
        logs += 1;
        for bet in &log.bets {
            assert!(bet.profit.abs() <= LARGEST_AMOUNT, "{text}");
            assert_eq!(bet.stake.is_some(), log.bets[0].stake.is_some(), "{text}");
            assert!(bet.stake.is_none_or(|stake| stake > 0.0 && stake <= LARGEST_AMOUNT), "{text}");
            assert!(bet.odds.iter().chain(&bet.closing_odds).all(|odds| odds.is_finite() && *odds > 1.0), "{text}");
        }
        assert!(Report::of(log).totals.rate.value.is_finite(), "{text}");
    }
    assert!(logs > ROUNDS / 4, "only {logs} files were read");
}
