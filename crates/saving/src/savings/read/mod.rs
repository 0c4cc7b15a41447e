//! Reading a price file, with the same `sheet` as a log of bets. `docs/reference/files.md` gives the rules.
//!
//! ```text
//! sheets  ->  columns  ->  quotes  ->  splits  ->  months
//! ```
//!
//! Only [`ReadTask::run`] reaches those steps, which keeps them out of the page.

mod choices;
mod columns;
mod months;
mod quotes;
mod reading;
mod splits;
mod steps;

use std::sync::Arc;

pub use choices::{Choices, Correction, Figures};
use edgewise_core::job::{Cache, Handler, Work, WorkerKind};
use edgewise_core::packed;
use edgewise_sheet as sheet;
pub use reading::{Answer, Doubt, Layout, Move, Question, Reading, Unreadable};
use serde::{Deserialize, Serialize};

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
        let mut layout = Layout::default();
        let prices = steps::read(&self.bytes, &self.choices, &mut layout).map(Arc::new);
        Arc::new(Reading { layout, prices })
    }

    fn memory(&self) -> usize {
        sheet::memory_to_read(&self.bytes)
    }
}
