//! The strategy grid as a PNG, and as Markdown.

use edgewise::blackjack::strategy::{Colouring, Values};
use edgewise::blackjack::{self, Action, Rank, Report, Row};

use super::BasicStrategy;
use super::grid::{PARTS, cell_of, heading, ink_of, look, part_of};
use crate::charts::{self, Anchor, Axis, Mark, Plot};
use crate::data_table::{self as table, Cell, DataTable};
use crate::ink::Ink;
use crate::live::Derived;
use crate::panels::blackjack::text;

/// In cells: each part has a column for its rows' names, and a gap.
const PART_WIDTH: f64 = 11.6;
const ROWS: f64 = 17.0;
const HEIGHT: f64 = 520.0;

pub fn offer(basic: BasicStrategy, colouring: Derived<Colouring>, cards: Derived<u8>) {
    charts::offer_picture(text::STRATEGY, move || {
        let answer = basic.analysis.get()?;
        let cards = answer.input.charlie().map(|_| cards.get());
        Some((plot(&answer.report, colouring.get(), basic.values.get(), cards), HEIGHT))
    });
    table::offer_markdown(text::STRATEGY, move || {
        Some(plain_table(&basic.analysis.get()?.report, colouring.get(), basic.values.get(), cards.get()))
    });
}

fn plain_table(report: &Report, colouring: Colouring, values: Values, cards: u8) -> DataTable {
    let mut head = vec![Cell::default()];
    head.extend(Rank::ace_high().map(|up| Cell::from(up.to_string())));
    let mut rows = Vec::new();
    for row in Row::all() {
        let mut cells = vec![Cell::from(heading(row, cards))];
        for up in Rank::ace_high() {
            let words = cell_of(report, cards, row, up).map(|cell| words_in(cell, colouring, values));
            cells.push(words.unwrap_or_default().into());
        }
        rows.push(cells);
    }
    DataTable { head, rows }
}

/// The play is followed by what to do where it is not allowed, in lower case.
fn words_in(cell: &blackjack::Cell, colouring: Colouring, values: Values) -> String {
    let (label, ..) = look(cell, colouring, values);
    match cell.fallback {
        Some(action) if colouring == Colouring::Play => label + &text::action(action).1.to_ascii_lowercase(),
        _ => label,
    }
}

/// `length` is the number of cards in a total, where the rules make that matter.
fn plot(report: &Report, colouring: Colouring, values: Values, length: Option<u8>) -> Plot {
    let cards = length.unwrap_or(2);
    let words = |column: f64, row: f64, text: String| Mark::Words {
        at: [column + 0.5, ROWS - row - 0.5],
        text,
        ink: Ink::Text,
        anchor: Anchor::Middle,
    };
    let tile = |column: f64, row: f64, ink, opacity| Mark::Bars {
        bars: vec![[[column, column + 1.0], [ROWS - row - 0.95, ROWS - row - 0.05]]],
        ink,
        opacity,
    };
    let mut marks = Vec::new();
    for (part, title) in PARTS.into_iter().enumerate() {
        let columns =
            || Rank::ace_high().zip(1..).map(|(up, column)| (up, part as f64 * PART_WIDTH + f64::from(column)));
        let title = match length {
            Some(cards) if part != part_of(Row::Pair(Rank::ACE)) => {
                text::LENGTH_TITLE.fill(&[title.get(), &cards.to_string()])
            }
            _ => title.fill(&[]),
        };
        marks.push(words(part as f64 * PART_WIDTH + 5.5, 0.0, title));
        marks.extend(columns().map(|(up, column)| words(column, 1.0, up.to_string())));
        for (row, line) in Row::all().filter(|row| part_of(*row) == part).zip((2..).map(f64::from)) {
            marks.push(words(part as f64 * PART_WIDTH - 0.2, line, heading(row, cards)));
            for (cell, column) in columns().filter_map(|(up, column)| Some((cell_of(report, cards, row, up)?, column)))
            {
                let (_, ink, strength) = look(cell, colouring, values);
                marks.extend([
                    tile(column, line, ink, strength),
                    words(column, line, words_in(cell, colouring, values)),
                ]);
            }
        }
    }
    for (action, line) in Action::ALL.into_iter().zip((11..).map(f64::from)).filter(|_| colouring == Colouring::Play) {
        let ((name, letter), column) = (text::action(action), PART_WIDTH + 1.0);
        marks.extend([
            tile(column, line, ink_of(action), 1.0),
            words(column, line, letter.into()),
            words(column + 2.2, line, name.fill(&[])),
        ]);
    }
    Plot {
        x: Axis::hidden([-0.2, 3.0 * PART_WIDTH - 0.6]),
        y: Axis::hidden([0.0, ROWS]),
        marks,
        table: Default::default(),
        stops: Vec::new(),
    }
}
