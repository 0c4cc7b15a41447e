//! The bridge to one web worker. Dropping it ends the worker.

use js_sys::Uint8Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, granted: &JsValue) -> Result<JsValue, JsValue>;
}

pub enum Event {
    Ready { build: String },
    Answer(Vec<u8>),
    Died,
}

pub struct Bridge {
    worker: Worker,
    _handlers: [Closure<dyn Fn(JsValue)>; 2],
}

impl Bridge {
    /// `hear` may still get `Died` after the bridge is dropped.
    pub fn spawn(hear: impl Fn(Event) + Copy + 'static) -> Result<Self, JsValue> {
        // The worker holds a lock of this name for as long as it lives. Other tabs share the names.
        let name = format!("edgewise-{}", js_sys::Math::random());
        let options = WorkerOptions::new();
        options.set_name(&name);
        // `scripts/stamp` names a release, and its service worker keeps the workers' files under that name.
        let stamp = document()
            .document_element()
            .and_then(|root| root.get_attribute("data-build"))
            .filter(|stamp| !stamp.is_empty());
        let worker = Worker::new_with_options(
            &format!("./worker-loader.js?{}", stamp.as_deref().unwrap_or(edgewise::BUILD_ID)),
            &options,
        )?;

        let on_message = Closure::new(move |event: JsValue| {
            let data = event.unchecked_into::<MessageEvent>().data();
            let Some(build) = data.as_string() else { return hear(Event::Answer(Uint8Array::new(&data).to_vec())) };
            // Without locks, as on plain HTTP, only deaths that raise an error are noticed.
            _ = request_lock(&name, &Closure::once_into_js(move || hear(Event::Died)));
            hear(Event::Ready { build });
        });
        let on_error = Closure::new(move |event: JsValue| {
            event.unchecked_into::<web_sys::Event>().prevent_default();
            hear(Event::Died);
        });
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self { worker, _handlers: [on_message, on_error] })
    }

    /// Bytes can always be posted, and a dead worker is heard of through its events.
    pub fn send(&self, request: &[u8]) {
        _ = self.worker.post_message(&Uint8Array::from(request));
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
