//! The Martingale's variants, and stopping for want of a stake.

use edgewise::Number;
use edgewise::plan::{Single, complete};
use edgewise::race::{
    AfterWin, Entry, Laws, LedgerTask, Request, Scenario, Settings, Standings, StepRow, Strategy, System, Unplayed,
};
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close, settings};

fn task(query: &str) -> LedgerTask {
    Request::of(&settings(query)).ledger.unwrap()
}

fn ledger(query: &str) -> Vec<Entry> {
    complete::<Single<_>>(task(query)).unwrap().remove(0)
}

fn column(query: &str, figure: fn(&Entry) -> f64) -> Vec<f64> {
    ledger(query).iter().map(figure).collect()
}

/// A Martingale at a table, in plain integers. Rates are in tenths.
#[derive(Clone, Copy, Debug)]
struct Session {
    start: i64,
    base: i64,
    factor: i64,
    pays: i64,
    max: i64,
    over: &'static str,
    is_textbook: bool,
    stops_short: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Ruin,
    OverTheMax,
    Short,
    Unfinished,
}

struct Played {
    stakes: Vec<f64>,
    bankroll: i64,
    ending: Ending,
}

const ROUNDS: u32 = 10;

impl Session {
    fn query(self) -> String {
        let Self { start, base, factor, pays, max, over, .. } = self;
        let word = if self.is_textbook { "textbook" } else { "carry" };
        let short = if self.stops_short { "stop" } else { "cut" };
        format!(
            "bankroll={start}&pays={pays}/10&max={max}&over={over}&short={short}&rounds={ROUNDS}\
             &s=martingale:{base}:{factor}/10:{word}"
        )
    }

    /// Each bit of `wins` is a round.
    fn play(self, wins: u32) -> Played {
        let mut played = Played { stakes: Vec::new(), bankroll: self.start, ending: Ending::Unfinished };
        let mut wanted = self.base;
        for round in 0..ROUNDS {
            if wanted > self.max {
                match self.over {
                    "stop" => return Played { ending: Ending::OverTheMax, ..played },
                    "reset" => wanted = self.base,
                    _ => wanted = self.max,
                }
            }
            if self.stops_short && wanted > played.bankroll {
                return Played { ending: Ending::Short, ..played };
            }
            let stake = wanted.min(played.bankroll);
            played.stakes.push(stake as f64);
            if wins >> round & 1 == 1 {
                played.bankroll += stake * self.pays / 10;
                wanted = if self.is_textbook { self.base } else { self.base + wanted - stake };
            } else {
                played.bankroll -= stake;
                wanted = stake * self.factor / 10;
            }
            if played.bankroll == 0 {
                return Played { ending: Ending::Ruin, ..played };
            }
        }
        played
    }
}

prop_compose! {
    fn any_session()(
        start in 5..200i64,
        base in 1..12i64,
        factor in prop_oneof![Just(20), 10..40i64],
        pays in prop_oneof![Just(10), 5..25i64],
        max in 12..150i64,
        over in prop::sample::select(&["cap", "reset", "stop"][..]),
        is_textbook: bool,
        stops_short: bool,
    ) -> Session {
        Session { start, base, factor, pays, max, over, is_textbook, stops_short }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn the_law_and_the_sample_agree_with_every_sequence_played_out(session in any_session()) {
        const WIN: f64 = 0.45;
        const TRIALS: f64 = 4096.0;
        let scenario = settings::<Settings>(&format!("{}&win={WIN}&trials={TRIALS}", session.query())).scenario;
        let mut report = complete::<Standings>(scenario.clone()).unwrap();
        report.add_laws(&complete::<Laws>(scenario.without_dice()).unwrap());
        let seen = report.strategies[0].simulated.endings;
        let law = report.strategies[0].exact.as_ref().unwrap();

        let mean_of = |figure: &dyn Fn(Played) -> f64| -> f64 {
            let chance = |wins: i32| WIN.powi(wins) * (1.0 - WIN).powi(ROUNDS as i32 - wins);
            (0..1u32 << ROUNDS).map(|wins| chance(wins.count_ones() as i32) * figure(session.play(wins))).sum()
        };
        assert_close(law.mean, mean_of(&|played| played.bankroll as f64), 1e-9);
        assert_close(law.rounds, mean_of(&|played| played.stakes.len() as f64), 1e-9);
        for (ending, exact, share) in [
            (Ending::Ruin, law.endings.ruin, seen.ruin),
            (Ending::OverTheMax, law.endings.over_the_max, seen.over_the_max),
            (Ending::Short, law.endings.short, seen.short),
            (Ending::Unfinished, law.endings.unfinished, seen.unfinished),
        ] {
            let chance = mean_of(&|played| f64::from(played.ending == ending));
            assert_close(exact, chance, 1e-12);
            let error = ((chance * (1.0 - chance)).max(0.0) / TRIALS).sqrt() + 1.0 / TRIALS;
            assert_close(share.value(), chance, ALLOWED_ERRORS * error);
        }
    }

    #[test]
    fn the_ledger_agrees_with_a_sequence_played_out(session in any_session(), wins in 0..1u32 << ROUNDS) {
        let results: String = (0..ROUNDS).map(|round| if wins >> round & 1 == 1 { 'W' } else { 'L' }).collect();
        let query = format!("{}&results={results}", session.query());
        let played = session.play(wins);
        prop_assert_eq!(&column(&query, |entry| entry.stake), &played.stakes);

        let unplayed = Unplayed::of(&task(&query), 0, &[]);
        prop_assert_eq!(unplayed.map_or(0, |unplayed| unplayed.left), ROUNDS - played.stakes.len() as u32);
        prop_assert_eq!(unplayed.is_some_and(|unplayed| unplayed.ending.short), played.ending == Ending::Short);
    }
}

#[test]
fn a_factor_is_exact_in_whole_chips() {
    assert_eq!(column("chip=0.1&s=martingale:10:1.6&results=LLWL", |entry| entry.stake), [10.0, 16.0, 25.6, 10.0]);
    // In floats, 100 × 1.15 falls just short of 115.
    assert_eq!(column("s=martingale:100:1.15&results=LLL", |entry| entry.stake), [100.0, 115.0, 132.0]);
}

#[test]
fn the_ledger_names_a_shortfall_and_where_it_is_carried() {
    let table = "bankroll=1000&max=500&results=LLLLLLLWPWW";
    let carrying = ledger(&format!("{table}&s=martingale:5"));
    let figures = |entry: &Entry| [entry.stake, entry.shortfall, entry.carried];
    let last: Vec<_> = carrying[7..].iter().map(figures).collect();
    assert_eq!(last, [[365.0, 135.0, 0.0], [140.0, 0.0, 135.0], [140.0, 0.0, 135.0], [5.0, 0.0, 0.0]]);
    assert_eq!(figures(&ledger(&format!("{table}&s=martingale:5:2:textbook"))[8]), [5.0, 0.0, 0.0]);
}

#[test]
fn a_bet_that_can_lose_double_needs_double_cover() {
    let query = "outcomes=0.5:1,0.4:-1,0.1:-2&bankroll=100&short=stop&s=flat:40&results=LLL";
    assert_eq!(column(query, |entry| entry.bankroll), [60.0]);
}

#[test]
fn each_martingale_has_one_spelling() {
    for (given, spelled) in [
        ("martingale:10:2", "martingale:10"),
        ("martingale:10:2:carry", "martingale:10"),
        ("martingale:10:8/5", "martingale:10:1.6"),
        ("martingale:10:2:Textbook", "martingale:10:2:textbook"),
    ] {
        assert_eq!(given.parse::<Strategy>().unwrap().to_string(), spelled);
    }
    for bad in ["martingale:10:0.5", "martingale:10:", "martingale:10:2:x", "flat:10:2"] {
        assert!(bad.parse::<Strategy>().is_err(), "{bad}");
    }
    let built = Strategy::martingale(Number::whole(10), Number::whole(3), AfterWin::Base);
    assert_eq!(built.unwrap(), "martingale:10:3:textbook".parse().unwrap());
    assert!(Strategy::martingale(Number::whole(10), Number::ZERO, AfterWin::Base).is_err());
}

#[test]
fn every_system_reads_back_from_its_spelling() {
    for &(word, system) in System::NAMES.options {
        let strategy = Strategy::new(system, Number::ONE).unwrap();
        assert_eq!(strategy.system(), system);
        assert!(strategy.to_string().starts_with(word));
        assert_eq!(strategy.to_string().parse(), Ok(strategy));
    }
}

#[test]
fn a_scenario_takes_only_strategies_that_a_link_could_spell() {
    let base = Number::ONE;
    let builds = |strategy| Scenario::builder().strategies(vec![strategy]).build().is_ok();
    let steps = |after_win| Strategy::Steps { base, rows: vec![StepRow { units: 2, after_win, after_loss: 1 }] };
    assert!(builds(steps(1)));
    assert!(builds(Strategy::Labouchere { base, line: vec![1, 0, 2] }));
    for bad in [
        steps(0),
        steps(2),
        Strategy::Steps { base, rows: Vec::new() },
        Strategy::Labouchere { base, line: Vec::new() },
        Strategy::Labouchere { base, line: vec![1; 65] },
        Strategy::Paroli { base, wins: 0 },
        Strategy::Flat { stake: Number::whole(-1) },
    ] {
        assert!(!builds(bad.clone()), "{bad:?}");
    }
}
