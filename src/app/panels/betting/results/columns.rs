//! What each column was taken for, and what its words were taken to mean.

use edgewise::results::read::{Column, Correction, Meaning, Role, Value};
use edgewise_headless::format;
use leptos::prelude::*;

use super::OwnFile;
use super::corrections::apply;
use super::text::reading as text;
use crate::controls::select;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::text::files;

/// A role that a column can be given, alone or beside the columns that have it.
#[derive(Clone, PartialEq)]
struct RoleOffer {
    role: Role,
    beside: Vec<usize>,
}

impl RoleOffer {
    fn all(columns: &[Column], own: usize) -> Vec<Self> {
        let mut offers = Vec::new();
        for &role in Role::ALL {
            let holders = (0..columns.len()).filter(|other| *other != own && columns[*other].role == role);
            let beside: Vec<_> = holders.filter(|_| role.is_summed()).collect();
            offers.push(Self { role, beside: Vec::new() });
            offers.extend((!beside.is_empty()).then_some(Self { role, beside }));
        }
        offers
    }

    fn name(self) -> String {
        let role = text::role(self.role).get();
        if self.beside.is_empty() { role.to_owned() } else { text::ADDED.fill(&[role]) }
    }
}

pub fn view(file: OwnFile) -> AnyView {
    let columns = file.part(|layout| layout.columns.clone());
    let width = Derived::new(move || columns.with(Vec::len));
    view! { <ul class="columns">{live(move || (0..width.get()).map(|index| column(columns, index)).collect_view())}</ul> }.into_any()
}

fn column(columns: Derived<Vec<Column>>, index: usize) -> AnyView {
    let editor = Editor::current();
    let own = Derived::new(move || columns.with(|columns| columns.get(index).cloned()));
    let role = Derived::new(move || own.get().map(|column| column.role));
    let name =
        Derived::new(move || files::column_name(index, &own.get().map(|column| column.heading).unwrap_or_default()));
    let offers = Derived::new(move || columns.with(|columns| RoleOffer::all(columns, index)));
    let give = move |RoleOffer { role, mut beside }| {
        beside.push(index);
        apply(editor, Correction::Columns(role, beside));
    };
    let in_use = move || offers.get().into_iter().rfind(|offer| Some(offer.role) == role.get());
    let label = Derived::new(move || text::ROLE_OF.fill(&[&name.get()]));
    let roles = select(label, None, offers.live(), RoleOffer::name, in_use, give);
    let preview = move || own.get().map(|column| column.preview.join(" · "));
    let values = Derived::new(move || own.get().map(|column| column.values).unwrap_or_default());
    let lists_fills = Derived::new(move || columns.with(|all| all.iter().any(|column| column.role == Role::Quantity)));
    view! {
        <li class:unused=move || role.get() == Some(Role::Unused)>
            <strong>{name.live()}</strong>
            <span class="cells">{live(preview)}</span>
            {roles}
            {live_if(move || !values.with(Vec::is_empty), move || words(index, role, values, lists_fills))}
        </li>
    }
    .into_any()
}

fn words(
    column: usize,
    role: Derived<Option<Role>>,
    values: Derived<Vec<Value>>,
    lists_fills: Derived<bool>,
) -> AnyView {
    let is_result = Derived::new(move || role.get() == Some(Role::Result));
    let meanings = Derived::new(move || {
        if lists_fills.get() {
            return Meaning::DEALS.into();
        }
        let outcomes = Meaning::OUTCOMES.into_iter().filter(|_| is_result.get());
        outcomes.chain(Meaning::KINDS.into_iter().skip(is_result.get().into())).collect::<Vec<_>>()
    });
    let word = move |place: usize| {
        word(column, Derived::new(move || values.with(|values| values.get(place).cloned())), meanings)
    };
    let count = Derived::new(move || values.with(Vec::len));
    let is_open = RwSignal::new(is_result.get_untracked());
    let follow =
        move |event: web_sys::Event| _ = is_open.try_set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    view! {
        <details open=is_open.get_untracked() on:toggle=follow>
            <summary>{text::ITS_WORDS.live()}</summary>
            {live(move || is_open.get().then(|| (0..count.get()).map(word).collect_view()))}
        </details>
    }
    .into_any()
}

/// One of a column's words, with the list of what it may mean.
fn word(column: usize, value: Derived<Option<Value>>, meanings: Derived<Vec<Meaning>>) -> AnyView {
    let editor = Editor::current();
    let written = move || value.get().map(|value| value.text).unwrap_or_default();
    let shown = move || Some(written()).filter(|text| !text.is_empty()).unwrap_or_else(|| text::BLANK.into());
    let count = move || value.get().map(|value| format::count(value.count));
    let list = select(
        Derived::new(move || text::MEANING_OF.fill(&[&shown()])),
        Some(files::PLEASE_CHOOSE),
        meanings.live(),
        text::meaning,
        move || value.get()?.meaning,
        move |meaning| apply(editor, Correction::Means { column, text: written(), meaning }),
    );
    view! { <div class="row"><span>{live(shown)} " " <small>"×" {live(count)}</small></span> {list}</div> }.into_any()
}
