//! A panel's files: those on the device, and the one that has just come. A link names one by its id.

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use edgewise::link::{FILE, Link};
use edgewise::plan::DataSet;
use leptos::prelude::*;
use leptos::task;
use wasm_bindgen::JsValue;

use super::intake::Arrival;
use super::store::{File, Listed, Listing, Store};
use crate::editor::Editor;
use crate::live::unsubscribe_at_end;
use crate::{browser, storage};

/// A tab changes this in local storage when it changes the files, which is how the other tabs hear of it.
pub(super) const CHANGE_KEY: &str = "edgewise.files";

pub(super) fn announce_change() {
    storage::Store::Device.set(CHANGE_KEY, &js_sys::Math::random().to_string());
}

/// What went wrong before any reading, or with the device's storage.
#[derive(Clone, PartialEq)]
pub enum Mishap {
    TooLarge { name: String },
    Unopened { name: String },
    NotKept,
    NotRemoved,
    NewerFormat,
}

#[derive(Clone, Default)]
pub(super) struct State {
    stored: Vec<Listed>,
    /// Those that the device has yet to take, or has refused. They last for the visit.
    unstored: Vec<File>,
    /// What a link with no id means: the newest when the page first looked.
    newest_at_first: Option<String>,
    /// The bytes of one stored file, by its part of the id.
    loaded: Option<(String, Arc<[u8]>)>,
    /// A file that has come, and has yet to give data or a question. It never takes the place of one that did.
    pub offered: Option<File>,
    /// What the file on show gave, with its part of the id.
    pub data: Option<(String, DataSet)>,
    /// Counts the files that have started to come, so that a slow one cannot overtake a later one.
    arrivals: u32,
    is_arriving: bool,
    /// How many answers from the store are awaited.
    awaited: u32,
    mishap: Option<Mishap>,
}

thread_local! {
    // They outlive the panels, so that a file lasts for the visit even where storage is blocked.
    static STATES: RefCell<Vec<(&'static str, ArcRwSignal<State>)>> = RefCell::default();
}

/// The place of one panel's files, and how that panel's link chooses one.
#[derive(Clone, Copy)]
pub struct Library {
    pub panel: &'static str,
    pub is_on_show: fn(Editor) -> bool,
    pub show: fn(&mut Link),
    pub hide: fn(&mut Link),
}

impl State {
    fn all(&self) -> impl Iterator<Item = &Listed> {
        self.stored.iter().chain(self.unstored.iter().map(|file| &file.listed))
    }

    pub fn bytes_of(&self, listed: &Listed) -> Option<Arc<[u8]>> {
        let loaded = self.loaded.iter().map(|(file, bytes)| (file.as_str(), bytes));
        let mut held = loaded.chain(self.unstored.iter().map(|file| (file.listed.file(), &file.bytes)));
        held.find(|(file, _)| *file == listed.file()).map(|(_, bytes)| bytes.clone())
    }

    pub fn is_busy(&self) -> bool {
        self.is_arriving || self.awaited > 0
    }

    fn take_listing(&mut self, listing: Result<Listing, JsValue>) {
        let Ok(Listing { files, has_newer }) = listing else { return };
        self.unstored.retain(|file| files.iter().all(|stored| stored.id != file.listed.id));
        self.stored = files;
        let newest = self.all().max_by(|one, other| one.at.total_cmp(&other.at)).map(|listed| listed.id.clone());
        self.newest_at_first = self.newest_at_first.take().or(newest);
        self.mishap = self.mishap.take().or(has_newer.then_some(Mishap::NewerFormat));
    }
}

impl Library {
    fn signal(self) -> ArcRwSignal<State> {
        STATES.with_borrow_mut(|states| {
            if let Some((_, state)) = states.iter().find(|(name, _)| *name == self.panel) {
                return state.clone();
            }
            let state = ArcRwSignal::default();
            states.push((self.panel, state.clone()));
            state
        })
    }

    pub(super) fn read<T>(self, read: impl FnOnce(&State) -> T) -> T {
        unsubscribe_at_end();
        self.signal().with(read)
    }

    pub(super) fn update(self, change: impl FnOnce(&mut State)) {
        self.signal().update(change);
    }

    /// The page counts as running until the store has answered.
    fn await_store<T: 'static>(
        self,
        answer: impl Future<Output = T> + 'static,
        take: impl FnOnce(&mut State, T) + 'static,
    ) {
        self.update(|state| state.awaited += 1);
        task::spawn_local(async move {
            let answer = answer.await;
            self.update(|state| {
                state.awaited -= 1;
                take(state, answer);
            });
        });
    }

    /// Makes a change to the store, tells the other tabs, and lists what there now is.
    fn change_store(self, change: impl Future<Output = Result<(), JsValue>> + 'static, failure: Mishap) {
        let changed = async move {
            let outcome = change.await;
            announce_change();
            (outcome, Store(self.panel).list().await)
        };
        self.await_store(changed, |state, (outcome, listing)| {
            state.take_listing(listing);
            state.mishap = outcome.err().map(|_| failure).or(state.mishap.take());
        });
    }

    pub(super) fn list(self) {
        self.await_store(Store(self.panel).list(), State::take_listing);
    }

    pub(super) fn load(self, listed: Listed) {
        let file = listed.file().to_owned();
        self.await_store(async move { Store(self.panel).bytes(listed.file()).await }, |state, bytes| match bytes {
            Ok(Some(bytes)) => state.loaded = Some((file, bytes)),
            Ok(None) | Err(_) => state.stored.retain(|stored| stored.file() != file),
        });
    }

    /// The one that the link names, if it is on this device.
    pub fn on_show(self, editor: Editor) -> Option<Listed> {
        let id = editor.value(FILE).or_else(|| self.read(|state| state.newest_at_first.clone()));
        let id = id.filter(|_| (self.is_on_show)(editor))?;
        self.read(|state| state.all().find(|listed| listed.id == id).cloned())
    }

    /// Each file as it was last corrected, newest first.
    pub fn kept(self) -> Vec<Listed> {
        let mut all: Vec<_> = self.read(|state| state.all().cloned().collect());
        all.sort_by(|one, other| other.at.total_cmp(&one.at));
        let mut kept: Vec<Listed> = Vec::new();
        for listed in all {
            if kept.iter().all(|newer| newer.file() != listed.file()) {
                kept.push(listed);
            }
        }
        kept
    }

    pub fn data_set(self) -> Option<DataSet> {
        self.read(|state| Some(state.data.as_ref()?.1.clone()))
    }

    pub fn data<Data: Any + Send + Sync>(self) -> Option<Arc<Data>> {
        self.data_set()?.downcast().ok()
    }

    pub fn mishap(self) -> Option<Mishap> {
        self.read(|state| state.mishap.clone())
    }

    /// Notes that a file is on its way, and gives the way to take it in.
    pub(super) fn await_file(self) -> impl FnOnce(Arrival) {
        let mut number = 0;
        self.update(|state| {
            state.arrivals += 1;
            state.is_arriving = true;
            state.mishap = None;
            number = state.arrivals;
        });
        move |arrival| {
            self.update(|state| {
                if state.arrivals != number {
                    return;
                }
                state.is_arriving = false;
                match arrival {
                    Ok(file) => state.offered = Some(file),
                    Err(mishap) => state.mishap = Some(mishap),
                }
            });
        }
    }

    /// Shows a file, so that Undo and Back return to what was on show.
    pub fn open(self, editor: Editor, listed: &Listed) {
        let mut link = untrack(|| editor.link());
        if untrack(|| self.on_show(editor)).is_none_or(|shown| shown.file() != listed.file()) {
            (self.show)(&mut link);
        }
        link.set(FILE, &listed.id);
        editor.visit(&link);
    }

    pub(super) fn keep(self, editor: Editor, file: File) {
        self.update(|state| {
            state.offered = None;
            state.loaded = Some((file.listed.file().to_owned(), file.bytes.clone()));
            state.unstored.push(file.clone());
        });
        self.open(editor, &file.listed);
        storage::ask_to_keep();
        // On a phone, the answer is far above the button that chose the file.
        browser::scroll_to("body");
        self.change_store(async move { Store(self.panel).add(&file).await }, Mishap::NotKept);
    }

    /// Reads the file in hand again, with its corrections respelled.
    pub fn correct(self, editor: Editor, respell: impl FnOnce(&str) -> String) {
        if let Some(File { listed, bytes }) = untrack(|| self.read(|state| state.offered.clone())) {
            let listed = listed.with_choices(respell(&listed.choices));
            return self.update(|state| state.offered = Some(File { listed, bytes }));
        }
        let Some(shown) = untrack(|| self.on_show(editor)) else { return };
        let Some(bytes) = untrack(|| self.read(|state| state.bytes_of(&shown))) else { return };
        let listed = shown.with_choices(respell(&shown.choices));
        self.update(|state| state.unstored.push(File { listed: listed.clone(), bytes }));
        self.open(editor, &listed);
        self.change_store(async move { Store(self.panel).revise(&listed).await }, Mishap::NotKept);
    }

    /// Lets go of a file that gave no data.
    pub fn dismiss(self) {
        self.update(|state| {
            state.offered = None;
            state.mishap = None;
        });
    }

    pub fn remove(self, editor: Editor, listed: &Listed) {
        let file = listed.file().to_owned();
        if untrack(|| self.on_show(editor)).is_some_and(|shown| shown.file() == file) {
            editor.adjust(|link| {
                link.remove(FILE);
                (self.hide)(link);
            });
        }
        editor.forget_file(&file);
        self.update(|state| {
            state.stored.retain(|stored| stored.file() != file);
            state.unstored.retain(|unstored| unstored.listed.file() != file);
            state.loaded.take_if(|(loaded, _)| *loaded == file);
            state.data.take_if(|(read, _)| *read == file);
            state.mishap = None;
        });
        self.change_store(async move { Store(self.panel).remove(&file).await }, Mishap::NotRemoved);
    }
}
