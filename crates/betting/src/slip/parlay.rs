//! Parlays: bets that win only if each of their independent legs does.

use edgewise_core::Number;
use edgewise_core::link::Fault;
use edgewise_core::number::integer;
use num_rational::BigRational;
use serde::{Deserialize, Serialize};

use super::{Pick, Prices, fields};

/// A product of many legs has more digits than a number holds, so it is kept to one part in so many.
const CHANCE_GRID: i64 = 10i64.pow(18);
const PRICE_GRID: i64 = 10i64.pow(12);

/// What a parlay pays, against what it should.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parlay {
    /// The product of its legs' decimal odds.
    pub price: f64,
    /// That every leg wins.
    pub chance: f64,
    /// The mean profit for each unit staked.
    pub edge: f64,
    /// The same, if the stake were shared evenly among the legs as singles.
    pub edge_as_singles: f64,
}

impl Parlay {
    /// From each leg's chance and decimal odds.
    fn new(legs: &[[f64; 2]]) -> Self {
        let returns = || legs.iter().map(|[chance, price]| chance * price);
        Self {
            price: legs.iter().map(|[_, price]| price).product(),
            chance: legs.iter().map(|[chance, _]| chance).product(),
            edge: super::report::edge_of(returns().product()),
            edge_as_singles: super::report::edge_of(returns().sum::<f64>() / legs.len() as f64),
        }
    }

    /// At the legs' own chances.
    pub fn of(legs: &[Pick]) -> Self {
        Self::new(&legs.iter().map(|leg| [leg.chance.to_f64(), leg.price.to_f64()]).collect::<Vec<_>>())
    }

    /// Where each leg's market holds this margin, shared out in proportion.
    pub(super) fn at_margin(Prices(legs): &Prices, margin: Number) -> Self {
        let leg = |price: &Number| [(price.to_f64() * (1.0 + margin.to_f64())).recip(), price.to_f64()];
        Self::new(&legs.iter().map(leg).collect::<Vec<_>>())
    }
}

/// The legs as one bet, unless its odds are past the limit.
pub(super) fn joined(legs: &[Pick]) -> Option<Pick> {
    let chance = on_grid(&legs.iter().map(|leg| leg.chance.big()).product(), CHANCE_GRID)?;
    Some(Pick::back(chance, Prices(legs.iter().map(|leg| leg.price).collect()).product().ok()?))
}

impl Prices {
    /// The decimal odds of a parlay with these legs: exact, or else to twelve decimals.
    pub fn product(&self) -> Result<Number, Fault> {
        let product = self.0.iter().map(|price| price.big()).product();
        fields::PRICE.admit_range(&product)?;
        on_grid(&product, PRICE_GRID).ok_or(Fault::TooPrecise)
    }
}

fn on_grid(value: &BigRational, grid: i64) -> Option<Number> {
    let exact = Number::narrow(value).filter(|exact| exact.denominator() <= grid);
    exact.or_else(|| Number::narrow(&((value * integer(grid)).round() / integer(grid))))
}
