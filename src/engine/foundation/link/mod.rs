//! Links, the fields that they hold, and the numbers that people type. `docs/links.md` gives the format.

mod address;
mod field;
mod lesson;
mod list;
mod problem;
mod reader;
mod share;
mod typed;

pub use address::Link;
pub use field::{Choice, Field, Unit};
pub use lesson::{LESSON, PICK, READING_KEYS};
pub(crate) use list::{parse_list, spell_list};
pub(crate) use problem::excerpt;
pub use problem::{Fault, Notice, Overreach, Refusal};
pub use reader::{EMBED, FILE, Reader, Reading, SHOW, Subject};
pub use share::share_as_meant;
pub use typed::OddsFormat;
pub(crate) use typed::{EVENS, as_fraction, is_currency, normalise, typed_amount, ungroup};
