//! Every row that was not used, with its reason.

use edgewise::results::read::{Layout, Skipped};
use edgewise_headless::format;
use leptos::prelude::*;

use super::OwnFile;
use super::text::{self, reading};
use crate::controls::{fold, labelled, select};
use crate::data_table::{Cell, DataTable, table};
use crate::live::{Derived, live_if};

const ROWS_A_PAGE: usize = 100;

pub fn view(file: OwnFile) -> AnyView {
    let count = Derived::new(move || file.layout(|layout| layout.skipped.len()).unwrap_or_default());
    live_if(move || count.get() > 0, move || fold("skipped", text::SKIPPED, move || skipped_rows(file, count)))
}

fn skipped_rows(file: OwnFile, count: Derived<usize>) -> AnyView {
    let wanted = RwSignal::new(0usize);
    let pages = Derived::new(move || count.get().div_ceil(ROWS_A_PAGE));
    let page = Derived::new(move || wanted.get().min(pages.get().saturating_sub(1)));
    let row = |skipped: &Skipped, layout: &Layout| -> Vec<Cell> {
        let place = match layout.joined_sheets.get(skipped.sheet).filter(|_| layout.joined_sheets.len() > 1) {
            Some(sheet) => format!("{sheet} {}", skipped.row),
            None => format::count(skipped.row),
        };
        let excerpt = Cell::from(skipped.excerpt.clone()).with_class("excerpt");
        vec![place.into(), reading::reason(skipped.reason).into(), excerpt]
    };
    let rows = move || {
        let first = page.get() * ROWS_A_PAGE;
        let rows = file.layout(|layout| {
            layout.skipped.iter().skip(first).take(ROWS_A_PAGE).map(|skipped| row(skipped, layout)).collect()
        })?;
        Some(DataTable { head: vec![text::ROW.into(), text::WHY.into(), text::ITS_TEXT.into()], rows })
    };
    let name = move |page: usize| format!("{} – {}", page * ROWS_A_PAGE + 1, count.get().min((page + 1) * ROWS_A_PAGE));
    let pager = move || {
        let turn_to = move |page| wanted.set(page);
        let list = select(text::SHOWING, None, move || 0..pages.get(), name, move || Some(page.get()), turn_to);
        labelled(text::SHOWING, list)
    };
    view! { <div class="skipped">{live_if(move || { pages.get() > 1 }, pager)} {table(text::SKIPPED, rows)}</div> }
        .into_any()
}
