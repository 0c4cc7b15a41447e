//! What the panels that read a file say of it, and ask about it.

use edgewise::sheet::ENCODINGS;
use leptos::prelude::*;

use super::frame;
use crate::address::Address;
use crate::browser;
use crate::controls::{button, labelled, select};
use crate::editor::Editor;
use crate::files::{Library, Listed, Mishap, OwnFile};
use crate::live::{Derived, live, live_if};
use crate::text::common;
use crate::text::files::{self as text, file_name};

/// Why a reading gave no data.
pub enum Cause {
    Fault(String),
    /// The file is sound, and only needs an answer.
    Question(String, Vec<Answer>),
}

pub struct Answer {
    pub label: String,
    /// What the file comes to with it.
    pub outcome: String,
    pub give: Box<dyn Fn()>,
}

fn refusal(name: &str, cause: &str) -> AnyView {
    view! { <p class="message" role="alert">{text::NOT_READ.fill(&[&file_name(name), cause])}</p> }.into_any()
}

fn question(words: String, answers: Vec<Answer>) -> AnyView {
    let answer = |Answer { label, outcome, give }| {
        let press = move |event: leptos::ev::MouseEvent| {
            browser::keep_the_focus_near(event_target(&event));
            give();
        };
        view! { <button on:click=press><strong>{label}</strong> <span>{outcome}</span></button> }
    };
    view! {
        <div class="file-question">
            <p role="alert">{words}</p>
            <div class="answers">
                {answers.into_iter().map(answer).collect_view()}
                <button on:click=|_| go_to_corrections()><strong>{text::SOMETHING_ELSE.get()}</strong> <span>{text::CORRECT_BELOW.get()}</span></button>
            </div>
        </div>
    }
    .into_any()
}

pub fn go_to_corrections() {
    browser::scroll_to(".corrections");
    browser::focus(".corrections");
}

pub fn messages<Reading: Send + Sync + 'static>(
    file: OwnFile<Reading>,
    cause: fn(&Reading, Editor) -> Option<Cause>,
) -> AnyView {
    let editor = Editor::current();
    let of_reading = move || {
        Some(match cause(&*file.reading.get()?, editor)? {
            Cause::Fault(words) => refusal(&file.in_hand.get()?.listed.name, &words),
            Cause::Question(words, answers) => question(words, answers),
        })
    };
    let mishap = move || {
        Some(match file.library.mishap()? {
            Mishap::TooLarge { name } => refusal(&name, &text::too_large()),
            Mishap::Unopened { name } => refusal(&name, text::UNOPENED.get()),
            Mishap::NotKept => frame::note(text::NOT_KEPT.into()),
            Mishap::NotRemoved => frame::note(text::NOT_REMOVED.into()),
            Mishap::NewerFormat => frame::note(text::NEWER_FORMAT.into()),
        })
    };
    (live(of_reading), live(mishap)).into_any()
}

/// The ways in which a panel's file can be corrected.
type Corrections<Reading> = fn(OwnFile<Reading>) -> AnyView;

/// A file that gives no data needs the visitor's help, so its card stands above all else.
pub fn card_if_in_need<Reading: Send + Sync + 'static>(
    file: OwnFile<Reading>,
    corrections: Corrections<Reading>,
) -> AnyView {
    live_if(file.needs_help.live(), move || card(file, corrections))
}

pub fn card_if_read<Reading: Send + Sync + 'static>(
    file: OwnFile<Reading>,
    corrections: Corrections<Reading>,
) -> AnyView {
    live_if(move || file.reading.with(Option::is_some) && !file.needs_help.get(), move || card(file, corrections))
}

fn card<Reading: Send + Sync + 'static>(file: OwnFile<Reading>, corrections: Corrections<Reading>) -> AnyView {
    let editor = Editor::current();
    let address = expect_context::<Address>();
    let in_hand = Derived::new(move || file.in_hand.get().map(|file| file.listed));
    let is_kept = Derived::new(move || in_hand.get() == file.library.on_show(editor));
    let way_back = move || {
        if is_kept.get() {
            button(common::UNDO, move || address.undo())
        } else {
            button(text::DISMISS, move || file.library.dismiss())
        }
    };
    let name = move || in_hand.get().map(|listed| file_name(&listed.name));
    let contents = view! { <div class="corrections" tabindex="-1">{corrections(file)}</div> };
    frame::card(text::HOW_READ, live(name), vec![live(way_back)], contents.into_any())
}

/// The list of encodings, for the rare file whose own is missed.
pub fn encodings(
    in_use: impl Fn() -> Option<String> + Send + Sync + 'static,
    choose: impl Fn(String) + 'static,
) -> AnyView {
    let chosen = move || {
        let name = in_use()?;
        ENCODINGS.into_iter().find(|offered| offered.eq_ignore_ascii_case(&name))
    };
    let choose = move |name: &str| choose(name.into());
    labelled(
        text::ENCODING,
        select(text::ENCODING, Some(text::PLEASE_CHOOSE), || ENCODINGS, String::from, chosen, choose),
    )
}

/// The files that are on the device, with buttons that show each and remove it.
pub fn kept(library: Library) -> AnyView {
    let editor = Editor::current();
    let kept = Derived::new(move || library.kept());
    let line = move |listed: Listed| {
        let name = file_name(&listed.name);
        let listed = StoredValue::new(listed);
        let is_elsewhere =
            move || library.on_show(editor).is_none_or(|shown| listed.with_value(|own| own.file() != shown.file()));
        view! {
            <div class="kept">
                <strong>{name}</strong>
                {live_if(is_elsewhere, move || button(text::SHOW_IT, move || library.open(editor, &listed.get_value())))}
                {button(text::REMOVE, move || library.remove(editor, &listed.get_value()))}
            </div>
        }
    };
    live(move || kept.get().into_iter().map(line).collect_view())
}
