//! What a chart shows, as plain data in the units of its axes.

use leptos::prelude::*;

use super::Anchor;
use crate::table::Table;

const SERIES_COLOURS: usize = 12;

/// A colour of the theme. The style sheet has the values.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Series(usize),
    /// Any other of the style sheet's variables.
    Named(&'static str),
    Text,
    Muted,
    Grid,
    Paper,
}

impl Ink {
    pub(super) fn variable(self) -> String {
        match self {
            Self::Series(index) => format!("--series-{}", index % SERIES_COLOURS),
            Self::Named(name) => format!("--{name}"),
            Self::Text => "--text".into(),
            Self::Muted => "--muted".into(),
            Self::Grid => "--grid".into(),
            Self::Paper => "--card".into(),
        }
    }

    /// An inline style that makes this the element's `--ink`.
    pub fn style(self) -> String {
        format!("--ink: var({})", self.variable())
    }

    pub fn dot(self) -> AnyView {
        view! { <span class="dot" style=self.style() /> }.into_any()
    }

    /// A name in this colour, within a sentence.
    pub fn name(self, name: String) -> AnyView {
        view! { <strong class="inked" style=self.style()>{name}</strong> }.into_any()
    }
}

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
    pub table: Table,
    /// Where each row of the table lies on the x axis.
    pub stops: Vec<f64>,
}
