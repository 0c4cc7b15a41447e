//! A whole market's odds, as a link spells them and as people type them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, OddsFormat, Unit};
use serde::{Deserialize, Serialize};

use super::fields;
use super::market::net_of;

pub(super) const LENGTH: RangeInclusive<usize> = 2..=fields::MOST_OUTCOMES;

/// The decimal odds of every outcome of a market, of which there are from 2 to 40.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prices(pub Vec<Number>);

impl Prices {
    /// Where there are spaces they part the prices, so that `2,5 1,6` is two of them. Otherwise commas do.
    pub fn typed(text: &str, format: OddsFormat) -> Result<Self, Fault> {
        // A sign after a slash starts the next American price, as in `-110/-110`.
        let text = link::normalise(text).replace(';', " ").replace("/-", " -").replace("/+", " +").replace(" / ", " ");
        let between = if text.trim().contains(' ') { ' ' } else { ',' };
        let mut prices = Vec::new();
        for word in text.trim().split(between).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()) {
            let pays = fields::PAYS.with_unit(Unit::Odds(format)).parse_typed(word)?;
            prices.push(pays.checked_add(Number::ONE).ok_or(Fault::TooPrecise)?);
        }
        if !LENGTH.contains(&prices.len()) {
            return Err(Fault::WrongLength { found: prices.len(), min: *LENGTH.start(), max: *LENGTH.end() });
        }
        Ok(Self(prices))
    }

    /// Those of a link that names none.
    pub(super) fn example() -> Self {
        Self(fields::DEFAULT_PRICES.into())
    }

    /// What each wins for a unit staked.
    pub fn pays(&self) -> impl Iterator<Item = Number> {
        self.0.iter().copied().map(net_of)
    }
}

impl FromStr for Prices {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        link::parse_list(text, LENGTH, |price| fields::PRICE.parse(price)).map(Self)
    }
}

impl fmt::Display for Prices {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}
