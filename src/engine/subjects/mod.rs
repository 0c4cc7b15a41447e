//! The list of subjects: any link in, its whole export out.
//!
//! ```
//! use edgewise::link::Link;
//!
//! let file = edgewise::subjects::export(&Link::parse("#/sizing?pot=100&stack=100&streets=1"))?;
//! assert_eq!(file["value"], 0.75);
//! # Ok::<(), edgewise::subjects::ExportError>(())
//! ```

#[doc(hidden)]
pub mod blackjack;
#[doc(hidden)]
pub mod handover;
#[doc(hidden)]
pub mod invest;
#[doc(hidden)]
pub mod lessons;
mod list;
#[doc(hidden)]
pub mod race;
#[doc(hidden)]
pub mod results;
#[doc(hidden)]
pub mod savings;
#[doc(hidden)]
pub mod sizing;
#[doc(hidden)]
pub mod slip;
#[doc(hidden)]
pub mod solver;

pub use list::{ExportError, export, notices};
#[doc(hidden)]
pub use list::{
    Exportable, TablePage, Visitor, answer, answer_cards, answer_file, answer_races, answer_savings, csv_from, csv_of,
    export_from, json_of, visit,
};

pub use crate::foundation::builder::Invalid;
