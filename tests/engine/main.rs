//! The engine through its public interface, against closed forms, brute force and reference values.
#![cfg(test)]

mod blackjack;
mod blackjack_brute_force;
mod blackjack_habits;
mod blackjack_practice;
mod blackjack_table;
mod blackjack_verdicts;
mod builders;
mod dealer;
mod files;
mod frozen;
mod holdem;
mod holdem_cards;
mod holdem_lessons;
mod holdem_suits;
mod holdem_workers;
mod invest;
mod invest_claims;
mod layers;
mod lessons;
mod links;
mod plans;
mod players;
mod race;
mod race_advice;
mod race_depth;
mod race_log;
mod race_need;
mod race_poker;
mod race_stakes;
mod race_stops;
mod race_verdict;
mod results;
mod savings;
mod savings_files;
mod sizing;
mod slip;
mod slip_day;
mod solver;
mod solver_edits;
mod solver_lessons;
mod solver_play;

use edgewise::link::{Link, Reading, Subject};
use proptest::test_runner::{Config, RngSeed};

fn read<S: Subject>(query: &str) -> Reading<S> {
    S::from_link(&Link::parse(&format!("#/{}?{query}", S::PANEL)))
}

/// What a link with nothing wrong in it says.
fn page<S: Subject>(query: &str) -> S {
    let reading = read::<S>(query);
    assert_eq!(reading.notices, []);
    reading.subject.unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A correct simulation misses by more than this many standard errors once in 150,000 checks.
const ALLOWED_ERRORS: f64 = 4.5;

#[track_caller]
fn assert_close(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
