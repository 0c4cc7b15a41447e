//! Lays a plot out and draws it.

use super::pen::{Anchor, FONT_SIZE, Pen};
use super::plot::{GUTTER, Mark, Plot};
use super::scale::Scale;
use crate::ink::Ink;

const LINE_HEIGHT: f64 = 14.0;
const GAP: f64 = 8.0;
/// The style sheet lines tables up with these two.
const TOP_MARGIN: f64 = 26.0;
const BOTTOM_MARGIN: f64 = 38.0;
/// A narrower chart leaves its lines' names to a legend, as does one where they would take more than this share.
const NARROWEST_WITH_LABELS: f64 = 480.0;
const MOST_FOR_LABELS: f64 = 0.4;

/// Where the axes ended up, for finding what the pointer is over.
#[derive(Clone, Copy, PartialEq)]
pub struct PlotArea {
    pub x: Scale,
    pub y: Scale,
    pub names_its_lines: bool,
}

impl PlotArea {
    fn pixel(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.x.pixel(x), self.y.pixel(y)]
    }
}

/// Draws within `width` and from `top` to `bottom`.
pub fn paint(pen: &mut Pen, plot: &Plot, [margin, width]: [f64; 2], [top, bottom]: [f64; 2]) -> PlotArea {
    let y = Scale::new(&plot.y, [bottom - BOTTOM_MARGIN, top + TOP_MARGIN]);
    let y_ticks = y.ticks(&plot.y, 34.0);
    let left = margin + y_ticks.iter().map(|(_, words)| pen.width_of(words, false) + GAP).fold(1.0, f64::max);
    let mut labels = end_labels(plot, &y);
    let mut right = 2.0 * GAP + labels.iter().map(|label| pen.width_of(&label.text, true)).fold(0.0, f64::max);
    let names_its_lines = width >= NARROWEST_WITH_LABELS
        && right <= MOST_FOR_LABELS * width
        && labels.last().is_none_or(|lowest| lowest.at <= y.ends[0] + GAP);
    if !names_its_lines {
        labels.clear();
        right = 2.0 * GAP;
    }
    let frame = PlotArea { x: Scale::new(&plot.x, [left, width - right]), y, names_its_lines };

    paint_axes(pen, plot, &frame, &y_ticks);
    pen.text(&plot.y.title, [margin, y.ends[1] - 16.0], Anchor::Start, Ink::Muted, false);
    let area = [[frame.x.ends[0] - 1.0, frame.x.ends[1] + 1.0], [y.ends[1] - 2.0, y.ends[0] + 2.0]];
    // A dot at the very edge may overhang it.
    let (dots, cut): (Vec<_>, Vec<_>) = plot.marks.iter().partition(|mark| matches!(mark, Mark::Dots { .. }));
    pen.clipped(area, |pen| {
        for mark in cut {
            paint_mark(pen, mark, &frame);
        }
    });
    for mark in dots {
        paint_mark(pen, mark, &frame);
    }
    paint_words(pen, plot, &frame);
    for Label { text, ink, anchor, at } in labels {
        let edge = frame.x.ends[1];
        pen.line([[edge + 2.0, anchor], [edge + 1.25 * GAP, at]], ink, 0.75);
        pen.text(&text, [edge + 1.5 * GAP, at], Anchor::Start, ink, true);
    }
    frame
}

fn paint_axes(pen: &mut Pen, plot: &Plot, PlotArea { x, y, .. }: &PlotArea, y_ticks: &[(f64, String)]) {
    let ([left, right], [bottom, _]) = (x.ends, y.ends);
    if plot.y.gutter.is_some() {
        pen.rectangles([[x.ends, [y.start + GAP, bottom]]], Ink::Grid, 0.6);
    }
    for (value, words) in y_ticks {
        // The middle of a pixel, where a thin line is sharp.
        let at = y.pixel(*value).floor() + 0.5;
        if *value != GUTTER {
            pen.line([[left, at], [right, at]], Ink::Grid, 1.0);
        }
        pen.text(words, [left - GAP, at], Anchor::End, Ink::Muted, false);
    }
    let mut free_from = f64::MIN;
    for (value, words) in x.ticks(&plot.x, 56.0) {
        let at = x.pixel(value);
        let [start, end] = pen.span_of(&words, at, Anchor::Middle, false);
        if start > free_from {
            pen.line([[at, bottom], [at, bottom + 4.0]], Ink::Muted, 0.5);
            pen.text(&words, [at, bottom + 14.0], Anchor::Middle, Ink::Muted, false);
            free_from = end + 4.0;
        }
    }
    pen.text(&plot.x.title, [(left + right) / 2.0, bottom + 30.0], Anchor::Middle, Ink::Muted, false);
}

fn paint_mark(pen: &mut Pen, mark: &Mark, frame: &PlotArea) {
    match mark {
        Mark::Line { points, ink, .. } => {
            let width = if points.len() > 200 { 1.25 } else { 2.0 };
            pen.line(points.iter().map(|point| frame.pixel(*point)), *ink, width);
        }
        Mark::Density { xs, lines, ink } => {
            let area = [frame.x.ends, [frame.y.ends[1], frame.y.ends[0] + 1.0]];
            let heights = |line: &[f32]| line.iter().map(|value| frame.y.pixel((*value).into())).collect();
            let mut lines = lines.chunks(xs.len().max(1)).map(heights);
            let xs: Vec<_> = xs.iter().map(|x| frame.x.pixel(*x)).collect();
            if let Some(picture) = pen.density(area, &xs, &mut lines, *ink) {
                pen.picture(&picture, area);
            }
        }
        Mark::Band { points, ink, opacity } => {
            let (lows, highs) =
                (points.iter().map(|&[x, low, _]| [x, low]), points.iter().map(|&[x, _, high]| [x, high]));
            pen.polygon(lows.chain(highs.rev()).map(|point| frame.pixel(point)), *ink, *opacity);
        }
        Mark::Bars { bars, ink, opacity } => {
            let rectangle = |&[xs, ys]: &[[f64; 2]; 2]| {
                let [left, right] = xs.map(|x| frame.x.pixel(x));
                let inset = if xs[0] == GUTTER { -5.0 } else { (0.08 * (right - left)).min(1.0) };
                [[left + inset, right - inset], ys.map(|y| frame.y.pixel(y))]
            };
            pen.rectangles(bars.iter().map(rectangle), *ink, *opacity);
        }
        Mark::Guide { from, to } => pen.dashed_line([frame.pixel(*from), frame.pixel(*to)], Ink::Muted),
        Mark::Dots { points, ink } => points.iter().for_each(|point| pen.dot(frame.pixel(*point), *ink)),
        Mark::Whiskers { points, ink } => {
            points
                .iter()
                .for_each(|&[x, low, high]| pen.line([frame.pixel([x, low]), frame.pixel([x, high])], *ink, 1.5));
        }
        Mark::Words { .. } => {}
    }
}

/// Words that would run into earlier ones are left out. The readout and the table still have their figures.
fn paint_words(pen: &mut Pen, plot: &Plot, frame: &PlotArea) {
    struct Place {
        left: f64,
        right: f64,
        y: f64,
    }
    let mut taken: Vec<Place> = Vec::new();
    for mark in &plot.marks {
        let Mark::Words { at, text, ink, anchor } = mark else { continue };
        let [x, y] = frame.pixel(*at);
        // Words step aside from a level that they name, and interrupt an upright guide.
        let y = match is_on_a_level(plot, *at) {
            true if y - LINE_HEIGHT < frame.y.ends[1] => y + GAP + 1.0,
            true => y - GAP,
            false => y,
        };
        let [left, right] = pen.span_of(text, x, *anchor, true);
        let is_in_the_way = |other: &Place| left < other.right && other.left < right && (y - other.y).abs() < FONT_SIZE;
        if !taken.iter().any(is_in_the_way) {
            if upright_guides(plot).any(|guide| (left..=right).contains(&frame.x.pixel(guide))) {
                pen.rectangles(
                    [[[left - 2.0, right + 2.0], [y - LINE_HEIGHT / 2.0, y + LINE_HEIGHT / 2.0]]],
                    Ink::Paper,
                    1.0,
                );
            }
            pen.text(text, [x, y], *anchor, *ink, true);
            taken.push(Place { left, right, y });
        }
    }
}

fn is_on_a_level(plot: &Plot, [_, y]: [f64; 2]) -> bool {
    plot.marks.iter().any(|mark| matches!(mark, Mark::Guide { from, to } if from[1] == y && to[1] == y))
}

/// Where each of them stands on the x axis.
fn upright_guides(plot: &Plot) -> impl Iterator<Item = f64> {
    plot.marks.iter().filter_map(|mark| match mark {
        Mark::Guide { from, to } if from[0] == to[0] => Some(from[0]),
        _ => None,
    })
}

#[derive(Clone)]
struct Label {
    text: String,
    ink: Ink,
    /// Where its line ends.
    anchor: f64,
    at: f64,
}

/// The lines' names, moved apart as little as will keep them from touching.
fn end_labels(plot: &Plot, y: &Scale) -> Vec<Label> {
    let [bottom, top] = y.ends;
    let label = |mark: &Mark| {
        let Mark::Line { points, ink, label: Some(name) } = mark else { return None };
        let end = points.last()?[1];
        // Without the arrow, the line would seem to end at the top of the scale.
        let text = if end > plot.y.range[1] { format!("↑ {name}") } else { name.clone() };
        let anchor = y.pixel(end).max(top).min(bottom);
        Some(Label { text, ink: *ink, anchor, at: anchor })
    };
    let mut labels: Vec<_> = plot.marks.iter().filter_map(label).collect();
    labels.sort_by(|one, other| one.anchor.total_cmp(&other.anchor));

    // Each run of touching labels, as its first position and its length, is centred on what it names.
    let mut runs: Vec<(f64, f64)> = Vec::new();
    for label in &labels {
        let mut run = (label.anchor, 1.0);
        while let Some((first, length)) = runs.pop_if(|(first, length)| *first + *length * LINE_HEIGHT > run.0) {
            run = ((first * length + (run.0 - length * LINE_HEIGHT) * run.1) / (length + run.1), length + run.1);
        }
        runs.push((run.0.min(bottom - (run.1 - 1.0) * LINE_HEIGHT).max(top), run.1));
    }
    let places = runs
        .iter()
        .flat_map(|&(first, length)| (0..length as u32).map(move |row| first + f64::from(row) * LINE_HEIGHT));
    let mut free_from = top;
    for (label, place) in labels.iter_mut().zip(places) {
        label.at = place.max(free_from);
        free_from = label.at + LINE_HEIGHT;
    }
    labels
}
