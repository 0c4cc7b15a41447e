//! The header. On a phone it is one row: the tabs join the questions in one menu, and the tools go behind ☰.
//!
//! `index.html` holds a copy of it, for the time until the wasm arrives.

mod help;
mod navigation;
mod questions;
mod share;

use leptos::prelude::*;

use crate::address::Address;
use crate::downloads::Downloads;
use crate::live::{Derived, effect};
use crate::menu::styled_menu;
use crate::panels::Panel;
use crate::saved;
use crate::text::{common, header as text, language, switch_language};
use crate::theme::Theme;

pub fn view(address: Address) -> AnyView {
    view! {
        <header class="masthead">
            <h1>"Edgewise"</h1>
            {navigation::view(address)}
            {questions::menu(address)}
            {tray(address)}
            {share::button(address)}
        </header>
    }
    .into_any()
}

fn tray(address: Address) -> AnyView {
    let file_stem = Derived::new(move || format!("edgewise-{}", Panel::at(address).map_or("", Panel::name)));
    let tools = view! {
        {help::link(address)}
        {language_switch()}
        {theme_switch()}
        {saved::view()}
        {expect_context::<Downloads>().menu(file_stem)}
    };
    let face = view! { <span class="burger" role="img" aria-label=text::MENU.live() /> };
    styled_menu("menu tray", face.into_any(), closing_on_a_visit(address), tools.into_any())
}

fn language_switch() -> AnyView {
    view! {
        <button class="plain" lang=|| language().other().tag() on:click=|_| switch_language()>
            {common::OTHER_LANGUAGE.live()}
        </button>
    }
    .into_any()
}

fn theme_switch() -> AnyView {
    let theme = expect_context::<Theme>();
    view! {
        <button
            class="plain theme"
            aria-label=common::DARK_THEME.live()
            title=common::DARK_THEME.live()
            aria-pressed=move || theme.is_dark().to_string()
            on:click=move |_| theme.toggle()
        />
    }
    .into_any()
}

/// Whether a menu is open, for one that must not cover the place that it has led to.
fn closing_on_a_visit(address: Address) -> RwSignal<bool> {
    let is_open = RwSignal::new(false);
    effect(move || {
        address.visits();
        is_open.set(false);
    });
    is_open
}

/// A label that a phone words differently.
fn by_width(wide: Derived<String>, narrow: Derived<String>) -> AnyView {
    view! { <span class="if-wide">{wide.live()}</span><span class="if-narrow">{narrow.live()}</span> }.into_any()
}
