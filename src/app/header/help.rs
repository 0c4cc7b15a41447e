//! The way to the manual, whose pages `crates/manual` writes beside the site's own.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::HtmlAnchorElement;

use crate::address::{Address, veiled};
use crate::panels::Panel;
use crate::storage::Store;
use crate::text::{header as text, language};

/// The link that the manual leads back to. `assets/help.html` reads it.
const RETURN_KEY: &str = "edgewise.return";

pub fn link(address: Address) -> AnyView {
    let href = move || {
        let page = Panel::at(address).map_or("index", |panel| panel.manual_page);
        format!("help-{}-{page}.html", language().tag())
    };
    let leave = move |event: MouseEvent| {
        address.flush();
        let here = untrack(|| address.link_to_share()).unwrap_or_default();
        // A browser that keeps nothing would lose the visitor's work with this page.
        if !Store::Tab.set(RETURN_KEY, &veiled(&here).to_string()) {
            event_target::<HtmlAnchorElement>(&event).set_target("_blank");
        }
    };
    view! { <a class="help" href=href on:click=leave>{text::HELP.live()}</a> }.into_any()
}
