//! A staking system, as a game that deals its own rounds needs it.

use std::fmt::{Debug, Display};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::link::Fault;

/// A staking strategy, which displays as a link spells it.
pub trait Staking: Clone + Debug + Display + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The strategy in play.
    type Bettor: Bettor;

    /// Reads one that needs to know nothing of the game.
    fn parse(text: &str) -> Result<Self, Fault>;

    /// One that has not bet yet.
    fn bettor(&self) -> Self::Bettor;
}

/// A system with its memory. It stakes whole units, and takes a win to pay even money.
pub trait Bettor {
    /// Forgets every round so far.
    fn restart(&mut self);

    /// The next stake, before any limit.
    fn wants(&self, bankroll: f64) -> f64;

    /// `asked` is the stake within the table's limits, and `placed` within the bankroll too.
    fn learn(&mut self, asked: f64, placed: f64, change: f64);
}
