//! The address bar, which cannot be written as often as a slider moves.
//!
//! A link that has to wait is kept for the tab, with the mark of its entry in the history. So a reload, or Back and then
//! Forward, still finds it.

use std::time::Duration;

use edgewise::link::Link;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::veil::{unveiled, veiled};
use crate::browser::Timer;
use crate::storage::Store;

/// Safari throws after a hundred writes to the history in thirty seconds.
const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(400);
/// Its value is an entry's marks with commas between, a space and a link.
const UNWRITTEN_KEY: &str = "edgewise.unwritten";

#[derive(Default)]
struct Writes {
    /// Set while the last write is too recent for another.
    pause: Option<Timer>,
    waiting: Option<Link>,
    /// What the bar held when it was last read or written.
    known_hash: String,
}

#[derive(Clone, Copy)]
pub struct AddressBar(StoredValue<Writes, LocalStorage>);

impl AddressBar {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Writes::default()))
    }

    /// The link of the entry that the visitor has just come to.
    pub fn read(self) -> Link {
        self.0.set_value(Writes { known_hash: present_hash(), ..Writes::default() });
        if let Some(link) = unwritten_link() {
            self.write(&link);
            return unveiled(link);
        }
        unveiled(Link::parse(&present_hash()))
    }

    pub fn replace(self, link: &Link) {
        if self.has_moved_unread() {
            return;
        }
        if self.0.with_value(|writes| writes.pause.is_none()) {
            return self.write(link);
        }
        self.0.update_value(|writes| writes.waiting = Some(link.clone()));
        if let Some(mark) = present_mark() {
            Store::Tab.set(UNWRITTEN_KEY, &format!("{mark} {}", veiled(link)));
        }
    }

    pub fn push(self, link: &Link) {
        self.flush();
        // Where the history is refused, the page goes on, and "Copy link" still works.
        if let Ok(history) = window().history() {
            _ = history.push_state_with_url(&fresh_mark(), "", Some(&veiled(link).to_string()));
        }
        self.0.update_value(|writes| {
            writes.waiting = None;
            writes.known_hash = present_hash();
        });
    }

    pub fn flush(self) {
        if self.has_moved_unread() {
            return;
        }
        if let Some(link) = self.0.with_value(|writes| writes.waiting.clone()) {
            let earlier_mark = present_mark();
            self.write(&link);
            // A reload that has already begun comes back to the earlier address, with either mark.
            let marks: Vec<_> = earlier_mark.into_iter().chain(present_mark()).collect();
            Store::Tab.set(UNWRITTEN_KEY, &format!("{} {}", marks.join(","), veiled(&link)));
        }
    }

    /// The page hears of a move some time after it. A write in between would overwrite the place that the visitor went to.
    fn has_moved_unread(self) -> bool {
        self.0.with_value(|writes| writes.known_hash != present_hash())
    }

    fn write(self, link: &Link) {
        if let Ok(history) = window().history() {
            _ = history.replace_state_with_url(&fresh_mark(), "", Some(&veiled(link).to_string()));
        }
        let pause = Timer::new(PAUSE_BETWEEN_WRITES, move || {
            self.0.update_value(|writes| writes.pause = None);
            self.flush();
        });
        self.0.set_value(Writes { pause: Some(pause), waiting: None, known_hash: present_hash() });
    }
}

/// Each write gets a new mark, so a link that was waiting for an earlier one is never taken up again.
fn fresh_mark() -> JsValue {
    js_sys::Math::random().to_string().into()
}

fn present_hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn present_mark() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn unwritten_link() -> Option<Link> {
    let kept = Store::Tab.get(UNWRITTEN_KEY)?;
    let (marks, link) = kept.split_once(' ')?;
    let present = present_mark()?;
    marks.split(',').any(|mark| mark == present).then(|| Link::parse(link))
}

/// The whole address of a link, to send to someone. Whatever came before the `#` as a query was someone's tracking.
pub fn absolute(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{}", here.split(['?', '#']).next().unwrap_or_default(), link.clone().with_length())
}
