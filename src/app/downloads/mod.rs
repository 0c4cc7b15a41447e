//! The Download menu. Panels, charts and tables put their files on offer for as long as they are on the page.

mod context;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task;

pub use self::context::Context;
use crate::address::Address;
use crate::browser;
use crate::live::{Derived, effect, live};
use crate::menu::menu;
use crate::text::common as text;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Csv,
    Json,
    /// The code that puts the panel into another page.
    Embed,
    Png,
    Markdown,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Embed => "html",
            Self::Png => "png",
            Self::Markdown => "md",
        }
    }

    /// A file of figures holds only reports on its own link. These hold what is on show, which may be old.
    fn is_of_the_screen(self) -> bool {
        matches!(self, Self::Png | Self::Markdown)
    }
}

/// The file's text or, for a picture, its data address. `None` while there is nothing to save.
type Contents = Arc<dyn Fn(&Context) -> Option<String> + Send + Sync>;

#[derive(Clone)]
struct Offer {
    kind: Kind,
    is_lead: bool,
    label: Derived<String>,
    contents: Contents,
}

/// What the open menu says of the last choice.
#[derive(Clone, PartialEq)]
enum Outcome {
    NothingToSave,
    Copied(Option<String>),
}

#[derive(Clone, Copy)]
pub struct Downloads {
    offers: RwSignal<Vec<Offer>>,
    is_open: RwSignal<bool>,
    outcome: RwSignal<Option<Outcome>>,
}

impl Downloads {
    pub fn provide() {
        provide_context(Self {
            offers: RwSignal::default(),
            is_open: RwSignal::new(false),
            outcome: RwSignal::new(None),
        });
    }

    pub fn menu(self, file_stem: Derived<String>) -> AnyView {
        let address = expect_context::<Address>();
        effect(move || {
            if !self.is_open.get() {
                self.outcome.set(None);
            }
        });
        let item = move |offer: Offer| {
            let Offer { kind, label, .. } = offer;
            let choose = move |_| untrack(|| self.deliver(&offer, &file_stem.get(), address));
            view! { <button data-export=kind.extension() on:click=choose>{move || label.try_get().unwrap_or_default()}</button> }
        };
        let outcome = |outcome| match outcome {
            Outcome::NothingToSave => view! { <p>{text::NOT_SAVED.live()}</p> }.into_any(),
            Outcome::Copied(code) => {
                view! { <p>{text::COPIED.live()} {code.map(|code| view! { <code>{code}</code> })}</p> }.into_any()
            }
        };
        let items = view! {
            <div class="outcome" role="status">{live(move || self.outcome.get().map(outcome))}</div>
            {live(move || self.offers.get().into_iter().map(item).collect_view())}
        };
        menu(text::DOWNLOAD, self.is_open, items.into_any())
    }

    fn deliver(self, offer: &Offer, file_stem: &str, address: Address) {
        let name = format!("{file_stem}.{}", offer.kind.extension());
        let context =
            Context::of_settings(address).filter(|context| !(context.is_old && offer.kind.is_of_the_screen()));
        let Some(contents) = context.and_then(|context| (offer.contents)(&context)) else { return self.finish(false) };
        let saved = match offer.kind {
            // Without this mark, Excel takes anything but ASCII for the system's own encoding.
            Kind::Csv if !contents.is_ascii() => browser::save_text(&name, "text/csv", &format!("\u{feff}{contents}")),
            Kind::Csv => browser::save_text(&name, "text/csv", &contents),
            Kind::Json => browser::save_text(&name, "application/json", &contents),
            Kind::Png => browser::save_address(&name, &contents),
            Kind::Embed | Kind::Markdown => return task::spawn_local(self.copy(offer.kind, name, contents)),
        };
        self.finish(saved.is_ok());
    }

    /// Where the clipboard is refused, the text is saved as a file.
    async fn copy(self, kind: Kind, name: String, contents: String) {
        if browser::copy(&contents).await {
            self.outcome.set(Some(Outcome::Copied((kind == Kind::Embed).then_some(contents))));
        } else {
            self.finish(browser::save_text(&name, "text/plain", &contents).is_ok());
        }
    }

    fn finish(self, is_saved: bool) {
        self.is_open.set(!is_saved);
        self.outcome.set((!is_saved).then_some(Outcome::NothingToSave));
    }
}

#[derive(Clone, Copy)]
struct InTheLead;

/// What is offered from here down comes first among its kind.
pub fn mark_as_lead() {
    provide_context(InTheLead);
}

pub fn offer(
    kind: Kind,
    label: Derived<String>,
    contents: impl Fn(&Context) -> Option<String> + Send + Sync + 'static,
) {
    list(Offer { kind, is_lead: use_context::<InTheLead>().is_some(), label, contents: Arc::new(contents) });
}

fn list(offer: Offer) {
    let offers = expect_context::<Downloads>().offers;
    let identity = offer.contents.clone();
    let rank = |offer: &Offer| (offer.kind, !offer.is_lead);
    offers.update(|offers| offers.insert(offers.partition_point(|other| rank(other) <= rank(&offer)), offer));
    on_cleanup(move || offers.update(|offers| offers.retain(|offer| !Arc::ptr_eq(&offer.contents, &identity))));
}
