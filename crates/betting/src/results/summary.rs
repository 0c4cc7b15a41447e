//! A report as a link spells it, for a log that is too long to go in whole.

use std::fmt;
use std::str::FromStr;

use edgewise_core::link::{self, Fault};
use edgewise_core::stats::{Classes, Estimate};

use super::rows::{amount, spell};
use super::{Closing, Falls, LUCK_TRIALS, Luck, Point, Report, Stretch, Totals};

const PATH_POINTS: usize = 40;
const FIGURES_FORM: Fault = Fault::NotLike("bets:600,profit:345,…");
const PATH_FORM: Fault = Fault::NotLike("0:0:0:0:0,15:-40:-35:-250:250");
/// Past this, a figure is from no log, and would overflow in a chart.
const LARGEST_FIGURE: f64 = 1e40;

fn figure(text: &str) -> Result<f64, Fault> {
    amount(text)?.filter(|value| value.abs() < LARGEST_FIGURE).ok_or(Fault::NotANumber)
}

/// `name:value,name:value,…`
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Figures(Vec<(String, f64)>);

impl Figures {
    pub fn of(report: &Report) -> Self {
        let Report { totals, falls, level, closing, .. } = report;
        let mut figures = Self::default();
        figures.put("bets", Some(totals.bets));
        figures.put("wins", Some(totals.wins));
        figures.put("losses", Some(totals.losses));
        figures.put("left_out", Some(report.left_out));
        figures.put("staked", totals.staked);
        figures.put("profit", Some(totals.profit));
        figures.put("error", totals.rate.error);
        figures.put("level", level.map(|level| level.value));
        figures.put("level_error", level.and_then(|level| level.error));
        figures.put("best", Some(report.best));
        figures.put("unit", Some(report.unit));
        figures.put("fall", Some(falls.worst));
        figures.put("fall_from", Some(falls.worst_stretch.from));
        figures.put("fall_to", Some(falls.worst_stretch.to));
        figures.put("longest_from", Some(falls.longest_stretch.from));
        figures.put("longest_to", Some(falls.longest_stretch.to));
        figures.put("closing_bets", closing.map(|closing| closing.bets));
        figures.put("closing", closing.map(|closing| closing.value.value));
        figures.put("closing_error", closing.and_then(|closing| closing.value.error));
        match report.luck {
            Some(Luck::Simulated { as_well, as_badly }) => {
                figures.put("as_well", Some(as_well));
                figures.put("as_badly", Some(as_badly));
            }
            Some(Luck::Student { .. }) | None => {}
        }
        figures
    }

    fn put(&mut self, name: &str, value: Option<impl Into<f64>>) {
        self.0.extend(value.map(|value| (name.to_owned(), value.into())));
    }

    fn get(&self, name: &str) -> Option<f64> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| *value)
    }

    fn size(&self, name: &str) -> Option<f64> {
        self.get(name).filter(|value| *value >= 0.0)
    }

    fn count(&self, name: &str, most: u32) -> Option<u32> {
        self.size(name).map(|value| value as u32).filter(|count| *count <= most)
    }

    fn estimate(&self, name: &str, error: &str) -> Option<Estimate> {
        Some(Estimate { value: self.get(name)?, error: self.size(error) })
    }

    /// `None` if a figure is missing, or the three parts are not of one log.
    pub fn report(&self, Path(path): Path, returns: Classes) -> Option<Report> {
        let bets = returns.count();
        if self.count("bets", bets)? != bets || path.last()?.bets != bets {
            return None;
        }
        let staked = self.size("staked").filter(|staked| *staked > 1.0 / LARGEST_FIGURE);
        let profit = self.get("profit")?;
        let totals = Totals {
            bets,
            wins: self.count("wins", bets)?,
            losses: self.count("losses", bets)?,
            staked,
            profit,
            rate: Estimate { value: profit / staked.unwrap_or(bets.into()), error: self.size("error") },
        };
        let stretch = |from, to| Some(Stretch { from: self.count(from, bets)?, to: self.count(to, bets)? });
        let closing = || {
            Some(Closing { bets: self.count("closing_bets", bets)?, value: self.estimate("closing", "closing_error")? })
        };
        let simulated = || {
            Some(Luck::Simulated {
                as_well: self.count("as_well", LUCK_TRIALS)?,
                as_badly: self.count("as_badly", LUCK_TRIALS)?,
            })
        };
        Some(Report {
            totals,
            left_out: self.count("left_out", u32::MAX)?,
            level: self.estimate("level", "level_error"),
            falls: Falls {
                worst: self.size("fall")?,
                worst_stretch: stretch("fall_from", "fall_to")?,
                longest_stretch: stretch("longest_from", "longest_to")?,
            },
            closing: closing(),
            best: self.get("best")?,
            luck: simulated().or_else(|| Luck::by_student(&totals)),
            path,
            unit: self.size("unit").filter(|unit| *unit > 0.0)?,
            returns: if staked.is_some() { with_mean(returns, totals.rate.value) } else { returns },
            level_returns: None,
        })
    }
}

/// A link may hold returns at level stakes, and a race on them must still have the log's yield as its edge.
fn with_mean(returns: Classes, mean: f64) -> Classes {
    const NEAR_ENOUGH: f64 = 1e-4;
    let each = || returns.0.iter().flat_map(|class| std::iter::repeat_n(class.net.to_f64(), class.count as usize));
    let gap = mean - each().sum::<f64>() / f64::from(returns.count());
    if gap.abs() < NEAR_ENOUGH {
        return returns;
    }
    Classes::of(&each().map(|net| net + gap).collect::<Vec<_>>())
}

impl FromStr for Figures {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let named = |text: &str| {
            let (name, value) = text.split_once(':').ok_or(FIGURES_FORM)?;
            Ok((name.to_owned(), figure(value)?))
        };
        link::parse_list(text, 1..=64, named).map(Self)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named: Vec<_> = self.0.iter().map(|(name, value)| format!("{name}:{}", spell(Some(*value), 12))).collect();
        out.write_str(&named.join(","))
    }
}

/// `bets:profit:profit at level stakes:low:high,…`
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Path(Vec<Point>);

impl Path {
    /// It keeps both ends, and those of the worst fall.
    pub fn of(report: &Report) -> Self {
        let Stretch { from, to } = report.falls.worst_stretch;
        let stride = report.path.len().div_ceil(PATH_POINTS);
        let mut points = Vec::new();
        for (index, point) in report.path.iter().enumerate() {
            if index.is_multiple_of(stride) || [from, to, report.totals.bets].contains(&point.bets) {
                points.push(*point);
            }
        }
        Self(points)
    }
}

impl FromStr for Path {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let point = |text: &str| {
            let figures: Vec<_> = text.split(':').map(figure).collect::<Result<_, _>>()?;
            let [bets, profit, level, low, high] = figures[..] else { return Err(PATH_FORM) };
            Ok(Point { bets: bets as u32, profit, level, cone: [low, high] })
        };
        let points = link::parse_list(text, 2..=2 * PATH_POINTS, point)?;
        if points.is_sorted_by(|one, next| one.bets < next.bets) { Ok(Self(points)) } else { Err(PATH_FORM) }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut points = Vec::new();
        for &Point { bets, profit, level, cone: [low, high] } in &self.0 {
            let amounts = [profit, level, low, high].map(|value| spell(Some(value), 5));
            points.push(format!("{bets}:{}", amounts.join(":")));
        }
        out.write_str(&points.join(","))
    }
}
