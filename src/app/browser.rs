//! Browser services that may be missing or refused. None of them can stop the app.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

/// The browser reads a download's address after the click, at a time of its own choosing.
const DOWNLOAD_GRACE: Duration = Duration::from_secs(60);

#[wasm_bindgen]
extern "C" {
    // web-sys cannot catch the error from a page that has no clipboard.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let Ok(writing) = write_text(text) else { return false };
    writing.await.is_ok()
}

pub fn set_root_attribute(name: &str, value: &str) {
    _ = document().document_element().map(|root| root.set_attribute(name, value));
}

pub fn toggle_root_attribute(name: &str, is_on: bool) {
    if let Some(root) = document().document_element() {
        _ = root.toggle_attribute_with_force(name, is_on);
    }
}

/// A random number in the range, other than `old`.
pub fn another(old: u32, range: std::ops::Range<u32>) -> u32 {
    let size = range.end - range.start;
    range.start
        + (old.saturating_sub(range.start) % size + 1 + getrandom::u32().unwrap_or_default() % (size - 1)) % size
}

pub fn fresh_seed() -> u32 {
    another(0, 0..1 << 30)
}

/// If a button is gone by the next frame and nothing else has taken the focus, it goes to what held the button.
pub fn keep_the_focus_near(button: web_sys::Element) {
    let lineage: Vec<_> = std::iter::successors(Some(button), |element| element.parent_element()).collect();
    request_animation_frame(move || {
        let is_lost = document().active_element() == document().body().map(Into::into);
        let nearest = lineage.iter().position(|element| element.is_connected());
        if let Some(nearest @ 1..) = nearest.filter(|_| is_lost) {
            let holder: &web_sys::HtmlElement = lineage[nearest].unchecked_ref();
            holder.set_tab_index(-1);
            _ = holder.focus();
        }
    });
}

/// Moves the focus to the first element that a selector finds.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

/// Brings the first element that a selector finds to the top of the window.
pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view();
    }
}

/// The second of a double click would answer a question that has not been seen.
pub fn is_second_click(event: &web_sys::MouseEvent) -> bool {
    event.detail() > 1
}

pub fn prefers_less_motion() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

pub fn milliseconds() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn save_text(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save_bytes(name, media_type, text.as_bytes())
}

pub fn save_bytes(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let address = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?;
    let saved = save_address(name, &address);
    set_timeout(move || _ = Url::revoke_object_url(&address), DOWNLOAD_GRACE);
    saved
}

pub fn save_address(name: &str, address: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_download(name);
    anchor.set_href(address);
    anchor.click();
    Ok(())
}

/// A callback that is due later, and is called off when this is dropped.
pub struct Timer(Option<TimeoutHandle>);

impl Timer {
    pub fn new(delay: Duration, callback: impl FnOnce() + 'static) -> Self {
        Self(set_timeout_with_handle(callback, delay).ok())
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        if let Some(handle) = self.0 {
            handle.clear();
        }
    }
}
