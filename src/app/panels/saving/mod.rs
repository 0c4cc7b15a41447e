//! The panels for savers and investors.

pub mod invest;
pub mod savings;
