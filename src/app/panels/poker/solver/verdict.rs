//! The solver's answer in words.

use edgewise::poker::Valuation;
use edgewise::solver::{Certainty, Verdict};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Solver, text};
use crate::panels::frame::{self, figure};
use crate::panels::poker::accuracy::{strong_share, what_the_locks_do};

/// Floats cannot tell an exploitability under this from none.
const LEAST_SHOWN: f64 = 1e-11;

pub fn view(solver: Solver) -> Option<AnyView> {
    let answer = solver.solution.get()?;
    let game = &answer.input;
    let solution = &answer.report;
    // The game without its locks is the present one, so an earlier solution is not held against it.
    let unlocked = solver.solution.current().and_then(|_| Some(solver.comparisons.current()?.report.first()?.worth));
    let verdict = Verdict::new(game, solution, unlocked);

    let mut sentences = Vec::new();
    if verdict.certainty == Certainty::GaveUp {
        sentences.push(text::GAVE_UP.weave([]));
    }
    if let Some(Valuation { value, error, .. }) = verdict.share {
        sentences.push(text::VERDICT.weave([strong_share(value, error), strong_share(1.0 - value, error)]));
    } else if verdict.certainty == Certainty::Unfinished {
        sentences.push(text::TOO_EARLY.weave([]));
    }
    let mut exploitability = if solution.exploitability < LEAST_SHOWN {
        format!("< {}", format::rough_percent(LEAST_SHOWN))
    } else {
        format::rough_percent(solution.exploitability)
    };
    if let Certainty::Proved(fraction) = verdict.certainty {
        sentences.push(text::PROVED.weave([figure(fraction)]));
        exploitability = "0%".into();
    }
    sentences.extend(verdict.locks.map(what_the_locks_do));

    let mut notes = vec![text::EXPLOITABILITY.fill(&[&exploitability, &format::count(solution.information_sets)])];
    if game.allows_a_free_block() {
        notes.push(text::FREE_BLOCK.fill(&[]));
    }
    Some((frame::verdict(sentences), notes.into_iter().map(frame::note).collect_view()).into_any())
}
