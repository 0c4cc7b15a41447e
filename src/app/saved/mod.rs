//! The Saved menu: every named scenario, the present panel's recent ones, and the backup.

mod backup;

use edgewise::link::Link;
use leptos::prelude::*;

use crate::address::{Address, KEPT_PREFIX, Kept, unveiled, veiled};
use crate::chunk::{Slot, Source, on_demand};
use crate::live::{Derived, live, live_if};
use crate::menu::menu;
use crate::panels::guide::Sight;
use crate::panels::{Chunks, PANELS, Panel};
use crate::storage;
use crate::text::{Text, language, saved as text};

#[derive(Clone, Copy)]
struct Saved {
    address: Address,
    chunks: Chunks,
    is_open: RwSignal<bool>,
    /// Goes up whenever the records may have changed.
    changes: RwSignal<u32>,
    /// The last one that was deleted, while it can be brought back.
    deleted: RwSignal<Option<Kept>>,
    is_refused: RwSignal<bool>,
    backup: RwSignal<Option<backup::Outcome>>,
}

type Draw = fn(Saved) -> AnyView;

const CONTENTS: Source<Draw> = on_demand!(Extras, saved_contents: Draw = Saved::contents);

pub fn view() -> AnyView {
    let saved = Saved {
        address: expect_context(),
        chunks: expect_context(),
        is_open: RwSignal::new(false),
        changes: RwSignal::new(0),
        deleted: RwSignal::new(None),
        is_refused: RwSignal::new(false),
        backup: RwSignal::new(None),
    };
    storage::on_change_elsewhere(KEPT_PREFIX, move || saved.refresh());
    let code = Slot::new(CONTENTS);
    let contents = live_if(move || saved.is_open.get(), move || code.view(move |draw| draw(saved)));
    menu(text::SAVED, saved.is_open, contents)
}

impl Saved {
    fn refresh(self) {
        self.changes.update(|changes| *changes += 1);
    }

    fn store(self, kept: &Kept) {
        self.is_refused.set(!kept.store());
        self.refresh();
    }

    fn save(self, name: String) {
        if let Some(link) = self.address.link_to_share() {
            let mut kept = Kept::new(veiled(&link.clone().without_lesson()));
            kept.name = Some(if name.is_empty() { self.describe(&link) } else { name });
            self.store(&kept);
        }
    }

    fn contents(self) -> AnyView {
        on_cleanup(move || self.backup.set(None));
        let all = Derived::new(move || {
            self.changes.track();
            Kept::all()
        });
        let present = move || Panel::at(self.address).map(Panel::name);
        let named = move || self.list(text::NAMED, all, |kept| kept.name.is_some());
        let recent =
            move || self.list(text::RECENT, all, |kept| kept.name.is_none() && Some(kept.link.panel()) == present());
        view! {
            <div class="saved">
                {name_form(String::new(), Callback::new(move |name| self.save(name)))}
                <div role="status">
                    {live(move || self.deleted.get().map(|kept| self.way_back(kept)))}
                    {live(move || self.is_refused.get().then(|| view! { <p>{text::NOT_KEPT.get()}</p> }))}
                </div>
                <div class="scenarios">{live(named)} {live(recent)}</div>
                <p class="hint">{text::ON_THIS_DEVICE.live()}</p>
                {backup::view(self.backup)}
            </div>
        }
        .into_any()
    }

    fn list(self, title: Text, all: Derived<Vec<Kept>>, is_listed: impl Fn(&Kept) -> bool) -> Option<AnyView> {
        let rows: Vec<_> = all.get().into_iter().filter(is_listed).map(|kept| self.row(kept)).collect();
        (!rows.is_empty()).then(|| view! { <h2>{title.get()}</h2> <ul>{rows}</ul> }.into_any())
    }

    fn way_back(self, deleted: Kept) -> AnyView {
        let bring_back = move |_| {
            self.store(&deleted);
            self.deleted.set(None);
        };
        view! { <p>{text::DELETED.get()} " " <button class="small" on:click=bring_back>{text::BRING_BACK.get()}</button></p> }
            .into_any()
    }

    fn describe(self, link: &Link) -> String {
        let panel = self.address.panel().unwrap_or_default();
        let words = self.chunks.describe(panel, &unveiled(link.clone())).filter(|words| !words.is_empty());
        words.unwrap_or_else(|| PANELS[panel].title.into())
    }

    fn row(self, kept: Kept) -> AnyView {
        let name = kept.name.clone().unwrap_or_else(|| self.describe(&kept.link));
        let labels = [text::RENAME, text::DELETE].map(|words| words.fill(&[&name]));
        let is_named = kept.name.is_some();
        let panel = Panel::named(kept.link.panel()).filter(|_| is_named).map(|panel| format!("{} · ", panel.tab.get()));
        let kept = StoredValue::new(kept);
        let is_renaming = RwSignal::new(false);
        let open = move |_| {
            self.is_open.set(false);
            self.address.go(unveiled(kept.get_value().link));
            Sight::Answer.seek();
        };
        let delete = move |_| {
            kept.get_value().remove();
            self.deleted.set(Some(kept.get_value()));
            self.refresh();
        };
        let rename = Callback::new(move |name: String| {
            is_renaming.set(false);
            let mut renamed = kept.get_value();
            renamed.name = Some(name).filter(|name| !name.is_empty()).or(renamed.name);
            self.store(&renamed);
        });
        let [rename_label, delete_label] = labels;
        let renamer = is_named.then(|| {
            view! { <button class="plain" aria-label=rename_label on:click=move |_| is_renaming.set(true)>"✎"</button> }
        });
        let form = move || is_renaming.get().then(|| name_form(kept.get_value().name.unwrap_or_default(), rename));
        view! {
            <li>
                <button class="open" on:click=open>{name} <small>{panel} {when(kept.get_value().at)}</small></button>
                {renamer}
                <button class="plain" aria-label=delete_label on:click=delete>"×"</button>
                {live(form)}
            </li>
        }
        .into_any()
    }
}

fn name_form(name: String, save: Callback<String>) -> AnyView {
    let typed = RwSignal::new(name);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        untrack(|| save.run(typed.try_update(std::mem::take).unwrap_or_default().trim().to_owned()));
    };
    view! {
        <form on:submit=submit>
            <input
                type="text"
                maxlength="80"
                aria-label=text::NAME.live()
                placeholder=text::NAME.live()
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button class="primary">{text::SAVE.live()}</button>
        </form>
    }
    .into_any()
}

fn when(milliseconds: f64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_or_default();
    js_sys::Date::new(&milliseconds.into()).to_locale_string(language().tag(), &style).into()
}
