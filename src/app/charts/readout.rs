//! The values under the pointer, a finger or the keyboard's cursor.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::Plot;
use super::paint::PlotArea;
use crate::data_table::Cell;

/// The row of the plot's table that lies nearest to this pixel.
pub fn row_at(plot: &Plot, frame: &PlotArea, x: f64) -> Option<usize> {
    let distance = |row: &usize| (frame.x.pixel(plot.stops[*row]) - x).abs();
    (0..plot.stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The row that a key moves to, if it is one that moves.
pub fn row_after(event: &KeyboardEvent, row: usize, rows: usize) -> Option<usize> {
    let (last, page) = (rows.checked_sub(1)?, rows.div_ceil(10));
    let row = match event.key().as_str() {
        "ArrowLeft" => row.saturating_sub(1),
        "ArrowRight" => row + 1,
        "PageUp" => row.saturating_sub(page),
        "PageDown" => row + page,
        "Home" => 0,
        "End" => last,
        _ => return None,
    };
    event.prevent_default();
    Some(row.min(last))
}

pub fn view(plot: &Plot, frame: &PlotArea, row: usize) -> Option<AnyView> {
    let at = frame.x.pixel(*plot.stops.get(row)?);
    let ([left, right], [bottom, top]) = (frame.x.ends, frame.y.ends);
    let side = if at < (left + right) / 2.0 { "right: 0" } else { "left: 0" };
    let line = |(name, value): (&Cell, &Cell)| {
        view! { <div><span>{name.clone().view()}</span><span>{value.clone().view()}</span></div> }
    };
    let lines = plot.table.head.iter().zip(plot.table.rows.get(row)?).map(line).collect_view();
    Some(
        view! {
            <div class="cursor" style=format!("left: {at}px; top: {top}px; height: {}px", bottom - top) />
            <div class="readout" style=side>{lines}</div>
        }
        .into_any(),
    )
}
