//! What the panels that read a file say of it.

use leptos::prelude::*;

use super::frame;
use crate::controls::button;
use crate::editor::Editor;
use crate::files::{Mishap, OwnFile, Shelf};
use crate::live::{live, live_if};
use crate::text::files::{self as text, file_name};

/// Why a reading gave no data.
pub enum Cause {
    Fault(String),
    /// The file is sound, and only needs an answer.
    Question(String),
}

fn alert(name: &str, cause: Cause) -> AnyView {
    let words = match cause {
        Cause::Fault(words) => text::NOT_READ.fill(&[&file_name(name), &words]),
        Cause::Question(words) => text::NEEDS_AN_ANSWER.fill(&[&file_name(name), &words]),
    };
    view! { <p class="message" role="alert">{words}</p> }.into_any()
}

pub fn messages<Reading: Send + Sync + 'static>(
    shelf: Shelf,
    file: OwnFile<Reading>,
    cause: fn(&Reading) -> Option<Cause>,
) -> AnyView {
    let refusal = move || Some(alert(&file.in_hand.get()?.name, cause(&*file.reading.get()?)?));
    let mishap = move || {
        Some(match shelf.mishap()? {
            Mishap::TooLarge { name } => alert(&name, Cause::Fault(text::too_large())),
            Mishap::Unopened { name } => alert(&name, Cause::Fault(text::UNOPENED.into())),
            Mishap::NotKept => frame::note(text::NOT_KEPT.into()),
            Mishap::NotRemoved => frame::note(text::NOT_REMOVED.into()),
            Mishap::NewerFormat => frame::note(text::NEWER_FORMAT.into()),
        })
    };
    (live(refusal), live(mishap)).into_any()
}

/// Makes the card that says how a file was read, with these tools.
type Card<Reading> = fn(OwnFile<Reading>, Vec<AnyView>) -> AnyView;

/// A file that gives no data may need the visitor's answer, so its card stands above all else.
pub fn card_if_refused<Reading: Send + Sync + 'static>(
    shelf: Shelf,
    file: OwnFile<Reading>,
    card: Card<Reading>,
) -> AnyView {
    live_if(file.is_refused.live(), move || card(file, vec![button(text::DISMISS, move || shelf.dismiss())]))
}

pub fn card_if_read<Reading: Send + Sync + 'static>(file: OwnFile<Reading>, card: Card<Reading>) -> AnyView {
    live_if(move || file.reading.with(Option::is_some) && !file.is_refused.get(), move || card(file, Vec::new()))
}

/// The name of the file that is on the device, with buttons that show it and remove it.
pub fn kept(shelf: Shelf) -> AnyView {
    let editor = Editor::current();
    let is_on_show = move || (shelf.is_on_show)(editor);
    let remove = move || {
        if is_on_show() {
            editor.adjust(shelf.hide);
        }
        shelf.remove();
    };
    let line = move || {
        view! {
            <div class="kept">
                <strong>{live(move || shelf.kept_name().map(|name| file_name(&name)))}</strong>
                {live_if(move || !is_on_show(), move || button(text::SHOW_IT, move || editor.adjust(shelf.show)))}
                {button(text::REMOVE, remove)}
            </div>
        }
        .into_any()
    };
    live_if(move || shelf.kept_name().is_some(), line)
}
