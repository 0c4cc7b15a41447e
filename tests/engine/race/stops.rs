//! The trailing stop, the daily loss limit, and the chance of a target against the stake.

use edgewise::link::Link;
use edgewise::plan::{Single, complete};
use edgewise::race::{Laws, Reach, Request, Settings, SizeCurve, Standings, Unplayed, examples};
use edgewise::subjects;
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close, settings};

const ROUNDS: u32 = 11;
const START: i64 = 60;
const TARGET: i64 = 85;
const WIN: f64 = 0.55;

/// A stake that is multiplied after each loss, at even money, in plain integers.
#[derive(Clone, Copy, Debug)]
struct Trader {
    base: i64,
    factor: i64,
    trail: Option<i64>,
    day_loss: Option<i64>,
    day_rounds: u32,
}

struct Career {
    stakes: Vec<f64>,
    bankroll: i64,
    is_stopped: bool,
}

impl Trader {
    fn query(self) -> String {
        let Self { base, factor, day_rounds, .. } = self;
        let trail = self.trail.map(|trail| format!("&trail={trail}")).unwrap_or_default();
        let day_loss = self.day_loss.map(|loss| format!("&day_loss={loss}")).unwrap_or_default();
        format!(
            "win={WIN}&bankroll={START}&target={TARGET}&rounds={ROUNDS}&trials=4000&day_rounds={day_rounds}\
             {trail}{day_loss}&s=martingale:{base}:{factor}:textbook"
        )
    }

    /// Each bit of `wins` is a round.
    fn play(self, wins: u32) -> Career {
        let mut path = vec![START];
        let mut stakes = Vec::new();
        let mut wanted = self.base;
        loop {
            let round = stakes.len() as u32;
            let bankroll = path[round as usize];
            let peak = *path.iter().max().unwrap();
            let is_stopped = bankroll > 0 && self.trail.is_some_and(|trail| bankroll <= peak - trail);
            if is_stopped || bankroll == 0 || bankroll >= TARGET || round == ROUNDS {
                return Career { stakes, bankroll, is_stopped };
            }
            let morning = path[(round - round % self.day_rounds) as usize];
            let sits_out = self.day_loss.is_some_and(|loss| morning - bankroll >= loss);
            let stake = if sits_out { 0 } else { wanted.min(bankroll) };
            let won = wins >> round & 1 == 1;
            if !sits_out {
                wanted = if won { self.base } else { stake * self.factor };
            }
            stakes.push(stake as f64);
            path.push(if won { bankroll + stake } else { bankroll - stake });
        }
    }
}

prop_compose! {
    fn any_trader()(
        base in 1..9i64,
        factor in 1..4i64,
        trail in prop::option::weighted(0.7, 1..40i64),
        day_loss in prop::option::weighted(0.7, 1..20i64),
        day_rounds in 1..13u32,
    ) -> Trader {
        Trader { base, factor, trail, day_loss, day_rounds }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn the_law_and_the_simulation_agree_with_every_sequence_played_out(trader in any_trader()) {
        let [mut mean, mut stopped, mut target, mut rounds] = [0.0; 4];
        for wins in 0..1u32 << ROUNDS {
            let chance = WIN.powi(wins.count_ones() as i32) * (1.0 - WIN).powi((ROUNDS - wins.count_ones()) as i32);
            let career = trader.play(wins);
            mean += chance * career.bankroll as f64;
            stopped += chance * f64::from(career.is_stopped);
            target += chance * f64::from(career.bankroll >= TARGET);
            rounds += chance * career.stakes.len() as f64;
        }
        let scenario = settings::<Settings>(&trader.query()).scenario;
        let mut report = complete::<Standings>(scenario.clone()).unwrap();
        report.add_laws(&complete::<Laws>(scenario.without_dice()).unwrap());
        let law = report.strategies[0].exact.as_ref().unwrap();
        assert_close(law.mean, mean, 1e-10);
        assert_close(law.endings.stopped, stopped, 1e-12);
        assert_close(law.endings.target, target, 1e-12);
        assert_close(law.rounds, rounds, 1e-10);
        assert_close(law.endings.stopped + law.endings.target + law.endings.ruin + law.endings.unfinished, 1.0, 1e-12);

        let seen = report.strategies[0].simulated.endings.stopped;
        let trials = f64::from(seen.trials);
        assert_close(seen.value(), stopped, ALLOWED_ERRORS * (stopped * (1.0 - stopped).abs() / trials).sqrt() + 2.0 / trials);
    }

    #[test]
    fn the_ledger_sits_out_and_stops_where_it_should(trader in any_trader(), wins in 0..1u32 << ROUNDS) {
        let results: String = (0..ROUNDS).map(|round| if wins >> round & 1 == 1 { 'W' } else { 'L' }).collect();
        let task = Request::of(&settings(&format!("{}&results={results}", trader.query()))).ledger.unwrap();
        let career = trader.play(wins);
        if let Some(unplayed) = Unplayed::of(&task, 0, &[]) {
            prop_assert_eq!(unplayed.ending.stopped, career.is_stopped);
        }
        let ledger = complete::<Single<_>>(task).unwrap().remove(0);
        prop_assert_eq!(ledger.iter().map(|entry| entry.stake).collect::<Vec<_>>(), career.stakes);
        prop_assert!(ledger.iter().all(|entry| entry.sat_out == (entry.stake == 0.0)));
    }
}

fn reach(query: &str) -> Reach {
    let search = Request::of(&settings(&format!("{query}&stake=flat&show=reach"))).reach.unwrap();
    Reach::new(&search, &complete::<SizeCurve>(search.clone()).unwrap())
}

#[test]
fn the_chance_of_a_target_is_that_of_the_gamblers_ruin_at_each_stake() {
    let settings = settings("win=0.45&bankroll=12&target=24&rounds=1500&stake=flat&show=reach");
    let sizes = complete::<SizeCurve>(Request::of(&settings).reach.unwrap()).unwrap();
    for stake in [1, 2, 3, 4, 6, 12] {
        let seen = sizes.iter().find(|sized| sized.size.numerator() == stake).unwrap().target();
        let chance = 1.0 / (1.0 + (0.55f64 / 0.45).powi(12 / stake as i32));
        assert_close(seen.value(), chance, ALLOWED_ERRORS * (chance * (1.0 - chance) / f64::from(seen.trials)).sqrt());
    }
}

#[test]
fn a_stake_is_named_only_outside_the_error() {
    let Reach::Best(bold) = reach("win=0.4&bankroll=2&target=4&rounds=100") else { panic!() };
    assert_eq!(bold.size.numerator(), 2);
    assert!(matches!(reach("win=0.5&bankroll=2&target=4&rounds=100"), Reach::Level { .. }));
    let Reach::Best(capped) = reach("win=0.4&bankroll=4&target=8&max=2&rounds=200") else { panic!() };
    assert_eq!(capped.size.numerator(), 2);
    assert_eq!(reach("bankroll=2&target=400&rounds=3"), Reach::NeverSeen);
    assert!(matches!(reach("bankroll=20&target=4&rounds=3"), Reach::OverAtOnce(_)));
}

#[test]
fn the_trading_challenge_is_best_met_with_a_middling_stake() {
    let scenario = settings::<Settings>(examples::TRADING_CHALLENGE).scenario;
    let mut report = complete::<Standings>(scenario.clone()).unwrap();
    report.add_laws(&complete::<Laws>(scenario.without_dice()).unwrap());
    let passes: Vec<_> = report.strategies.iter().map(|entry| entry.exact.as_ref().unwrap().endings.target).collect();
    assert!(passes[0] < passes[1] && passes[2].max(passes[3]) < passes[1], "{passes:?}");
}

/// By hand, over the 16 sequences: two losses in either day fail it, in the last round too.
#[test]
fn a_daily_limit_can_fail_a_challenge() {
    let query = "win=0.5&bankroll=1000&rounds=4&day_rounds=2&day_loss=200&day_breach=fail&s=flat:100";
    let entry = &subjects::export(&Link::parse(&format!("#/race?{query}"))).unwrap()["strategies"][0];
    assert_eq!(entry["exact"]["stopped"], 7.0 / 16.0);
    let error = 1.96 * (7.0 * 9.0 / 256.0 / 20_000.0f64).sqrt();
    assert_close(entry["simulated"]["stopped"].as_f64().unwrap(), 7.0 / 16.0, ALLOWED_ERRORS * error);
}

/// A first win of 50 is paid 20, and ends play.
#[test]
fn nothing_is_paid_beyond_a_ceiling() {
    let query = "win=0.5&bankroll=100&rounds=2&ceiling=120&s=fraction:0.5&s=flat:50";
    let file = subjects::export(&Link::parse(&format!("#/race?{query}"))).unwrap();
    for (index, after_a_loss) in [(0, 75.0 + 25.0), (1, 100.0 + 0.0)] {
        let entry = &file["strategies"][index];
        assert_eq!(entry["exact"]["mean"], 120.0 / 2.0 + after_a_loss / 4.0);
        assert_eq!((&entry["exact"]["target"], &entry["simulated"]["max"]), (&0.5.into(), &120.0.into()));
    }
}
