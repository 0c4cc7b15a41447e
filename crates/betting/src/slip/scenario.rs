//! A slip whose markets can all be.

use edgewise_core::Number;
use edgewise_core::number::approximate;
use num_rational::BigRational;
use num_traits::One;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::market::ROUNDING;
use super::pair::Pair;
use super::{Market, Prices};

/// Why a market's chances cannot all hold.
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
}

/// A day's markets, and how boldly to stake them. It comes from [`Scenario::builder`] or a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub(super) markets: Vec<Market>,
    pub(super) bankroll: Number,
    pub(super) kelly: Number,
    pub(super) doubt: Number,
    pub(super) prices: Prices,
}

impl Scenario {
    pub(super) fn check(&self) -> Result<(), Problem> {
        for (number, market) in (1..).zip(&self.markets) {
            if let Some(pair) = Pair::of(market) {
                let [least, most] = pair.possible_correlations();
                if !(least - ROUNDING..=most + ROUNDING).contains(&pair.correlation) {
                    return Err(Problem::ImpossibleCorrelation { market: number, least, most });
                }
            } else if market.total_chance() > BigRational::one() {
                return Err(Problem::ChancesPastOne { market: number, total: approximate(&market.total_chance()) });
            }
        }
        Ok(())
    }
}
