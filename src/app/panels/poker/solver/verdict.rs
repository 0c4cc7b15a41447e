//! The solver's answer in words.

use edgewise::solver::{Certainty, Ending, Game, Solution, Verdict, Walk};
use leptos::prelude::*;

use super::walk::{NEVER, path_of};
use super::{Solver, text};
use crate::panels::frame;
use crate::panels::poker::accuracy;
use crate::panels::poker::advice::{self, Outcome};

pub fn view(solver: Solver) -> Option<AnyView> {
    let answer = solver.solution.get()?;
    let walk = solver.walk.get()?;
    let (game, solution) = (&answer.input, &answer.report);
    // The game without its locks is the present one, so an earlier solution is not held against it.
    let unlocked = solver.solution.current().and_then(|_| Some(solver.comparisons.current()?.report.first()?.worth));
    let verdict = Verdict::new(game, solution, unlocked);

    let answer = frame::verdict(sentences(game, solution, &verdict, &walk));
    let progress = accuracy::progress(&verdict.certainty, solution.exploitability);
    let caution = game.allows_a_free_block().then(|| frame::note(text::FREE_BLOCK.into()));
    Some((answer, progress, caution).into_any())
}

fn sentences(game: &Game, solution: &Solution, verdict: &Verdict, walk: &Walk) -> Vec<AnyView> {
    let Some(shares) = verdict.shares() else {
        let words = if verdict.certainty == Certainty::GaveUp { text::GAVE_UP } else { advice::TOO_EARLY };
        return vec![words.weave([])];
    };
    let path = path_of(walk);
    if let Some(Ending { folder, pot, chance, equity }) = Ending::of(solution, game, &path) {
        return Outcome { folder, pot, chance: (chance >= NEVER).then_some(chance), equity }.sentences();
    }
    let Some(play) = walk.decision.as_ref().and_then(|decision| decision.advice()) else {
        return vec![accuracy::shares(shares)];
    };
    let is_locked = game.locks().iter().any(|lock| lock.path == path);
    vec![advice::what_to_do(play, is_locked), advice::what_comes_of_it(shares[play.player as usize], verdict.locks)]
}
