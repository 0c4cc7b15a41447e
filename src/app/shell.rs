//! The frame around every panel: the header, and the place where the current panel goes.

use std::time::Duration;

use leptos::prelude::*;
use leptos::{html, task};

use crate::address::{self, Address};
use crate::browser;
use crate::downloads::Downloads;
use crate::live::{Derived, effect, live};
use crate::navigation;
use crate::panels::{Chunks, PANELS};
use crate::text::{common as text, guide, language, switch_language};
use crate::theme::Theme;

const COPIED_NOTE_LIFE: Duration = Duration::from_secs(2);

pub fn app() -> impl IntoView {
    let address = Address::provide(&PANELS.each_ref().map(|panel| panel.route));
    let chunks = Chunks::new();
    provide_context(chunks);
    let theme = Theme::provide();
    let downloads = Downloads::provide();
    let panel = move || address.panel().map(|index| &PANELS[index]);
    effect(move || browser::set_root_attribute("lang", language().tag()));
    let is_embedded = Derived::new(move || address.is_embedded());
    effect(move || browser::toggle_root_attribute("data-embed", is_embedded.get()));
    effect(move || {
        let scenario = address
            .panel()
            .and_then(|index| chunks.describe(index, &address.link_of(index)))
            .filter(|words| !words.is_empty());
        let parts = scenario.into_iter().chain(panel().map(|panel| panel.title.fill(&[]))).chain(["Edgewise".into()]);
        document().set_title(&parts.collect::<Vec<_>>().join(" · "));
    });

    let current = move || match address.panel() {
        Some(index) => chunks.view(index, move || address.link_of(index)),
        None => view! {
            <main data-status="error">
                <p class="message" role="alert">{text::NO_SUCH_PANEL.live()}</p>
            </main>
        }
        .into_any(),
    };
    let file_stem = Derived::new(move || format!("edgewise-{}", panel().map_or("", |panel| panel.route.name)));

    view! {
        <header class="masthead">
            <h1>"Edgewise"</h1>
            {navigation::view(address)}
            <p class="question">{guide::THE_QUESTION.live()}</p>
            <div class="tools">
                <button class="plain" lang=|| language().other().tag() on:click=|_| switch_language()>
                    {text::OTHER_LANGUAGE.live()}
                </button>
                <button
                    class="plain theme"
                    aria-label=text::DARK_THEME.live()
                    title=text::DARK_THEME.live()
                    aria-pressed=move || theme.is_dark().to_string()
                    on:click=move |_| theme.toggle()
                />
                {downloads.menu(file_stem)}
                {copy_link(address)}
            </div>
        </header>
        {live(current)}
        {crate::term::bubble()}
        <footer class="colophon">
            {text::FOOTER.live()} " " <a href="notices.html">{text::NOTICES.live()}</a>
        </footer>
    }
}

fn copy_link(address: Address) -> impl IntoView {
    let (is_copied, by_hand) = (RwSignal::new(false), RwSignal::new(None));
    let copy = move |_| {
        let Some(link) = untrack(|| address.link_for_others()) else { return };
        let link = address::absolute(&link);
        task::spawn_local(async move {
            let succeeded = browser::copy(&link).await;
            is_copied.set(succeeded);
            by_hand.set((!succeeded).then_some(link));
            set_timeout(move || is_copied.set(false), COPIED_NOTE_LIFE);
        });
    };
    let fallback = move |link: String| {
        let input = NodeRef::<html::Input>::new();
        input.on_load(|input| request_animation_frame(move || input.select()));
        view! {
            <div class="popup" role="status">
                <label>{text::COPY_BY_HAND.live()} <input type="url" readonly prop:value=link node_ref=input /></label>
                <button on:click=move |_| by_hand.set(None)>{text::CLOSE.live()}</button>
            </div>
        }
    };
    view! {
        <button class="primary" aria-live="polite" on:click=copy>
            {move || if is_copied.get() { text::COPIED.get() } else { text::COPY_LINK.get() }}
        </button>
        {live(move || by_hand.get().map(fallback))}
    }
}
