//! The hold'em panel.

mod asking;
mod cards;
mod controls;
mod fit;
mod grid;
mod hands;
mod lock;
mod painter;
mod pin;
mod play;
mod premise;
mod reasons;
mod review;
mod spot;
mod streets;
pub mod text;
mod verdict;
mod walk;

use edgewise::holdem::{Comparisons, EquityTask, Look, Point, Review, Settings, Solve, View};
use edgewise::link::Link;
use edgewise::plan::Single;
use leptos::prelude::*;

use self::asking::Asking;
use self::streets::Streets;
use super::solver::text as solver;
use super::text as sparring;
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, shared};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest, Region};

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Holdem {
    settings: Derived<Option<Settings>>,
    asking: Asking,
    /// For a game that is slow to solve.
    equity: Latest<Single<EquityTask>>,
    solution: Latest<Solve>,
    streets: Streets,
    review: Derived<Option<Review>>,
    look: Latest<Look>,
    view: Shared<View>,
    comparisons: Latest<Comparisons>,
    /// The place of the grid whose hands are listed, once the visitor has chosen one.
    chosen: RwSignal<Option<usize>>,
}

impl Holdem {
    /// Starts all that the link asks for. What is asked for first gets the workers first.
    fn new(settings: Derived<Option<Settings>>) -> Self {
        let asking = Asking::new(settings);
        let equity = pool::compute(move || {
            let game = settings.get()?.game;
            (game.is_flop() || game.is_large()).then(|| EquityTask::new(&game))
        });
        let solution = pool::compute::<Solve>(move || asking.game.get());
        let streets = Streets::new(settings, solution);
        let look = pool::compute::<Look>(move || streets.sight(&settings.get()?.point));
        // They take over the workers, so they wait for the solution, and later streets wait for them.
        let comparing = Derived::new(move || {
            solution.current().filter(|answer| answer.is_final && !asking.is_awaited.get())?;
            settings.get()?.comparing()
        });
        let comparisons = pool::compute::<Comparisons>(comparing.live());
        let is_compared = move || comparisons.current().is_some_and(|answer| answer.is_at_rest());
        streets.solve(Derived::new(move || comparing.with(Option::is_some) && !is_compared()));

        let review = Derived::new(move || streets.review());
        let view = shared(move || Some(look.get()?.report.clone()));
        let chosen = RwSignal::new(None);
        Self { settings, asking, equity, solution, streets, review, look, view, comparisons, chosen }
    }

    /// In the game that is on show.
    fn is_locked(self, point: &Point) -> bool {
        self.solution.last().is_some_and(|answer| answer.input.locks().iter().any(|lock| lock.is_at(point)))
    }

    /// Whether the game is solved, with its later streets and any games that it is to be compared to.
    fn has_done_its_solving(self) -> bool {
        let is_solved = self.solution.current().is_some_and(|answer| answer.is_final);
        let is_compared = self.comparisons.current().is_some_and(|answer| answer.is_final);
        let wants_comparing = self.settings.get().is_some_and(|settings| settings.comparing().is_some());
        is_solved && (is_compared || !wants_comparing || self.asking.is_awaited.get()) && !self.streets.is_busy()
    }

    /// The visitor's choice, or the hand that is graded, or else, of the classes that are here, the strongest.
    fn chosen_place(self) -> Option<usize> {
        let view = self.view.get()?;
        let player = view.decision()?.player;
        let graded = self.settings.get()?.hand.filter(|hand| hand.seat == player).map(|hand| hand.cards);
        let here = view.ranges[player as usize].iter().filter(|holding| holding.share >= walk::NEVER);
        let best = here.max_by(|one, other| one.equity.unwrap_or(0.0).total_cmp(&other.equity.unwrap_or(0.0)));
        self.chosen.get().or(graded.or(best.map(|holding| holding.hand)).map(|hand| hand.class().place()))
    }
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let holdem = Holdem::new(settings);
    Region::note_reading(Derived::new(move || holdem.asking.is_awaited.get() && holdem.solution.last().is_some()));
    let seats = pin::Seats::new(Derived::new(move || holdem.has_done_its_solving()));
    provide_context(seats);
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Verdict,
        premise: premise::PREMISE,
        verdict: [live(move || verdict::view(holdem)), seats.request()].into_any(),
        lead: vec![review::grades::card(holdem), walk::card(holdem)],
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
