//! What a player can do, and what each is worth.

use serde::{Deserialize, Serialize};

/// Exact figures this close are equal but for rounding.
pub(crate) const TIE: f64 = 1e-12;
/// An action must gain more than this over a plainer one to be preferred.
const LEAST_GAIN: f64 = 1e-13;

/// A play that a hand can make. They are in order of plainness, and of two that are worth the same, the earlier is
/// best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Takes no more cards.
    Stand,
    /// Takes a card, and may go on.
    Hit,
    /// Doubles the bet, and takes exactly one card.
    Double,
    /// Plays a pair as two hands, with a bet on each.
    Split,
    /// Gives up the hand for half of the bet.
    Surrender,
}

impl Action {
    /// In order of plainness.
    pub const ALL: [Self; 5] = [Self::Stand, Self::Hit, Self::Double, Self::Split, Self::Surrender];
}

/// The value of each action that is allowed. Standing always is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ActionValues([Option<f64>; Action::ALL.len()]);

impl ActionValues {
    pub fn get(&self, action: Action) -> Option<f64> {
        self.0[action as usize]
    }

    pub fn set(&mut self, action: Action, value: Option<f64>) {
        self.0[action as usize] = value;
    }

    pub fn best_of(&self, is_open: impl Fn(Action) -> bool) -> Option<(Action, f64)> {
        let open = Action::ALL.into_iter().filter(|action| is_open(*action));
        open.filter_map(|action| Some((action, self.get(action)?)))
            .reduce(|best, next| if next.1 > best.1 + LEAST_GAIN { next } else { best })
    }

    pub fn best(&self) -> (Action, f64) {
        self.best_of(|_| true).unwrap_or((Action::Stand, 0.0))
    }

    /// Adds a weighted hand to a sum of hands that allow the same actions.
    pub fn add(&mut self, other: &Self, weight: f64) {
        for (sum, value) in self.0.iter_mut().zip(other.0) {
            *sum = value.map(|value| sum.unwrap_or_default() + weight * value);
        }
    }
}
