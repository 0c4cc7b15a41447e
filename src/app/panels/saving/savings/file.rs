//! The visitor's price file, and how it was read.

use edgewise::Number;
use edgewise::link::FromLink;
use edgewise::plan::DataSet;
use edgewise::savings::read::{Answer, Choices, Correction, Figures, Layout, PriceFile, ReadTask, Unreadable};
use edgewise::savings::{self, fields};
use edgewise::sheet::{Mark, Unopenable};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::prices as text;
use crate::controls::{Control, Dial, labelled, select};
use crate::editor::Editor;
use crate::files::{Library, OwnFile, Reader};
use crate::live::{Derived, live, live_if};
use crate::panels::frame;
use crate::panels::own_file::{self, Cause};
use crate::text::{Text, files};

pub const LIBRARY: Library = Library {
    panel: savings::Settings::PANEL,
    is_on_show: |editor| editor.choice(&fields::SOURCE),
    show: savings::show_file,
    hide: savings::show_united_states,
};

pub const READER: Reader<ReadTask, PriceFile> = Reader {
    task: |file| ReadTask { bytes: file.bytes.clone(), choices: Choices::from_query(&file.listed.choices) },
    bytes: |task| &task.bytes,
    data: |reading| Some(reading.prices.clone().ok()? as DataSet),
    asks: |reading| matches!(reading.prices, Err(Unreadable::Question(_))),
};

fn correct(editor: Editor, corrections: impl IntoIterator<Item = Correction>) {
    LIBRARY.correct(editor, |spelled| {
        let mut choices = Choices::from_query(spelled);
        for correction in corrections {
            choices.apply(correction);
        }
        choices.to_query()
    });
}

/// What the file came to, or why it came to nothing.
pub fn receipt(file: OwnFile<PriceFile>) -> AnyView {
    let receipt = move || {
        let reading = file.reading.get()?;
        let words = text::receipt(reading.prices.as_ref().ok()?, &reading.layout);
        Some(view! { <div class="receipt"><p>{words}</p></div> })
    };
    (live(receipt), own_file::messages(file, cause)).into_any()
}

fn cause(reading: &PriceFile, editor: Editor) -> Option<Cause> {
    let cause = reading.prices.as_ref().err()?;
    let Unreadable::Question(question) = cause else { return Some(Cause::Fault(text::unreadable(cause))) };
    let answer = |answer: &Answer| {
        let corrections = answer.corrections.clone();
        own_file::Answer {
            label: corrections.first().map(|first| text::label(first, &reading.layout)).unwrap_or_default(),
            outcome: answer.growth.map(text::growth).unwrap_or_default(),
            give: Box::new(move || correct(editor, corrections.clone())),
        }
    };
    Some(Cause::Question(text::unreadable(cause), question.answers.iter().map(answer).collect()))
}

/// One thing that the visitor can correct.
#[derive(Clone, Copy)]
struct Setting {
    label: Text,
    options: fn(&Layout) -> Vec<Correction>,
    in_use: fn(&Choices) -> Option<Correction>,
}

const SETTINGS: [Setting; 7] = [
    Setting {
        label: files::SHEET,
        options: |layout| layout.sheets.iter().cloned().map(Correction::Sheet).collect(),
        in_use: |choices| choices.sheet.clone().map(Correction::Sheet),
    },
    Setting {
        label: text::DATE_COLUMN,
        options: |layout| (0..layout.headings.len()).map(Correction::DateColumn).collect(),
        in_use: |choices| choices.date_column.map(Correction::DateColumn),
    },
    Setting {
        label: text::PRICE_COLUMN,
        options: |layout| (0..layout.headings.len()).map(Correction::PriceColumn).collect(),
        in_use: |choices| choices.price_column.map(Correction::PriceColumn),
    },
    Setting {
        label: text::FIGURES,
        options: |layout| layout.in_use.figures.iter().flat_map(|_| Figures::ALL).map(Correction::Figures).collect(),
        in_use: |choices| choices.figures.map(Correction::Figures),
    },
    Setting {
        label: text::FUND,
        options: |layout| {
            let Some((column, names)) = &layout.funds else { return Vec::new() };
            names.iter().map(|name| Correction::Fund(*column, name.clone())).collect()
        },
        in_use: |choices| choices.fund.clone().map(|(column, name)| Correction::Fund(column, name)),
    },
    Setting {
        label: files::DATES,
        options: |layout| layout.date_orders.iter().copied().map(Correction::Dates).collect(),
        in_use: |choices| choices.dates.map(Correction::Dates),
    },
    Setting {
        label: files::DECIMAL_MARK,
        options: |layout| Mark::ALL.into_iter().filter(|_| layout.has_marks).map(Correction::Decimals).collect(),
        in_use: |choices| choices.decimals.map(Correction::Decimals),
    },
];

pub fn corrections(file: OwnFile<PriceFile>) -> AnyView {
    let editor = Editor::current();
    let layout = Derived::new(move || file.reading.get().map(|reading| reading.layout.clone()).unwrap_or_default());
    let encoding = move || layout.with(|layout| layout.in_use.decoding.encoding.clone());
    let is_garbled =
        move || file.reading.get().is_some_and(|reading| reading.prices == Err(Unopenable::NotText.into()));
    let encodings = move || own_file::encodings(encoding, move |name| correct(editor, [Correction::Encoding(name)]));
    let moves = Derived::new(move || layout.with(|layout| layout.moves.len()));
    view! {
        <div class="settings">
            {SETTINGS.map(|one| setting(one, layout))}
            {live_if(move || encoding().is_some() || is_garbled(), encodings)}
        </div>
        {live(move || (0..moves.get()).map(|place| split(layout, place)).collect_view())}
        {live(move || file.reading.get().filter(|reading| reading.prices.is_ok()).map(|reading| notes(&reading.layout)))}
    }
    .into_any()
}

fn setting(Setting { label, options, in_use }: Setting, layout: Derived<Layout>) -> AnyView {
    let editor = Editor::current();
    let options = Derived::new(move || layout.with(options));
    let name = move |option| layout.with(|layout| text::label(&option, layout));
    let chosen = move || layout.with(|layout| in_use(&layout.in_use));
    let choose = move |correction| correct(editor, [correction]);
    let list = move || labelled(label, select(label, Some(files::PLEASE_CHOOSE), options.live(), name, chosen, choose));
    live_if(move || options.with(Vec::len) > 1, list)
}

/// The box for the ratio of one sudden move.
fn split(layout: Derived<Layout>, place: usize) -> AnyView {
    let editor = Editor::current();
    let sudden = Derived::new(move || layout.with(|layout| layout.moves.get(place).copied()));
    let label = Derived::new(move || sudden.get().map(text::shares_in).unwrap_or_default());
    let ratio = Derived::new(move || sudden.get().map_or(Number::ONE, |sudden| sudden.split));
    let set = Callback::new(move |ratio| {
        correct(editor, sudden.get_untracked().map(|sudden| Correction::Split(sudden.month, ratio)));
        Ok(())
    });
    Control::settable(label, Dial::from(Choices::SPLIT).into(), ratio, set).view()
}

fn notes(&Layout { is_adjusted, unpriced, undated, filled, .. }: &Layout) -> AnyView {
    let counts = [(unpriced, text::UNPRICED), (undated, text::UNUSED_ROWS), (filled, text::FILLED)];
    let counted =
        counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, words)| words.fill(&[&format::count(count)]));
    let adjusted = if is_adjusted { text::ADJUSTED } else { text::NOT_ADJUSTED };
    [adjusted.into()].into_iter().chain(counted).map(frame::note).collect_view().into_any()
}
