//! Tables as plain data, for cards, for a chart's readout, and for its folded table.

use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::markup;
use leptos::html;
use leptos::prelude::*;

use crate::downloads::{self, Kind};
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::size::Resizes;
use crate::text::{Shown, Text, common};

const MAIN: &str = "main";

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    text: String,
    /// In smaller type, after the text: an error, or a few words.
    remark: Option<String>,
    /// A dot in this colour goes before the text.
    pub ink: Option<Ink>,
    pub class: &'static str,
    /// A wash of this colour, of this strength.
    pub shade: Option<(Ink, f64)>,
}

impl Cell {
    pub fn series(name: String, ink: Ink) -> Self {
        Self { ink: Some(ink), ..name.into() }
    }

    /// For a sentence, with its margin in smaller type.
    pub fn worded(figure: impl Shown) -> Self {
        Self { remark: figure.margin(), ..figure.in_words().into() }
    }

    /// What stands where there is no figure.
    pub fn dash() -> Self {
        "–".to_owned().into()
    }

    /// The heading of a column that the table is read for. Where the table does not fit, such columns come first.
    pub fn main(heading: impl Into<Self>) -> Self {
        heading.into().with_class(MAIN)
    }

    pub fn with_class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn shaded(self, ink: Ink, strength: f64) -> Self {
        Self { shade: Some((ink, strength)), ..self }
    }

    pub fn with_remark(self, remark: impl Into<Option<String>>) -> Self {
        Self { remark: remark.into(), ..self }
    }

    /// With its remark, and no style.
    pub fn plain_text(&self) -> String {
        match &self.remark {
            Some(remark) => format!("{} {remark}", self.text),
            None => self.text.clone(),
        }
    }

    fn style(&self) -> Option<String> {
        self.shade.map(|(ink, strength)| format!("{}; --strength: {:.0}%", ink.style(), 45.0 * strength))
    }

    pub fn view(self) -> AnyView {
        view! {
            {self.ink.map(Ink::dot)}
            <span class=self.class>{self.text}</span>
            {self.remark.map(|remark| view! { " " <span class="error">{remark}</span> })}
        }
        .into_any()
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<Text> for Cell {
    fn from(text: Text) -> Self {
        text.get().to_owned().into()
    }
}

impl From<Figure> for Cell {
    fn from(figure: Figure) -> Self {
        Self { remark: figure.margin(), ..figure.in_digits().into() }
    }
}

impl From<Money> for Cell {
    fn from(money: Money) -> Self {
        Figure::from(money).into()
    }
}

impl From<Chance> for Cell {
    fn from(chance: Chance) -> Self {
        Figure::from(chance).into()
    }
}

/// The first cell of each row names that row.
#[derive(Clone, Default, PartialEq)]
pub struct DataTable {
    pub head: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
}

impl DataTable {
    fn put_main_columns_first(&mut self) {
        let mut place = 1;
        for column in 1..self.head.len() {
            if self.head[column].class != MAIN {
                continue;
            }
            for row in self.rows.iter_mut().chain([&mut self.head]) {
                if let Some(passed) = row.get_mut(place..=column) {
                    passed.rotate_right(1);
                }
            }
            place += 1;
        }
    }

    fn view(self) -> AnyView {
        let heading = |cell: Cell| view! { <th scope="col">{cell.view()}</th> };
        view! {
            <table>
                <thead><tr>{self.head.into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{self.rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    }
}

/// Puts a table in the Download menu.
pub fn offer_markdown(title: Text, table: impl Fn() -> Option<DataTable> + Send + Sync + 'static) {
    let label = Derived::new(move || common::COPY_MARKDOWN.fill(&[title.get()]));
    downloads::offer(Kind::Markdown, label, move |context| {
        let DataTable { head, rows } = table()?;
        let plain = |row: &Vec<Cell>| row.iter().map(Cell::plain_text).collect();
        let rows: Vec<_> = [&head].into_iter().chain(&rows).map(plain).collect();
        Some(markup::markdown(&context.premise, &rows, &context.address))
    });
}

fn row(cells: Vec<Cell>) -> impl IntoView {
    let mut cells = cells.into_iter();
    let name = cells.next().map(Cell::view);
    let datum = |cell: Cell| {
        let style = cell.style();
        view! { <td style=style>{cell.view()}</td> }
    };
    view! { <tr><th scope="row">{name}</th> {cells.map(datum).collect_view()}</tr> }
}

/// A table that scrolls, by keyboard too, where it does not fit. It then says so.
pub fn table(label: Text, data: impl Fn() -> Option<DataTable> + Send + 'static) -> AnyView {
    boxed_table(label, Box::new(data))
}

fn boxed_table(label: Text, data: Box<dyn Fn() -> Option<DataTable> + Send>) -> AnyView {
    let window = NodeRef::<html::Div>::new();
    let sheet = NodeRef::<html::Div>::new();
    let resizes = Resizes::new();
    resizes.watch(window);
    resizes.watch(sheet);
    let is_cramped = Derived::new(move || {
        resizes.track();
        window.get_untracked().is_some_and(|window| window.scroll_width() > window.client_width())
    });
    let shown = StoredValue::new(None);
    offer_markdown(label, move || shown.get_value());
    let contents = move || {
        let table = data();
        shown.set_value(table.clone());
        let mut table = table?;
        if is_cramped.get() {
            table.put_main_columns_first();
        }
        Some(table.view())
    };
    let sign = move || is_cramped.get().then(|| common::MORE_COLUMNS.get());
    view! {
        <div class="table" node_ref=window tabindex="0" role="group" aria-label=label.live() data-sign=sign>
            <div node_ref=sheet>{live(contents)}</div>
        </div>
    }
    .into_any()
}
