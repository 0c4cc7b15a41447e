//! Reading a log from a file, as people really save them. `docs/reference/files.md` gives the rules.
//!
//! ```text
//! sheets  ->  columns  ->  rows  ->  money  ->  order  ->  log
//! ```
//!
//! Most logs say a thing twice, so the roles of the columns are those under which the file agrees with itself. What it
//! leaves open is a doubt. The file is read again under each answer to a doubt, and if the money differs, the visitor
//! gets a [`Question`] in place of a log.
//!
//! Only [`ReadTask::run`] reaches this code, which keeps it out of the page.

mod agreement;
mod attempt;
mod choices;
mod columns;
mod doubts;
mod layout;
mod meaning;
mod money;
mod order;
mod question;
mod reading;
mod role;
mod rows;
mod setting;
mod sheets;
mod steps;
mod surprises;

use std::sync::Arc;

pub use choices::{Choices, Correction};
use edgewise_core::job::{Cache, Handler, Work, WorkerKind};
use edgewise_core::packed;
pub use meaning::{Kind, Meaning, Outcome};
pub use question::{Answer, Doubt, Question, Surprise};
pub use reading::{Alternatives, Column, Layout, LeftOut, Reading, Reason, Receipt, Skipped, Sums, Unreadable, Value};
pub use role::Role;
use serde::{Deserialize, Serialize};
pub use setting::{Setting, Topic};

pub const TASKS: &[Handler] = &[Handler::of::<ReadTask>()];

/// A file's bytes, or pasted text as UTF-8, with the visitor's corrections.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadTask {
    #[serde(serialize_with = "packed::serialize", deserialize_with = "packed::deserialize_shared")]
    pub bytes: Arc<[u8]>,
    pub choices: Choices,
}

impl Work for ReadTask {
    type Part = Arc<Reading>;

    const WORKER: WorkerKind = WorkerKind::FILES;

    fn run(self, _: &mut Cache) -> Arc<Reading> {
        let reading = steps::read(&self.bytes, &self.choices);
        Arc::new(reading.unwrap_or_else(|cause| Reading { layout: None, log: Err(cause.into()) }))
    }

    fn memory(&self) -> usize {
        edgewise_sheet::memory_to_read(&self.bytes)
    }
}
