//! The blackjack panel.

mod grid;
mod grid_picture;
mod habit_text;
mod habits;
mod hand;
mod key;
mod lengths;
mod pin;
mod simulation;
mod verdict;
mod worth;

use edgewise::blackjack::strategy::{Request, Settings, Values, fields};
use edgewise::blackjack::{Analysis, HabitCost, HandTask, Removals, RoundSimulation, RuleChanges, Sweep};
use edgewise::link::Link;
use edgewise::plan::Single;
use leptos::prelude::*;

pub use self::grid::{PARTS, ink_of, part_of};
use super::{rules, text};
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct BasicStrategy {
    settings: Derived<Option<Settings>>,
    values: Derived<Values>,
    analysis: Latest<Analysis>,
    hand: Latest<Single<HandTask>>,
    habits: Latest<HabitCost>,
    changes: Latest<Sweep<RuleChanges>>,
    removal: Latest<Sweep<Removals>>,
    simulation: Latest<RoundSimulation>,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let editor = Editor::current();
    let table_rules = move || Some(settings.get()?.rules);
    let request = move || settings.get().as_ref().map(Request::of);
    let basic = BasicStrategy {
        settings,
        values: Derived::new(move || editor.choice(&fields::VALUES)),
        analysis: pool::compute(table_rules),
        hand: pool::compute(move || Some(settings.get()?.hand)),
        habits: pool::compute(move || request()?.habits),
        removal: pool::compute(move || request()?.removal),
        changes: pool::compute(move || request()?.changes),
        simulation: pool::compute(move || settings.get()?.simulation),
    };

    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Verdict,
        premise: rules::PREMISE,
        verdict: live(move || verdict::view(basic)),
        lead: vec![grid::card(basic), hand::card(basic)],
        controls: vec![rules::presets(), rules::shoe(), rules::beside_the_shoe(Derived::new(table_rules))],
        cards: Vec::new(),
        folds: vec![
            fold("habits", habit_text::TITLE, move || habits::view(basic)),
            fold("changes", text::CHANGES, move || worth::of_rules(basic)),
            fold("removal", text::REMOVAL, move || worth::of_cards(basic)),
            fold("simulation", text::SIMULATION, move || simulation::view(basic)),
            frame::method(&[text::METHOD_VALUES, text::METHOD_GRID, text::METHOD_SPLITS]),
        ],
    }
    .view()
}
