//! A button that opens a list of buttons. The list stays in the page while it is closed.

use leptos::ev::{self, KeyboardEvent};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::text::Text;

pub fn menu(label: Text, is_open: RwSignal<bool>, items: AnyView) -> AnyView {
    styled_menu("menu", label.live().into_any(), is_open, view! { <div class="popup">{items}</div> }.into_any())
}

/// The style sheet hides `list` while the menu is closed, so it may also lay it out for good where there is room.
pub fn styled_menu(class: &'static str, face: AnyView, is_open: RwSignal<bool>, list: AnyView) -> AnyView {
    let (root, opener) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    let close_unless_inside = move |target: Option<web_sys::EventTarget>| {
        let target = target.and_then(|target| target.dyn_into::<web_sys::Node>().ok());
        if is_open.get_untracked() && !root.get_untracked().is_some_and(|root| root.contains(target.as_ref())) {
            is_open.set(false);
        }
    };
    let listeners = [
        window_event_listener(ev::pointerdown, move |event| close_unless_inside(event.target())),
        window_event_listener(ev::focusin, move |event| close_unless_inside(event.target())),
    ];
    on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));

    // A closed list cannot keep the focus, so the button takes it back.
    let refocus = move || _ = opener.get_untracked().map(|opener| opener.focus());
    let refocus_if_closed = move || {
        if !is_open.get_untracked() {
            refocus();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            is_open.set(false);
            refocus();
        }
    };
    view! {
        <div class=class node_ref=root on:keydown=on_key>
            <button
                node_ref=opener
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
            >
                {face}
            </button>
            <div class="list" on:click=move |_| refocus_if_closed()>{list}</div>
        </div>
    }
    .into_any()
}
