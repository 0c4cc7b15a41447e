//! The list of strategies: a size slider for each, and buttons that add and remove them.

use edgewise::Number;
use edgewise::contest::fields::{FOCUS, MOST_STRATEGIES, STRATEGIES};
use edgewise::link::Link;
use leptos::prelude::*;

use crate::controls::{Control, Dial};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::menu::menu;
use crate::panels::betting::race::text;
use crate::term::about;
use crate::text::{Text, common};

/// One kind of strategy. A link spells one as its word, then perhaps a size and more, with colons between.
#[derive(Clone, Copy)]
pub struct Listed {
    pub word: &'static str,
    pub name: Text,
    pub rule: Text,
    pub size: Option<Dial>,
}

/// A panel's strategies. Each function takes a strategy as the link spells it, or its word.
#[derive(Clone, Copy)]
pub struct Catalogue {
    pub kinds: fn() -> Vec<Listed>,
    pub full_name: fn(&str) -> String,
    /// Its rule, where what follows the size makes that more precise than its kind's.
    pub own_rule: fn(&str) -> Option<Text>,
    /// Fits a size's slider to the other settings.
    pub fit: fn(Editor, Dial) -> Dial,
    pub add: fn(Editor, &str),
    /// Controls for what follows the size.
    pub more: fn(usize, Derived<String>) -> AnyView,
    /// The words of the button that adds one, and those that replace it when the list is full.
    pub adding: Text,
    pub full: Text,
}

pub fn edit_list(link: &mut Link, change: impl FnOnce(&mut Vec<String>)) {
    let mut list = link.all(STRATEGIES).into_iter().map(str::to_owned).collect();
    change(&mut list);
    link.set_all(STRATEGIES, list);
}

/// Changes the strategy at this index, if it is still there.
pub fn replace_entry(link: &mut Link, index: usize, entry: String) {
    edit_list(link, |list| {
        if let Some(old) = list.get_mut(index) {
            *old = entry;
        }
    });
}

/// The focus stays on the strategy that had it.
fn remove_entry(editor: Editor, index: usize) {
    let focus = editor.number(&FOCUS).numerator() as usize;
    editor.adjust(|link| {
        edit_list(link, |list| {
            if index < list.len() {
                list.remove(index);
            }
        });
        let moved = if focus > index + 1 { focus - 1 } else { focus };
        link.set(FOCUS.key, moved.min(link.all(STRATEGIES).len()).max(1));
    });
    editor.tell_of_loss(text::STRATEGY_REMOVED);
}

pub fn strategy_list(catalogue: Catalogue) -> AnyView {
    let editor = Editor::current();
    let entries =
        Derived::new(move || editor.link().all(STRATEGIES).into_iter().map(str::to_owned).collect::<Vec<_>>());
    // The rows live as long as the kinds stay the same, so a drag never loses its slider.
    let words = Derived::new(move || {
        entries.get().iter().map(|entry| entry.split(':').take(1).collect()).collect::<Vec<String>>()
    });
    let rows = move || {
        let (words, kinds) = (words.get(), (catalogue.kinds)());
        let row = |(index, word): (usize, &String)| {
            let kind = *kinds.iter().find(|kind| kind.word == word)?;
            let entry = Derived::new(move || entries.with(|entries| entries.get(index).cloned().unwrap_or_default()));
            Some(row(catalogue, kind, index, entry, words.len() > 1))
        };
        untrack(|| words.iter().enumerate().filter_map(row).collect_view())
    };
    let is_full = Derived::new(move || entries.with(Vec::len) >= MOST_STRATEGIES);
    let adder = move || match is_full.get() {
        true => view! { <p class="hint">{catalogue.full.fill(&[&MOST_STRATEGIES.to_string()])}</p> }.into_any(),
        false => untrack(|| add_menu(catalogue)),
    };
    [live(rows), live(adder)].into_any()
}

fn row(catalogue: Catalogue, kind: Listed, index: usize, entry: Derived<String>, is_removable: bool) -> AnyView {
    let ink = Ink::Series(index);
    let rule = Derived::new(move || (catalogue.own_rule)(&entry.get()).unwrap_or(kind.rule).into());
    let remover = is_removable.then(|| remove_button(catalogue, index, entry));
    let size = match kind.size {
        Some(dial) => size_control(catalogue, kind.name, dial, index, entry).inked(ink).explained(rule).view(),
        None => view! { <div class="row"><span>{ink.dot()} {kind.name.live()}</span> {about(rule)}</div> }.into_any(),
    };
    view! { <div class="strategy">{size} {remover} {(catalogue.more)(index, entry)}</div> }.into_any()
}

fn size_control(catalogue: Catalogue, name: Text, dial: Dial, index: usize, entry: Derived<String>) -> Control {
    let (editor, field) = (Editor::current(), dial.field);
    let size =
        Derived::new(move || entry.with(|entry| field.parse(entry.split(':').nth(1)?).ok()).unwrap_or(field.default));
    let resize = move |link: &mut Link, size: Number| {
        let mut parts: Vec<_> = entry.get_untracked().split(':').map(str::to_owned).collect();
        parts.splice(1..parts.len().min(2), [size.to_string()]);
        replace_entry(link, index, parts.join(":"));
    };
    Control::number_within(name.into(), Derived::new(move || (catalogue.fit)(editor, dial)), size, resize)
}

fn remove_button(catalogue: Catalogue, index: usize, entry: Derived<String>) -> AnyView {
    let editor = Editor::current();
    let label = move || text::REMOVE.fill(&[&(catalogue.full_name)(&entry.get())]);
    let remove = move |_| untrack(|| remove_entry(editor, index));
    view! { <button class="plain dismiss" aria-label=label title=common::REMOVE.live() on:click=remove>"×"</button> }
        .into_any()
}

fn add_menu(catalogue: Catalogue) -> AnyView {
    let (editor, is_open) = (Editor::current(), RwSignal::new(false));
    let item = move |Listed { word, name, rule, .. }| {
        let add = move |_| {
            is_open.set(false);
            untrack(|| (catalogue.add)(editor, word));
        };
        view! { <button on:click=add>{name.live()} <small>{rule.live()}</small></button> }
    };
    menu(catalogue.adding, is_open, (catalogue.kinds)().into_iter().map(item).collect_view().into_any())
}
