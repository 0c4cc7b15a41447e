//! Hand histories. Every hand here is made up.

use edgewise::holdem::history::{self, OtherGame, Record, Unfit};
use edgewise::holdem::{Settings, examples};
use edgewise::link::FromLink;
use edgewise::stats::Dice;
use edgewise::subjects;

const ZOOM: &str = "\u{feff}PokerStars Zoom Hand #77:  Hold'em No Limit (€0.10/€0.25 EUR) - 2025/03/01 20:00:00 CET
Table 'Ann's place' 6-max Seat #4 is the button
Seat 1: Ann (€25 in chips)
Seat 2: Ann: folds (x) (€9.10 in chips)
Seat 3: away (€25 in chips) is sitting out
Seat 4: 山田 :D (€1,031.50 in chips)
Seat 5: Seat 9 (€25 in chips)
Seat 6: bets [x] (€20 in chips)
Seat 9: posts small blind €0.10
bets [x]: posts big blind €0.25
away: is sitting out
*** HOLE CARDS ***
Dealt to bets [x] [As 5s]
Ann: folds
Ann: folds (x): folds
Ann said, \"山田 :D: raises €9 to €10 is the button\"
山田 :D: raises €0.35 to €0.60
Seat 9: folds
bets [x]: calls €0.35
*** FLOP *** [Kd 7h 2c]
bets [x]: checks
Ann leaves the table
山田 :D has timed out
山田 :D: bets €0.45
bets [x]: raises €1.05 to €1.50
山田 :D: calls €1.05
*** TURN *** [Kd 7h 2c] [4s]
bets [x]: checks
山田 :D: bets €50
bets [x]: calls €17.90 and is all-in
Uncalled bet (€32.10) returned to 山田 :D
*** FIRST RIVER *** [Kd 7h 2c 4s] [3d]
*** SECOND RIVER *** [Kd 7h 2c 4s] [Kc]
*** FIRST SHOW DOWN ***
bets [x]: shows [As 5s] (a straight, Ace to Five)
*** SUMMARY ***
Seat 1: Ann folded before Flop (didn't bet)
";

const TOURNAMENT: &str =
    "Poker Hand #TM5: Tournament #8, Omaha Fans $5 Hold'em No Limit - Level9(500/1,000(125)) - 2025/03/01
Table '3' 9-max Seat #7 is the button
Seat 1: a1 (30,000 in chips)
Seat 2: b2 (30,000 in chips)
Seat 3: Hero (24,125 in chips)
Seat 4: d4 (30,000 in chips)
Seat 5: e5 (30,000 in chips)
Seat 6: f6 (41,000 in chips, $2.50 bounty)
Seat 7: g7 (30,000 in chips)
Seat 8: h8 (30,000 in chips)
Seat 9: i9 (30,000 in chips)
a1: posts the ante 125
b2: posts the ante 125
Hero: posts the ante 125
d4: posts the ante 125
e5: posts the ante 125
f6: posts the ante 125
g7: posts the ante 125
h8: posts the ante 125
i9: posts the ante 125
h8: posts small blind 500
i9: posts big blind 1,000
*** HOLE CARDS ***
Dealt to a1
Dealt to Hero [Qh Qc]
Dealt to f6
a1: folds
b2: folds
Hero: raises 1,000 to 2,000
d4: folds
e5: folds
f6: raises 3,500 to 5,500
g7: folds
h8: folds
i9: folds
Hero: calls 3,500
*** FLOP *** [9c 9d 4h]
Hero: checks
f6: bets 3,333
Hero: raises 15,167 to 18,500 and is all-in
f6: folds
Uncalled bet (15,167) returned to Hero
*** SHOWDOWN ***
";

const HEADS_UP: &str = "Poker Hand #RC9: Hold'em No Limit (¥1/¥2) - 2025/03/01 20:00:00
Table 'RushAndCash1' 2-max Seat #2 is the button
Seat 1: 0f3a (¥200 in chips)
Seat 2: Hero (¥150 in chips)
Cash Drop to Pot : total ¥20
Hero: posts small blind ¥1
0f3a: posts big blind ¥2
*** HOLE CARDS ***
Dealt to Hero [7d 6d]
Hero: calls ¥1
0f3a: checks
*** FLOP *** [Ad 8d 2s]
0f3a: checks
Hero: checks
*** TURN *** [Ad 8d 2s] [Js]
0f3a: folds
";

fn only(text: &str) -> Result<Record, Unfit> {
    let mut hands = history::read(text)?;
    assert_eq!(hands.len(), 1);
    hands.remove(0)
}

fn summary(text: &str) -> String {
    let Record { cards, seat, preflop, raiser, flop, pot, stack, line } = only(text).unwrap();
    format!("{cards} {seat:?}, {preflop} by {raiser:?}, {flop} {pot} {stack}: {line}")
}

#[test]
fn each_site_s_hand_comes_out_in_big_blinds() {
    let zoom = "As5s Oop, btn-bb-raised by Ip, Kd7h2c 5.2 77.6: x,b1.8,r6,c,4s,x,allin,c,3d";
    assert_eq!(summary(ZOOM), zoom);
    assert_eq!(summary(&format!("From my notes:\r\n\r\n  {}", ZOOM.replace('\n', " \r\n"))), zoom);
    assert_eq!(summary(&ZOOM.replace("€1,031.50", "1.031,50€").replace("€0.", "€0,")), zoom);
    assert_eq!(summary(&ZOOM.replace("*** SECOND", "山田 :D: folds\n*** SECOND")), zoom);
    assert_eq!(summary(TOURNAMENT), "QhQc Oop, co-utg-3bet by Ip, 9c9d4h 13.63 18.5: x,b3.33,allin,f");
    assert_eq!(summary(HEADS_UP), "7d6d Ip, hu-bb-limped by Ip, Ad8d2s 12 74: x,x,Js");
}

#[test]
fn dead_blinds_and_straddles_are_in_the_pot() {
    let pot = |posted: &str| {
        let text = ZOOM.replace("away: is sitting out", &format!("Ann: {posted}"));
        only(&text).unwrap().pot.to_string()
    };
    assert_eq!(pot("posts small & big blinds €0.35"), "6.6");
    assert_eq!(pot("posts missed blind €0.10"), "5.6");
    assert_eq!(pot("straddle €0.50"), "7.2");
}

#[test]
fn a_hand_that_cannot_be_graded_is_refused_by_name() {
    let other = Unfit::OtherGame;
    for (from, to, unfit) in [
        ("Hold'em No Limit", "Omaha Pot Limit", other(OtherGame::Omaha)),
        ("Hold'em No Limit", "PLO-5", other(OtherGame::Omaha)),
        ("Hold'em No Limit", "6+ Hold'em No Limit", other(OtherGame::ShortDeck)),
        ("No Limit", "Limit", other(OtherGame::LimitHoldem)),
        (" EUR)", " - €5 Cap -  EUR)", other(OtherGame::LimitHoldem)),
        ("Hold'em No Limit", "Razz Limit", other(OtherGame::Stud)),
        ("Hold'em No Limit", "Badugi Limit", other(OtherGame::Draw)),
        ("PokerStars Zoom", "Some Other", Unfit::NoHand),
        ("Seat 9: folds", "Seat 9: calls €0.50", Unfit::Multiway(3)),
        ("bets [x]: calls €0.35", "bets [x]: folds", Unfit::NoFlop),
        ("Dealt to bets [x] [As 5s]", "", Unfit::NoCards),
        ("posts big blind", "posts the ante", Unfit::NoBlind),
        ("(€20 in", "(€0.60 in", Unfit::AllInBeforeTheFlop),
        ("calls €0.35", "calls €0.30", Unfit::Garbled(20)),
        ("bets €0.45", "bets lots", Unfit::Garbled(24)),
        ("[Kd 7h 2c]\nbets [x]: checks", "[Kd 7h 2c]", Unfit::Garbled(23)),
    ] {
        assert_eq!(only(&ZOOM.replace(from, to)), Err(unfit), "{to}");
    }
    assert_eq!(history::read(&" ".repeat(history::LONGEST + 1)), Err(Unfit::TooLong));
}

#[test]
fn one_paste_may_hold_several_hands() {
    let omaha = ZOOM.replace("Hold'em No", "Omaha Pot");
    let hands = history::read(&[ZOOM, &omaha, "\n\n", TOURNAMENT, HEADS_UP].concat()).unwrap();
    assert_eq!(hands, [ZOOM, &omaha, TOURNAMENT, HEADS_UP].map(only));
}

#[test]
fn a_pasted_hand_is_graded_on_every_street_and_no_name_comes_along() {
    let text = examples::HISTORY.replace("Hero", "Zelda").replace("Player", "Quux");
    let file = subjects::export(&only(&text).unwrap().link()).unwrap();
    let grades = file["review"]["grades"].as_array().unwrap();
    let boards: Vec<_> = grades.iter().map(|grade| grade["board"].as_str().unwrap()).collect();
    assert_eq!(boards, ["Jd8s4s", "Jd8s4s2h", "Jd8s4s2h3d"]);
    // Top pair with the best kicker folds to a third of the pot.
    assert_eq!((&grades[2]["mistake"], &grades[2]["taken"]), (&true.into(), &"f".into()));
    assert!(["Zelda", "Quux", "Sample", "2025/"].iter().all(|word| !file.to_string().contains(word)));
}

#[test]
fn no_mangled_history_panics_and_what_is_read_makes_a_link() {
    const PIECES: [&str; 12] =
        ["", "\n", "0", "999999999999", "0.0000001", ": ", " [As]", "é", ",", "-", "*** FLOP *** [", ": folds\n"];
    let mut dice = Dice::new(29);
    let mut links = 0;
    for round in 0..6000 {
        let mut letters: Vec<_> = [ZOOM, TOURNAMENT, HEADS_UP][round % 3].chars().collect();
        for _ in 0..=dice.below(3) {
            let start = dice.below(letters.len());
            let end = letters.len().min(start + [0, 1, 3, 30][dice.below(4)]);
            letters.splice(start..end, PIECES[dice.below(PIECES.len())].chars());
        }
        let hands = history::read(&String::from_iter(letters)).unwrap_or_default();
        for record in hands.into_iter().flatten().filter(|_| round % 7 == 0) {
            links += usize::from(Settings::from_link(&record.link()).settings.is_ok());
        }
    }
    assert!(links > 100);
}
