//! One made-up log, written in random layouts, gives its own totals or a question that leads to them.

use edgewise::results::read::{Choices, Unreadable};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus as Random;

use super::read_with;

const LAYOUTS: u64 = 500;

#[derive(Clone, Copy, PartialEq)]
enum Went {
    Won,
    Lost,
    Void,
    Open,
}

struct Bet {
    day: usize,
    stake: f64,
    /// In hundredths.
    odds: u32,
    went: Went,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Column {
    Date,
    Stake,
    Odds,
    Result,
    Profit,
    Returns,
    Balance,
    // These mislead, or at best say nothing.
    Potential,
    Line,
    Pick,
    Closing,
    Units,
    UnitsProfit,
    Expected,
    Number,
}

/// The headings are in the order of [`Column`], and the results in that of [`Went`].
struct Language {
    headings: &'static str,
    results: &'static str,
    has_commas: bool,
}

/// The reader knows no Finnish, no Hungarian and no Vietnamese.
const LANGUAGES: [Language; 8] = [
    Language {
        headings: "Date|Stake|Odds|Result|Profit|Returns|Balance|Potential payout|Line|Outcome|Closing odds|Units|Profit (u)|EV|No",
        results: "Won|Lost|Void|Pending",
        has_commas: false,
    },
    Language {
        headings: "placed_at|risk|price|status|pnl|payout|bankroll|to_return|line|pick|closing_price|units_risked|units_won|exp_profit|id",
        results: "W|L|P|",
        has_commas: false,
    },
    Language {
        headings: "日付|賭け金|オッズ|結果|収支|払戻|残高|見込み払戻|ライン|予想|最終オッズ|口数|口数損益|期待値|番号",
        results: "的中|ハズレ|返還|未確定",
        has_commas: false,
    },
    Language {
        headings: "Datum|Einsatz|Quote|Status|Gewinn|Auszahlung|Kontostand|Möglicher Gewinn|Linie|Tipp|Schlussquote|Einheiten|G/V Einheiten|EW|Nr",
        results: "gewonnen|verloren|storniert|offen",
        has_commas: true,
    },
    Language {
        headings: "Data|Valor|Odd|Situação|Lucro|Retorno|Banca|Retorno potencial|Linha|Palpite|Fecho|Unidades|Lucro em unidades|VE|N",
        results: "Green|Red|Anulada|Pendente",
        has_commas: true,
    },
    Language {
        headings: "Päivä|Panos|Kerroin|Tulos|Voitto|Palautus|Kassa|Mahdollinen|Raja|Veikkaus|Päätöskerroin|Yksiköt|Yksikkövoitto|Odotusarvo|Nro",
        results: "Osui|Ohi|Mitätöity|Avoin",
        has_commas: true,
    },
    Language {
        headings: "Nap|Tét|Szorzó|Eredmény|Haszon|Kifizetés|Egyenleg|Lehetséges|Határ|Jóslat|Záró|Egység|Egységhaszon|Várható|Sorszám",
        results: "Nyert|Vesztett|Érvénytelen|Nyitott",
        has_commas: true,
    },
    Language {
        headings: "Ngày|Tiền cược|Tỷ lệ|Kết quả|Lãi lỗ|Nhận về|Số dư|Có thể nhận|Kèo|Chọn|Chốt|Đơn vị|Lãi đơn vị|Kỳ vọng|STT",
        results: "Thắng|Thua|Hủy|Chờ",
        has_commas: false,
    },
];

impl Bet {
    fn win(&self) -> f64 {
        self.stake * f64::from(self.odds - 100) / 100.0
    }

    fn profit(&self) -> Option<f64> {
        match self.went {
            Went::Won => Some(self.win()),
            Went::Lost => Some(-self.stake),
            Went::Void => Some(0.0),
            Went::Open => None,
        }
    }
}

fn made_up_log() -> Vec<Bet> {
    let mut random = Random::seed_from_u64(7);
    let bet = |day| {
        let odds = random.random_range(140..420);
        let went = match day {
            58.. => Went::Open,
            _ if random.random_bool(0.06) => Went::Void,
            _ if random.random_bool(97.0 / f64::from(odds)) => Went::Won,
            _ => Went::Lost,
        };
        Bet { day, stake: f64::from(5 * random.random_range(1..12)), odds, went }
    };
    (0..60).map(bet).collect()
}

/// Enough to tell the money, and any of the others.
fn columns(random: &mut Random) -> Vec<Column> {
    use Column::*;
    let needed: [&[Column]; 4] =
        [&[Stake, Odds, Result], &[Stake, Profit], &[Stake, Returns], &[Stake, Potential, Result]];
    let mut columns = needed[random.random_range(0..needed.len())].to_vec();
    for other in [
        Date,
        Odds,
        Result,
        Profit,
        Returns,
        Balance,
        Potential,
        Line,
        Pick,
        Closing,
        Units,
        UnitsProfit,
        Expected,
        Number,
    ] {
        if !columns.contains(&other) && random.random_bool(0.35) {
            columns.push(other);
        }
    }
    columns.shuffle(random);
    columns
}

fn written(bets: &[Bet], random: &mut Random) -> String {
    let language = &LANGUAGES[random.random_range(0..LANGUAGES.len())];
    let columns = columns(random);
    let is_fractional = random.random_bool(0.2);
    let number = |value: f64| format!("{value:.2}").replace('.', if language.has_commas { "," } else { "." });
    let mut balance = 1000.0;
    let mut rows = Vec::new();
    for bet in bets {
        balance += bet.profit().unwrap_or_default();
        let odds = f64::from(bet.odds) / 100.0;
        let cell = |column: &Column| match column {
            Column::Date => format!("2025-{:02}-{:02}", 1 + bet.day / 28, 1 + bet.day % 28),
            Column::Stake => number(bet.stake),
            Column::Odds if is_fractional => format!("{}/100", bet.odds - 100),
            Column::Odds => number(odds),
            Column::Result => language.results.split('|').nth(bet.went as usize).unwrap().to_owned(),
            Column::Profit => bet.profit().map(number).unwrap_or_default(),
            Column::Returns => bet.profit().map(|profit| number(profit + bet.stake)).unwrap_or_default(),
            Column::Balance => number(balance),
            Column::Potential => number(bet.stake + bet.win()),
            Column::Line => number(f64::from(random.random_range(38..52)) + 0.5),
            Column::Pick => ["Home win", "Draw", "Away win"][random.random_range(0..3)].to_owned(),
            Column::Closing => number(odds * random.random_range(0.93..1.05)),
            Column::Units => number(bet.stake / 20.0),
            Column::UnitsProfit => bet.profit().map(|profit| number(profit / 20.0)).unwrap_or_default(),
            Column::Expected => number(bet.stake * random.random_range(-0.02..0.08)),
            Column::Number => (bet.day + 1).to_string(),
        };
        rows.push(columns.iter().map(cell).collect::<Vec<_>>());
    }
    if columns.contains(&Column::Date) && random.random_bool(0.3) {
        rows.reverse();
    }
    let heading = |column: &Column| language.headings.split('|').nth(*column as usize).unwrap().to_owned();
    rows.insert(0, columns.iter().map(heading).collect());
    let delimiter = [";", "\t", if language.has_commas { "|" } else { "," }][random.random_range(0..3)];
    rows.iter().map(|row| row.join(delimiter) + "\n").collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Right,
    RightAfterAnswers,
    /// No answer on offer leads to the totals, or the file is refused. The visitor must choose the columns.
    Stuck,
    Misread,
}

/// As a visitor who knows their total, and picks the answers that lead to it.
fn fate(file: &str, choices: &Choices, is_right: &dyn Fn(f64) -> bool, questions_left: usize) -> Fate {
    let question = match read_with(file, &choices.to_query()).log.clone() {
        Ok(log) if is_right(log.bets.iter().map(|bet| bet.profit).sum()) => return Fate::Right,
        Ok(_) => return Fate::Misread,
        Err(Unreadable::Question(question)) if questions_left > 0 => question,
        Err(_) => return Fate::Stuck,
    };
    let leads_there = question.answers.into_iter().any(|answer| {
        let mut answered = choices.clone();
        answered.apply_all(answer.corrections);
        matches!(fate(file, &answered, is_right, questions_left - 1), Fate::Right | Fate::RightAfterAnswers)
    });
    if leads_there { Fate::RightAfterAnswers } else { Fate::Stuck }
}

#[test]
fn no_layout_is_misread_and_most_need_no_question() {
    let bets = made_up_log();
    let profit: f64 = bets.iter().filter_map(Bet::profit).sum();
    let mut known = Vec::new();
    let mut unknown = Vec::new();
    for seed in 0..LAYOUTS {
        let file = written(&bets, &mut Random::seed_from_u64(seed));
        let fate = fate(&file, &Choices::default(), &|found| (found - profit).abs() < 0.005, 3);
        assert_ne!(fate, Fate::Misread, "{file}");
        let headings = file.lines().next().unwrap().split([';', '\t', ',']);
        let is_known =
            LANGUAGES[..3].iter().any(|language| headings.clone().all(|heading| language.headings.contains(heading)));
        assert!(!is_known || fate != Fate::Stuck, "{file}");
        if is_known { &mut known } else { &mut unknown }.push(fate);
    }
    let share =
        |fates: &[Fate], wanted: Fate| fates.iter().filter(|fate| **fate == wanted).count() as f64 / fates.len() as f64;
    assert!(share(&known, Fate::Right) > 0.8);
    assert!(share(&unknown, Fate::Right) > 0.5);
}
