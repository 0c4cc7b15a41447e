//! What every kind of worker does: it announces its build, then answers one task at a time.

use edgewise::job::{Cache, Handler, dispatch};
use js_sys::{Array, ArrayBuffer, Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// A reply is the task's part, and the size of the worker's memory.
pub fn serve(handlers: &'static [&[Handler]]) {
    let mut cache = Cache::default();
    // An error thrown here reaches the page, which replaces the worker.
    let on_task = Closure::<dyn FnMut(_) -> Result<(), JsValue>>::new(move |event: MessageEvent| {
        let request = Uint8Array::new(&event.data()).to_vec();
        let part = Uint8Array::from(dispatch(handlers, request, &mut cache).map_err(JsError::from)?.as_slice());
        let reply = Array::of2(&part, &memory_size().into());
        scope().post_message_with_transfer(&reply, &Array::of1(&part.buffer()))
    });
    scope().set_onmessage(Some(on_task.into_js_value().unchecked_ref()));
    scope().post_message(&edgewise::BUILD_ID.into()).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn memory_size() -> u32 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length()
}
