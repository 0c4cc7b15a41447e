//! The visitor's price file, and how it was read.

use edgewise::foundation::plan::DataSet;
use edgewise::subjects::savings::read::{Choices, Layout, Mark, ReadTask, Reading, Unreadable};
use edgewise::subjects::savings::{self, fields};
use leptos::prelude::*;

use crate::controls::{labelled, select};
use crate::files::{OwnFile, Reader, Shelf, Vault};
use crate::live::{Derived, live, live_if};
use crate::panels::frame;
use crate::panels::own_file::{self, Cause};
use crate::text::{Text, files, format, savings as text};

pub const SHELF: Shelf = Shelf {
    vault: Vault("savings"),
    is_on_show: |editor| editor.choice(&fields::SOURCE),
    show: savings::show_file,
    hide: |link| link.remove(fields::SOURCE.key),
};

pub const READER: Reader<ReadTask, Reading> = Reader {
    task: |file| ReadTask { bytes: file.bytes.clone(), choices: Choices::from_query(&file.choices) },
    bytes: |task| &task.bytes,
    data: |reading| Some(reading.prices.clone().ok()? as DataSet),
};

pub fn messages(file: OwnFile<Reading>) -> AnyView {
    own_file::messages(SHELF, file, |reading| {
        let cause = reading.prices.as_ref().err()?;
        let is_question = matches!(cause, Unreadable::DoubtfulDate { .. } | Unreadable::DoubtfulNumber { .. });
        Some(if is_question { Cause::Question(text::unreadable(cause)) } else { Cause::Fault(text::unreadable(cause)) })
    })
}

/// One thing that the visitor can correct.
#[derive(Clone, Copy)]
struct Setting {
    label: Text,
    options: fn(&Layout) -> Vec<String>,
    in_use: fn(&Layout) -> Option<usize>,
    choose: fn(&mut Choices, &Layout, usize),
}

fn columns(layout: &Layout) -> Vec<String> {
    layout.headings.iter().enumerate().map(|(index, heading)| files::column_name(index, heading)).collect()
}

const SETTINGS: [Setting; 5] = [
    Setting {
        label: files::SHEET,
        options: |layout| layout.sheets.clone(),
        in_use: |layout| layout.sheets.iter().position(|sheet| Some(sheet) == layout.in_use.sheet.as_ref()),
        // What was said of one sheet does not hold for another.
        choose: |choices, layout, index| {
            *choices = Choices { sheet: layout.sheets.get(index).cloned(), ..Choices::default() }
        },
    },
    Setting {
        label: text::DATE_COLUMN,
        options: columns,
        in_use: |layout| layout.in_use.date_column,
        choose: |choices, _, index| choices.date_column = Some(index),
    },
    Setting {
        label: text::PRICE_COLUMN,
        options: columns,
        in_use: |layout| layout.in_use.price_column,
        choose: |choices, _, index| choices.price_column = Some(index),
    },
    Setting {
        label: files::DATES,
        options: |layout| layout.date_orders.iter().map(|order| files::date_order(*order).into()).collect(),
        in_use: |layout| layout.date_orders.iter().position(|order| Some(*order) == layout.in_use.dates),
        choose: |choices, layout, index| choices.dates = layout.date_orders.get(index).copied(),
    },
    Setting {
        label: files::DECIMAL_MARK,
        options: |layout| Mark::ALL.iter().filter(|_| layout.has_marks).map(|mark| files::mark(*mark).into()).collect(),
        in_use: |layout| Mark::ALL.iter().position(|mark| Some(*mark) == layout.in_use.decimals),
        choose: |choices, _, index| choices.decimals = Mark::ALL.get(index).copied(),
    },
];

pub fn card(file: OwnFile<Reading>, tools: Vec<AnyView>) -> AnyView {
    let layout = Derived::new(move || file.reading.get().map(|reading| reading.layout.clone()).unwrap_or_default());
    let setting = move |Setting { label, options, in_use, choose }| {
        let correct = move |index| {
            SHELF.correct(|spelled| {
                let mut choices = Choices::from_query(spelled);
                choose(&mut choices, &layout.get_untracked(), index);
                choices.to_query()
            });
        };
        let list = move || {
            select(
                label,
                Some(files::PLEASE_CHOOSE),
                move || layout.with(options),
                move || layout.with(in_use),
                correct,
            )
        };
        live_if(move || layout.with(options).len() > 1, move || labelled(label, list()))
    };
    let notes = move || {
        let reading = file.reading.get().filter(|reading| reading.prices.is_ok())?;
        let Layout { is_adjusted, unpriced, undated, filled, .. } = reading.layout;
        let counts = [(unpriced, text::UNPRICED), (undated, text::UNUSED_ROWS), (filled, text::FILLED)];
        let mut notes = vec![if is_adjusted { text::ADJUSTED } else { text::NOT_ADJUSTED }.into()];
        notes.extend(
            counts.iter().filter(|(count, _)| *count > 0).map(|(count, words)| words.fill(&[&format::count(*count)])),
        );
        Some(notes.into_iter().map(frame::note).collect_view())
    };
    let name = move || file.in_hand.get().map(|file| files::file_name(&file.name));
    let contents = view! { <div class="settings">{SETTINGS.map(setting)}</div> {live(notes)} };
    frame::card(files::HOW_READ, live(name), tools, contents.into_any())
}
