//! Text that the browser keeps. With storage blocked or full, it still holds until the page is closed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

thread_local! {
    /// What the browser has refused to keep.
    static UNKEPT: RefCell<BTreeMap<String, String>> = RefCell::default();
    static HAS_ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy)]
pub enum Store {
    Device,
    /// Through a reload, and no longer than the tab.
    Tab,
}

impl Store {
    pub fn get(self, key: &str) -> Option<String> {
        UNKEPT.with_borrow(|unkept| unkept.get(key).cloned()).or_else(|| self.storage()?.get_item(key).ok()?)
    }

    /// Whether the browser took it.
    pub fn set(self, key: &str, value: &str) -> bool {
        let is_kept = self.storage().is_some_and(|storage| storage.set_item(key, value).is_ok());
        UNKEPT.with_borrow_mut(
            |unkept| if is_kept { unkept.remove(key) } else { unkept.insert(key.into(), value.into()) },
        );
        is_kept
    }

    pub fn remove(self, key: &str) {
        UNKEPT.with_borrow_mut(|unkept| unkept.remove(key));
        _ = self.storage().map(|storage| storage.remove_item(key));
    }

    /// Each key that starts so, with its value.
    pub fn under(self, prefix: &str) -> BTreeMap<String, String> {
        let mut keys: Vec<_> = UNKEPT.with_borrow(|unkept| unkept.keys().cloned().collect());
        if let Some(storage) = self.storage() {
            keys.extend((0..storage.length().unwrap_or_default()).filter_map(|index| storage.key(index).ok()?));
        }
        keys.retain(|key| key.starts_with(prefix));
        keys.into_iter().filter_map(|key| Some((key.clone(), self.get(&key)?))).collect()
    }

    fn storage(self) -> Option<Storage> {
        match self {
            Self::Device => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }
}

/// Browsers clear a site's storage when it goes unused or room runs short, unless they are asked not to.
pub fn ask_to_keep() {
    if !HAS_ASKED_TO_KEEP.replace(true) {
        leptos::task::spawn_local(async {
            if let Ok(asking) = persist() {
                _ = asking.await;
            }
        });
    }
}

/// Calls back whenever another tab changes a key that starts so, for as long as the caller lives.
pub fn on_change_elsewhere(prefix: &'static str, changed: impl Fn() + 'static) {
    let listener = window_event_listener(ev::storage, move |event| {
        if event.key().is_none_or(|key| key.starts_with(prefix)) {
            changed();
        }
    });
    on_cleanup(move || listener.remove());
}

/// Has this tab look at every key again, as if another had changed them.
pub fn announce_changes_here() {
    if let Ok(event) = web_sys::StorageEvent::new("storage") {
        _ = window().dispatch_event(&event);
    }
}
