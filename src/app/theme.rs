//! Light or dark: the system's choice until the visitor makes one. `assets/boot.js` applies it before the first paint.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use crate::{browser, storage};

const STORAGE_KEY: &str = "edgewise.theme";
const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

#[derive(Clone, Copy)]
pub struct Theme {
    is_dark: RwSignal<bool>,
    is_printing: RwSignal<bool>,
}

impl Theme {
    pub fn provide() {
        let theme = Self { is_dark: RwSignal::new(false), is_printing: RwSignal::new(false) };
        theme.follow_system();
        theme.follow_printer();
        provide_context(theme);
    }

    pub fn is_dark(self) -> bool {
        self.is_dark.get()
    }

    /// A canvas reads its colours from the style sheet, so whatever draws one calls this, to run again when they change.
    pub fn track_colours(self) {
        self.is_dark.track();
    }

    /// Whatever measures the page calls this, since no resize is announced for paper.
    pub fn track_medium(self) {
        self.is_printing.track();
    }

    /// Paper is light, whatever the theme.
    pub fn is_printing(self) -> bool {
        self.is_printing.get()
    }

    pub fn toggle(self) {
        let is_dark = !self.is_dark.get_untracked();
        storage::Store::Device.set(STORAGE_KEY, name(is_dark));
        self.apply(is_dark, self.is_printing.get_untracked());
    }

    fn follow_system(self) {
        let follow = move || {
            let is_dark = match storage::Store::Device.get(STORAGE_KEY) {
                Some(chosen) => chosen == name(true),
                None => holds(PREFERS_DARK),
            };
            self.apply(is_dark, self.is_printing.get_untracked());
        };
        follow();
        on_media_change(PREFERS_DARK, follow);
        storage::on_change_elsewhere(STORAGE_KEY, follow);
    }

    /// Every browser sends the two events, while the page still has the screen's layout. Some also change the medium,
    /// once it has the paper's.
    fn follow_printer(self) {
        let set = move |is_printing| self.apply(self.is_dark.get_untracked(), is_printing);
        listen(&window(), "beforeprint", move || set(true));
        listen(&window(), "afterprint", move || set(false));
        on_media_change("print", move || set(holds("print")));
    }

    /// The attribute goes first, so that charts which redraw on the signals find the new colours.
    fn apply(self, is_dark: bool, is_printing: bool) {
        browser::set_root_attribute("data-theme", name(is_dark && !is_printing));
        self.is_dark.set(is_dark);
        self.is_printing.set(is_printing);
    }
}

fn name(is_dark: bool) -> &'static str {
    if is_dark { "dark" } else { "light" }
}

fn holds(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

fn on_media_change(query: &str, act: impl Fn() + 'static) {
    if let Ok(Some(list)) = window().match_media(query) {
        listen(&list, "change", act);
    }
}

/// For the life of the page.
fn listen(target: &EventTarget, event: &str, act: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(act).into_js_value();
    _ = target.add_event_listener_with_callback(event, listener.unchecked_ref());
}
