//! Links, the fields that they hold, and the numbers that people type. `docs/reference/links.md` gives the format.

mod address;
mod field;
mod lesson;
mod list;
mod pin;
mod problem;
mod reader;
mod share;
pub mod typed;

pub use address::Link;
pub use field::{Choice, Field, Unit};
pub use lesson::{LESSON, PICK, READING_KEYS};
pub use list::{parse_list, spell_list};
pub use pin::VERSUS;
pub use problem::excerpt;
pub use problem::{Fault, LinkProblem, Notice, Refusal};
pub use reader::{EMBED, FILE, FromLink, Reader, Reading, SHOW};
pub use share::share_as_meant;
pub use typed::{OddsFormat, normalise};
