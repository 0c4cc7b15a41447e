//! Playing a hand against a solution, and judging each decision.

use super::{Choice, Player};

/// An action is sound if it gives up less than this share of the pot.
const HARMLESS: f64 = 0.002;
/// One that a hand takes this often is part of the solution, whose values are only so exact.
const IN_THE_MIX: f64 = 0.05;
/// It may then give up this share. More than that is a lock's doing.
const HARMLESS_IN_THE_MIX: f64 = 0.02;

/// A decision, for the hand that was dealt. Amounts are chips.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Who is to act.
    pub player: Player,
    /// With any bet that is being faced.
    pub pot: f64,
    /// The passive actions, then the bets from small to large.
    pub choices: Vec<Choice>,
    /// How often the solution takes each choice with this hand.
    pub frequencies: Vec<f64>,
    /// Each choice's value against giving up now. `None` if the opponent can hold next to nothing beside this hand.
    pub values: Option<Vec<f64>>,
}

/// What the solution thinks of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    /// It gives up less than 0.2% of the pot, or under 2% if it is part of the solution's mix.
    Sound,
    /// It gives up more than that.
    Mistake {
        /// The index of the choice that is worth most.
        best: usize,
        /// The chips that are lost against that choice.
        cost: f64,
    },
}

impl Turn {
    /// `action` is an index into [`Self::choices`].
    pub fn judge(&self, action: usize) -> Judgement {
        let Some(values) = &self.values else { return Judgement::Sound };
        let best = (0..values.len()).max_by(|one, other| values[*one].total_cmp(&values[*other])).unwrap_or(action);
        let cost = values[best] - values[action];
        let harmless = if self.frequencies[action] >= IN_THE_MIX { HARMLESS_IN_THE_MIX } else { HARMLESS };
        if cost < harmless * self.pot { Judgement::Sound } else { Judgement::Mistake { best, cost } }
    }
}

/// Where a hand that is being played stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// A player must act.
    Turn(Turn),
    /// The hand has ended.
    Over {
        /// `None` if the pot is split.
        winner: Option<Player>,
        /// Whether nobody folded.
        is_showdown: bool,
        /// In chips, without a bet that was not called.
        pot: f64,
    },
}

impl Moment {
    pub(crate) fn over<S: Ord>(folder: Option<Player>, [oop, ip]: [S; 2], pot: f64) -> Self {
        let stronger = (oop != ip).then_some(if oop > ip { Player::Oop } else { Player::Ip });
        Self::Over { winner: folder.map(Player::other).or(stronger), is_showdown: folder.is_none(), pot }
    }
}
