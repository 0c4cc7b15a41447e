//! A bettor's results, and a day's slip.

mod builders;
mod results;
mod slip;
mod slip_day;
mod slip_held;
mod slip_names;
