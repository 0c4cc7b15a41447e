//! A panel's file, from its arrival to its data. A file that gives none never takes the place of one that did.

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use edgewise::foundation::link::Link;
use edgewise::foundation::plan::{DataSet, SharedPlan, Single};
use edgewise::foundation::work::Work;
use leptos::prelude::*;
use leptos::task;

use super::{Arrival, Kept, Vault, VaultFault};
use crate::editor::Editor;
use crate::live::{Derived, effect, unsubscribe_at_end};
use crate::pool;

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
struct State {
    has_looked_in_the_vault: bool,
    /// The file that is on the device: the last that gave data.
    kept: Option<Kept>,
    /// A newer file, or newer corrections, that have yet to give any.
    offered: Option<Kept>,
    /// The kept file's data, once it has been read.
    data: Option<DataSet>,
    is_arriving: bool,
    /// How many answers from the vault are awaited.
    awaited: u32,
    mishap: Option<Mishap>,
}

thread_local! {
    // They outlive the panels, so that a file lasts for the visit even where storage is blocked.
    static STATES: RefCell<Vec<(&'static str, ArcRwSignal<State>)>> = RefCell::default();
}

/// The place of one panel's file, and how that panel's link chooses it.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub vault: Vault,
    pub is_on_show: fn(Editor) -> bool,
    pub show: fn(&mut Link),
    pub hide: fn(&mut Link),
}

/// What a panel's reader makes of the file in hand.
pub struct OwnFile<Reading> {
    /// The file that is being read, or was read last, if it is of any concern to what is on show.
    pub in_hand: Derived<Option<Kept>>,
    /// Through a correction, the last reading stays up.
    pub reading: Derived<Option<Arc<Reading>>>,
    pub is_busy: Derived<bool>,
    pub is_refused: Derived<bool>,
}

impl<Reading> Clone for OwnFile<Reading> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Reading> Copy for OwnFile<Reading> {}

impl Shelf {
    fn signal(self) -> ArcRwSignal<State> {
        STATES.with_borrow_mut(|states| {
            if let Some((_, state)) = states.iter().find(|(name, _)| *name == self.vault.0) {
                return state.clone();
            }
            let state = ArcRwSignal::default();
            states.push((self.vault.0, state.clone()));
            state
        })
    }

    fn state(self) -> State {
        unsubscribe_at_end();
        self.signal().get()
    }

    fn update(self, change: impl FnOnce(&mut State)) {
        self.signal().update(change);
    }

    /// The page counts as running until the vault has answered.
    fn await_vault<T: 'static>(self, answer: impl Future<Output = T> + 'static, take: fn(&mut State, T)) {
        self.update(|state| state.awaited += 1);
        task::spawn_local(async move {
            let answer = answer.await;
            self.update(|state| {
                state.awaited -= 1;
                take(state, answer);
            });
        });
    }

    /// The name of the file that is on the device.
    pub fn kept_name(self) -> Option<String> {
        Some(self.state().kept?.name)
    }

    pub fn data_set(self) -> Option<DataSet> {
        self.state().data
    }

    pub fn data<Data: Any + Send + Sync>(self) -> Option<Arc<Data>> {
        self.data_set()?.downcast().ok()
    }

    pub fn mishap(self) -> Option<Mishap> {
        self.state().mishap
    }

    pub fn receive(self, arrival: Arrival) {
        self.update(|state| {
            state.mishap = None;
            state.is_arriving = matches!(arrival, Arrival::Started);
            match arrival {
                Arrival::Started => {}
                Arrival::Bytes { name, bytes } => state.offered = Some(Kept { name, bytes, choices: String::new() }),
                Arrival::TooLarge { name } => state.mishap = Some(Mishap::TooLarge { name }),
                Arrival::Unopened { name } => state.mishap = Some(Mishap::Unopened { name }),
            }
        });
    }

    /// Reads the file in hand again, with its corrections respelled.
    pub fn correct(self, respell: impl FnOnce(&str) -> String) {
        self.update(|state| {
            state.offered = state.offered.take().or_else(|| state.kept.clone());
            if let Some(file) = &mut state.offered {
                file.choices = respell(&file.choices);
            }
        });
    }

    /// Goes back to the last good data.
    pub fn dismiss(self) {
        self.update(|state| {
            state.offered = None;
            state.mishap = None;
        });
    }

    pub fn remove(self) {
        self.update(|state| {
            *state = State { has_looked_in_the_vault: true, awaited: state.awaited, ..State::default() }
        });
        self.await_vault(self.vault.remove(), |state, removal| {
            state.mishap = removal.err().map(|_| Mishap::NotRemoved)
        });
    }

    fn look_in_the_vault(self) {
        self.update(|state| state.has_looked_in_the_vault = true);
        self.await_vault(self.vault.get(), |state, found| match found {
            Ok(Some(file)) if state.kept.is_none() => state.kept = Some(file),
            Err(VaultFault::NewerFormat) => state.mishap = Some(Mishap::NewerFormat),
            Ok(_) | Err(VaultFault::Refused) => {}
        });
    }

    fn keep(self, file: Kept) {
        self.update(|state| {
            state.kept = Some(file.clone());
            state.offered = None;
        });
        self.await_vault(async move { self.vault.put(&file).await }, |state, outcome| {
            if outcome.is_err() {
                state.mishap = Some(Mishap::NotKept);
            }
        });
    }

    /// Reads files for as long as the calling panel lives.
    pub fn follow<Task, Reading>(self, reader: Reader<Task, Reading>) -> OwnFile<Reading>
    where
        Task: Work<Part = Arc<Reading>> + Clone + PartialEq + 'static,
        Single<Task>: SharedPlan<Input = Task, Report = Arc<Reading>>,
        Reading: PartialEq + Send + Sync + 'static,
    {
        let Reader { task, bytes, data } = reader;
        let editor = Editor::current();
        if !untrack(|| self.state()).has_looked_in_the_vault {
            self.look_in_the_vault();
        }
        let is_on_show = Derived::new(move || (self.is_on_show)(editor));
        let in_hand = Derived::new(move || {
            let State { offered, kept, .. } = self.state();
            offered.or(kept.filter(|_| is_on_show.get()))
        });
        let answers = pool::compute::<Single<Task>>(move || Some(task(&in_hand.get()?)));

        effect(move || {
            let file = in_hand.get();
            let (Some(file), Some(answer)) = (file, answers.current()) else { return };
            let Some(data) = data(&answer.report) else { return };
            let is_offered = untrack(|| self.state()).offered.is_some();
            self.update(|state| state.data = Some(data));
            if is_offered {
                if !is_on_show.get_untracked() {
                    untrack(|| editor.adjust(self.show));
                }
                self.keep(file);
            }
        });

        let reading = Derived::new(move || {
            let file = in_hand.get()?;
            let answer = answers.last()?;
            (*bytes(&answer.input) == file.bytes).then(|| answer.report.clone())
        });
        let is_busy = Derived::new(move || {
            let state = self.state();
            let has_file = in_hand.with(Option::is_some);
            let is_refused = answers.current().is_some_and(|answer| data(&answer.report).is_none());
            let awaits_data = state.offered.is_some() || state.data.is_none();
            state.is_arriving || state.awaited > 0 || (has_file && !is_refused && awaits_data)
        });
        let is_refused = Derived::new(move || reading.get().is_some_and(|reading| data(&reading).is_none()));
        OwnFile { in_hand, reading, is_busy, is_refused }
    }
}

/// How a panel reads a file.
pub struct Reader<Task, Reading> {
    pub task: fn(&Kept) -> Task,
    /// The file that a task is about.
    pub bytes: fn(&Task) -> &Arc<[u8]>,
    pub data: fn(&Reading) -> Option<DataSet>,
}
