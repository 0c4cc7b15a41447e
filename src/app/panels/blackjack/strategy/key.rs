//! The words around the grid: its return, its key, and what a cell says in full.

use edgewise::blackjack::strategy::{Colouring, Values};
use edgewise::blackjack::{Action, Cell, Rank, Report, Row};
use edgewise_headless::format;
use leptos::prelude::*;

use super::grid::{cell_of, ink_of};
use super::verdict::{per_hundred, worth};
use crate::panels::blackjack::text;
use crate::term::{about, term};
use crate::text::{Text, common};

pub fn name(colouring: Colouring) -> Text {
    match colouring {
        Colouring::Play => text::BEST_PLAY,
        Colouring::Value => text::EXPECTED_VALUE,
        Colouring::Cost => text::COST,
    }
}

pub fn exact_return(report: &Report) -> AnyView {
    let returned = format::percent(1.0 + report.ev, 3);
    view! { <span>{term(text::RETURN, text::RETURN_MEANING)} " " {returned}</span> }.into_any()
}

/// The plays that the grid for so many cards has in it.
pub fn plays_in(report: &Report, cards: u8) -> Vec<Action> {
    let cells = || Row::all().flat_map(|row| Rank::ALL.map(|up| cell_of(report, cards, row, up))).flatten();
    let is_played = |action: &Action| cells().any(|cell| cell.best == *action || cell.fallback == Some(*action));
    Action::ALL.into_iter().filter(is_played).collect()
}

pub fn legend(colouring: Colouring, values: Values, plays: Vec<Action>) -> AnyView {
    match colouring {
        Colouring::Play => view! {
            {plays.into_iter().map(entry).collect_view()}
            {about(text::PLAY_KEY)}
            <span class="on-paper">{text::PLAY_KEY.get()}</span>
        }
        .into_any(),
        Colouring::Value if values == Values::Return => text::RETURN_KEY.get().into_any(),
        Colouring::Value => text::VALUE_KEY.get().into_any(),
        Colouring::Cost => text::COST_KEY.get().into_any(),
    }
}

fn entry(action: Action) -> AnyView {
    let (name, letter) = text::action(action);
    view! { <span class="key"><b style=ink_of(action).style()>{letter}</b> {name.get()}</span> }.into_any()
}

pub fn describe(row: Row, up: Rank, cards: u8, cell: &Cell, values: Values) -> String {
    let hand = match row {
        Row::Hard(_) | Row::Soft(_) if cards > 2 => text::LENGTH_TITLE.fill(&[&text::row(row), &cards.to_string()]),
        _ => text::row(row),
    };
    let name = |action| text::action(action).0.get();
    let value = worth(cell.value, values, 3);
    let cost = per_hundred(cell.cost.max(0.0));
    let examples: Vec<_> =
        cell.exceptions.iter().map(|hand| text::EXCEPTION.fill(&[&hand.cards.to_string(), name(hand.best)])).collect();
    let share = format::rough_percent(cell.exception_share);
    let sentences = [
        Some(text::CELL.fill(&[&hand, &up.to_string(), name(cell.best), &value, name(cell.second_best), &cost])),
        cell.fallback.map(|action| text::FALLBACK.fill(&[name(action)])),
        (!examples.is_empty()).then(|| text::EXCEPTIONS.fill(&[&share, &examples.join(" · ")])),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(common::BETWEEN_SENTENCES.get())
}
