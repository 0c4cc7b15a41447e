//! The words of "My results".

pub mod reading;
