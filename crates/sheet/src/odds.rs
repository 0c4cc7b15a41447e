//! Odds in any format, as decimal odds.

use edgewise_core::link::typed::{american_net, as_fraction, is_evens};
use serde::{Deserialize, Serialize};

use super::{Cell, Mark, Measure, WrittenNumber, fold};

const LONGEST_ODDS: f64 = 1e9;

/// What a bare number means. A fraction, or a number with a sign, speaks for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OddsStyle {
    /// The stake and the win together: 1.91.
    Decimal,
    /// 150 is +150.
    American,
    /// The win without the stake, as in Hong Kong, or in a fraction that has lost its `/1`.
    Net,
    /// What a contract that pays 1 costs.
    Chance,
}

/// One cell's odds. All but a bare number are already decimal odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenOdds {
    /// Written as `10/11`, `4 to 1` or `evens`.
    Fraction(f64),
    /// Written as an American line: `+150` or `-110`.
    Signed(f64),
    /// Written as `2.5x` or `@2.5`.
    Marked(f64),
    /// Its meaning depends on the column's [`OddsStyle`].
    Bare(WrittenNumber),
}

impl WrittenOdds {
    /// `None` if the cell holds no odds in any format.
    pub fn of(cell: Cell<'_>) -> Option<Self> {
        let number = WrittenNumber::of(cell).filter(|_| !cell.text.contains('/'));
        let Some(number) = number else { return fraction(cell.text).map(Self::Fraction) };
        let line = number.value(number.mark_if_grouped().unwrap_or(Mark::Point));
        match number.measure {
            Measure::Times => Some(Self::Marked(number.value(Mark::Point))),
            Measure::Bare | Measure::Money(_) if number.has_plus || line < 0.0 => american(line).map(Self::Signed),
            Measure::Bare | Measure::Money(_) => (line > 0.0).then_some(Self::Bare(number)),
            Measure::Units | Measure::Risks | Measure::Percent => None,
        }
    }
}

fn fraction(text: &str) -> Option<f64> {
    let text = fold(text);
    if is_evens(&text) {
        return Some(2.0);
    }
    // A racecard marks favourites, joint favourites and co-favourites.
    let fraction = as_fraction(text.trim_end_matches(['f', 'j', 'c', ' ']))?;
    let (win, stake) = fraction.split_once('/')?;
    let odds = 1.0 + win.trim().parse::<f64>().ok()? / stake.trim().parse::<f64>().ok()?;
    odds.is_finite().then_some(odds)
}

fn american(line: f64) -> Option<f64> {
    american_net(line).map(|net| 1.0 + net)
}

/// A column, with `None` for each cell that holds no odds.
#[derive(Clone, Debug)]
pub struct Odds {
    cells: Vec<Option<WrittenOdds>>,
    mark: Option<Mark>,
    has_fractions: bool,
}

impl Odds {
    /// Reads each cell, and finds the column's decimal mark.
    pub fn of<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Self {
        let cells: Vec<_> = cells.map(WrittenOdds::of).collect();
        let mark = Mark::by_vote(cells.iter().filter_map(|odds| bare(*odds)?.mark()));
        let has_fractions = cells.iter().any(|odds| matches!(odds, Some(WrittenOdds::Fraction(_))));
        Self { cells, mark, has_fractions }
    }

    /// Nobody means 1,909 by `1.909`, unless the column says so.
    fn size(&self, number: WrittenNumber) -> f64 {
        number.value(self.mark.or(number.mark_if_grouped().map(Mark::other)).unwrap_or(Mark::Point))
    }

    /// The ways in which its bare numbers could be meant. There is at least one.
    pub fn styles(&self) -> Vec<OddsStyle> {
        let numbers = self.cells.iter().filter_map(|odds| bare(*odds));
        let sizes: Vec<_> = numbers.clone().map(|number| self.size(number)).collect();
        let under_one = sizes.iter().filter(|size| **size < 1.0).count();
        let lines = sizes.iter().filter(|size| **size >= 100.0 && size.fract() == 0.0).count();
        let grouped = numbers.filter(|number| number.mark_if_grouped().is_some()).count();
        let signed = self.cells.iter().filter(|odds| matches!(odds, Some(WrittenOdds::Signed(_)))).count();
        // A slip of the pen here and there decides nothing.
        let is_american = 10 * (lines + grouped) >= 9 * sizes.len();
        if sizes.is_empty() {
            vec![OddsStyle::Decimal]
        } else if signed > 0 && is_american {
            vec![OddsStyle::American]
        } else if lines > 0 && (signed > 0 || is_american) {
            vec![OddsStyle::Decimal, OddsStyle::American]
        } else if under_one == sizes.len() {
            vec![OddsStyle::Chance, OddsStyle::Net]
        } else if 10 * under_one > sizes.len() || (self.has_fractions && sizes.iter().all(|size| size.fract() == 0.0)) {
            vec![OddsStyle::Decimal, OddsStyle::Net]
        } else {
            vec![OddsStyle::Decimal]
        }
    }

    /// The index of the first cell that the two styles read differently.
    pub fn first_to_differ(&self, one: OddsStyle, other: OddsStyle) -> Option<usize> {
        self.cells.iter().position(|odds| self.value(*odds, one) != self.value(*odds, other))
    }

    /// Decimal odds above 1 for each cell, or `None`.
    pub fn values(&self, style: OddsStyle) -> Vec<Option<f64>> {
        self.cells.iter().map(|odds| self.value(*odds, style)).collect()
    }

    fn value(&self, odds: Option<WrittenOdds>, style: OddsStyle) -> Option<f64> {
        let odds = match odds? {
            WrittenOdds::Fraction(odds) | WrittenOdds::Signed(odds) | WrittenOdds::Marked(odds) => odds,
            WrittenOdds::Bare(number) => match style {
                OddsStyle::Decimal => self.size(number),
                OddsStyle::Net => 1.0 + self.size(number),
                OddsStyle::Chance => 1.0 / self.size(number),
                OddsStyle::American => {
                    let line = number.value(self.mark.or(number.mark_if_grouped()).unwrap_or(Mark::Point));
                    american(line).unwrap_or(line)
                }
            },
        };
        (odds > 1.0 + 1.0 / LONGEST_ODDS && odds < LONGEST_ODDS).then_some(odds)
    }
}

fn bare(odds: Option<WrittenOdds>) -> Option<WrittenNumber> {
    match odds? {
        WrittenOdds::Bare(number) => Some(number),
        _ => None,
    }
}
