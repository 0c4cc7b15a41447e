//! A race's CSV file.

use serde::Serialize;
use serde_json::Value;

use crate::export::records_of;

/// One row a strategy. Each states the trials that were finished, since the link has only those that were asked for.
pub fn records(strategies: &[impl Serialize], trials: u32) -> Option<Vec<Value>> {
    let mut records = records_of(strategies)?;
    for record in &mut records {
        record.as_object_mut()?.insert("trials".to_owned(), trials.into());
    }
    Some(records)
}
