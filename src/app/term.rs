//! A term of art, explained where it stands: on touch, on hover and on focus.
//!
//! One bubble serves the page, so a sentence's text never holds its explanations.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::live::{Derived, live};
use crate::text::{Text, common};

const MEANING: &str = "data-meaning";

/// A word or two in a sentence or a heading, with a dotted line under them.
pub fn term(words: impl Into<Derived<String>>, meaning: Text) -> AnyView {
    let words = words.into();
    view! {
        <span class="term" tabindex="0" data-meaning=meaning.live() aria-description=meaning.live()>{words.live()}</span>
    }
    .into_any()
}

/// A small ⓘ, for beside a label.
pub fn about(meaning: impl Into<Derived<String>>) -> AnyView {
    let meaning = meaning.into();
    let label = move || common::WHAT_IT_MEANS.fill(&[&meaning.get()]);
    view! { <button type="button" class="plain about" data-meaning=meaning.live() aria-label=label /> }.into_any()
}

#[derive(Clone, PartialEq)]
struct Bubble {
    meaning: String,
    /// The middle of the term's lower edge, in pixels from the page's corner.
    at: [f64; 2],
}

impl Bubble {
    fn for_target(event: &Event) -> Option<Self> {
        let term = event.target()?.dyn_into::<Element>().ok()?.closest(&format!("[{MEANING}]")).ok()??;
        let edges = term.get_bounding_client_rect();
        let at = [edges.left() + edges.width() / 2.0, edges.bottom() + window().scroll_y().ok()?];
        Some(Self { meaning: term.get_attribute(MEANING)?, at })
    }

    fn view(self) -> AnyView {
        let [x, y] = self.at;
        // The term itself tells a screen reader.
        view! { <p class="bubble" aria-hidden="true" style=format!("--x: {x}px; top: {y}px")>{self.meaning}</p> }
            .into_any()
    }
}

/// The page's one bubble.
pub fn bubble() -> AnyView {
    let shown = RwSignal::new(None);
    let follow = move |event: &Event| {
        let next = Bubble::for_target(event);
        if shown.get_untracked() != next {
            shown.set(next);
        }
    };
    window_event_listener(ev::pointerover, move |event| follow(&event));
    window_event_listener(ev::pointerdown, move |event| follow(&event));
    window_event_listener(ev::focusin, move |event| follow(&event));
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" {
            shown.set(None);
        }
    });
    live(move || shown.get().map(Bubble::view))
}
