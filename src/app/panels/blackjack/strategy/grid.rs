//! The strategy grid: three tables of buttons that share one stop in the tab order.

use std::sync::Arc;

use edgewise::blackjack::strategy::{Colouring, Values, fields};
use edgewise::blackjack::{Action, Analysis, Cell, Habit, Rank, Report, Row};
use edgewise_headless::format;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::lengths::Lengths;
use super::{BasicStrategy, grid_picture, habits, key};
use crate::controls;
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::blackjack::text;
use crate::panels::frame;
use crate::pool::Answer;
use crate::text::Text;
use crate::theme::Theme;

pub const PARTS: [Text; 3] = [text::HARD_TOTALS, text::SOFT_TOTALS, text::PAIRS];
const COLUMNS: usize = Rank::ALL.len();

pub fn part_of(row: Row) -> usize {
    match row {
        Row::Hard(_) => 0,
        Row::Soft(_) => 1,
        Row::Pair(_) => 2,
    }
}

/// A cell's number counts along the rows of all three tables.
fn place(number: usize) -> Option<(Row, Rank)> {
    Row::all().nth(number / COLUMNS).zip(Rank::ace_high().nth(number % COLUMNS))
}

/// What a cell says, and its colour with how strongly to apply it.
pub fn look(cell: &Cell, colouring: Colouring, values: Values) -> (String, Ink, f64) {
    match colouring {
        Colouring::Play => (text::action(cell.best).1.into(), ink_of(cell.best), 1.0),
        Colouring::Value => {
            let ink = Ink::Named(if cell.value < 0.0 { "loss" } else { "gain" });
            (format::fixed(100.0 * values.of(cell.value), 0), ink, (cell.value.abs() / 0.7).min(1.0))
        }
        Colouring::Cost => {
            let cost = 100.0 * cell.cost;
            (format::fixed(cost, (cost < 9.95).into()), Ink::Named("stand"), (cell.cost / 0.6).sqrt().min(1.0))
        }
    }
}

pub fn ink_of(action: Action) -> Ink {
    Ink::Named(["stand", "hit", "double", "split", "surrender"][action as usize])
}

/// The latest grid, with the one before it.
#[derive(Clone)]
struct Grids {
    now: Arc<Answer<Analysis>>,
    before: Option<Arc<Answer<Analysis>>>,
    /// How many grids came earlier.
    count: u32,
}

/// How the grid is to be drawn.
#[derive(Clone, Copy)]
struct Showing {
    colouring: Colouring,
    values: Values,
    chosen: Option<usize>,
    cards: u8,
    /// Whether the cells whose play has changed are still to be ringed.
    is_news: bool,
}

/// The cell for a hand of `cards` cards. A pair has two, whatever the totals are shown for.
pub fn cell_of(report: &Report, cards: u8, row: Row, up: Rank) -> Option<&Cell> {
    report.cell_for_length(if matches!(row, Row::Pair(_)) { 2 } else { cards }, row, up)
}

pub fn card(basic: BasicStrategy) -> AnyView {
    let editor = Editor::current();
    let colouring = Derived::new(move || editor.choice(&fields::COLOUR));
    let grids = Memo::new_with_compare(
        move |last: Option<&Option<Grids>>| {
            let last = last.cloned().flatten();
            let count = last.as_ref().map_or(0, |last| last.count.wrapping_add(1));
            Some(Grids { now: basic.analysis.get()?, before: last.map(|last| last.now), count })
        },
        |_, _| true,
    );
    let chosen = Derived::new(move || {
        let hand = basic.settings.get()?.hand;
        let wanted = (hand.row()?, hand.up());
        (0..).map_while(place).position(|place| place == wanted)
    });
    let pointed = RwSignal::new(None::<usize>);
    let part = RwSignal::new(0);
    let lengths = Lengths::new(basic);
    grid_picture::offer(basic, colouring, lengths.cards);

    // A ring plays anew whenever its table is shown, so it is taken off once it has had its turn.
    let seen = RwSignal::new(None);
    let mark_as_seen = move || {
        let count = grids.with_untracked(|grids| grids.as_ref().map(|grids| grids.count));
        if seen.get_untracked() != count {
            seen.set(count);
        }
    };
    let show_part = move |index| {
        mark_as_seen();
        part.set(index);
    };

    let cell_at = move |number| {
        let (row, up) = place(number)?;
        let cell = cell_of(&basic.analysis.get()?.report, lengths.cards.get(), row, up).cloned();
        Some((row, up, cell))
    };
    let choose = move |event: leptos::ev::MouseEvent| {
        if let Some((_, up, Some(cell))) = number_of(&event).and_then(|number| untrack(|| cell_at(number))) {
            editor.adjust(|link| {
                link.set(fields::HAND, cell.example);
                link.set(fields::UP, up);
            });
        }
    };
    let theme = expect_context::<Theme>();
    let faces = Derived::new(move || {
        let Some(grids) = grids.get() else { return Vec::new() };
        let showing = Showing {
            colouring: colouring.get(),
            values: basic.values.get(),
            chosen: chosen.get(),
            cards: lengths.cards.get(),
            is_news: seen.get() != Some(grids.count),
        };
        // A printed card is for playing by, so it has the best plays.
        let habits = basic
            .settings
            .get()
            .filter(|_| editor.is_open("habits") && !theme.is_printing())
            .map(|settings| settings.habits);
        faces(&grids, showing, &habits.unwrap_or_default())
    });
    let tables = live_if(
        move || faces.with(|faces| !faces.is_empty()),
        move || [0, 1, 2].map(|part| table(basic, faces, part, lengths.cards)).into_any(),
    );
    let reading = move || {
        let chosen_by_hand = chosen.get().filter(|_| editor.value(fields::HAND).is_some());
        let Some(number) = pointed.get().or(chosen_by_hand) else { return Some(text::CHOOSE_A_CELL.into()) };
        let (row, up, cell) = cell_at(number)?;
        Some(match cell {
            Some(cell) => key::describe(row, up, lengths.cards.get(), &cell, basic.values.get()),
            None => why_empty(lengths.cards.get()).fill(&[]),
        })
    };
    let parts = controls::segments(text::PART, (0..).zip(PARTS), move || Some(part.get()), show_part);
    let contents = view! {
        {lengths.view()}
        <div class="grid-key">{legend(basic, colouring, lengths.cards)}</div>
        <div class="grid-parts">{parts}</div>
        <p class="grid-axes">{text::AXES.live()}</p>
        <div
            class="grid"
            data-part=move || part.get().to_string()
            on:click=choose
            on:keydown=step
            on:animationend=move |_| mark_as_seen()
            on:pointerover=move |event| pointed.set(number_of(&event))
            on:focusin=move |event| pointed.set(number_of(&event))
            on:pointerleave=move |_| pointed.set(None)
            on:focusout=move |_| _ = pointed.try_set(None)
        >
            {tables}
        </div>
        <p class="grid-reading">{live(reading)} " " {habits::offer()}</p>
    };
    let exact_return = live(move || Some(key::exact_return(&basic.analysis.get()?.report)));
    let tools = controls::choice_list(text::COLOUR_BY, fields::COLOUR, key::name);
    frame::card(text::STRATEGY, exact_return, vec![tools], contents.into_any())
}

fn legend(basic: BasicStrategy, colouring: Derived<Colouring>, cards: Derived<u8>) -> AnyView {
    let plays = Derived::new(move || Some(key::plays_in(&basic.analysis.get()?.report, cards.get())));
    live(move || key::legend(colouring.get(), basic.values.get(), plays.get().unwrap_or_default()))
}

fn why_empty(cards: u8) -> Text {
    if cards == 2 { text::CANNOT_BE_DEALT } else { text::NOT_REACHED }
}

/// A row as its table heads it. Only two cards make a soft total `A,7`.
pub fn heading(row: Row, cards: u8) -> String {
    match row {
        Row::Soft(total) if cards > 2 => total.to_string(),
        _ => row.to_string(),
    }
}

/// All that a cell's button shows. It is drawn again only when this changes.
#[derive(Clone, PartialEq)]
struct Face {
    words: String,
    ink: Ink,
    /// In whole percent.
    strength: u8,
    fallback: Option<Action>,
    /// `None` for an empty cell.
    best: Option<Action>,
    cards: u8,
    /// The class that rings it, if its play has just changed.
    ring: Option<&'static str>,
    has_exceptions: bool,
    is_habit: bool,
    is_chosen: bool,
    is_tab_stop: bool,
}

/// Every cell's face, by its number.
fn faces(grids: &Grids, showing: Showing, habits: &[Habit]) -> Vec<Face> {
    let Showing { colouring, values, chosen, cards, is_news } = showing;
    let chosen_part = chosen.and_then(place).map(|(row, _)| part_of(row));
    // An animation only starts again when its name changes.
    let ring = if grids.count.is_multiple_of(2) { "moved" } else { "moved again" };
    let mut faces = Vec::new();
    let mut last_part = None;
    for row in Row::all() {
        for up in Rank::ace_high() {
            let cell = cell_of(&grids.now.report, cards, row, up);
            let earlier = grids.before.as_ref().and_then(|before| cell_of(&before.report, cards, row, up));
            let has_moved =
                cell.zip(earlier).is_some_and(|(now, then)| (now.best, now.fallback) != (then.best, then.fallback));
            let habit = cell.and_then(|cell| {
                Habit::play(habits, &grids.now.input, row, up, cell).filter(|play| *play != cell.best)
            });
            let (words, ink, strength) = match (habit, cell) {
                (Some(play), _) if colouring == Colouring::Play => (text::action(play).1.into(), ink_of(play), 1.0),
                (_, Some(cell)) => look(cell, colouring, values),
                (_, None) => ("–".into(), Ink::Paper, 0.0),
            };
            let part = Some(part_of(row));
            let is_chosen = chosen == Some(faces.len());
            faces.push(Face {
                words,
                ink,
                strength: (100.0 * strength).round() as u8,
                fallback: cell
                    .and_then(|cell| cell.fallback)
                    .filter(|_| colouring == Colouring::Play && habit.is_none()),
                best: habit.or(cell.map(|cell| cell.best)),
                is_habit: habit.is_some(),
                cards,
                ring: (has_moved && is_news).then_some(ring),
                has_exceptions: cell.is_some_and(|cell| !cell.exceptions.is_empty()),
                is_chosen,
                is_tab_stop: if part == chosen_part { is_chosen } else { part != last_part },
            });
            last_part = part;
        }
    }
    faces
}

fn button(number: usize, row: Row, up: Rank, face: Face) -> AnyView {
    let classes = [
        face.ring,
        face.has_exceptions.then_some("depends"),
        face.is_habit.then_some("habit"),
        face.is_chosen.then_some("chosen"),
    ];
    let classes: Vec<_> = classes.into_iter().flatten().collect();
    let name = face.best.map_or(why_empty(face.cards), |action| text::action(action).0).get();
    view! {
        <button
            data-cell=number.to_string()
            class=classes.join(" ")
            style=format!("{}; --strength: {}%", face.ink.style(), face.strength)
            tabindex=if face.is_tab_stop { "0" } else { "-1" }
            aria-label=format!("{}: {name}", text::cell(row, up))
        >
            {face.words}
            <small>{face.fallback.map_or(String::new(), |action| text::action(action).1.to_ascii_lowercase())}</small>
        </button>
    }
    .into_any()
}

fn table(basic: BasicStrategy, faces: Derived<Vec<Face>>, part: usize, cards: Derived<u8>) -> AnyView {
    let cell = |number: usize, row: Row, up: Rank| {
        let face = Derived::new(move || faces.with(|faces| faces.get(number).cloned()));
        view! { <td>{live(move || Some(button(number, row, up, face.get()?)))}</td> }
    };
    let line = |(index, row): (usize, Row)| {
        let cells = Rank::ace_high().enumerate().map(|(column, up)| cell(index * COLUMNS + column, row, up));
        view! { <tr><th scope="row">{live(move || heading(row, cards.get()))}</th> {cells.collect_view()}</tr> {habits::under(row, basic)} }
    };
    let rows = Row::all().enumerate().filter(|(_, row)| part_of(*row) == part);
    view! {
        <table>
            <caption>{PARTS[part].live()}</caption>
            <thead><tr><td /> {Rank::ace_high().map(|up| view! { <th scope="col">{up.to_string()}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.map(line).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn number_of(event: &web_sys::Event) -> Option<usize> {
    let target: web_sys::Element = event.target()?.dyn_into().ok()?;
    target.closest("[data-cell]").ok()??.get_attribute("data-cell")?.parse().ok()
}

/// The arrow keys move the focus.
fn step(event: KeyboardEvent) {
    let by = match event.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -(COLUMNS as isize),
        "ArrowDown" => COLUMNS as isize,
        _ => return,
    };
    event.prevent_default();
    let next = number_of(&event).and_then(|number| number.checked_add_signed(by));
    let button = next.and_then(|next| document().query_selector(&format!("[data-cell='{next}']")).ok()?);
    _ = button.map(|button| button.unchecked_into::<HtmlElement>().focus());
}
