//! What a column looks like, from a sample of its rows.

use rustc_hash::FxHashSet;

use super::headings::Heading;
use super::vocabulary::{Glossary, Outcome, Side};
use crate::sheet::{Cell, Mark, Measure, Numbers, Odds, Row, Table, WrittenDate, WrittenOdds, time_of_day};

/// The sample is this many runs of rows, spread over the table. Within a run, a running total shows.
const RUNS: usize = 10;
const RUN: usize = 40;

pub(super) struct Profile<'a> {
    pub heading: Heading,
    pub has_heading: bool,
    /// The sample's cells that are not blank.
    pub cells: Vec<Cell<'a>>,
    /// For each row of the sample, like the next two.
    pub values: Vec<Option<f64>>,
    pub odds: Odds,
    pub outcomes: Vec<Option<Outcome>>,
    pub mark: Option<Mark>,
    /// By its cells, or else by its heading.
    pub measure: Measure,
}

impl<'a> Profile<'a> {
    pub fn all(table: &Table<'a>) -> Vec<Self> {
        let stride = table.body.len().div_ceil(RUNS).max(RUN);
        let runs = table.body.chunks(stride).flat_map(|part| part.iter().take(RUN));
        let sample: Vec<_> = runs.copied().filter(|row| !table.repeats_headings(*row)).collect();
        table.headings.iter().enumerate().map(|(column, heading)| Self::of(heading, &sample, column)).collect()
    }

    fn of(text: &str, sample: &[Row<'a>], column: usize) -> Self {
        let cells = sample.iter().map(|row| row.cell(column));
        let numbers = Numbers::of(cells.clone());
        let heading = Heading::of(text);
        let mut measures = numbers.each().map(|number| number.measure).filter(|measure| *measure != Measure::Bare);
        let is_marked =
            3 * numbers.each().filter(|number| number.measure != Measure::Bare).count() > numbers.each().count();
        let mut outcomes = Glossary::new(Outcome::of);
        Self {
            has_heading: !text.is_empty(),
            values: numbers.values(numbers.mark_by_habit().unwrap_or(Mark::Point)),
            odds: Odds::of(cells.clone()),
            outcomes: cells.clone().map(|cell| outcomes.get(cell)).collect(),
            mark: numbers.mark(),
            measure: measures.next().filter(|_| is_marked).unwrap_or(heading.measure),
            cells: cells.filter(|cell| !cell.is_blank()).collect(),
            heading,
        }
    }

    /// Totals and notes stand in the column too.
    fn is_most(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.cells.len()
    }

    pub fn mostly(&self, is_so: impl Fn(Cell<'a>) -> bool) -> bool {
        self.is_most(self.cells.iter().filter(|cell| is_so(**cell)).count())
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.values.iter().flatten().copied()
    }

    /// A word such as `lost` or `void` may stand for an amount.
    pub fn is_numbers(&self) -> bool {
        let count = self.numbers().count();
        count > 0 && self.is_most(count + self.outcomes.iter().flatten().count()) && 10 * count >= self.cells.len()
    }

    pub fn has_negatives(&self) -> bool {
        self.numbers().any(|value| value < 0.0)
    }

    pub fn has_both_signs(&self) -> bool {
        self.has_negatives() && self.numbers().any(|value| value > 0.0)
    }

    pub fn is_dates(&self) -> bool {
        self.mostly(|cell| WrittenDate::of(cell.text).is_some())
    }

    pub fn is_times(&self) -> bool {
        self.mostly(|cell| time_of_day(cell.text).is_some())
    }

    pub fn is_odds(&self) -> bool {
        self.mostly(|cell| WrittenOdds::of(cell).is_some())
    }

    pub fn is_outcomes(&self) -> bool {
        self.is_most(self.outcomes.iter().flatten().count())
    }

    pub fn has_outcome(&self, is_so: impl Fn(Outcome) -> bool) -> bool {
        self.outcomes.iter().flatten().any(|outcome| is_so(*outcome))
    }

    pub fn is_sides(&self) -> bool {
        let is_lay = |cell: &Cell<'_>| cell.text.eq_ignore_ascii_case("lay");
        self.cells.iter().any(is_lay) || self.mostly(|cell| Side::of(cell.text).is_some())
    }

    /// Text that comes again and again, but is not always the same.
    pub fn is_labels(&self) -> bool {
        let distinct = self.cells.iter().map(|cell| cell.text).collect::<FxHashSet<_>>().len();
        distinct > 1
            && 3 * distinct <= 2 * self.cells.len()
            && !self.is_numbers()
            && !self.is_dates()
            && !self.is_times()
    }

    /// Whether its steps, down or up the table, are the other column's values.
    pub fn accumulates(&self, other: &Self) -> bool {
        let mut steps = 0;
        let mut down = 0;
        let mut up = 0;
        for (totals, values) in self.values.windows(2).zip(other.values.windows(2)) {
            if let ([Some(above), Some(below)], [Some(upper), Some(lower)]) = (totals, values)
                && above != below
            {
                steps += 1;
                down += usize::from((below - above - lower).abs() < 0.011);
                up += usize::from((above - below - upper).abs() < 0.011);
            }
        }
        steps >= 2 && 4 * down.max(up) > 3 * steps
    }
}
