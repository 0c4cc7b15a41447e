//! Reports as files. Both kinds hold every digit, and the link that the numbers came from.

mod files;

pub use files::{csv, json};
pub use files::{csv_of_many, with_link};
use serde_json::Value;

use super::link::Link;
use super::plan::Reports;

/// What a panel's two files hold. Each is `None` until the main report is in; a report that is not asked for, or not
/// in yet, is `null`.
pub trait Export {
    /// The fields of the JSON file, but for `link`.
    fn json(&self, reports: &mut impl Reports) -> Option<Value>;

    /// What another scenario's JSON file holds of this one, when this one is pinned beside it.
    fn pinned_json(&self, reports: &mut impl Reports) -> Option<Value> {
        self.json(reports)
    }

    /// The rows of the CSV file.
    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>>;

    /// The CSV file. Worth overriding where the records are too many to hold at once.
    fn csv(&self, link: &Link, reports: &mut impl Reports) -> Option<String> {
        csv(link, &self.records(reports)?).ok()
    }
}

/// Exports a value as a link spells it.
pub fn as_text<S: serde::Serializer>(value: &impl std::fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// Each row as a record of the CSV file.
pub fn records_of(rows: &[impl serde::Serialize]) -> Option<Vec<Value>> {
    rows.iter().map(|row| serde_json::to_value(row).ok()).collect()
}
