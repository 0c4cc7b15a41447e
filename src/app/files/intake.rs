//! The three ways in: choosing a file, dropping one anywhere on the page, and pasting rows.

use std::sync::Arc;

use edgewise::link::Link;
use edgewise::sheet::{Decoding, MOST_BYTES};
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::{ev, task};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, FileList, HtmlInputElement, HtmlTextAreaElement, InputEvent};

use super::{File, Library, Mishap};
use crate::live::{Derived, effect};
use crate::text::{Language, files as text, language};

pub(super) type Arrival = Result<File, Mishap>;

pub fn intake(library: Library) -> AnyView {
    let take = move |files: Option<FileList>| {
        if let Some(file) = files.and_then(|files| files.get(0)) {
            let receive = library.await_file();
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
            library.await_file()(Ok(File::new(String::new(), rows.into_bytes().into(), String::new())));
        }
    };
    // Typed rows are read when the box is left, and pasted ones at once.
    let paste = move |event: Event| {
        if event.dyn_ref::<InputEvent>().is_some_and(|input| input.input_type() == "insertFromPaste") {
            take_text(&event);
        }
    };
    accept_drops(take);
    // Rows that have become a file stay in no box, so that removing the file removes them.
    let rows_box = NodeRef::<leptos::html::Textarea>::new();
    let kept = Derived::new(move || library.kept());
    effect(move || {
        kept.with(|_| ());
        rows_box.get_untracked().inspect(|rows_box: &HtmlTextAreaElement| rows_box.set_value(""));
    });

    view! {
        <div class="intake">
            <label class="button">{text::CHOOSE.live()} <input type="file" on:change=choose /></label>
            <span>{text::OR_DROP.live()}</span>
            <textarea
                node_ref=rows_box
                rows="1"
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

async fn read(file: &web_sys::File) -> Arrival {
    let name = file.name();
    if file.size() > MOST_BYTES as f64 {
        return Err(Mishap::TooLarge { name });
    }
    match contents(file).await {
        Some(bytes) => Ok(File::new(name, bytes, first_choices())),
        None => Err(Mishap::Unopened { name }),
    }
}

/// A piece at a time, so that the browser never holds a second copy of a large file.
async fn contents(file: &web_sys::File) -> Option<Arc<[u8]>> {
    const PIECE: usize = 1 << 21;
    let mut bytes: Arc<[u8]> = std::iter::repeat_n(0, file.size() as usize).collect();
    for (start, piece) in (0..).step_by(PIECE).zip(Arc::get_mut(&mut bytes)?.chunks_mut(PIECE)) {
        let slice = file.slice_with_i32_and_i32(start, start + piece.len() as i32).ok()?;
        let array = Uint8Array::new(&slice.array_buffer().await.ok()?);
        (array.length() as usize == piece.len()).then(|| array.copy_to(piece))?;
    }
    Some(bytes)
}

/// With one copy and not two, since a file may be large.
pub(super) fn copied(array: &Uint8Array) -> Arc<[u8]> {
    let mut bytes: Arc<[u8]> = std::iter::repeat_n(0, array.length() as usize).collect();
    if let Some(bytes) = Arc::get_mut(&mut bytes) {
        array.copy_to(bytes);
    }
    bytes
}

/// The visitor's language is a hint at the encoding.
fn first_choices() -> String {
    let language = match untrack(language) {
        Language::Japanese => Some(Language::Japanese.tag().to_owned()),
        Language::English => window().navigator().language(),
    };
    let mut choices = Link::default();
    Decoding { encoding: None, language }.write(&mut choices);
    choices.query()
}
