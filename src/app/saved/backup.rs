//! Backing up all that the device holds, and restoring it.

use edgewise_headless::backup::{Backup, KEY_PREFIX, MOST_BYTES, Merge, Practice, Problem};
use edgewise_headless::format;
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task;
use web_sys::{Event, HtmlInputElement};

use crate::browser;
use crate::files::archive::{self, Archived};
use crate::live::live;
use crate::storage::{self, Store};
use crate::text::{common, saved as text};

#[derive(Clone, Copy)]
pub enum Outcome {
    Working,
    Written {
        has_files: bool,
    },
    NotWritten(Option<Problem>),
    Restored(Restored),
    /// Without a problem, the browser could not open it.
    NotRead(Option<Problem>),
}

#[derive(Clone, Copy)]
pub struct Restored {
    scenarios: usize,
    files: usize,
    practice: Practice,
    /// Whether the browser took all of it.
    is_whole: bool,
}

/// `outcome` outlives the view, since the menu may be closed before a large backup is done.
pub fn view(outcome: RwSignal<Option<Outcome>>) -> AnyView {
    let save = move |_| {
        outcome.set(Some(Outcome::Working));
        task::spawn_local(async move { outcome.set(Some(back_up().await)) });
    };
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again must count as a change.
        input.set_value("");
        outcome.set(Some(Outcome::Working));
        task::spawn_local(async move { outcome.set(Some(restore_from(&file).await)) });
    };
    view! {
        <div class="backup">
            <button on:click=save>{text::BACK_UP.live()}</button>
            <label>{text::RESTORE.live()} <input type="file" on:change=choose /></label>
        </div>
        <div role="status">{live(move || outcome.get().map(Outcome::view))}</div>
    }
    .into_any()
}

async fn back_up() -> Outcome {
    let files = archive::all().await;
    let backup = Backup {
        entries: Store::Device.under(KEY_PREFIX),
        files: files.iter().flatten().map(Archived::for_backup).collect(),
    };
    match backup.write().map(|bytes| browser::save_bytes(&file_name(), "application/octet-stream", &bytes)) {
        Ok(Ok(())) => Outcome::Written { has_files: files.is_ok() },
        Ok(Err(_)) => Outcome::NotWritten(None),
        Err(problem) => Outcome::NotWritten(Some(problem)),
    }
}

fn file_name() -> String {
    let today = js_sys::Date::new_0();
    format!("backup-{}-{:02}-{:02}.edgewise", today.get_full_year(), today.get_month() + 1, today.get_date())
}

async fn restore_from(file: &web_sys::File) -> Outcome {
    if file.size() > MOST_BYTES as f64 {
        return Outcome::NotRead(Some(Problem::TooLarge));
    }
    let Ok(buffer) = file.array_buffer().await else { return Outcome::NotRead(None) };
    match Backup::read(&Uint8Array::new(&buffer).to_vec()) {
        Ok(backup) => Outcome::Restored(restore(&backup).await),
        Err(problem) => Outcome::NotRead(Some(problem)),
    }
}

/// The files go first, since scenarios may name them.
async fn restore(backup: &Backup<'_>) -> Restored {
    let (mut files, mut is_whole) = (0, true);
    for file in &backup.files {
        match archive::restore(file).await {
            Ok(is_new) => files += usize::from(is_new),
            Err(_) => is_whole = false,
        }
    }
    let merge = Merge::new(&backup.entries, &Store::Device.under(KEY_PREFIX));
    for (key, value) in &merge.additions {
        is_whole &= Store::Device.set(key, value);
    }
    storage::ask_to_keep();
    storage::announce_changes_here();
    Restored { scenarios: merge.scenarios(), files, practice: merge.practice, is_whole }
}

impl Outcome {
    fn view(self) -> AnyView {
        let limit = format::count((MOST_BYTES / 1_000_000) as u32);
        let words = match self {
            Self::Working => text::WORKING.into(),
            Self::Written { has_files: true } => text::WRITTEN.into(),
            Self::Written { has_files: false } => text::WRITTEN_WITHOUT_FILES.into(),
            Self::NotWritten(Some(Problem::TooLarge)) => text::TOO_MUCH.fill(&[&limit]),
            Self::NotWritten(_) => text::NOT_WRITTEN.into(),
            Self::Restored(restored) => restored.words(),
            Self::NotRead(problem) => {
                let cause = match problem {
                    None => text::UNOPENED,
                    Some(Problem::NotABackup) => text::NOT_A_BACKUP,
                    Some(Problem::Damaged) => text::DAMAGED,
                    Some(Problem::Newer) => text::NEWER,
                    Some(Problem::TooLarge) => text::TOO_LARGE,
                };
                text::NOTHING_CHANGED.fill(&[&cause.fill(&[&limit])])
            }
        };
        view! { <p class:message=self.is_failure()>{words}</p> }.into_any()
    }

    fn is_failure(self) -> bool {
        match self {
            Self::Working => false,
            Self::Written { has_files } => !has_files,
            Self::Restored(restored) => !restored.is_whole,
            Self::NotWritten(_) | Self::NotRead(_) => true,
        }
    }
}

impl Restored {
    fn words(self) -> String {
        if !self.is_whole {
            return text::RESTORED_IN_PART.into();
        }
        let [scenarios, files] = [self.scenarios, self.files].map(|count| format::count(count as u32));
        let counts = text::RESTORED.fill(&[&scenarios, &files]);
        let practice = match self.practice {
            Practice::InPlace => return counts,
            Practice::SetAside => text::PRACTICE_SET_ASIDE,
            Practice::LeftOut => text::PRACTICE_LEFT_OUT,
        };
        [&counts, common::BETWEEN_SENTENCES.get(), practice.get()].concat()
    }
}
