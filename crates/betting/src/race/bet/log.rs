//! A bettor's own results as the bet. How often each really happens is only known as Dirichlet(counts), which is the
//! Bayesian bootstrap.

use std::cmp::Reverse;

use edgewise_core::Number;
use edgewise_core::stats::{self, Class, Classes, GammaTerm};
use serde::{Deserialize, Serialize};

use crate::race::{Bet, Outcome};

/// How many bets ended on each net result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// The best first, and no two with the same net. They are the bet's first outcomes, in this order.
    classes: Vec<Class>,
}

impl Log {
    /// `None` for a bet that does not come from a log.
    pub fn of(bet: &Bet) -> Option<&Self> {
        bet.log.as_ref()
    }

    pub(crate) fn new(Classes(mut listed): Classes) -> Self {
        listed.sort_unstable_by_key(|class| Reverse(class.net));
        let merge = |same: &[Class]| Class { count: same.iter().map(|class| class.count).sum(), net: same[0].net };
        Self { classes: listed.chunk_by(|one, next| one.net == next.net).map(merge).collect() }
    }

    pub(crate) fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// How many results it holds.
    pub fn count(&self) -> u32 {
        self.classes.iter().map(|class| class.count).sum()
    }

    /// For each unit staked. `None` if it has never lost.
    pub(crate) fn worst_loss(&self) -> Option<f64> {
        let worst = self.classes.last()?.net;
        (worst < Number::ZERO).then(|| -worst.to_f64())
    }

    pub(crate) fn has_win(&self) -> bool {
        self.classes.iter().any(|class| class.net > Number::ZERO)
    }

    /// With more than two different results, the next chance depends on the count of each so far, and the exact engine
    /// keeps only one count.
    pub fn allows_exact_distributions(&self) -> bool {
        self.classes.len() <= 2
    }

    /// Each result with its mean weight.
    pub(crate) fn outcomes(&self) -> Vec<Outcome> {
        let total = self.count().into();
        let outcome = |class: &Class| Outcome { chance: Number::new(class.count.into(), total), net: class.net };
        self.classes.iter().map(outcome).collect()
    }

    pub(crate) fn shapes(&self) -> Vec<f64> {
        self.classes.iter().map(|class| class.count.into()).collect()
    }

    /// The chance that the weighted mean is at most 0. The weights are gamma variables over their sum, and dividing by
    /// that changes no sign.
    pub(crate) fn chance_of_no_edge(&self) -> f64 {
        let term = |class: &Class| GammaTerm { shape: class.count.into(), scale: class.net.to_f64() };
        stats::chance_of_no_gain(&self.classes.iter().map(term).collect::<Vec<_>>())
    }
}
