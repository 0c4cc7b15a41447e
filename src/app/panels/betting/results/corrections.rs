//! How the file as a whole was read, where the visitor can put it right.

use std::convert::identity;

use edgewise::Number;
use edgewise::results::read::{Alternatives, Choices, Correction, Layout, Role, Setting, Topic, Unreadable};
use edgewise::sheet::Unopenable;
use leptos::prelude::*;

use super::text::{questions, reading as text};
use super::{LIBRARY, OwnFile, columns};
use crate::browser;
use crate::controls::{Control, Dial, button, checkbox, labelled, select};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::own_file;
use crate::text::files;

impl OwnFile {
    pub(super) fn layout<T>(self, read: impl FnOnce(&Layout) -> T) -> Option<T> {
        self.reading.get()?.layout.as_ref().map(read)
    }

    /// A list that is built again only when it changes, so that a correction elsewhere keeps the focus.
    pub(super) fn part<T: Default + PartialEq + Send + Sync + 'static>(self, read: fn(&Layout) -> T) -> Derived<T> {
        Derived::new(move || self.layout(read).unwrap_or_default())
    }
}

pub fn correct(editor: Editor, change: impl FnOnce(&mut Choices)) {
    LIBRARY.correct(editor, |spelled| {
        let mut choices = Choices::from_query(spelled);
        change(&mut choices);
        choices.to_query()
    });
}

pub fn apply(editor: Editor, correction: Correction) {
    correct(editor, |choices| choices.apply(correction));
}

pub fn view(file: OwnFile) -> AnyView {
    let editor = Editor::current();
    let alternatives = file.part(|layout| layout.alternatives.clone());
    let count = Derived::new(move || alternatives.with(Vec::len));
    let encoding = file.part(|layout| layout.encoding.clone());
    let is_garbled = move || {
        let is_not_text = |log: &Result<_, Unreadable>| log.as_ref().err() == Some(&Unopenable::NotText.into());
        file.reading.get().is_some_and(|reading| is_not_text(&reading.log))
    };
    let encodings = move || own_file::encodings(encoding.live(), move |name| apply(editor, Correction::Encoding(name)));
    let has_odds = file.part(|layout| layout.columns.iter().any(|column| column.role == Role::Odds));
    view! {
        {live_if(move || !file.needs_help.get(), move || total(file))}
        {sheets(file)}
        <div class="settings">
            {live(move || (0..count.get()).map(|index| setting(alternatives, index)).collect_view())}
            {live_if(move || encoding.with(Option::is_some) || is_garbled(), encodings)}
        </div>
        {columns::view(file)}
        {live_if(has_odds.live(), move || exchange(file))}
    }
    .into_any()
}

/// The receipt is far above, so its total stays in view here while corrections change it.
fn total(file: OwnFile) -> AnyView {
    let words = move || file.layout(|layout| questions::total(layout.receipt.sums));
    let back = button(text::SEE_THE_ANSWER, || browser::scroll_to("body"));
    view! { <div class="running-total"><strong aria-live="polite">{live(words)}</strong> {back}</div> }.into_any()
}

fn setting(all: Derived<Vec<Alternatives>>, index: usize) -> AnyView {
    let editor = Editor::current();
    let settings =
        Derived::new(move || all.with(|all| all.get(index).map(|found| found.settings.clone())).unwrap_or_default());
    live(move || {
        let kind = text::topic(settings.get().first()?.topic());
        let in_use = move || all.with(|all| all.get(index)?.in_use);
        let choose = move |setting| apply(editor, Correction::Set(setting));
        let list = select(kind, Some(files::PLEASE_CHOOSE), settings.live(), text::setting, in_use, choose);
        Some(labelled(kind, list))
    })
}

fn sheets(file: OwnFile) -> AnyView {
    let editor = Editor::current();
    let joined = file.part(|layout| layout.joined_sheets.clone());
    let alike = file.part(|layout| {
        let mut names = [&layout.joined_sheets[..], &layout.like_sheets].concat();
        names.sort();
        names
    });
    let others = file.part(|layout| layout.other_sheets.clone());
    let tick = move |name: String| {
        let name = StoredValue::new(name);
        let set = move |is_on: bool| {
            let mut names = joined.get_untracked();
            names.retain(|other| *other != name.get_value());
            names.extend((is_on || names.is_empty()).then(|| name.get_value()));
            apply(editor, Correction::Sheets(names));
        };
        checkbox(name.get_value(), Derived::new(move || joined.get().contains(&name.get_value())), Callback::new(set))
    };
    let ticks = move || {
        view! { <div class="ticks" role="group" aria-label=text::SHEETS.live()><span>{text::SHEETS.live()}</span> {live(move || alike.get().into_iter().map(tick).collect_view())}</div> }
            .into_any()
    };
    let switch = move |sheet: String| {
        correct(editor, |choices| {
            *choices = choices.for_another_table();
            choices.apply(Correction::Sheets(vec![sheet]));
        });
    };
    let other =
        move || select(text::ANOTHER_SHEET, Some(text::ANOTHER_SHEET), others.live(), identity, || None, switch);
    let has_several = move || alike.with(Vec::len) + others.with(Vec::len) > 1;
    view! { <div class="settings">{live_if(has_several, ticks)} {live_if(move || !others.with(Vec::is_empty), other)}</div> }.into_any()
}

fn exchange(file: OwnFile) -> AnyView {
    let editor = Editor::current();
    let rate = Derived::new(move || {
        let choices = Choices::from_query(&file.in_hand.get().map(|file| file.listed.choices).unwrap_or_default());
        if let Some(Setting::Exchange(rate)) = choices.setting(Topic::Exchange) { rate } else { Number::ZERO }
    });
    let set = Callback::new(move |rate| {
        apply(editor, Correction::Set(Setting::Exchange(rate)));
        Ok(())
    });
    let control =
        Control::settable(text::topic(Topic::Exchange).into(), Dial::from(Setting::EXCHANGE).into(), rate, set);
    view! { <div class="exchange">{control.explained(text::EXCHANGE_HINT).view()}</div> }.into_any()
}
