//! The visitor's own habits, and their exact cost.

use std::iter::once;

use edgewise::blackjack::{Action, Habit, HabitReport, Rank, Row};
use edgewise::link::Link;
use edgewise_headless::format;
use leptos::prelude::*;

use super::verdict::per_hundred;
use super::{BasicStrategy, habit_text as text};
use crate::controls::{button, checkbox, hint, labelled, select};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::blackjack::text as blackjack;
use crate::panels::frame::{self, figure};

const KEY: &str = Habit::NAMED.key;

const ROUNDING: f64 = 1e-12;
const MOST_NAMED_IN_A_NOTE: usize = 3;

/// Named habits go first, so that a cell's own wins over them.
fn rewrite(link: &mut Link, change: impl FnOnce(&mut Vec<Habit>)) {
    let mut habits: Vec<_> = link.all(KEY).into_iter().filter_map(|entry| entry.parse().ok()).collect();
    change(&mut habits);
    let (in_cells, named): (Vec<_>, Vec<_>) =
        habits.into_iter().partition(|habit| matches!(habit, Habit::InCell { .. }));
    link.set_all(KEY, named.into_iter().chain(in_cells));
}

fn is_in(habit: &Habit, cell: (Row, Rank)) -> bool {
    matches!(*habit, Habit::InCell { row, up, .. } if (row, up) == cell)
}

/// It stands under the verdict, and so goes with a picture or a printout, whose grid has the best plays.
pub fn note(basic: BasicStrategy) -> Option<AnyView> {
    basic.settings.get().filter(|settings| !settings.habits.is_empty())?;
    let answer = basic.habits.get()?;
    let cost = answer.report.cost;
    let words = if cost < -ROUNDING { text::NOTE_OF_GAIN } else { text::NOTE_OF_COST };
    let amount = per_hundred(if cost.abs() > ROUNDING { cost.abs() } else { 0.0 });
    Some(frame::note(words.fill(&[&text::names(&answer.input.habits, MOST_NAMED_IN_A_NOTE), &amount])))
}

pub fn view(basic: BasicStrategy) -> AnyView {
    let editor = Editor::current();
    let habits = Derived::new(move || basic.settings.get().map(|settings| settings.habits).unwrap_or_default());
    let named = |&(_, habit): &(&str, Habit)| {
        let set = move |is_on: bool| {
            editor.adjust(|link| {
                rewrite(link, |habits| {
                    habits.retain(|other| *other != habit);
                    habits.extend(is_on.then_some(habit));
                });
            });
        };
        let name = Derived::new(move || text::name(habit));
        checkbox(name, Derived::new(move || habits.get().contains(&habit)), Callback::new(set))
    };
    let cost = move || {
        if habits.with(Vec::is_empty) {
            return Some(text::NO_HABITS.weave([]));
        }
        let HabitReport { ev, cost } = basic.habits.get()?.report;
        let figures = [format::fixed(100.0 * cost.abs(), 3), format::percent(1.0 + ev, 3)].map(figure);
        Some(if cost < -ROUNDING { text::GAIN } else { text::COST }.weave(figures))
    };
    let clear = move || {
        editor.adjust(|link| link.remove(KEY));
        editor.tell_of_loss(text::CLEARED);
    };
    view! {
        <div class="switches">{Habit::NAMED.options.iter().map(named).collect_view()}</div>
        {in_the_chosen_cell(basic, habits)}
        {hint(text::HINT)}
        <p class="advice">{live(cost)}</p>
        {button(text::CLEAR, clear)}
    }
    .into_any()
}

fn in_the_chosen_cell(basic: BasicStrategy, habits: Derived<Vec<Habit>>) -> AnyView {
    let editor = Editor::current();
    let cell = Derived::new(move || {
        let hand = basic.settings.get()?.hand;
        Some((hand.row().filter(|row| Row::all().any(|listed| listed == *row))?, hand.up()))
    });
    let actions = Derived::new(move || {
        let is_pair = matches!(cell.get(), Some((Row::Pair(_), _)));
        Action::ALL.into_iter().filter(|action| is_pair || *action != Action::Split).collect::<Vec<_>>()
    });
    // No action stands for the best play.
    let options = move || once(None).chain(actions.get().into_iter().map(Some));
    let name = |action: Option<Action>| action.map_or(text::BEST, |action| blackjack::action(action).0);
    let chosen = move || {
        let cell = cell.get()?;
        match habits.get().into_iter().rfind(|habit| is_in(habit, cell)) {
            Some(Habit::InCell { action, .. }) => Some(Some(action)),
            _ => Some(None),
        }
    };
    let choose = move |action: Option<Action>| {
        let Some((row, up)) = cell.get() else { return };

        editor.adjust(|link| {
            rewrite(link, |habits| {
                habits.retain(|habit| !is_in(habit, (row, up)));
                habits.extend(action.map(|action| Habit::InCell { row, up, action }));
            });
        });
    };
    let title = move || cell.get().map(|(row, up)| blackjack::cell(row, up));
    let list = labelled(text::YOU_PLAY, select(text::YOU_PLAY, None, options, name, chosen, choose));
    view! { <div class="settings" hidden=move || cell.get().is_none()><strong>{live(title)}</strong> {list}</div> }
        .into_any()
}
