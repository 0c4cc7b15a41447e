//! Walking the tree, and what every hand does at the decision on show.

use edgewise::poker::Path;
use edgewise::solver::{Decision, Hand, Walk, fields, locked_mix, proved_mix};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Solver, text};
use crate::charts::{Axis, Mark, Plot, chart, tall};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{live, live_if};
use crate::panels::frame;
use crate::panels::poker::accuracy::action_value;
use crate::panels::poker::sizing::text::chips;
use crate::panels::poker::spoken;
use crate::panels::poker::strip::{StripButton, choice_cell, ink};
use crate::term::about;
use crate::text::{Shown, common};

/// A decision that is reached less often than this is off the equilibrium's path.
pub const NEVER: f64 = 1e-7;
/// The width of a bar whose hand never gets here, where 1 is that of one which always does.
const THINNEST: f64 = 0.16;

/// A finished hand has no mixes to show.
fn until_the_hand_ends(solver: Solver, view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    live_if(move || solver.walk.get().is_none_or(|walk| walk.decision.is_some()), view)
}

pub fn card(solver: Solver) -> AnyView {
    let editor = Editor::current();
    let plot = move || Some(mixes(solver, solver.walk.get()?.decision.as_ref()?));
    let contents = [
        live(move || solver.walk.get().map(|walk| strip(solver, editor, &walk))),
        until_the_hand_ends(solver, move || tall(chart(text::SOLUTION, plot))),
    ];
    let subtitle = live(move || situation(&*solver.walk.get()?));
    frame::card(text::SOLUTION, subtitle, vec![about(text::BARS_MEANING)], contents.into_any())
}

pub fn path_of(walk: &Walk) -> Path {
    Path(walk.steps.iter().map(|(_, choice)| choice.act).collect())
}

/// Where the decision on show is. The premise has said that of the first.
fn situation(walk: &Walk) -> Option<String> {
    let decision = walk.decision.as_ref().filter(|_| !walk.steps.is_empty())?;
    let street = (decision.street > 1).then(|| text::ON_STREET.fill(&[&decision.street.to_string()]));
    let words = if decision.chance < NEVER { text::NEVER_REACHED } else { text::REACHED };
    let chance = spoken::share(decision.chance.max(spoken::ROUNDING)).in_words();
    let place = words.fill(&[&chips(decision.pot), &chance]);
    Some(street.into_iter().chain([place]).collect::<Vec<_>>().join(common::BETWEEN_SENTENCES.get()))
}

fn button(solver: Solver, editor: Editor, path: Path, step: StripButton) -> AnyView {
    let is_locked =
        solver.solution.get().is_some_and(|answer| answer.input.locks().iter().any(|lock| lock.path == path));
    step.view(editor, is_locked, move |link| link.set_all(fields::NODE, Some(&path).filter(|path| !path.0.is_empty())))
}

/// The actions so far, each of which goes back to it, then the ones that can follow.
fn strip(solver: Solver, editor: Editor, walk: &Walk) -> AnyView {
    let mut path = Path::default();
    let mut buttons = vec![button(solver, editor, path.clone(), StripButton::past(text::START.into()))];
    for (player, choice) in &walk.steps {
        path.0.push(choice.act);
        buttons.push(button(solver, editor, path.clone(), StripButton::taken(*player, choice)));
    }
    let mut notes = Vec::new();
    if let Some(decision) = &walk.decision {
        for choice in &decision.choices {
            let mut next = path.clone();
            next.0.push(choice.act);
            buttons.push(button(solver, editor, next, StripButton::open(choice)));
        }
        if let Some(mdf) = decision.mdf {
            let defence = 1.0 - decision.choices[0].frequency;
            notes.push(text::DEFENCE.fill(&[&spoken::share(defence).in_words(), &spoken::share(mdf).in_words()]));
        }
        let locked = decision.hands.iter().filter(|hand| is_locked(solver, hand));
        let names: Vec<_> = locked.map(|hand| solver.rank_name(hand.rank)).collect();
        if names.len() == decision.hands.len() {
            notes.push(text::ALL_LOCKED_HERE.fill(&[]));
        } else if !names.is_empty() {
            notes.push(text::LOCKED_HERE.fill(&[&names.join(", ")]));
        }
    }
    view! { <div class="strip">{buttons}</div> {notes.into_iter().map(frame::note).collect_view()} }.into_any()
}

/// At the decision on show.
fn is_locked(solver: Solver, hand: &Hand) -> bool {
    let (Some(answer), Some(walk)) = (solver.solution.get(), solver.walk.get()) else { return false };
    locked_mix(&answer.input, &path_of(&walk), Some(hand.rank)).is_some()
}

fn mixes(solver: Solver, decision: &Decision) -> Plot {
    let mut marks = Vec::new();
    // Where no hand gets here, all are drawn alike.
    let most = decision.hands.iter().map(|hand| hand.reach).fold(0.0, f64::max);
    for (place, hand) in (0..).map(f64::from).zip(&decision.hands) {
        let arrives = if most < NEVER { 1.0 } else { hand.reach / most };
        let half_width = (THINNEST + (1.0 - THINNEST) * arrives) / 2.0;
        let mut top = 1.0;
        for (frequency, choice) in hand.frequencies.iter().zip(&decision.choices) {
            let bar = [[place - half_width, place + half_width], [top, top - frequency]];
            marks.push(Mark::Bars { bars: vec![bar], ink: ink(choice), opacity: 1.0 });
            top -= frequency;
        }
    }
    Plot {
        x: Axis::categories(text::HAND.get(), decision.hands.iter().map(|hand| solver.rank_name(hand.rank))),
        y: Axis::linear(text::MIX.get(), [0.0, 1.0], format::short_percent),
        marks,
        table: hands_table(solver, decision),
        stops: (0..decision.hands.len()).map(|place| place as f64).collect(),
    }
}

fn hand_row(solver: Solver, decision: &Decision, hand: &Hand) -> Vec<Cell> {
    let proved = solver.solution.get().and_then(|answer| proved_mix(&answer.report, hand));
    let mut row = vec![
        Cell::from(solver.rank_name(hand.rank)).with_remark(is_locked(solver, hand).then(|| text::LOCKED.fill(&[]))),
        format::percent(hand.reach, 1).into(),
        hand.equity.map_or("–".into(), |equity| format::percent(equity, 1)).into(),
    ];
    for (action, choice) in decision.choices.iter().enumerate() {
        let frequency = hand.frequencies[action];
        let mut words = format::percent(frequency, 1);
        if let Some(fraction) = proved.as_ref().map(|mix| mix[action]).filter(|fraction| !fraction.is_whole()) {
            words += &format!(" ({}/{})", fraction.numerator(), fraction.denominator());
        }
        let value = hand.values.as_ref().map(|values| action_value(values[action], decision.pot));
        row.push(Cell::from(words).shaded(ink(choice), 1.6 * frequency).with_remark(value));
    }
    row
}

fn hands_table(solver: Solver, decision: &Decision) -> DataTable {
    let mut head = Vec::from([text::HAND, text::REACH, text::EQUITY].map(Cell::from));
    head.extend(decision.choices.iter().map(choice_cell).map(Cell::main));
    DataTable { head, rows: decision.hands.iter().map(|hand| hand_row(solver, decision, hand)).collect() }
}

pub fn hands_card(solver: Solver) -> AnyView {
    until_the_hand_ends(solver, move || {
        let hands = table(text::HANDS, move || Some(hands_table(solver, solver.walk.get()?.decision.as_ref()?)));
        let contents = view! { <div class="tall">{hands}</div> }.into_any();
        frame::card(text::HANDS, text::HANDS_SUBTITLE.live().into_any(), vec![about(text::EQUITY_MEANING)], contents)
    })
}
