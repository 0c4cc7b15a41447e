//! At the table: what a visit costs, and what counting is worth.

mod best;
mod card;
mod controls;
mod counting;
mod indices;
mod limits;
mod long_run;
mod penetration;
mod pin;
mod premise;
pub mod text;
mod verdict;
mod visit;

use std::sync::Arc;

use edgewise::blackjack::Analysis;
use edgewise::blackjack::table::{Game, IndexGenerator, Indices, LongRun, Prospects, Setup, Tally, fields};
use edgewise::link::Link;
use edgewise::subjects::TableSettings;
use leptos::prelude::*;

use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::betting::race::text as race;
use crate::panels::contest;
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};

/// One game on its way from the rules to its long run: the grid, then the indices, then the dealing.
#[derive(Clone, Copy)]
struct Dealt {
    setup: Derived<Option<Setup>>,
    grid: Latest<Analysis>,
    indices: Derived<Option<Arc<Indices>>>,
    game: Derived<Option<Game>>,
}

impl Dealt {
    fn follow(setup: Derived<Option<Setup>>) -> Self {
        let grid = pool::compute::<Analysis>(move || Some(setup.get()?.table.rules()));
        let effects = pool::compute::<IndexGenerator>(move || Some(setup.get()?.table.counted()));
        let table = Derived::new(move || Some(setup.get()?.table));
        let indices = Derived::new(move || {
            let table = table.get()?;
            let (grid, effects) = grid.current().zip(effects.current())?;
            Some(Arc::new(Indices::new(&table, &grid.report, &effects.report)))
        });
        // The last game stays until the next is known, so that its figures stay up, marked as old.
        let last = StoredValue::new(None);
        let game = Derived::new(move || {
            let setup = setup.get()?;
            grid.get();
            if setup.skills.need_indices() {
                effects.get();
            }
            let indices = indices.get();
            if let Some(game) = grid.current().and_then(|grid| setup.game(&grid.report, indices.as_deref())) {
                last.set_value(Some(game));
            }
            last.get_value()
        });
        Self { setup, grid, indices, game }
    }

    fn long_run(self) -> Counter {
        let run = pool::compute(move || Some(self.setup.get()?.run(self.game.get()?)));
        Counter { dealt: self, run }
    }
}

/// A game with its long run.
#[derive(Clone, Copy)]
struct Counter {
    dealt: Dealt,
    run: Latest<LongRun>,
}

/// A ramp valued on the latest run.
struct Valued {
    setup: Setup,
    tally: Arc<Tally>,
    prospects: Prospects,
}

impl Counter {
    fn valued(self) -> Option<Valued> {
        let setup = self.dealt.setup.get()?;
        let tally = self.run.get()?.report.clone();
        Some(Valued { prospects: Prospects::of(&tally, &setup.bets()), setup, tally })
    }
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<TableSettings>(link);
    let editor = Editor::current();
    contest::follow_units(|_| false);
    let dealt = Dealt::follow(Derived::new(move || Some(settings.get()?.setup)));
    let visit = visit::Visit::follow(settings, dealt);
    let counter = dealt.long_run();
    let best = best::follow(settings, counter);
    let is_counting = move || editor.is_open("count") || dealt.setup.get().is_some_and(|setup| setup.is_counting());

    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: premise::PREMISE,
        verdict: live(move || verdict::view(visit, counter)),
        lead: vec![visit.picture(settings)],
        controls: controls::view(dealt),
        cards: vec![
            live_if(is_counting, move || long_run::card(counter)),
            contest::standings_card(visit.board, text::STANDINGS_SUBTITLE, Vec::new()),
        ],
        folds: vec![
            fold(fields::BEST_SECTION, text::BEST_RAMP, move || best::view(settings, counter, best)),
            fold(fields::PENETRATION_SECTION, text::BY_PENETRATION, move || penetration::view(dealt)),
            fold("indices", text::CARD_TITLE, move || indices::view(dealt, best)),
            fold("statistics", race::STATISTICS, move || contest::statistics(visit.board, 2.into())),
            frame::method(text::METHOD),
        ],
    }
    .view()
}
