//! Grading a hand that was played: its entry, its grades and its verdict.

pub mod entry;
pub mod grades;
pub mod text;
