//! The Download menu. Panels and charts put their files on offer for as long as they are on the page.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser;
use crate::text::common as text;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Csv,
    Json,
    Png,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Png => "png",
        }
    }
}

#[derive(Clone)]
struct Offer {
    kind: Kind,
    label: Signal<String>,
    /// The file's text or, for a picture, its data address. `None` while there is nothing to save.
    contents: Arc<dyn Fn() -> Option<String> + Send + Sync>,
}

#[derive(Clone, Copy)]
pub struct Downloads(RwSignal<Vec<Offer>>);

impl Downloads {
    pub fn provide() -> Self {
        let downloads = Self(RwSignal::default());
        provide_context(downloads);
        downloads
    }

    pub fn menu(self, file_stem: Signal<String>) -> AnyView {
        let (is_open, has_failed) = (RwSignal::new(false), RwSignal::new(false));
        let item = move |Offer { kind, label, contents }| {
            let save = move |_| {
                let name = format!("{}.{}", file_stem.get_untracked(), kind.extension());
                let saved = contents().map(|contents| match kind {
                    Kind::Csv => browser::save_text(&name, "text/csv", &contents),
                    Kind::Json => browser::save_text(&name, "application/json", &contents),
                    Kind::Png => browser::save_address(&name, &contents),
                });
                let is_saved = matches!(saved, Some(Ok(())));
                has_failed.set(!is_saved);
                is_open.set(!is_saved);
            };
            view! { <button data-export=kind.extension() on:click=save>{move || label.try_get()}</button> }
        };
        let items = move || {
            let mut offers = self.0.get();
            offers.sort_by_key(|offer| offer.kind);
            offers.into_iter().map(item).collect_view()
        };
        let failure = move || has_failed.get().then(|| view! { <p role="status">{text::NOT_SAVED.live()}</p> });
        crate::controls::menu(text::DOWNLOAD, is_open, view! { {items} {failure} }.into_any())
    }
}

pub fn offer(
    kind: Kind,
    label: impl Into<Signal<String>>,
    contents: impl Fn() -> Option<String> + Send + Sync + 'static,
) {
    let Downloads(offers) = expect_context();
    let offer = Offer { kind, label: label.into(), contents: Arc::new(contents) };
    let identity = offer.contents.clone();
    offers.update(|offers| offers.push(offer));
    on_cleanup(move || offers.update(|offers| offers.retain(|offer| !Arc::ptr_eq(&offer.contents, &identity))));
}
