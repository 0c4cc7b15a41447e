//! Insurance: half a bet, at 2 to 1, that an ace has a ten under it.

use serde::{Deserialize, Serialize};

use crate::Rank;
use crate::shoe::Shoe;

/// Per unit first bet, before any peek.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Insurance {
    /// The share of the unseen cards that are tens. Insurance gains when it is over a third.
    pub tens: f64,
    /// What taking it adds: 1.5 × `tens` − 0.5.
    pub value: f64,
    /// With a natural: what it is worth if even money, a sure 1, is declined.
    pub without_even_money: Option<f64>,
}

pub(crate) fn value(unseen: &Shoe) -> f64 {
    value_with(unseen.chance(Rank::TEN))
}

/// With this share of tens among the unseen cards.
pub(crate) fn value_with(tens: f64) -> f64 {
    1.5 * tens - 0.5
}
