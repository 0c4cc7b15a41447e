//! Fetches a topic's code when one of its panels is first opened, and stands in for the panel until then.

use edgewise::link::Link;
use leptos::prelude::*;
use leptos::task;

use super::code::{Code, Source};
use super::{PANELS, Topic};
use crate::controls;
use crate::live::{Derived, live};
use crate::text::common as text;

/// How far one panel's code has come.
#[derive(Clone, Copy)]
struct Slot {
    code: RwSignal<Option<Code>>,
    has_failed: RwSignal<bool>,
}

/// A slot for each of the [`PANELS`], in their order.
#[derive(Clone, Copy)]
pub struct Chunks(&'static [Slot]);

impl Chunks {
    pub fn new() -> Self {
        let slot = |source| {
            let code = match source {
                Source::Here(code) => Some(code),
                Source::Chunk(_) => None,
            };
            Slot { code: RwSignal::new(code), has_failed: RwSignal::new(false) }
        };
        // They are made once, for the life of the page.
        Self(PANELS.iter().map(|panel| slot(panel.source)).collect::<Vec<_>>().leak())
    }

    /// The scenario in a few words, once the panel's code is here.
    pub fn describe(self, panel: usize, link: &Link) -> Option<String> {
        self.0[panel].code.get().map(|code| (code.describe)(link))
    }

    /// The panel, or its stand-in. The caller is run again when the code arrives.
    pub fn view(self, panel: usize, link: impl Fn() -> Link + Send + Sync + 'static) -> AnyView {
        let code = self.0[panel].code.get();
        untrack(|| match code {
            Some(code) => code.open(Derived::new(link)),
            None => self.stand_in(panel),
        })
    }

    fn stand_in(self, panel: usize) -> AnyView {
        let fetch = move || self.fetch(PANELS[panel].topic);
        fetch();
        live(move || if self.0[panel].has_failed.get() { failure(fetch) } else { waiting() })
    }

    /// Fills the slot of every panel of the topic, so that going to the others takes no wait.
    fn fetch(self, topic: Topic) {
        for (panel, &slot) in PANELS.iter().zip(self.0).filter(|(panel, _)| panel.topic == topic) {
            let Source::Chunk(fetch) = panel.source else { continue };
            slot.has_failed.set(false);
            task::spawn_local(async move { slot.fill(fetch().await) });
        }
    }
}

impl Slot {
    fn fill(self, code: Option<Code>) {
        // Two fetches overlap if the visitor leaves and returns, and the second must not open the panel anew.
        if self.code.with_untracked(Option::is_some) {
            return;
        }
        match code {
            Some(_) => self.code.set(code),
            None => self.has_failed.set(true),
        }
    }
}

fn waiting() -> AnyView {
    view! {
        <main data-status="running">
            <div class="answer"><p class="loading" role="status">{text::LOADING.live()}</p></div>
        </main>
    }
    .into_any()
}

/// A lost connection and a deployment that took the chunk away look alike from here, so this offers both cures.
fn failure(try_again: impl Fn() + 'static) -> AnyView {
    view! {
        <main data-status="error">
            <div class="answer">
                <p class="message" role="alert">{text::NO_CHUNK.live()}</p>
                {controls::button(text::TRY_AGAIN, try_again)}
                " "
                {controls::button(text::RELOAD, || _ = window().location().reload())}
            </div>
        </main>
    }
    .into_any()
}
