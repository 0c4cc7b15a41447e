//! The bet that every round repeats.
//!
//! With a chance p of winning u per unit staked, the edge is p·u − (1 − p), and the share of the bankroll that
//! maximises expected log growth, the Kelly stake, is edge / u.

use num_rational::BigRational;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use crate::number::{Number, approximate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bet {
    pub(super) win: Number,
    pub(super) pays: Number,
}

impl Bet {
    /// The mean result per unit staked.
    pub fn edge(&self) -> f64 {
        approximate(&self.exact_edge())
    }

    /// The win rate at which the edge is zero.
    pub fn break_even(&self) -> f64 {
        approximate(&(self.pays.big() + BigRational::one()).recip())
    }

    /// The Kelly stake as a share of the bankroll: 0 without an edge.
    pub fn kelly(&self) -> f64 {
        approximate(&self.exact_kelly())
    }

    pub(super) fn exact_kelly(&self) -> BigRational {
        (self.exact_edge() / self.pays.big()).max(BigRational::zero())
    }

    fn exact_edge(&self) -> BigRational {
        self.win.big() * (self.pays.big() + BigRational::one()) - BigRational::one()
    }
}
