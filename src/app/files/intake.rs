//! The three ways in: choosing a file, dropping one anywhere on the page, and pasting rows.

use std::sync::Arc;

use edgewise::subjects::results::read::MOST_BYTES;
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::{ev, task};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, File, FileList, HtmlInputElement, InputEvent};

use crate::text::files as text;

pub enum Arrival {
    /// Its bytes, or word of why not, will follow.
    Started,
    /// The name is empty for pasted text.
    Bytes {
        name: String,
        bytes: Arc<[u8]>,
    },
    TooLarge {
        name: String,
    },
    /// It is a folder, or the browser could not open it.
    Unopened {
        name: String,
    },
}

pub fn intake(receive: fn(Arrival)) -> AnyView {
    let take = move |files: Option<FileList>| {
        if let Some(file) = files.and_then(|files| files.get(0)) {
            receive(Arrival::Started);
            task::spawn_local(async move { receive(read(&file).await) });
        }
    };
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        take(input.files());
        // Choosing the same file again, after mending it, must count as a change.
        input.set_value("");
    };
    let take_text = move |event: &Event| {
        let rows = event_target_value(event);
        if !rows.trim().is_empty() {
            receive(Arrival::Bytes { name: String::new(), bytes: rows.into_bytes().into() });
        }
    };
    // Typed rows are read when the box is left, and pasted ones at once.
    let paste = move |event: Event| {
        if event.dyn_ref::<InputEvent>().is_some_and(|input| input.input_type() == "insertFromPaste") {
            take_text(&event);
        }
    };
    accept_drops(take);

    view! {
        <div class="intake">
            <label class="button">{text::CHOOSE.live()} <input type="file" on:change=choose /></label>
            <span>{text::OR_DROP.live()}</span>
            <textarea
                rows="2"
                wrap="off"
                spellcheck="false"
                aria-label=text::PASTE.live()
                placeholder=text::PASTE.live()
                on:input=paste
                on:change=move |event| take_text(&event)
            />
        </div>
    }
    .into_any()
}

fn accept_drops(take: impl Fn(Option<FileList>) + 'static) {
    let has_files =
        |event: &DragEvent| event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
    let listeners = [
        window_event_listener(ev::dragover, move |event| {
            if has_files(&event) {
                event.prevent_default();
            }
        }),
        window_event_listener(ev::drop, move |event| {
            if has_files(&event) {
                event.prevent_default();
                take(event.data_transfer().and_then(|data| data.files()));
            }
        }),
    ];
    on_cleanup(move || {
        for listener in listeners {
            listener.remove();
        }
    });
}

async fn read(file: &File) -> Arrival {
    let name = file.name();
    if file.size() > MOST_BYTES as f64 {
        return Arrival::TooLarge { name };
    }
    match file.array_buffer().await {
        Ok(buffer) => Arrival::Bytes { name, bytes: Uint8Array::new(&buffer).to_vec().into() },
        Err(_) => Arrival::Unopened { name },
    }
}
