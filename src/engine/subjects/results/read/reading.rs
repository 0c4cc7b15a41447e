//! What was made of a file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Role, Setting};
use crate::subjects::results::Log;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// There is one wherever a table was found, so that the visitor can mend what kept it from being a log.
    pub layout: Option<Layout>,
    pub log: Result<Arc<Log>, Unreadable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub columns: Vec<Column>,
    /// What could be read in more than one way.
    pub alternatives: Vec<Alternatives>,
    /// Every row that is not empty and was not used, in the file's order.
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Empty if the table has no headings.
    pub heading: String,
    pub role: Role,
    /// Its first few cells.
    pub preview: Vec<String>,
}

/// Settings of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternatives {
    pub settings: Vec<Setting>,
    /// An index into them. `None` where the file does not tell, and the visitor must.
    pub in_use: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skipped {
    /// As a spreadsheet numbers it.
    pub row: u32,
    pub reason: Reason,
    /// The start of its text.
    pub excerpt: String,
}

/// Why a row was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Title,
    Pending,
}

/// Why a file gives no log.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Deserialize)]
pub enum Unreadable {
    #[error("the file is empty")]
    Empty,
    #[error("the file holds more than {} bytes", super::MOST_BYTES)]
    TooLarge,
}
