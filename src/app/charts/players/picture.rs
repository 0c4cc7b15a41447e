//! The players' picture on one canvas, with its captions, for a file.

use super::paint::Facet;
use super::{Moment, Players, columns_for};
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

pub fn paint_all(pen: &mut Pen, players: &Players, moment: Moment, width: f64, top: f64) {
    let columns = columns_for(players.names.len(), width);
    let column_width = (width - GAP) / columns as f64;
    for (strategy, name) in players.names.iter().enumerate() {
        let left = GAP + (strategy % columns) as f64 * column_width;
        let row_top = top + (strategy / columns) as f64 * ROW_HEIGHT;
        let line = |index: u8| [left + 5.0, row_top + (f64::from(index) + 0.8) * LINE_HEIGHT];
        let caption = players.caption(strategy, moment);
        pen.text(name, line(0), Anchor::Start, Ink::Series(strategy), true);
        let ahead = format!("{} · ", caption.ahead);
        pen.text(&ahead, line(1), Anchor::Start, Ink::Muted, false);
        let [x, y] = line(1);
        let ink = if caption.has_losses { Ink::Named("warning") } else { Ink::Muted };
        pen.text(&caption.lost, [x + pen.width_of(&ahead, false), y], Anchor::Start, ink, caption.has_losses);
        pen.text(&format!("{}  {}", caption.average, caption.followed), line(2), Anchor::Start, Ink::Text, false);

        let area = [[left, left + column_width - GAP], [row_top + 3.4 * LINE_HEIGHT, row_top + ROW_HEIGHT]];
        let facet = Facet::new(players, strategy, area, strategy.is_multiple_of(columns));
        if let Some(paths) = facet.paths(players, pen) {
            facet.paint(pen, players, &paths, moment);
        }
    }
    let legend = [width / 2.0, top + players.height_at(width) - LINE_HEIGHT];
    pen.text(&players.legend(), legend, Anchor::Middle, Ink::Muted, false);
}
