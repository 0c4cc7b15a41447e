//! The bridge to one web worker. Dropping it ends the worker.
//!
//! A worker says whether it holds its lock, then its build once it has loaded, and then one answer for each task.

use std::cell::Cell;
use std::time::Duration;

use edgewise_core::job::WorkerKind;
use edgewise_headless::schedule::Event;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::document;
use leptos::task;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions};

use crate::browser::Timer;

/// The loader is tiny and speaks at once, so a worker that is silent for this long has died before it could be watched.
const FIRST_WORD_GRACE: Duration = Duration::from_secs(8);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, granted: &JsValue) -> Result<Promise, JsValue>;
}

pub struct Bridge {
    worker: Worker,
    _handlers: [Closure<dyn Fn(JsValue)>; 2],
}

impl Bridge {
    /// `hear` may still get `Died` after the bridge is dropped.
    pub fn spawn(kind: WorkerKind, hear: impl Fn(Event) + Copy + 'static) -> Result<Self, JsValue> {
        // The name tells the loader which program to fetch. The worker also holds a lock of this name for as long as it
        // lives, and other tabs share the locks.
        let name = format!("{}:edgewise-{}", kind.name, js_sys::Math::random());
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

        let silence = Cell::new(Some(Timer::new(FIRST_WORD_GRACE, move || hear(Event::Died))));
        let on_message = Closure::new(move |event: JsValue| {
            silence.set(None);
            let data = event.unchecked_into::<MessageEvent>().data();
            match (data.as_bool(), data.as_string()) {
                (Some(true), _) => when_lock_is_freed(&name, move || hear(Event::Died)),
                // Without its lock, only a death that raises an error is noticed.
                (Some(false), _) => {}
                (_, Some(build)) => hear(Event::Ready { build }),
                (None, None) => hear(answer_in(&data.unchecked_into())),
            }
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
        let request = Uint8Array::from(request);
        _ = self.worker.post_message_with_transfer(&request, &Array::of1(&request.buffer()));
    }
}

fn when_lock_is_freed(name: &str, act: impl FnOnce() + 'static) {
    if let Ok(request) = request_lock(name, &Closure::once_into_js(act)) {
        // A refusal that nobody awaits would be reported as an error of the page.
        task::spawn_local(async move { _ = request.await });
    }
}

fn answer_in(reply: &Array) -> Event {
    let part = Uint8Array::new(&reply.get(0)).to_vec();
    let memory = reply.get(1).as_f64().unwrap_or_default() as usize;
    Event::Answer { part, memory }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
