//! Money over years: [`invest`] races ways to invest in a model market, and [`savings`] follows a plan through history.

pub mod invest;
pub mod savings;
