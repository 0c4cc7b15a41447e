//! The keys of `#/practice`, beside the rules and the table's `unit`, `tags`, `penetration`, `indices`, `play` and
//! `insure`.

use edgewise_core::link::{Choice, Field};

use super::Drill;
use crate::table::HowMany;

/// What is practised. Stored progress uses the same words.
pub const DRILL: Choice<Drill> =
    Choice { key: "drill", options: &[("play", Drill::Play), ("count", Drill::Count), ("indices", Drill::Indices)] };
/// The cards to count at a time.
pub const LENGTH: Field = Field::count("length", [1, 52], 10).quiet();
pub(super) const USUAL_INDICES: HowMany = HowMany(18);
pub(super) const SECTIONS: &[&str] = &["unusual", "dealt", "method"];
