//! A slip whose markets can all be.

use edgewise_core::Number;
use edgewise_core::link::normalise;
use edgewise_core::number::approximate;
use num_rational::BigRational;
use num_traits::One;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::market::ROUNDING;
use super::pair::Pair;
use super::{Market, Placing, Prices, fields};

/// Why markets that are each well spelled make no slip.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    /// Outcomes that exclude each other are more than certain together.
    #[error("the chances in market {market} add up to {total}")]
    ChancesPastOne {
        /// Counted from 1.
        market: usize,
        /// The sum of its chances.
        total: f64,
    },
    /// One of a linked pair's four results would have a negative chance.
    #[error("the chances in market {market} allow a correlation from {least} to {most}")]
    ImpossibleCorrelation {
        /// Counted from 1.
        market: usize,
        /// The lowest correlation that its two chances allow.
        least: f64,
        /// The highest.
        most: f64,
    },
    /// A parlay's odds multiply to more than any price may be.
    #[error("the parlay in market {market} is past the longest odds")]
    LongParlay {
        /// Counted from 1.
        market: usize,
    },
    /// A parlay's leg has the name of another bet, so the two are not independent.
    #[error("the parlay in market {market} shares {leg:?} with market {other}")]
    SharedLeg {
        /// Counted from 1.
        market: usize,
        /// Where the name is too. It may be the same market.
        other: usize,
        /// The leg's name.
        leg: String,
    },
    /// A name has more than [`fields::LONGEST_NAME`] characters.
    #[error("a name in market {market} is too long")]
    LongName {
        /// Counted from 1.
        market: usize,
    },
    /// The held bets return more than [`fields::MOST_HELD_RETURNS`] bankrolls.
    #[error("the held bets are too large for the bankroll")]
    HeldPastLimit,
}

/// A day's markets, and how boldly to stake them. It comes from [`Scenario::builder`] or a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub(super) markets: Vec<Market>,
    pub(super) bankroll: Number,
    pub(super) kelly: Number,
    pub(super) placing: Placing,
    pub(super) doubt: Number,
    pub(super) prices: Prices,
    pub(super) total: Number,
    pub(super) legs: Prices,
    pub(super) leg_margin: Number,
}

impl Scenario {
    /// In the slip's order.
    pub fn markets(&self) -> &[Market] {
        &self.markets
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        for (number, market) in (1..).zip(&self.markets) {
            check_market(number, market)?;
        }
        let held_returns: f64 = self.markets.iter().flat_map(|market| &market.held).map(|held| held.returns()).sum();
        if held_returns > f64::from(fields::MOST_HELD_RETURNS) * self.bankroll.to_f64() {
            return Err(Problem::HeldPastLimit);
        }
        self.check_legs()
    }

    /// A name is all that tells that two bets are on one event.
    fn check_legs(&self) -> Result<(), Problem> {
        let mut names = Vec::new();
        for (number, market) in (1..).zip(&self.markets) {
            let own = market.outcome_names.iter().map(|name| (name, market.is_parlay));
            for (name, is_leg) in own.chain([(&market.name, false)]).filter(|(name, _)| !name.is_empty()) {
                names.push(Name { market: number, is_leg, given: name, folded: normalise(name) });
            }
        }
        for (place, leg) in names.iter().enumerate().filter(|(_, name)| name.is_leg) {
            let is_same_bet =
                |other: &&Name<'_>| other.folded == leg.folded && (other.is_leg || other.market != leg.market);
            if let Some(other) = names[..place].iter().chain(&names[place + 1..]).find(is_same_bet) {
                return Err(Problem::SharedLeg { market: leg.market, other: other.market, leg: leg.given.to_owned() });
            }
        }
        Ok(())
    }
}

struct Name<'a> {
    market: usize,
    is_leg: bool,
    given: &'a str,
    folded: String,
}

fn check_market(number: usize, market: &Market) -> Result<(), Problem> {
    if market.outcome_names.iter().chain([&market.name]).any(|name| name.chars().count() > fields::LONGEST_NAME) {
        return Err(Problem::LongName { market: number });
    }
    if market.is_parlay {
        market.as_offered().ok_or(Problem::LongParlay { market: number })?;
    } else if let Some(pair) = Pair::of(market) {
        let [least, most] = pair.possible_correlations();
        if !(least - ROUNDING..=most + ROUNDING).contains(&pair.correlation) {
            return Err(Problem::ImpossibleCorrelation { market: number, least, most });
        }
    } else if market.total_chance() > BigRational::one() {
        return Err(Problem::ChancesPastOne { market: number, total: approximate(&market.total_chance()) });
    }
    Ok(())
}
