//! What a solution allows to be said, given its error.

use super::{Game, Player, Solution, Valuation};

/// An error beyond this share of the pot leaves nothing worth quoting.
pub const WIDEST_ERROR: f64 = 0.1;
/// An error under this does not show in the digits.
pub const NEGLIGIBLE: f64 = 1e-7;
/// What floats may add to the errors that are measured.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub certainty: Certainty,
    /// The in-position player's share of the pot, unless too little is known.
    pub share: Option<Valuation>,
    /// What the locks do, once the game without them has been valued.
    pub locks: Option<Shift>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Certainty {
    /// The share in lowest terms.
    Proved(String),
    /// Within the game's target.
    Solved,
    Unfinished,
    GaveUp,
}

/// How one game's value differs from another's, as a share of the pot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shift {
    Nothing,
    /// Too small to tell who gains.
    AtMost(f64),
    To {
        player: Player,
        gain: Valuation,
    },
}

impl Shift {
    pub fn between(before: Valuation, after: Valuation) -> Self {
        let change = after.value - before.value;
        let error = before.error + after.error;
        if change.abs() > error + ROUNDING {
            let player = if change > 0.0 { Player::Ip } else { Player::Oop };
            Self::To { player, gain: Valuation { value: change.abs(), error } }
        } else if error < NEGLIGIBLE {
            Self::Nothing
        } else {
            Self::AtMost(change.abs() + error)
        }
    }
}

impl Verdict {
    /// `unlocked` values the same game without its locks.
    pub fn new(game: &Game, solution: &Solution, unlocked: Option<Valuation>) -> Self {
        let certainty = match &solution.fraction {
            Some(fraction) => Certainty::Proved(fraction.clone()),
            None if solution.has_given_up => Certainty::GaveUp,
            None if solution.exploitability <= game.target() => Certainty::Solved,
            None => Certainty::Unfinished,
        };
        let valuation = Valuation { value: solution.value, error: 2.0 * solution.exploitability };
        let share = (valuation.error <= WIDEST_ERROR).then_some(valuation);
        let locks = match (unlocked, share) {
            (Some(unlocked), Some(share)) if !game.locks.is_empty() && unlocked.error <= WIDEST_ERROR => {
                Some(Shift::between(unlocked, share))
            }
            _ => None,
        };
        Self { certainty, share, locks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_was_given_up_is_not_called_solved_and_a_wide_error_is_not_quoted() {
        let verdict = |exploitability, has_given_up| {
            let solution = Solution { value: 0.51, exploitability, has_given_up, ..Solution::default() };
            let verdict = Verdict::new(&Game::usual(), &solution, None);
            (verdict.certainty, verdict.share.is_some())
        };
        assert_eq!(verdict(0.035, true), (Certainty::GaveUp, true));
        assert_eq!(verdict(0.6, false), (Certainty::Unfinished, false));
    }
}
