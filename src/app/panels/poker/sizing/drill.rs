//! Practice at naming the first of two bets.

use edgewise::sizing::{Drill, Marking, Settings, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, chips};
use crate::browser;
use crate::controls::{self, Control};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame::{self, figure};
use crate::text::Text;

/// Random questions have numbers in this range, clear of the worked examples.
const RANDOM_QUESTIONS: std::ops::Range<u32> = 10..1_000_000;

pub fn view(settings: Derived<Option<Settings>>) -> AnyView {
    let (editor, drill) = (Editor::current(), move || Some(settings.get()?.drill));
    let question = move || {
        drill().map(|drill| text::QUESTION.weave([drill.pot, drill.stack].map(|amount| figure(format::count(amount)))))
    };
    // Pressing "Next" also commits a typed answer, so that answer is marked under the next question.
    let answered = RwSignal::new(None::<Drill>);
    let next = move || {
        let number = editor.number(&fields::DRILL).numerator() as u32;
        let number = if drill().is_some_and(|drill| drill.has_example_next) {
            number + 1
        } else {
            browser::another(number, RANDOM_QUESTIONS)
        };
        answered.set(drill().filter(|drill| drill.marking.is_some()));
        editor.adjust(|link| {
            link.set(fields::DRILL.key, number);
            link.remove(fields::GUESS.key);
        });
    };
    let last = move || {
        let last = answered.get().filter(|_| drill().is_some_and(|drill| drill.marking.is_none()))?;
        let words = text::LAST_QUESTION.fill(&[&format::count(last.pot), &format::count(last.stack)]);
        Some((frame::note(words), table(text::LAST_ANSWER, move || marks(&last))))
    };
    view! {
        <p class="advice">{live(question)}</p>
        <div class="inline-controls">
            {Control::optional_number(text::YOUR_BET, fields::GUESS).view()}
            // Leaving the box is what commits it.
            {controls::button(text::MARK, || ())}
            {controls::button(text::NEXT, next)}
        </div>
        {table(text::DRILL, move || marks(&drill()?))}
        {live(last)}
    }
    .into_any()
}

fn marks(drill: &Drill) -> Option<DataTable> {
    let Marking { guess, value_lost, shortcut, .. } = drill.marking.as_ref()?;
    let row = |name: Text, bet: f64, lost: f64| vec![name.into(), chips(bet).into(), format::fixed(lost, 2).into()];
    Some(DataTable {
        head: [text::DRILL, text::BET, text::VALUE_LOST].map(Cell::from).into(),
        rows: vec![
            row(text::YOUR_BET, *guess, *value_lost),
            row(text::EXACT_SIZE, shortcut.exact, 0.0),
            row(text::THE_SHORTCUT, shortcut.bet, shortcut.value_lost),
        ],
    })
}
