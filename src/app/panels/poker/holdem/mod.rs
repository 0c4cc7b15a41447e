//! The hold'em panel.

mod cards;
mod controls;
mod grid;
mod hands;
mod lock;
mod painter;
mod pin;
mod play;
mod premise;
mod reasons;
pub mod text;
mod verdict;
mod walk;

use std::sync::Arc;

use edgewise::holdem::{Comparisons, Game, LookTask, Point, Settings, Solve, View};
use edgewise::link::Link;
use edgewise::plan::Single;
use leptos::prelude::*;

use super::solver::text as solver;
use super::text as sparring;
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, shared};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Answer, Latest, Region};

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Holdem {
    settings: Derived<Option<Settings>>,
    /// Whether the link has a flop that nobody has yet asked to have solved.
    awaits_asking: Derived<bool>,
    asked: RwSignal<u32>,
    solution: Latest<Solve>,
    look: Latest<Single<LookTask>>,
    view: Shared<View>,
    comparisons: Latest<Comparisons>,
    /// The place of the grid whose hands are listed, once the visitor has chosen one.
    chosen: RwSignal<Option<usize>>,
}

impl Holdem {
    /// In the game that is on show.
    fn is_locked(self, point: &Point) -> bool {
        self.look.last().is_some_and(|look| look.input.game().locks().iter().any(|lock| lock.is_at(point)))
    }

    /// Whether the game is solved, with any others that it is to be compared to.
    fn has_done_its_solving(self) -> bool {
        let is_solved = self.solution.current().is_some_and(|answer| answer.is_final);
        let is_compared = self.comparisons.current().is_some_and(|answer| answer.is_final);
        let wants_comparing = self.settings.get().is_some_and(|settings| settings.comparing().is_some());
        is_solved && (is_compared || !wants_comparing || self.awaits_asking.get())
    }

    /// The visitor's choice or else, of the classes that are here, the strongest.
    fn chosen_place(self) -> Option<usize> {
        let view = self.view.get()?;
        let here = view.ranges[view.decision()?.player as usize].iter().filter(|holding| holding.share >= walk::NEVER);
        let best = here.max_by(|one, other| one.equity.unwrap_or(0.0).total_cmp(&other.equity.unwrap_or(0.0)));
        self.chosen.get().or(best.map(|holding| holding.hand.class().place()))
    }
}

/// The game to solve. A flop takes seconds and hundreds of megabytes, so after an edit the last game stays until a link
/// is followed or the button is pressed.
fn game_to_solve(settings: Derived<Option<Settings>>, asked: RwSignal<u32>) -> Derived<Option<Game>> {
    let editor = Editor::current();
    let last_asking = StoredValue::new(None);
    let last_game = StoredValue::new(None);
    Derived::new(move || {
        let asking = Some([editor.visits(), asked.get()]);
        let is_asked = last_asking.get_value() != asking;
        last_asking.set_value(asking);
        let game = settings.get()?.game;
        // A lock is itself a request to solve again.
        let is_same_spot = last_game.get_value().is_some_and(|last: Game| last.unlocked() == game.unlocked());
        if is_asked || is_same_spot || !game.is_flop() {
            last_game.set_value(Some(game));
        }
        last_game.get_value()
    })
}

/// The solution of the link's own game, once it is whole.
fn finished(solution: Latest<Solve>, awaits_asking: Derived<bool>) -> Option<Arc<Answer<Solve>>> {
    solution.current().filter(|answer| answer.is_final && !awaits_asking.get())
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let asked = RwSignal::new(0);
    let game = game_to_solve(settings, asked);
    let awaits_asking = Derived::new(move || settings.get().is_some_and(|settings| Some(settings.game) != game.get()));
    Region::note_reading(awaits_asking);
    let solution = pool::compute::<Solve>(move || game.get());
    let point = Derived::new(move || Some(settings.get()?.point));
    let look = pool::compute::<Single<LookTask>>(move || {
        let answer = solution.last()?;
        Some(LookTask::new(&answer.input, &answer.report, &point.get()?))
    });
    // They take over the workers, so they wait for the solution.
    let comparisons = pool::compute(move || finished(solution, awaits_asking).and(settings.get()?.comparing()));
    let view = shared(move || look.get()?.report.clone());
    let holdem =
        Holdem { settings, awaits_asking, asked, solution, look, view, comparisons, chosen: RwSignal::new(None) };

    provide_context(pin::Seats { are_free: Derived::new(move || holdem.has_done_its_solving()) });
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Verdict,
        premise: premise::PREMISE,
        verdict: live(move || verdict::view(holdem)),
        lead: vec![walk::card(holdem)],
        controls: controls::view(settings),
        cards: vec![reasons::card(holdem), hands::ranges_card(holdem)],
        folds: vec![
            fold("play", sparring::TITLE, move || play::view(holdem)),
            fold("lock", solver::LOCK, move || lock::view(holdem)),
            fold("worth", solver::WORTH, move || verdict::worth(holdem)),
            fold("accuracy", solver::ACCURACY, move || verdict::accuracy(holdem)),
            frame::method(text::METHOD),
        ],
    }
    .view()
}
