//! The keys of `#/results`. They are part of link format 1.

use edgewise_core::link::Choice;

use super::Example;

/// `None` is the file that is kept on this device.
pub const SOURCE: Choice<Option<Example>> = Choice {
    key: "source",
    options: &[
        ("bets", Some(Example::Bets)),
        ("trades", Some(Example::Trades)),
        ("nights", Some(Example::Nights)),
        ("file", None),
    ],
};
/// In place of `source`: a log's numbers.
pub const ROWS: &str = "rows";
/// In place of either: a log's figures, with the next two keys.
pub const SUMMARY: &str = "summary";
/// With a summary: some points of the running profit.
pub const PATH: &str = "path";
/// With a summary: the bets' returns, counted in classes.
pub const RETURNS: &str = "returns";

/// The [`Grouping`](super::Grouping).
pub const BY: &str = "by";
/// The folds that a link can open.
pub const SECTIONS: &[&str] = &["skipped", "method"];
