//! The engine through its public interface, against closed forms, brute force and reference values.
#![cfg(test)]

mod betting;
mod blackjack;
mod builders;
mod files;
mod frozen;
mod lessons;
mod links;
mod pins;
mod plans;
mod poker;
mod race;
mod saving;

use std::fmt::Debug;

use edgewise::link::{FromLink, Link, Reading};

fn read<S: FromLink>(query: &str) -> Reading<S, S::Problem> {
    S::from_link(&Link::parse(&format!("#/{}?{query}", S::PANEL)))
}

/// What a link with nothing wrong in it says.
fn settings<S: FromLink<Problem: Debug>>(query: &str) -> S {
    let reading = read::<S>(query);
    assert_eq!(reading.notices, []);
    reading.settings.unwrap()
}

/// A correct simulation misses by more than this many standard errors once in 150,000 checks.
const ALLOWED_ERRORS: f64 = 4.5;

#[track_caller]
fn assert_close(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
