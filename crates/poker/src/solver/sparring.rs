//! Playing a hand against a solution, in a toy game or in hold'em.

use edgewise_core::stats::Dice;

use super::{Choice, Ending, Game, Path, Player, Solution};

/// An action is sound if it gives up less than this share of the pot.
const HARMLESS: f64 = 0.002;
/// One that a hand takes this often is part of the solution, whose values are only so exact.
const IN_THE_MIX: f64 = 0.05;
/// It may then give up this share. More than that is a lock's doing.
const HARMLESS_IN_THE_MIX: f64 = 0.02;

/// A decision, for the hand that was dealt. Amounts are chips.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub player: Player,
    pub pot: f64,
    pub choices: Vec<Choice>,
    pub frequencies: Vec<f64>,
    pub values: Option<Vec<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Sound,
    /// It gives up `cost` against the action that is worth most.
    Mistake {
        best: usize,
        cost: f64,
    },
}

impl Turn {
    pub fn judge(&self, action: usize) -> Judgement {
        let Some(values) = &self.values else { return Judgement::Sound };
        let best = (0..values.len()).max_by(|one, other| values[*one].total_cmp(&values[*other])).unwrap_or(action);
        let cost = values[best] - values[action];
        let harmless = if self.frequencies[action] >= IN_THE_MIX { HARMLESS_IN_THE_MIX } else { HARMLESS };
        if cost < harmless * self.pot { Judgement::Sound } else { Judgement::Mistake { best, cost } }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    Turn(Turn),
    /// With no `winner`, the pot is split.
    Over {
        winner: Option<Player>,
        is_showdown: bool,
        pot: f64,
    },
}

impl Moment {
    pub(crate) fn over<S: Ord>(folder: Option<Player>, [oop, ip]: [S; 2], pot: f64) -> Self {
        let stronger = (oop != ip).then_some(if oop > ip { Player::Oop } else { Player::Ip });
        Self::Over { winner: folder.map(Player::other).or(stronger), is_showdown: folder.is_none(), pot }
    }

    /// In a toy game, for these two ranks.
    pub fn of(solution: &Solution, game: &Game, path: &Path, ranks: [u8; 2]) -> Option<Self> {
        if let Some(ending) = Ending::of(solution, game, path) {
            return Some(Self::over(ending.folder, ranks, ending.pot));
        }
        let decision = solution.walk(game, path).decision?;
        let hand = decision.hands.into_iter().find(|hand| hand.rank == ranks[decision.player as usize])?;
        let (frequencies, values) = (hand.frequencies, hand.values);
        Some(Self::Turn(Turn {
            player: decision.player,
            pot: decision.pot,
            choices: decision.choices,
            frequencies,
            values,
        }))
    }
}

/// Each player's rank, with the chances that a toy game gives them.
pub fn deal(game: &Game, dice: &mut Dice) -> Option<[u8; 2]> {
    let mut deals = Vec::new();
    let mut weights = Vec::new();
    for (oop, oop_weight) in game.range(Player::Oop).weights() {
        for (ip, ip_weight) in game.range(Player::Ip).weights() {
            deals.push([*oop, *ip]);
            weights.push(if game.ties || oop != ip { oop_weight.to_f64() * ip_weight.to_f64() } else { 0.0 });
        }
    }
    Some(deals[dice.pick(&weights)?])
}
