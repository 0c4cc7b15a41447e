//! What a player can do, and what each is worth.

use serde::{Deserialize, Serialize};

/// Values this close are equal but for rounding, and the plainer action wins.
const TIE: f64 = 1e-13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Stand,
    Hit,
    Double,
    Split,
    Surrender,
}

impl Action {
    pub const ALL: [Self; 5] = [Self::Stand, Self::Hit, Self::Double, Self::Split, Self::Surrender];
}

/// The value of each action that is allowed. Standing always is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Values([Option<f64>; Action::ALL.len()]);

impl Values {
    pub fn get(&self, action: Action) -> Option<f64> {
        self.0[action as usize]
    }

    pub fn set(&mut self, action: Action, value: Option<f64>) {
        self.0[action as usize] = value;
    }

    pub fn best_of(&self, is_open: impl Fn(Action) -> bool) -> Option<(Action, f64)> {
        let open = Action::ALL.into_iter().filter(|action| is_open(*action));
        open.filter_map(|action| Some((action, self.get(action)?)))
            .reduce(|best, next| if next.1 > best.1 + TIE { next } else { best })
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
