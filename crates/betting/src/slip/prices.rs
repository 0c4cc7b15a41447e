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

/// The decimal odds of every outcome of a market, or of every leg of a parlay, of which there are from 2 to 40.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prices(pub Vec<Number>);

impl Prices {
    /// Where there are spaces they part the prices, so that `2,5 1,6` is two of them. Otherwise commas do.
    pub fn typed(text: &str, format: OddsFormat) -> Result<Self, Fault> {
        // A sign after a slash starts the next American price, as in `-110/-110`.
        let text = link::normalise(text).replace(';', " ").replace("/-", " -").replace("/+", " +").replace(" / ", " ");
        let between = if text.trim().contains(' ') { ' ' } else { ',' };
        let words = text.trim().split(between).map(|word| word.trim_matches(',')).filter(|word| !word.is_empty());
        Self::of_words(&words.collect::<Vec<_>>(), format)
    }

    /// The legs of a parlay that is typed as a product: `1.91*1.91`, `-110 x +150`, `6/4 × 2/1`. `None` if the text is
    /// no product.
    pub fn multiplied(text: &str, format: OddsFormat) -> Option<Result<Self, Fault>> {
        const TIMES: [char; 2] = ['x', '×'];
        let text = link::normalise(text).replace(['✕', '✖'], "×");
        let text = text.trim();
        // A sign at either end marks decimal odds, as in `2.5x`, and so do the others then.
        let words: Vec<_> = if text.contains('*') {
            text.split('*').collect()
        } else if text.ends_with(TIMES) {
            text.split_inclusive(TIMES).collect()
        } else if text.starts_with(TIMES) {
            return None;
        } else {
            text.split(TIMES).collect()
        };
        (words.len() > 1).then(|| Self::of_words(&words, format))
    }

    fn of_words(words: &[&str], format: OddsFormat) -> Result<Self, Fault> {
        let mut prices = Vec::new();
        for word in words {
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

    /// The legs of a link that names no parlay.
    pub fn example_legs() -> Self {
        Self(fields::DEFAULT_LEGS.into())
    }

    /// What each wins for a unit staked.
    pub fn pays(&self) -> impl Iterator<Item = Number> {
        self.0.iter().copied().map(net_of)
    }
}

impl FromStr for Prices {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        link::parse_list(&text.replace('*', ","), LENGTH, |price| fields::PRICE.parse(price)).map(Self)
    }
}

impl fmt::Display for Prices {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}
