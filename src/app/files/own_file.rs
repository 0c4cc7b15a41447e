//! From the file in hand to what a panel's reader makes of it.

use std::sync::Arc;

use edgewise::plan::{DataSet, SharedPlan, Single};
use edgewise_core::job::Work;
use leptos::prelude::*;

use super::library::CHANGE_KEY;
use super::{File, Library};
use crate::editor::Editor;
use crate::live::{Derived, effect};
use crate::{pool, storage};

/// How a panel reads a file.
pub struct Reader<Task, Reading> {
    pub task: fn(&File) -> Task,
    /// The file that a task is about.
    pub bytes: fn(&Task) -> &Arc<[u8]>,
    pub data: fn(&Reading) -> Option<DataSet>,
    pub asks: fn(&Reading) -> bool,
}

pub struct OwnFile<Reading> {
    pub library: Library,
    /// The file that has just come, or else the one on show.
    pub in_hand: Derived<Option<File>>,
    /// Through a correction, the last reading stays up.
    pub reading: Derived<Option<Arc<Reading>>>,
    pub is_busy: Derived<bool>,
    /// It gives no data as it is: it has a fault, or asks a question.
    pub needs_help: Derived<bool>,
    /// The link names a file that is not on this device.
    pub is_missing: Derived<bool>,
}

impl<Reading> Clone for OwnFile<Reading> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Reading> Copy for OwnFile<Reading> {}

impl Library {
    /// Reads files for as long as the calling panel lives.
    pub fn follow<Task, Reading>(self, reader: Reader<Task, Reading>) -> OwnFile<Reading>
    where
        Task: Work<Part = Arc<Reading>> + Clone + PartialEq + 'static,
        Single<Task>: SharedPlan<Input = Task, Report = Arc<Reading>>,
        Reading: PartialEq + Send + Sync + 'static,
    {
        let Reader { task, bytes, data, asks } = reader;
        let editor = Editor::current();
        // For the panel's pin.
        provide_context(self);
        self.follow_store();
        let on_show = Derived::new(move || self.on_show(editor));
        let offered = Derived::new(move || self.read(|state| state.offered.clone()));
        let shown = Derived::new(move || {
            let listed = on_show.get()?;
            Some(File { bytes: self.read(|state| state.bytes_of(&listed))?, listed })
        });
        effect(move || {
            if let Some(listed) = on_show.get().filter(|_| shown.with(Option::is_none)) {
                untrack(|| self.load(listed));
            }
        });
        let in_hand = Derived::new(move || offered.get().or_else(|| shown.get()));
        let answers = pool::compute::<Single<Task>>(move || Some(task(&in_hand.get()?)));

        // What one file gave is never shown for another.
        effect(move || {
            let file = on_show.get().map(|listed| listed.file().to_owned());
            self.update(|state| _ = state.data.take_if(|(read, _)| Some(&*read) != file.as_ref()));
        });
        let taken = RwSignal::new(None);
        effect(move || {
            let (Some(file), Some(answer)) = (in_hand.get(), answers.current()) else { return };
            let data = data(&answer.report);
            let is_offered = offered.with_untracked(Option::is_some);
            taken.set(Some(file.listed.id.clone()));
            if is_offered && data.is_none() && !asks(&answer.report) {
                return;
            }
            self.update(|state| state.data = data.map(|data| (file.listed.file().to_owned(), data)));
            if is_offered {
                self.keep(editor, file);
            }
        });

        let reading = Derived::new(move || {
            let file = in_hand.get()?;
            let answer = answers.last()?;
            (*bytes(&answer.input) == file.bytes).then(|| answer.report.clone())
        });
        let is_busy = Derived::new(move || {
            let wanted = offered.get().map(|file| file.listed).or_else(|| on_show.get()).map(|listed| listed.id);
            self.read(|state| state.is_busy()) || (wanted.is_some() && wanted != taken.get())
        });
        OwnFile {
            library: self,
            in_hand,
            reading,
            is_busy,
            needs_help: Derived::new(move || reading.get().is_some_and(|reading| data(&reading).is_none())),
            is_missing: Derived::new(move || {
                (self.is_on_show)(editor) && on_show.with(Option::is_none) && !is_busy.get()
            }),
        }
    }

    fn follow_store(self) {
        self.list();
        storage::on_change_elsewhere(CHANGE_KEY, move || self.list());
    }
}
