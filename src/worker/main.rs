//! A web worker: it announces its build, then answers one task at a time.

use edgewise::job::{self, Cache};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn main() {
    let mut cache = Cache::default();
    // An error thrown here reaches the page, which replaces the worker.
    let on_task = Closure::<dyn FnMut(_) -> Result<(), JsValue>>::new(move |event: MessageEvent| {
        let answer = job::answer(Uint8Array::new(&event.data()).to_vec(), &mut cache).map_err(JsError::from)?;
        scope().post_message(&Uint8Array::from(answer.as_slice()))
    });
    scope().set_onmessage(Some(on_task.into_js_value().unchecked_ref()));
    scope().post_message(&edgewise::BUILD_ID.into()).unwrap_throw();
}
