//! A link that leads to one part of a panel.

use edgewise::link::Link;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::address::{Address, veiled};
use crate::live::Derived;

/// What to bring into view.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Answer,
    /// By its selector.
    Part(&'static str),
}

impl Sight {
    pub const HAND: Self = Self::Part(".card:has(.felt)");
    pub const GRID: Self = Self::Part(".card:has(.grid)");

    /// Moves the view and the focus there, once the panel is drawn.
    pub fn seek(self) {
        request_animation_frame(move || {
            // The panel's chunk is still on its way.
            if matches!(document().query_selector("main .loading"), Ok(Some(_))) {
                return self.seek();
            }
            let Some(element) = self.element() else { return };
            element.set_tab_index(-1);
            _ = element.focus();
            self.hold();
        });
    }

    fn element(self) -> Option<HtmlElement> {
        let selector = match self {
            Self::Answer => ".answer",
            Self::Part(selector) => selector,
        };
        document().query_selector(selector).ok()??.dyn_into().ok()
    }

    /// Results push a part about as they come in, so it is followed until they are final, or the visitor scrolls.
    fn hold(self) {
        if self == Self::Answer {
            return window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let Some(element) = self.element() else { return };
        element.scroll_into_view();
        if !matches!(element.closest("main[data-status=running]"), Ok(Some(_))) {
            return;
        }
        let before = Scroll::now();
        request_animation_frame(move || {
            let after = Scroll::now();
            if after.top == before.top || after.page_height != before.page_height {
                self.hold();
            }
        });
    }
}

struct Scroll {
    top: i32,
    page_height: i32,
}

impl Scroll {
    fn now() -> Self {
        let root = document().document_element();
        Self {
            top: root.as_ref().map_or(0, |root| root.scroll_top()),
            page_height: root.as_ref().map_or(0, |root| root.scroll_height()),
        }
    }
}

pub fn way(class: &'static str, target: Derived<Link>, sight: Sight, contents: AnyView) -> AnyView {
    let address = expect_context::<Address>();
    let follow = move |event: MouseEvent| {
        let asks_for_another_tab = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        if !asks_for_another_tab {
            event.prevent_default();
            address.go(target.get_untracked());
            sight.seek();
        }
    };
    view! { <a class=class href=move || target.with(veiled).to_string() on:click=follow>{contents}</a> }.into_any()
}
