//! What a column looks like, from a sample of its rows.

use edgewise_sheet::{Cell, Mark, Measure, Numbers, Odds, Row, Table, WrittenDate, WrittenOdds, time_of_day};
use indexmap::IndexSet;

use super::Heading;
use crate::results::read::agreement::{Votes, agrees};
use crate::results::read::vocabulary::{Glossary, Side, each_way_stake, outcome_of, outcome_of_flag, word_in};
use crate::results::read::{Outcome, Role};

/// The sample is this many runs of rows, spread over the table. Within a run, a running total shows.
const RUNS: usize = 10;
const RUN: usize = 40;
/// So many steps of a column tell whether it adds another up.
const STEPS: usize = 30;

/// Each list has an item for each row of the sample.
pub struct Profile<'a> {
    pub heading: Heading<'a>,
    pub cells: Vec<Cell<'a>>,
    /// How many of them are not blank.
    pub filled: usize,
    pub values: Vec<Option<f64>>,
    /// In each style that they could have.
    pub odds: Vec<Vec<Option<f64>>>,
    pub outcomes: Vec<Option<Outcome>>,
    /// How many different things it says, and which of them each row says.
    pub kinds: usize,
    pub kind_of: Vec<usize>,
    pub mark: Option<Mark>,
    /// By its cells, or else by its heading.
    pub measure: Measure,
    pub is_numbers: bool,
    pub has_negatives: bool,
    pub has_positives: bool,
}

impl<'a> Profile<'a> {
    pub fn all(tables: &[Table<'a>]) -> Vec<Self> {
        let rows: Vec<_> = tables.iter().flat_map(own_rows).collect();
        let stride = rows.len().div_ceil(RUNS).max(RUN);
        let sample: Vec<_> = rows.chunks(stride).flat_map(|part| part.iter().take(RUN)).copied().collect();
        tables[0].headings.iter().enumerate().map(|(column, heading)| Self::of(heading, &sample, column)).collect()
    }

    fn of(text: &'a str, sample: &[Row<'a>], column: usize) -> Self {
        let cells: Vec<_> = sample.iter().map(|row| row.cell(column)).collect();
        let filled = cells.iter().filter(|cell| !cell.is_blank()).count();
        let heading = Heading::of(text);
        let numbers = Numbers::of(cells.iter().map(|cell| each_way_stake(cell.text).map_or(*cell, Cell::of)));
        let values = numbers.values(numbers.mark_by_habit().unwrap_or(Mark::Point));
        let measures: Vec<_> =
            numbers.each().map(|number| number.measure).filter(|one| *one != Measure::Bare).collect();
        let is_marked = 3 * measures.len() > numbers.each().count();
        let is_flags = heading.names(Role::Result) && numbers.each().all(|number| is_flag(number.value(Mark::Point)));
        let mut glossary = Glossary::new(if is_flags { outcome_of_flag } else { outcome_of });
        let outcome = |(cell, value): (&Cell<'a>, &Option<f64>)| {
            (is_flags || value.is_none()).then(|| glossary.get(*cell)).flatten()
        };
        let outcomes: Vec<_> = cells.iter().zip(&values).map(outcome).collect();
        let mut words = IndexSet::new();
        let kind_of = cells.iter().map(|cell| words.insert_full(word_in(*cell)).0).collect();
        let odds = Odds::of(cells.iter().copied());

        // A word such as `lost` or `void` may stand for an amount.
        let count = values.iter().flatten().count();
        let understood = values.iter().zip(&outcomes).filter(|(value, word)| value.is_some() || word.is_some()).count();
        Self {
            is_numbers: count > 0 && 2 * understood >= filled && 10 * count >= filled,
            has_negatives: values.iter().flatten().any(|value| *value < 0.0),
            has_positives: values.iter().flatten().any(|value| *value > 0.0),
            odds: odds.styles().into_iter().map(|style| odds.values(style)).collect(),
            mark: numbers.mark(),
            measure: measures.first().copied().filter(|_| is_marked).unwrap_or(heading.measure),
            kinds: words.len(),
            heading,
            cells,
            filled,
            values,
            outcomes,
            kind_of,
        }
    }

    /// Totals and notes stand in the column too.
    fn is_most(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.filled
    }

    /// Each different cell once, with how often it comes.
    fn distinct(&self) -> impl Iterator<Item = (Cell<'a>, usize)> {
        let mut counts = vec![(Cell::default(), 0); self.kinds];
        for (cell, kind) in self.cells.iter().zip(&self.kind_of) {
            counts[*kind] = (*cell, counts[*kind].1 + 1);
        }
        counts.into_iter().filter(|(cell, _)| !cell.is_blank())
    }

    pub fn mostly(&self, is_so: impl Fn(Cell<'a>) -> bool) -> bool {
        self.is_most(self.distinct().filter(|(cell, _)| is_so(*cell)).map(|(_, count)| count).sum())
    }

    pub fn ever(&self, is_so: impl Fn(Cell<'a>) -> bool) -> bool {
        self.distinct().any(|(cell, _)| is_so(cell))
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.values.iter().flatten().copied()
    }

    pub fn has_both_signs(&self) -> bool {
        self.has_negatives && self.has_positives
    }

    /// As a column of payouts has, for the bets that lost.
    pub fn has_gaps(&self) -> bool {
        10 * self.values.iter().filter(|value| value.is_none_or(|value| value == 0.0)).count() >= self.values.len()
    }

    /// Whether it counts in something other than money.
    pub fn is_units(&self) -> bool {
        matches!(self.measure, Measure::Units | Measure::Risks | Measure::Percent)
    }

    pub fn is_dates(&self) -> bool {
        self.mostly(|cell| WrittenDate::of(cell.text).is_some())
    }

    pub fn is_times(&self) -> bool {
        self.mostly(|cell| time_of_day(cell.text).is_some())
    }

    pub fn is_odds(&self) -> bool {
        self.measure != Measure::Percent && self.odds.iter().any(|odds| self.is_most(odds.iter().flatten().count()))
    }

    /// Fractions, American lines, or small numbers that are not all round.
    pub fn looks_like_odds(&self) -> bool {
        let is_marked = |cell| !matches!(WrittenOdds::of(cell), None | Some(WrittenOdds::Bare(_)));
        let is_decimal = self.numbers().all(|value| value > 1.0)
            && self.numbers().any(|value| value < 5.0 && (2.0 * value).fract() != 0.0);
        is_decimal || 3 * self.cells.iter().filter(|cell| is_marked(**cell)).count() > self.filled
    }

    /// A few small whole numbers that stand for words, such as 1 for won and 2 for lost.
    pub fn is_codes(&self) -> bool {
        const MOST: usize = 5;
        self.kinds <= MOST && self.numbers().all(|value| value.fract() == 0.0 && value.abs() <= MOST as f64)
    }

    /// Whether its numbers, if it has any, can only be 1 for won and 0 or −1 for lost.
    pub fn is_flags(&self) -> bool {
        self.numbers().all(is_flag)
    }

    pub fn is_outcomes(&self) -> bool {
        self.is_most(self.outcomes.iter().flatten().count())
    }

    pub fn has_outcome(&self, is_so: fn(Outcome) -> bool) -> bool {
        self.outcomes.iter().flatten().any(|outcome| is_so(*outcome))
    }

    pub fn is_sides(&self) -> bool {
        !self.is_numbers && (self.has_lays() || self.mostly(|cell| Side::of(cell.text).is_some()))
    }

    pub fn has_lays(&self) -> bool {
        const FEW: usize = 8;
        self.kinds <= FEW && self.ever(|cell| Side::of(cell.text) == Some(Side::Lay))
    }

    /// Whole numbers that only rise, or only fall, as those of rows and tickets do.
    pub fn is_serial(&self) -> bool {
        const FEWEST: usize = 5;
        let is_monotonic =
            self.numbers().is_sorted_by(|one, next| one < next) || self.numbers().is_sorted_by(|one, next| one > next);
        is_monotonic && self.numbers().count() >= FEWEST && self.numbers().all(|value| value.fract() == 0.0)
    }

    /// Whether each value stays near the one before, as a running total does.
    pub fn drifts(&self) -> bool {
        const FEWEST: usize = 8;
        let values: Vec<_> = self.numbers().collect();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let spread: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let steps: f64 = values.windows(2).map(|pair| (pair[1] - pair[0]) * (pair[1] - pair[0])).sum();
        // Independent results have steps of twice their spread.
        values.len() >= FEWEST && steps < 0.6 * spread
    }

    /// Text that comes again and again, but is not always the same.
    pub fn is_labels(&self) -> bool {
        let distinct = self.kinds - usize::from(self.filled < self.cells.len());
        distinct > 1 && 3 * distinct <= 2 * self.filled && !self.is_numbers && !self.is_dates() && !self.is_times()
    }

    /// Whether its steps, down or up the table, are these values. Some files give the total before each row.
    pub fn accumulates(&self, values: &[Option<f64>]) -> bool {
        let mut ways = [Votes::default(); 4];
        let pairs = self.values.windows(2).zip(values.windows(2)).filter_map(|pair| match pair {
            ([Some(above), Some(below)], [Some(upper), Some(lower)]) if above != below => {
                Some((below - above, [*lower, -upper, *upper, -lower]))
            }
            _ => None,
        });
        let mut signs = Votes::default();
        for (step, expected) in pairs.take(STEPS) {
            signs.add(step > 0.0, step < 0.0);
            for (votes, expected) in ways.iter_mut().zip(expected) {
                let fits = agrees(step, expected, 0.0);
                votes.add(fits, !fits);
            }
        }
        // Numbers that only count up fit any column of ones.
        signs.yes.min(signs.no) > 0 && ways.iter().any(|votes| votes.yes >= 2 && votes.are_for())
    }
}

fn is_flag(value: f64) -> bool {
    value.abs() <= 1.0 && value.fract() == 0.0
}

/// Those above any second table.
fn own_rows<'a>(table: &Table<'a>) -> impl Iterator<Item = Row<'a>> {
    let rows = table.body.iter().copied().filter(|row| !table.repeats_headings(*row));
    rows.enumerate().take_while(|(index, row)| *index == 0 || !Heading::are_in(*row)).map(|(_, row)| row)
}
