//! The poker solver panel.

mod controls;
mod extras;
mod lock;
mod pin;
mod play;
mod premise;
mod problem;
mod range_bars;
pub mod text;
mod verdict;
mod walk;

use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise::solver::{Comparisons, FreedomTask, Request, Settings, Solve, Walk};
use leptos::prelude::*;

use super::text as sparring;
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, shared};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Solver {
    settings: Derived<Option<Settings>>,
    solution: Latest<Solve>,
    walk: Shared<Walk>,
    freedom: Latest<Single<FreedomTask>>,
    comparisons: Latest<Comparisons>,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let solution = pool::compute::<Solve>(move || Some(settings.get()?.game));
    let node = Derived::new(move || Some(settings.get()?.node));
    let solver = Solver {
        settings,
        solution,
        walk: shared(move || {
            solution.get().zip(node.get()).map(|(answer, node)| answer.report.walk(&answer.input, &node))
        }),
        freedom: pool::compute(move || Request::of(&settings.get()?).freedom),
        comparisons: pool::compute(move || Request::of(&settings.get()?).comparisons),
    };
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Verdict,
        premise: premise::PREMISE,
        verdict: live(move || verdict::view(solver)),
        lead: vec![walk::card(solver)],
        controls: controls::view(solver),
        cards: vec![walk::hands_card(solver)],
        folds: vec![
            fold("play", sparring::TITLE, move || play::view(solver)),
            fold("freedom", text::FREEDOM, move || extras::freedom(solver)),
            fold("lock", text::LOCK, move || lock::view(solver)),
            fold("worth", text::WORTH, move || extras::worth(solver)),
            fold("accuracy", text::ACCURACY, move || extras::accuracy(solver)),
            frame::method(&[text::METHOD_RULES, text::METHOD_SOLVING]),
        ],
    }
    .view()
}

impl Solver {
    fn rank_name(self, rank: u8) -> String {
        edgewise::solver::Range::name(rank, self.solution.get().map_or(0, |answer| answer.input.highest_rank()))
    }
}
