//! The address bar. Links are the app's only state: one for each panel, of which the address shows the current one.

use std::time::Duration;

use edgewise::link::Link;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::browser::Timer;
use crate::panels::PANELS;

/// Safari throws after a hundred writes to the history in thirty seconds.
const WRITE_DELAY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Address {
    /// An index into `PANELS`, or `None` if the address names no panel.
    panel: RwSignal<Option<usize>>,
    links: [RwSignal<Link>; PANELS.len()],
    unwritten: StoredValue<Option<Timer>, LocalStorage>,
}

impl Address {
    pub fn provide() -> Self {
        let address = Self {
            panel: RwSignal::new(None),
            links: PANELS.each_ref().map(|panel| RwSignal::new(Link::new(panel.name))),
            unwritten: StoredValue::new_local(None),
        };
        address.read_bar();
        window_event_listener(ev::hashchange, move |_| address.read_bar());
        provide_context(address);
        address
    }

    pub fn panel(self) -> Option<usize> {
        self.panel.get()
    }

    /// Where the visitor left this panel.
    pub fn link_of(self, panel: usize) -> Link {
        self.links[panel].get()
    }

    /// Changes the state within the present entry of the history.
    pub fn replace(self, link: Link) {
        self.show(link);
        self.unwritten.set_value(Some(Timer::new(WRITE_DELAY, move || self.flush())));
    }

    /// Changes the state so that Back undoes it.
    pub fn push(self, link: Link) {
        self.flush();
        // Where the history is refused, the page goes on, and "Copy link" still works.
        _ = window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&link.to_string())));
        self.show(link);
    }

    /// Brings the address bar up to date, as must happen before leaving the present entry.
    pub fn flush(self) {
        let was_due = self.unwritten.try_update_value(Option::take).flatten().is_some();
        if let Some(panel) = self.panel.get_untracked().filter(|_| was_due) {
            let link = self.links[panel].with_untracked(Link::to_string);
            _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)));
        }
    }

    fn read_bar(self) {
        self.unwritten.set_value(None);
        self.show(Link::parse(&window().location().hash().unwrap_or_default()));
    }

    /// Panels that take the same settings keep them in step.
    fn share_keys(self, source: usize, link: &Link) {
        let keys = PANELS[source].shared_keys;
        let siblings = PANELS.iter().zip(self.links).filter(|(panel, _)| !keys.is_empty() && panel.shared_keys == keys);
        for (panel, kept) in siblings.filter(|(panel, _)| panel.name != PANELS[source].name) {
            kept.update(|kept| {
                keys.iter().for_each(|key| kept.set_all(key, link.get(key)));
                *kept = (panel.link_to_share)(kept);
            });
        }
    }

    fn show(self, link: Link) {
        let panel = PANELS.iter().position(|panel| panel.name == link.panel() || link.panel().is_empty());
        if let Some(panel) = panel {
            self.share_keys(panel, &link);
            self.links[panel].set(link);
        }
        if self.panel.get_untracked() != panel {
            self.panel.set(panel);
        }
    }
}

/// The whole address of a link, to send to someone.
pub fn absolute(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}
