//! What a solution allows to be said, given its error.

use super::{Game, Solution};
use crate::betting::{Certainty, Shift, Valuation, WIDEST_ERROR};

/// A solution's answer in brief.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How far the solving has got.
    pub certainty: Certainty,
    /// The in-position player's share of the pot, unless too little is known.
    pub share: Option<Valuation>,
    /// What the locks do, once the game without them has been valued.
    pub locks: Option<Shift>,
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
        let valuation = Valuation::new(solution.value, solution.exploitability);
        let share = (valuation.error <= WIDEST_ERROR).then_some(valuation);
        let locks = match (unlocked, share) {
            (Some(unlocked), Some(share)) if !game.locks.is_empty() && unlocked.error <= WIDEST_ERROR => {
                Some(Shift::between(unlocked, share))
            }
            _ => None,
        };
        Self { certainty, share, locks }
    }

    /// Both players' shares of the pot, unless too little is known.
    pub fn shares(&self) -> Option<[Valuation; 2]> {
        self.share.map(|share| [share.rest_of_the_pot(), share])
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
