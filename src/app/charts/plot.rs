//! What a chart shows, as plain data in the units of its axes.

use std::sync::Arc;

use super::Anchor;
use crate::data_table::{Cell, DataTable};
use crate::ink::Ink;

#[derive(Clone)]
pub enum Ticks {
    /// Round values, worded by this function.
    Round(fn(f64) -> String),
    At(Vec<(f64, String)>),
}

#[derive(Clone)]
pub struct Axis {
    pub title: String,
    pub range: [f64; 2],
    pub is_log: bool,
    pub ticks: Ticks,
    /// A strip set apart at the low end, and its name. A log axis draws zero there.
    pub gutter: Option<String>,
}

impl Axis {
    pub fn linear(title: &str, range: [f64; 2], word: fn(f64) -> String) -> Self {
        Self { title: title.into(), range, is_log: false, ticks: Ticks::Round(word), gutter: None }
    }

    /// A linear axis that takes in these values, with a little room.
    pub fn around(title: &str, values: impl Iterator<Item = f64>, word: fn(f64) -> String) -> Self {
        let [low, high] = values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)]);
        Self::linear(title, [low - 0.05 * (high - low), high + 0.05 * (high - low)], word)
    }

    /// A linear axis from a curve's first x to its last.
    pub fn spanning(title: &str, curve: &[[f64; 2]], word: fn(f64) -> String) -> Self {
        Self::linear(title, [curve.first(), curve.last()].map(|end| end.map_or(0.0, |point| point[0])), word)
    }

    pub fn word(&self, value: f64) -> String {
        match &self.ticks {
            Ticks::Round(word) => word(value),
            Ticks::At(ticks) => {
                ticks.iter().find(|tick| tick.0 == value).map(|tick| tick.1.clone()).unwrap_or_default()
            }
        }
    }

    /// Names at 0, 1, 2 and so on.
    pub fn categories(title: &str, names: impl Iterator<Item = String>) -> Self {
        let ticks: Vec<_> = (0..).map(f64::from).zip(names).collect();
        Self {
            title: title.into(),
            range: [-0.5, ticks.len() as f64 - 0.5],
            is_log: false,
            ticks: Ticks::At(ticks),
            gutter: None,
        }
    }

    pub fn hidden(range: [f64; 2]) -> Self {
        Self { range, ..Self::categories("", std::iter::empty()) }
    }
}

/// A value that is drawn in the middle of an axis's gutter.
pub const GUTTER: f64 = f64::NEG_INFINITY;

#[derive(Clone)]
pub enum Mark {
    /// Its label goes at its right end.
    Line { points: Vec<[f64; 2]>, ink: Ink, label: Option<String> },
    /// Many faint lines, one after another, each with a value at every x.
    Density { xs: Vec<f64>, lines: Arc<[f32]>, ink: Ink },
    /// The area between a low and a high value at each x.
    Band { points: Vec<[f64; 3]>, ink: Ink, opacity: f64 },
    /// Rectangles, each from one x to another and one y to another.
    Bars { bars: Vec<[[f64; 2]; 2]>, ink: Ink, opacity: f64 },
    /// A dot at each point.
    Dots { points: Vec<[f64; 2]>, ink: Ink },
    /// An error bar from a low to a high value at each x.
    Whiskers { points: Vec<[f64; 3]>, ink: Ink },
    /// A dashed reference line.
    Guide { from: [f64; 2], to: [f64; 2] },
    /// Words at a point.
    Words { at: [f64; 2], text: String, ink: Ink, anchor: Anchor },
}

#[derive(Clone)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub marks: Vec<Mark>,
    /// The same data in words. Hovering shows one row.
    pub table: DataTable,
    /// Where each row of the table lies on the x axis.
    pub stops: Vec<f64>,
}

pub struct Curve {
    /// A lone curve goes by the name of the y axis.
    pub name: Option<String>,
    pub ink: Ink,
    pub points: Vec<[f64; 2]>,
}

impl Plot {
    /// Lines over the same xs. Their table is worded as the axes are.
    pub fn of_curves(x: Axis, y: Axis, curves: impl IntoIterator<Item = Curve>) -> Self {
        Self::of_listed_curves(x, y, curves.into_iter().collect())
    }

    fn of_listed_curves(x: Axis, y: Axis, curves: Vec<Curve>) -> Self {
        let stops: Vec<_> = curves.first().iter().flat_map(|curve| &curve.points).map(|point| point[0]).collect();
        let names = curves
            .iter()
            .map(|curve| curve.name.clone().map_or(y.title.clone().into(), |name| Cell::series(name, curve.ink)));
        let row = |(index, at): (usize, &f64)| {
            let values =
                curves.iter().map(|curve| curve.points.get(index).map(|point| y.word(point[1])).unwrap_or_default());
            [x.word(*at)].into_iter().chain(values).map(Cell::from).collect()
        };
        let table = DataTable {
            head: [x.title.clone().into()].into_iter().chain(names).collect(),
            rows: stops.iter().enumerate().map(row).collect(),
        };
        let marks =
            curves.into_iter().map(|Curve { name, ink, points }| Mark::Line { points, ink, label: name }).collect();
        Self { x, y, marks, table, stops }
    }

    /// A dashed line across the plot.
    pub fn level(&self, y: f64) -> Mark {
        let [from, to] = self.x.range.map(|x| [x, y]);
        Mark::Guide { from, to }
    }

    /// Names a place on the x axis, if it is in range.
    pub fn with_landmark(mut self, x: Option<f64>, name: String) -> Self {
        if let Some(x) = x.filter(|x| (self.x.range[0]..=self.x.range[1]).contains(x)) {
            let [from, to] = self.y.range.map(|y| [x, y]);
            // At either end, the name turns inwards.
            let anchor = match self.x.range {
                [low, _] if x == low => Anchor::Start,
                [_, high] if x == high => Anchor::End,
                _ => Anchor::Middle,
            };
            self.marks.extend([Mark::Guide { from, to }, Mark::Words { at: to, text: name, ink: Ink::Text, anchor }]);
        }
        self
    }

    /// Marks where the visitor's own settings lie.
    pub fn with_marker(mut self, at: [f64; 2]) -> Self {
        let [from, to] = self.y.range.map(|y| [at[0], y]);
        self.marks.extend([Mark::Guide { from, to }, Mark::Dots { points: vec![at], ink: Ink::Text }]);
        self
    }
}
