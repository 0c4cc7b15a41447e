//! Entering a hand: from a pasted history, or box by box.

use edgewise::holdem::history::{self, Record, Unfit};
use edgewise::holdem::{Line, examples, fields};
use edgewise::link::SHOW;
use edgewise::poker::Player;
use edgewise_headless::format;
use leptos::ev::Event;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlTextAreaElement, InputEvent};

use super::text;
use crate::controls::{self, button, hint, labelled};
use crate::editor::Editor;
use crate::live::{live, live_if};
use crate::panels::frame;
use crate::panels::guide::Sight;
use crate::panels::poker::betting::Reshaper;
use crate::panels::poker::holdem::text::signs;
use crate::panels::poker::holdem::{fit, spot};

/// What came of the last text. It holds none of that text, so no name outlasts the paste.
#[derive(Clone, Default)]
enum Pasted {
    #[default]
    Nothing,
    /// The first hand's reason, and how many hands there were.
    Refused(Unfit, usize),
    /// Those that can be graded, and how many there were in all.
    Several(Vec<Record>, usize),
}

pub fn view(reshaper: Reshaper) -> AnyView {
    (paste_box(reshaper.editor), hint(text::BY_HAND), boxes(reshaper)).into_any()
}

fn grade(editor: Editor, record: &Record) {
    let mut link = record.link();
    link.set_all(SHOW, editor.value(SHOW));
    editor.visit(&link);
    Sight::Answer.seek();
}

/// A lone hand is graded at once.
fn take(editor: Editor, history: &str) -> Pasted {
    let hands = history::read(history).unwrap_or_else(|unfit| vec![Err(unfit)]);
    let records: Vec<_> = hands.iter().flatten().cloned().collect();
    match &hands[..] {
        [Ok(record)] => {
            grade(editor, record);
            Pasted::Nothing
        }
        [Err(unfit), ..] if records.is_empty() => Pasted::Refused(*unfit, hands.len()),
        _ => Pasted::Several(records, hands.len()),
    }
}

fn paste_box(editor: Editor) -> AnyView {
    let pasted = RwSignal::new(Pasted::Nothing);
    let read = move |event: &Event| {
        let text_box = event_target::<HtmlTextAreaElement>(event);
        let history = text_box.value();
        if history.trim().is_empty() {
            return;
        }
        let outcome = untrack(|| take(editor, &history));
        // Refused text is selected, so that it can be mended and the next paste replaces it.
        if matches!(outcome, Pasted::Refused(..)) {
            text_box.select()
        } else {
            text_box.set_value("")
        }
        pasted.try_set(outcome);
    };
    // A typed history is read when the box is left, and a pasted one at once.
    let on_input = move |event: Event| {
        if event.dyn_ref::<InputEvent>().is_some_and(|input| input.input_type().starts_with("insertFrom")) {
            read(&event);
        }
    };
    view! {
        <div class="intake">
            <textarea
                name="history"
                rows="2"
                wrap="off"
                spellcheck="false"
                autocomplete="off"
                aria-label=text::PASTE.live()
                placeholder=text::PASTE.live()
                on:input=on_input
                on:change=move |event| read(&event)
            />
            {button(text::SAMPLE, move || pasted.set(take(editor, examples::HISTORY)))}
        </div>
        {live(move || outcome(editor, pasted.get()))}
        {hint(text::PASTE_HINT)}
    }
    .into_any()
}

fn outcome(editor: Editor, pasted: Pasted) -> Option<AnyView> {
    let count = |hands: usize| format::count(hands as u32);
    let alert = |words: String| view! { <p class="message" role="alert">{words}</p> }.into_any();
    Some(match pasted {
        Pasted::Nothing => return None,
        Pasted::Refused(unfit, 1) => alert(text::unfit(unfit)),
        Pasted::Refused(unfit, hands) => alert(text::NONE_FITS.fill(&[&count(hands), &text::unfit(unfit)])),
        Pasted::Several(records, hands) => {
            let receipt = frame::note(text::SOME_FIT.fill(&[&count(records.len()), &count(hands)]));
            view! { <div role="status">{receipt}</div> <div class="presets">{choice(editor, records)}</div> }.into_any()
        }
    })
}

fn choice(editor: Editor, records: Vec<Record>) -> AnyView {
    let records = StoredValue::new(records);
    let chosen = RwSignal::new(None);
    let name = |record: Record| {
        text::LISTED_HAND.fill(&[&signs(&record.cards.cards()), &signs(&record.flop.0), &spot::name(record.preflop)])
    };
    let choose = move |record| {
        grade(editor, &record);
        chosen.set(Some(record));
    };
    controls::select(
        text::WHICH_HAND,
        Some(text::WHICH_HAND),
        move || records.get_value(),
        name,
        move || chosen.get(),
        choose,
    )
}

fn boxes(reshaper: Reshaper) -> AnyView {
    let editor = reshaper.editor;
    let seat = controls::segments(
        text::SEAT,
        [(Player::Oop, text::FIRST), (Player::Ip, text::SECOND)],
        move || Some(editor.choice(&fields::SEAT)),
        move |seat| reshaper.adjust(|link| link.set(fields::SEAT.key, fields::SEAT.word(seat))),
    );
    let played = reshaper.typed(text::PLAYED, fields::PLAYED, text::line);
    let played = played.respelled(|typed| Ok(Line::typed(typed)?.to_string())).explained(text::PLAYED_MEANING);
    let has_hand = move || editor.value(fields::HAND).or(editor.value(fields::PLAYED)).is_some();
    let remove = move || {
        reshaper.adjust(|link| {
            for key in [fields::HAND, fields::SEAT.key, fields::PLAYED] {
                link.remove(key);
            }
        });
        editor.tell_of_loss(text::REMOVED);
    };
    [
        reshaper.typed(text::CARDS, fields::HAND, str::to_owned).view(),
        fit::beside(reshaper, fields::HAND),
        labelled(text::SEAT, seat),
        played.wide().view(),
        fit::beside(reshaper, fields::PLAYED),
        hint(text::PLAYED_HINT),
        live_if(has_hand, move || button(text::STOP_GRADING, remove)),
    ]
    .into_any()
}
