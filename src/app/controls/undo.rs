//! Taking a change back, and starting again.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::address::{Address, Loss};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::common as text;

/// They are never disabled outright, since that would drop the focus.
pub fn undo_and_reset() -> AnyView {
    let address = expect_context::<Address>();
    let editor = Editor::current();
    let usual = editor.understand(&address.opening_link());
    let is_usual = Derived::new(move || editor.link() == usual);
    let reset = move |_| {
        if !is_usual.get_untracked() {
            editor.visit(&address.opening_link());
            editor.tell_of_loss(text::WAS_RESET);
        }
    };
    let shortcut = window_event_listener(ev::keydown, move |event| {
        let is_undo = (event.ctrl_key() || event.meta_key()) && !event.shift_key() && event.key() == "z";
        if is_undo && !is_in_a_box(&event) {
            event.prevent_default();
            address.undo();
        }
    });
    on_cleanup(|| shortcut.remove());
    view! {
        <div class="history">
            <button class="small" aria-disabled=move || (!address.can_undo()).to_string() on:click=move |_| address.undo()>
                {text::UNDO.live()}
            </button>
            <button class="small" aria-disabled=move || is_usual.get().to_string() on:click=reset>{text::RESET.live()}</button>
        </div>
    }
    .into_any()
}

/// A text box has an Undo of its own.
fn is_in_a_box(event: &web_sys::Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.matches("input[type=text]") == Ok(true))
}

/// Says what the last change did away with, until the next.
pub fn loss_note() -> AnyView {
    let address = expect_context::<Address>();
    let note = move |loss| {
        let (words, action) = match loss {
            Loss::LastSettings => (text::SETTINGS_KEPT.fill(&[]), text::RESTORE),
            Loss::Told(words) => (words, text::TAKE_BACK),
        };
        view! {
            <div class="loss">
                <span>{words}</span>
                <button on:click=move |_| address.undo()>{action.live()}</button>
                <button class="plain" aria-label=text::CLOSE.live() on:click=move |_| address.loss.set(None)>"×"</button>
            </div>
        }
    };
    view! { <div class="losses" aria-live="polite">{live(move || address.loss.get().map(note))}</div> }.into_any()
}
