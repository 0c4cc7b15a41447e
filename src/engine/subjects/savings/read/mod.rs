//! Reading a price file, with the same `sheet` as a log of bets. `docs/files.md` gives the rules.
//!
//! Only [`ReadTask::run`] reaches `columns` and `steps`, which keeps them out of the page.

mod choices;
mod columns;
mod steps;

use std::sync::Arc;

pub use choices::Choices;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::fields::{FEWEST_MONTHS, MOST_MONTHS};
use super::{Month, Prices};
use crate::foundation::packed;
use crate::foundation::work::{Cache, Handler, Work, WorkerKind};
use crate::sheet;
pub use crate::sheet::{DateOrder, Mark, Unopenable};

pub(in crate::subjects) const TASKS: &[Handler] = &[Handler::of::<ReadTask>()];

/// A file's bytes, or pasted text as UTF-8, with the visitor's corrections.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadTask {
    #[serde(serialize_with = "packed::serialize", deserialize_with = "packed::deserialize_shared")]
    pub bytes: Arc<[u8]>,
    pub choices: Choices,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub layout: Layout,
    pub prices: Result<Arc<Prices>, Unreadable>,
}

/// How the file was read, as far as it was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub sheets: Vec<String>,
    pub headings: Vec<String>,
    /// The visitor's choices, and the reader's own where there is none.
    pub in_use: Choices,
    /// The orders that read the dates differently, and whether the decimal mark matters.
    pub date_orders: Vec<DateOrder>,
    pub has_marks: bool,
    /// Whether the prices' heading says that dividends are in them.
    pub is_adjusted: bool,
    /// Rows with a date and no price, and other rows that are not used.
    pub unpriced: u32,
    pub undated: u32,
    /// Months with no price of their own, which keep the one before.
    pub filled: u32,
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    #[error(transparent)]
    Unopenable(#[from] Unopenable),
    #[error("no column holds dates")]
    NoDates,
    #[error("no one column is plainly the price")]
    NoPrices,
    #[error("in row {row}, {value} could be more than one date")]
    DoubtfulDate { row: u32, value: String },
    #[error("in row {row}, {value} could have thousands or decimals")]
    DoubtfulNumber { row: u32, value: String },
    #[error("{count} rows cannot be read, from row {row} on")]
    ManyFaults { count: u32, row: u32 },
    #[error("row {row} gives its date a second price")]
    TwoPrices { row: u32 },
    #[error("the prices cover {0} months, where {FEWEST_MONTHS} to {MOST_MONTHS} belong")]
    Length(usize),
    #[error("{missing} of {months} months have no price")]
    Sparse { missing: u32, months: u32 },
    #[error("in {month} the price goes from {from} to {to}")]
    Jump { month: Month, from: f64, to: f64 },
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
