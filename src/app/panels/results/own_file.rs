//! The visitor's file, from its arrival to a log. A file that gives none never takes the place of one that did.

use std::sync::Arc;

use edgewise::foundation::plan::Single;
use edgewise::subjects::results::read::{Choices, ReadTask, Reading};
use edgewise::subjects::results::{self, Log, fields};
use leptos::prelude::*;
use leptos::task;

use crate::editor::Editor;
use crate::files::{Arrival, Kept, Vault, VaultFault};
use crate::live::{Derived, effect, unsubscribe_at_end};
use crate::pool;

const VAULT: Vault = Vault("results");

#[derive(Clone, PartialEq, Eq)]
pub struct File {
    /// Empty for pasted rows.
    pub name: String,
    pub task: ReadTask,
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
struct State {
    has_looked_in_the_vault: bool,
    /// The file that is on the device: the last that gave a log.
    kept: Option<File>,
    /// A newer file, or newer corrections, that have yet to give one.
    offered: Option<File>,
    /// The kept file's log, once it has been read.
    log: Option<Arc<Log>>,
    is_arriving: bool,
    /// How many answers from the vault are awaited.
    awaited: u32,
    mishap: Option<Mishap>,
}

thread_local! {
    // It outlives the panel, so that a file lasts for the visit even where storage is blocked.
    static STATE: ArcRwSignal<State> = ArcRwSignal::default();
}

fn state() -> State {
    unsubscribe_at_end();
    STATE.with(Get::get)
}

fn update(change: impl FnOnce(&mut State)) {
    STATE.with(|state| state.update(change));
}

/// The page counts as running until the vault has answered.
fn await_vault<T: 'static>(answer: impl Future<Output = T> + 'static, take: fn(&mut State, T)) {
    update(|state| state.awaited += 1);
    task::spawn_local(async move {
        let answer = answer.await;
        update(|state| {
            state.awaited -= 1;
            take(state, answer);
        });
    });
}

/// The name of the file that is on the device.
pub fn kept_name() -> Option<String> {
    Some(state().kept?.name)
}

pub fn kept_log() -> Option<Arc<Log>> {
    state().log
}

pub fn mishap() -> Option<Mishap> {
    state().mishap
}

pub fn receive(arrival: Arrival) {
    update(|state| {
        state.mishap = None;
        state.is_arriving = matches!(arrival, Arrival::Started);
        match arrival {
            Arrival::Started => {}
            Arrival::Bytes { name, bytes } => {
                state.offered = Some(File { name, task: ReadTask { bytes, choices: Choices::default() } });
            }
            Arrival::TooLarge { name } => state.mishap = Some(Mishap::TooLarge { name }),
            Arrival::Unopened { name } => state.mishap = Some(Mishap::Unopened { name }),
        }
    });
}

/// Reads the file in hand again, with one more correction.
pub fn correct(change: impl FnOnce(&mut Choices)) {
    update(|state| {
        state.offered = state.offered.take().or_else(|| state.kept.clone());
        if let Some(file) = &mut state.offered {
            change(&mut file.task.choices);
        }
    });
}

/// Goes back to the last good data.
pub fn dismiss() {
    update(|state| {
        state.offered = None;
        state.mishap = None;
    });
}

pub fn remove() {
    update(|state| *state = State { has_looked_in_the_vault: true, awaited: state.awaited, ..State::default() });
    await_vault(VAULT.remove(), |state, removal| state.mishap = removal.err().map(|_| Mishap::NotRemoved));
}

fn look_in_the_vault() {
    update(|state| state.has_looked_in_the_vault = true);
    await_vault(VAULT.get(), |state, found| match found {
        Ok(Some(Kept { name, bytes, choices })) if state.kept.is_none() => {
            state.kept = Some(File { name, task: ReadTask { bytes, choices: Choices::from_query(&choices) } });
        }
        Err(VaultFault::NewerFormat) => state.mishap = Some(Mishap::NewerFormat),
        Ok(_) | Err(VaultFault::Refused) => {}
    });
}

fn keep(file: File) {
    let kept = Kept { name: file.name.clone(), bytes: file.task.bytes.clone(), choices: file.task.choices.to_query() };
    update(|state| {
        state.kept = Some(file);
        state.offered = None;
    });
    await_vault(async move { VAULT.put(&kept).await }, |state, outcome| {
        if outcome.is_err() {
            state.mishap = Some(Mishap::NotKept);
        }
    });
}

#[derive(Clone, Copy)]
pub struct OwnFile {
    /// The file that is being read, or was read last, if it is of any concern to what is on show.
    pub in_hand: Derived<Option<File>>,
    /// What was made of it. Through a correction, the last reading stays up.
    pub reading: Derived<Option<Arc<Reading>>>,
    pub is_busy: Derived<bool>,
}

impl OwnFile {
    /// Reads files for as long as the calling panel lives.
    pub fn follow() -> Self {
        let editor = Editor::current();
        if !untrack(state).has_looked_in_the_vault {
            look_in_the_vault();
        }
        let is_on_show = Derived::new(move || editor.choice(&fields::SOURCE).is_none());
        let in_hand = Derived::new(move || {
            let State { offered, kept, .. } = state();
            offered.or(kept.filter(|_| is_on_show.get()))
        });
        let answers = pool::compute::<Single<ReadTask>>(move || Some(in_hand.get()?.task));

        effect(move || {
            let file = in_hand.get();
            let (Some(file), Some(answer)) = (file, answers.current()) else { return };
            let Ok(log) = &answer.report.log else { return };
            let is_offered = untrack(state).offered.is_some();
            update(|state| state.log = Some(log.clone()));
            if is_offered {
                if !is_on_show.get_untracked() {
                    untrack(|| editor.adjust(results::show_file));
                }
                keep(file);
            }
        });

        let reading = Derived::new(move || {
            let file = in_hand.get()?;
            let answer = answers.last()?;
            (answer.input.bytes == file.task.bytes).then(|| answer.report.clone())
        });
        let is_busy = Derived::new(move || {
            let State { is_arriving, awaited, offered, log, .. } = state();
            let has_file = in_hand.with(Option::is_some);
            let is_refused = answers.current().is_some_and(|answer| answer.report.log.is_err());
            is_arriving || awaited > 0 || (has_file && !is_refused && (offered.is_some() || log.is_none()))
        });
        Self { in_hand, reading, is_busy }
    }
}
