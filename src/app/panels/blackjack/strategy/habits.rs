//! The visitor's own habits, and their exact cost.

use edgewise::blackjack::strategy::fields;
use edgewise::blackjack::{Action, Habit, HabitReport, Rank, Row};
use edgewise::link::Link;
use edgewise_headless::format;
use leptos::prelude::*;

use super::verdict::per_hundred;
use super::{BasicStrategy, habit_text as text};
use crate::browser;
use crate::controls::{button, checkbox, hint, segments};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::blackjack::text as blackjack;
use crate::panels::frame::{self, figure};
use crate::panels::guide::Sight;

const KEY: &str = Habit::NAMED.key;
const SECTION: &str = "habits";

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
    let habits = Derived::new(move || habits_of(basic));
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
        let HabitReport { ev, cost, .. } = basic.habits.get()?.report;
        let figures = [format::fixed(100.0 * cost.abs(), 3), format::percent(1.0 + ev, 3)].map(figure);
        Some(if cost < -ROUNDING { text::GAIN } else { text::COST }.weave(figures))
    };
    let clear = move || {
        editor.adjust(|link| link.remove(KEY));
        editor.tell_of_loss(text::CLEARED);
    };
    let listed = move || [list(basic), hint(text::EACH_ALONE), button(text::CLEAR, clear)].into_any();
    view! {
        <div class="switches">{Habit::NAMED.options.iter().map(named).collect_view()}</div>
        {hint(text::HINT)}
        {button(text::TO_THE_GRID, || Sight::GRID.seek())}
        <p class="advice">{live(cost)}</p>
        {live_if(move || !habits.with(Vec::is_empty), listed)}
    }
    .into_any()
}

fn habits_of(basic: BasicStrategy) -> Vec<Habit> {
    basic.settings.get().map(|settings| settings.habits).unwrap_or_default()
}

/// Each habit with what it costs alone, the dearest first.
fn priced(basic: BasicStrategy) -> Vec<(Habit, f64)> {
    let Some(answer) = basic.habits.get() else { return Vec::new() };
    let mut priced: Vec<_> = answer.input.habits.iter().copied().zip(answer.report.each.iter().copied()).collect();
    priced.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    priced
}

fn price(cost: f64) -> String {
    let amount = format::significant(100.0 * cost.abs(), 2);
    match cost {
        _ if cost.abs() <= ROUNDING => text::COSTS_NOTHING.into(),
        ..0.0 => text::GAINS_ALONE.fill(&[&amount]),
        _ => text::COSTS_ALONE.fill(&[&amount]),
    }
}

fn list(basic: BasicStrategy) -> AnyView {
    let editor = Editor::current();
    let line = move |(habit, cost): (Habit, f64)| {
        let drop = move |event: leptos::ev::MouseEvent| {
            browser::keep_the_focus_near(event_target(&event));
            editor.adjust(|link| rewrite(link, |habits| habits.retain(|other| *other != habit)));
        };
        let name = text::name(habit);
        let label = text::DROP_ONE.fill(&[&name]);
        view! {
            <li>
                <span>{name}</span>
                <b>{price(cost)}</b>
                <button class="small" aria-label=label on:click=drop>{text::DROP.get()}</button>
            </li>
        }
    };
    view! { <ul class="habits">{live(move || priced(basic).into_iter().map(line).collect_view())}</ul> }.into_any()
}

/// The cell of the hand that is chosen.
fn chosen_cell(basic: BasicStrategy) -> Option<(Row, Rank)> {
    let hand = basic.settings.get()?.hand;
    Some((hand.row()?, hand.up()))
}

/// Leads from a cell that has been chosen to its habit.
pub fn offer() -> AnyView {
    let editor = Editor::current();
    let is_offered = move || editor.value(fields::HAND).is_some() && !editor.is_open(SECTION);
    live_if(is_offered, move || button(text::PLAY_OTHERWISE, move || editor.set_open(SECTION, true)))
}

/// While the habits are open, a line of the grid under the chosen cell's row, in which its habit is set.
pub fn under(row: Row, basic: BasicStrategy) -> AnyView {
    let editor = Editor::current();
    let up = Derived::new(move || {
        let (_, up) = chosen_cell(basic).filter(|(chosen, _)| *chosen == row && editor.is_open(SECTION))?;
        Some(up)
    });
    live(move || up.get().map(|up| untrack(|| in_a_cell(basic, row, up))))
}

fn in_a_cell(basic: BasicStrategy, row: Row, up: Rank) -> AnyView {
    let editor = Editor::current();
    let actions = Action::ALL.into_iter().filter(|action| matches!(row, Row::Pair(_)) || *action != Action::Split);
    let options = actions.map(|action| (action, blackjack::action(action).0));
    let played_with = move |habits: &[Habit]| {
        let grid = basic.analysis.get()?;
        let cell = grid.report.cell(row, up)?;
        Some(Habit::play(habits, &grid.input, row, up, cell).unwrap_or(cell.best))
    };
    // A play that would be made anyway is no habit.
    let choose = move |action: Action| {
        editor.adjust(|link| {
            rewrite(link, |habits| {
                habits.retain(|habit| !is_in(habit, (row, up)));
                habits.extend((played_with(habits) != Some(action)).then_some(Habit::InCell { row, up, action }));
            });
        });
    };
    let cost = move || {
        let own = habits_of(basic).into_iter().rfind(|habit| is_in(habit, (row, up)))?;
        priced(basic).into_iter().find(|(habit, _)| *habit == own).map(|(_, cost)| price(cost))
    };
    view! {
        // The grid's arrow keys would move to another cell.
        <tr class="habit-line" on:keydown=|event| event.stop_propagation()>
            <td colspan=Rank::ALL.len() + 1>
                <div>
                    <span>{move || text::YOU_PLAY_IN.fill(&[&blackjack::cell(row, up)])}</span>
                    {segments(text::YOU_PLAY, options, move || played_with(&habits_of(basic)), choose)}
                    <b aria-live="polite">{live(cost)}</b>
                </div>
            </td>
        </tr>
    }
    .into_any()
}
