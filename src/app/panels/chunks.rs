//! Fetches a topic's code when one of its panels is first opened, and stands in for the panel until then.

use edgewise::link::Link;
use leptos::prelude::*;

use super::code::Code;
use super::{PANELS, Topic};
use crate::chunk::{self, Slot};
use crate::live::{Derived, live};

/// A slot for each of the [`PANELS`], in their order.
#[derive(Clone, Copy)]
pub struct Chunks(&'static [Slot<Code>]);

impl Chunks {
    pub fn new() -> Self {
        // They are made once, for the life of the page.
        Self(PANELS.iter().map(|panel| Slot::new(panel.source)).collect::<Vec<_>>().leak())
    }

    /// The scenario in a few words, once the panel's code is here.
    pub fn describe(self, panel: usize, link: &Link) -> Option<String> {
        self.0[panel].code().map(|code| (code.describe)(link))
    }

    /// The panel, or its stand-in. The caller is run again when the code arrives.
    pub fn view(self, panel: usize, link: impl Fn() -> Link + Send + Sync + 'static) -> AnyView {
        let code = self.0[panel].code();
        untrack(|| match code {
            Some(code) => code.open(Derived::new(link)),
            None => self.stand_in(panel),
        })
    }

    fn stand_in(self, panel: usize) -> AnyView {
        let fetch = move || self.fetch(PANELS[panel].topic);
        fetch();
        live(move || {
            let (status, words) = match self.0[panel].has_failed() {
                true => ("error", chunk::failure(fetch)),
                false => ("running", chunk::waiting()),
            };
            view! { <main data-status=status><div class="answer">{words}</div></main> }
        })
    }

    /// Fills the slot of every panel of the topic, so that going to the others takes no wait.
    fn fetch(self, topic: Topic) {
        for (_, slot) in PANELS.iter().zip(self.0).filter(|(panel, _)| panel.topic == topic) {
            slot.fetch();
        }
    }
}
