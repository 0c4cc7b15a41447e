//! The slip's amounts, chances and odds, at the precision that each is shown to.

use edgewise::Number;
use edgewise::link::{OddsFormat, Unit};
use edgewise::slip::{Day, Prices, Report};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;

use super::text;
use crate::text::Shown;

/// A smaller share of the bankroll is what adding floats leaves of none.
const NOTHING: f64 = 1e-10;

/// A share of the bankroll, in money.
pub fn amount(report: &Report, share: f64) -> Money {
    let amount = share * report.bankroll;
    let decimals = if report.bankroll < 1e4 { 2 } else { 0 };
    Money::of(match amount.abs() {
        _ if share.abs() < NOTHING => Figure::count(0),
        ..1.0 if report.bankroll < 100.0 => Figure::significant(amount, 3),
        ..1.0 => Figure::fixed(amount, 2),
        _ => Figure::fixed(amount, decimals),
    })
}

pub fn profit(report: &Report, share: f64) -> Money {
    amount(report, share).signed()
}

/// The same as a person says it. It stays exact where rounding could pass the bankroll, or spoil a sure gain.
pub fn round_amount(report: &Report, share: f64) -> Money {
    const MOST_STAKED: f64 = 0.9;
    if report.day.can_lose && report.staked <= MOST_STAKED && share.abs() >= NOTHING {
        Money::rounded(share * report.bankroll, 3)
    } else {
        amount(report, share)
    }
}

/// A stake with every digit that is to be placed.
pub fn placed(report: &Report, share: f64) -> Money {
    let amount = share * report.bankroll;
    match report.placing.step {
        Some(step) if 100 % step.denominator() != 0 => Money::of(Figure::significant(amount, 10)),
        _ => Money::to_the_cent(amount),
    }
}

/// As [`amount`], unless the stakes are in steps.
pub fn stake(report: &Report, share: f64) -> Money {
    if report.placing.step.is_some() { placed(report, share) } else { amount(report, share) }
}

/// As [`round_amount`], unless the stakes are in steps, or the slip's choices show them in full.
pub fn round_stake(report: &Report, share: f64) -> Money {
    let is_in_full = report.placing.step.is_some() || report.lone_hedge().is_some();
    if is_in_full { placed(report, share) } else { round_amount(report, share) }
}

/// A profit that is promised is rounded down.
pub fn at_least(report: &Report, share: f64) -> Money {
    Money::to_the_cent(cents_below(share * report.bankroll))
}

/// A loss that is promised is rounded up.
pub fn at_most(report: &Report, share: f64) -> Money {
    Money::to_the_cent(-cents_below(-share * report.bankroll))
}

/// A smaller amount may be in a coin, and keeps its digits.
fn cents_below(amount: f64) -> f64 {
    if amount.abs() < 0.1 { amount } else { (100.0 * amount + 1e-6).floor() / 100.0 }
}

/// Exact, if the most that it can be wrong by is zero.
pub fn chance(value: f64, error: f64) -> Chance {
    if error > 0.0 { Chance::estimate(Estimate { value, error: Some(error) }) } else { Chance::exact(value) }
}

pub fn losing(day: &Day) -> Chance {
    chance(day.losing, day.losing_error)
}

/// For a sentence or a picture. It has its error only where that reaches its digits.
pub fn losing_in_short(day: &Day) -> String {
    if day.losing_error > 0.01 * day.losing {
        losing(day).in_words_with_margin()
    } else {
        Chance::rough(day.losing).in_words()
    }
}

pub fn growth(day: &Day) -> String {
    day.growth.map_or(text::RUIN_IN_THE_END.into(), format::signed_percent)
}

pub fn odds(pays: Number, style: OddsFormat) -> String {
    format::entry(pays, Unit::Odds(style))
}

pub fn prices(prices: &Prices, style: OddsFormat) -> String {
    prices.pays().map(|pays| odds(pays, style)).collect::<Vec<_>>().join("  ")
}

pub fn legs(legs: &Prices, style: OddsFormat) -> String {
    legs.pays().map(|pays| odds(pays, style)).collect::<Vec<_>>().join(" × ")
}

/// Decimal odds that were worked out, in any style. `digits` are those of the decimal one.
pub fn near_odds(price: f64, style: OddsFormat, digits: i32) -> String {
    let pays = price - 1.0;
    match style {
        _ if !price.is_finite() => "∞".to_owned(),
        OddsFormat::Decimal => format::significant(price, digits),
        _ if pays <= 0.0 => "–".to_owned(),
        OddsFormat::Fractional if pays < 1.0 => format!("1/{}", format::significant(pays.recip(), 3)),
        OddsFormat::Fractional => format!("{}/1", format::significant(pays, 3)),
        OddsFormat::American if pays < 1.0 => format::fixed(-100.0 / pays, 0),
        OddsFormat::American => Figure::fixed(100.0 * pays, 0).signed().in_digits(),
    }
}
