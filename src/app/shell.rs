//! The frame around every panel: the header, the place where the current panel goes, and the footer.

use leptos::prelude::*;

use crate::address::Address;
use crate::downloads::Downloads;
use crate::live::{Derived, effect, live};
use crate::panels::{Chunks, PANELS, Panel};
use crate::text::{common as text, follow_stored_language, language};
use crate::theme::Theme;
use crate::{browser, header, term};

pub fn app() -> impl IntoView {
    let address = Address::provide(&PANELS.each_ref().map(|panel| panel.route));
    let chunks = Chunks::new();
    provide_context(chunks);
    Theme::provide();
    Downloads::provide();
    follow_stored_language();
    effect(move || browser::set_root_attribute("lang", language().tag()));
    let is_embedded = Derived::new(move || address.is_embedded());
    effect(move || browser::toggle_root_attribute("data-embed", is_embedded.get()));
    effect(move || document().set_title(&title(address, chunks)));

    let current = move || match address.panel() {
        Some(index) => chunks.view(index, move || address.link_of(index)),
        None => no_such_panel(),
    };
    (header::view(address), live(current), term::bubble(), footer())
}

fn title(address: Address, chunks: Chunks) -> String {
    let scenario = address.panel().and_then(|index| chunks.describe(index, &address.link_of(index)));
    let panel = Panel::at(address).map(|panel| panel.title.into());
    let parts = [scenario.filter(|words| !words.is_empty()), panel, Some("Edgewise".into())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn no_such_panel() -> AnyView {
    view! {
        <main data-status="error">
            <p class="message" role="alert">{text::NO_SUCH_PANEL.live()}</p>
        </main>
    }
    .into_any()
}

fn footer() -> AnyView {
    // Only the release build, which is the one in chunks, has the notices.
    let notices = cfg!(feature = "split").then(|| view! { <a href="notices.html">{text::NOTICES.live()}</a> });
    view! { <footer class="colophon">{text::FOOTER.live()} " " {notices}</footer> }.into_any()
}
