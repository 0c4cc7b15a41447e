//! How the file was read, where the visitor can correct it, and what was left out.

use edgewise::subjects::results::read::{Alternatives, Choices, Column, Layout, Reason, Role, Skipped, Unreadable};
use leptos::prelude::*;

use super::{OwnFile, SHELF};
use crate::controls::{fold, labelled, select};
use crate::live::{Derived, live, live_if};
use crate::panels::frame;
use crate::panels::own_file::{self, Cause};
use crate::table::{Cell, Table, table};
use crate::text::results::{self as text, reading};
use crate::text::{files, format};

const ROWS_A_PAGE: usize = 100;

impl OwnFile {
    fn layout<T>(self, read: impl FnOnce(&Layout) -> T) -> Option<T> {
        self.reading.get()?.layout.as_ref().map(read)
    }
}

pub fn messages(file: OwnFile) -> AnyView {
    own_file::messages(SHELF, file, |found| {
        let cause = found.log.as_ref().err()?;
        let words = reading::unreadable(cause);
        Some(if matches!(cause, Unreadable::InDoubt { .. }) { Cause::Question(words) } else { Cause::Fault(words) })
    })
}

fn correct(change: impl FnOnce(&mut Choices)) {
    SHELF.correct(|spelled| {
        let mut choices = Choices::from_query(spelled);
        change(&mut choices);
        choices.to_query()
    });
}

pub fn card(file: OwnFile, tools: Vec<AnyView>) -> AnyView {
    let name = move || file.in_hand.get().map(|file| files::file_name(&file.name));
    // The lists are built again only when their number changes, so that a correction keeps the focus.
    let columns = Derived::new(move || file.layout(|layout| layout.columns.clone()).unwrap_or_default());
    let width = Derived::new(move || columns.with(Vec::len));
    let alternatives = Derived::new(move || file.layout(|layout| layout.alternatives.clone()).unwrap_or_default());
    let kinds = Derived::new(move || alternatives.with(Vec::len));
    let contents = view! {
        <div class="settings">{live(move || (0..kinds.get()).map(|index| setting(alternatives, index)).collect_view())}</div>
        {live_if(move || { width.get() > 0 }, move || preview(columns, width))}
        {live(move || file.layout(|layout| tally(&layout.skipped)).flatten().map(frame::note))}
    };
    frame::card(files::HOW_READ, live(name), tools, contents.into_any())
}

fn setting(all: Derived<Vec<Alternatives>>, index: usize) -> AnyView {
    let alternatives = move || all.with(|all| all.get(index).cloned());
    let kind = Derived::new(move || Some(reading::setting_kind(alternatives()?.settings.first()?)));
    live(move || {
        let kind = kind.get()?;
        let names = move || alternatives().iter().flat_map(|found| &found.settings).map(reading::setting).collect();
        let choose = move |picked: usize| {
            if let Some(setting) = untrack(alternatives).and_then(|found| found.settings.get(picked).cloned()) {
                correct(|choices| choices.set(setting));
            }
        };
        Some(labelled(kind, select(kind, Some(files::PLEASE_CHOOSE), names, move || alternatives()?.in_use, choose)))
    })
}

fn preview(columns: Derived<Vec<Column>>, width: Derived<usize>) -> AnyView {
    let row = move |index: usize| {
        let column = Derived::new(move || columns.with(|columns| columns.get(index).cloned()));
        let heading = move || Some(files::column_name(index, &column.get()?.heading));
        let role = move || Some(column.get()?.role);
        let list = select(
            text::TAKEN_FOR,
            None,
            || Role::ALL.iter().map(|role| reading::role(*role).into()).collect(),
            move || Role::ALL.iter().position(|other| Some(*other) == role()),
            move |picked| correct(|choices| choices.set_role(index as u32, Role::ALL[picked])),
        );
        let cells = move || {
            let cells = column.get()?.preview.into_iter();
            Some(cells.map(|cell| view! { <span>{cell}</span> }).collect_view())
        };
        view! {
            <tr class:unused=move || role() == Some(Role::Unused)>
                <th scope="row">{live(heading)}</th>
                <td>{list}</td>
                <td class="cells">{live(cells)}</td>
            </tr>
        }
    };
    let headings =
        [text::COLUMN, text::TAKEN_FOR, text::FIRST_CELLS].map(|name| view! { <th scope="col">{name.live()}</th> });
    view! {
        <div class="table columns" tabindex="0" role="group" aria-label=files::HOW_READ.live()>
            <table>
                <thead><tr>{headings.collect_view()}</tr></thead>
                <tbody>{live(move || (0..width.get()).map(row).collect_view())}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// How many rows each reason accounts for.
fn tally(skipped: &[Skipped]) -> Option<String> {
    let mut counts: Vec<(Reason, u32)> = Vec::new();
    for row in skipped {
        match counts.iter_mut().find(|(reason, _)| *reason == row.reason) {
            Some((_, count)) => *count += 1,
            None => counts.push((row.reason, 1)),
        }
    }
    let words =
        |(reason, count): &(Reason, u32)| text::TALLY.fill(&[reading::reason(*reason).get(), &format::count(*count)]);
    let parts: Vec<_> = counts.iter().map(words).collect();
    (!parts.is_empty()).then(|| text::ROWS_NOT_USED.fill(&[&parts.join(text::BETWEEN_TALLIES.get())]))
}

pub fn skipped_fold(file: OwnFile) -> AnyView {
    let count = Derived::new(move || file.layout(|layout| layout.skipped.len()).unwrap_or_default());
    live_if(move || count.get() > 0, move || fold("skipped", text::SKIPPED, move || skipped_rows(file, count)))
}

fn skipped_rows(file: OwnFile, count: Derived<usize>) -> AnyView {
    let wanted = RwSignal::new(0usize);
    let pages = Derived::new(move || count.get().div_ceil(ROWS_A_PAGE));
    let page = Derived::new(move || wanted.get().min(pages.get().saturating_sub(1)));
    let row = |skipped: &Skipped| -> Vec<Cell> {
        let excerpt = Cell::from(skipped.excerpt.clone()).with_class("excerpt");
        vec![format::count(skipped.row).into(), reading::reason(skipped.reason).into(), excerpt]
    };
    let rows = move || {
        let first = page.get() * ROWS_A_PAGE;
        let rows = file.layout(|layout| layout.skipped.iter().skip(first).take(ROWS_A_PAGE).map(row).collect())?;
        Some(Table { head: vec![text::ROW.into(), text::WHY.into(), text::ITS_TEXT.into()], rows })
    };
    let names = move || {
        let name = |page: usize| format!("{} – {}", page * ROWS_A_PAGE + 1, count.get().min((page + 1) * ROWS_A_PAGE));
        (0..pages.get()).map(name).collect()
    };
    let pager = move || {
        labelled(
            text::SHOWING,
            select(text::SHOWING, None, names, move || Some(page.get()), move |page| wanted.set(page)),
        )
    };
    view! { <div class="skipped">{live_if(move || { pages.get() > 1 }, pager)} {table(text::SKIPPED, rows)}</div> }
        .into_any()
}
