//! The players' picture on one canvas, with its captions, for a file.

use super::paint::{AXIS_WIDTH, Facet};
use super::{Heading, Headings, Moment, Players, columns_for};
use crate::charts::Anchor;
use crate::charts::pen::Pen;
use crate::ink::Ink;

const ROW_HEIGHT: f64 = 300.0;
const LINE_HEIGHT: f64 = 17.0;
const GAP: f64 = 12.0;

impl Players {
    /// The height that [`paint_all`] takes at this width.
    pub fn height_at(&self, width: f64) -> f64 {
        let rows = self.names.len().div_ceil(columns_for(self.names.len(), width));
        rows as f64 * ROW_HEIGHT + LINE_HEIGHT + GAP
    }
}

pub fn paint_all(pen: &mut Pen, players: &Players, headings: Option<&Headings>, moment: Moment, width: f64, top: f64) {
    let columns = columns_for(players.names.len(), width);
    let column_width = (width - GAP - AXIS_WIDTH) / columns as f64;
    for (strategy, name) in players.names.iter().enumerate() {
        let left = GAP + AXIS_WIDTH + (strategy % columns) as f64 * column_width;
        let row_top = top + (strategy / columns) as f64 * ROW_HEIGHT;
        let line = |index: u8| [left + 5.0, row_top + (f64::from(index) + 0.8) * LINE_HEIGHT];
        let Heading { figure, meaning, risk, is_warning } = players.heading(headings, strategy, moment.at);
        let followed = players.followed_wealth(strategy, moment).unwrap_or_default();
        let risk_ink = if is_warning { Ink::Named("warning") } else { Ink::Muted };
        pen.text(name, line(0), Anchor::Start, Ink::Series(strategy), true);
        pen.text(&format!("{figure} {meaning}"), line(1), Anchor::Start, Ink::Text, true);
        pen.text(format!("{risk}  {followed}").trim(), line(2), Anchor::Start, risk_ink, is_warning);

        let starts_a_row = strategy.is_multiple_of(columns);
        let across = [if starts_a_row { left - AXIS_WIDTH } else { left }, left + column_width - GAP];
        let area = [across, [row_top + 3.4 * LINE_HEIGHT, row_top + ROW_HEIGHT]];
        let facet = Facet::new(players, strategy, area, starts_a_row);
        if let Some(paths) = facet.paths(players, pen) {
            facet.paint(pen, players, &paths, moment);
        }
    }
    let legend = [width / 2.0, top + players.height_at(width) - LINE_HEIGHT];
    pen.text(&players.legend(), legend, Anchor::Middle, Ink::Muted, false);
}
