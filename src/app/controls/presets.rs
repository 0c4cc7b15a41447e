//! The menu of examples. Each is a link, and choosing one is a step in the history.

use edgewise::contest::fields::{CURRENCY, VIEW_KEYS};
use edgewise::link::{Link, READING_KEYS, SHOW, VERSUS};
use leptos::prelude::*;

use crate::editor::Editor;
use crate::live::Derived;
use crate::text::{Text, common as text};

#[derive(PartialEq)]
pub struct Preset {
    pub name: Text,
    /// The part of the link after `?`.
    pub query: &'static str,
}

fn link_of(editor: Editor, preset: &Preset) -> Link {
    editor.understand(&Link::parse(&format!("?{}", preset.query)))
}

/// `view_keys` choose what is shown and not what is computed, so they do not make an example the visitor's own.
pub fn chosen_preset(presets: &'static [Preset], view_keys: &'static [&'static str]) -> Derived<Option<usize>> {
    let editor = Editor::current();
    let essence = move |mut link: Link| {
        for key in view_keys.iter().chain(VIEW_KEYS).chain(&READING_KEYS).chain(&[VERSUS]) {
            link.remove(key);
        }
        link
    };
    let essences: Vec<_> = presets.iter().map(|preset| essence(link_of(editor, preset))).collect();
    Derived::new(move || {
        let current = essence(editor.link());
        essences.iter().position(|preset| *preset == current)
    })
}

/// The sections that are open stay so, beside any that the example opens. So does the currency, unless it has its own.
fn choose(editor: Editor, preset: &Preset, replaces_own_settings: bool) {
    let mut link = link_of(editor, preset);
    let sections = [link.get(SHOW).map(str::to_owned), editor.value(SHOW)];
    link.set_all(SHOW, sections.into_iter().flatten());
    if link.get(CURRENCY.key).is_none() {
        link.set_all(CURRENCY.key, editor.value(CURRENCY.key));
    }
    link.set_all(VERSUS, editor.value(VERSUS));
    editor.visit(&link);
    if replaces_own_settings {
        editor.tell_of_loss(text::EXAMPLE_TOOK_OVER);
    }
}

pub fn presets(presets: &'static [Preset], view_keys: &'static [&'static str]) -> AnyView {
    let (editor, chosen) = (Editor::current(), chosen_preset(presets, view_keys));
    let menu = super::select(
        text::PRESET,
        Some(text::CUSTOM),
        move || presets,
        |preset| preset.name,
        move || presets.get(chosen.get()?),
        move |preset| choose(editor, preset, chosen.get().is_none()),
    );
    view! { <div class="presets">{menu} {super::undo::undo_and_reset()}</div> }.into_any()
}
