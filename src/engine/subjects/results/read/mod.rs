//! Reading a log from a file, as people really save them.

mod choices;
mod reading;

use std::sync::Arc;

pub use choices::{Choices, Role, Setting};
pub use reading::{Alternatives, Column, Layout, Reading, Reason, Skipped, Unreadable};
use serde::{Deserialize, Serialize};

use crate::foundation::work::{Cache, Handler, Work, WorkerKind};

pub const MOST_BYTES: usize = 50_000_000;
pub const MOST_ROWS: usize = 200_000;

pub(crate) const TASKS: &[Handler] = &[Handler::of::<ReadTask>()];

/// A file's bytes, or pasted text as UTF-8, with the visitor's corrections.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadTask {
    pub bytes: Arc<[u8]>,
    pub choices: Choices,
}

impl Work for ReadTask {
    type Part = Arc<Reading>;

    const WORKER: WorkerKind = WorkerKind::FILES;

    fn run(self, _: &mut Cache) -> Arc<Reading> {
        Arc::new(Reading { layout: None, log: Err(Unreadable::Empty) })
    }
}
