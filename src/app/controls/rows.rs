//! An editable table of numbers.

use edgewise::Number;
use edgewise::link::Field;
use leptos::prelude::*;

use super::{Control, Dial, Outcome, button};
use crate::editor::Refusal;
use crate::live::{Derived, live, live_if};
use crate::text::{Text, common as text};

type Numbers = Vec<Vec<Number>>;

pub struct Rows {
    pub columns: Vec<(Text, Field)>,
    pub rows: Derived<Numbers>,
    pub most: usize,
    pub add: fn(&mut Numbers),
    pub remove: fn(&mut Numbers, usize),
    /// Takes the new rows, with the index of the one that was typed in, if any.
    pub write: Callback<(Numbers, Option<usize>), Result<(), Refusal>>,
}

impl Rows {
    pub fn view(self) -> AnyView {
        let (Self { columns, rows, most, add, remove, write }, outcome) = (self, Outcome::new());
        let change = move |typed_in: Option<usize>, change: &dyn Fn(&mut Numbers)| {
            let mut numbers = rows.get_untracked();
            change(&mut numbers);
            write.run((numbers, typed_in))
        };
        let cell = move |row: usize, (column, &(title, field)): (usize, &(Text, Field))| {
            let value =
                Derived::new(move || rows.with(|rows| rows.get(row).map_or(field.default, |numbers| numbers[column])));
            let set = Callback::new(move |value| {
                change(Some(row), &|rows| rows.iter_mut().skip(row).take(1).for_each(|numbers| numbers[column] = value))
            });
            Control::settable(
                Derived::new(move || format!("{} {}", title.get(), row + 1)),
                Dial::from(field).into(),
                value,
                set,
            )
            .view()
        };
        let head = columns.iter().map(|(title, _)| view! { <span>{title.live()}</span> }).collect_view();
        let (count, style) = (Derived::new(move || rows.with(Vec::len)), format!("--columns: {}", columns.len()));
        let lines = move || {
            let count = count.get();
            let line = |row: usize| {
                let label = move || text::REMOVE_ROW.fill(&[&(row + 1).to_string()]);
                view! {
                    <span>{row + 1}</span>
                    {columns.iter().enumerate().map(|column| cell(row, column)).collect_view()}
                    <button class="plain" aria-label=label disabled=count == 1 on:click=move |_| outcome.report(change(None, &|rows| remove(rows, row)))>"×"</button>
                }
            };
            untrack(|| (0..count).map(line).collect_view())
        };
        let adder = move || button(text::ADD_ROW, move || outcome.report(change(None, &add)));
        view! {
            <div class="rows" style=style><span /> {head} <span /> {live(lines)}</div>
            {outcome.message()}
            {live_if(move || count.get() < most, adder)}
        }
        .into_any()
    }
}
