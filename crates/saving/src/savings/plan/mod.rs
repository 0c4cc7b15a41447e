//! What a saver means to do: the sums, their years, and the way of spending.

mod builder;
mod flow;
mod scenario;
mod way;

pub use builder::{SavingsTaskBuilder, ScenarioBuilder};
pub(super) use flow::Due;
pub use flow::{Flow, Span};
pub use scenario::{Problem, Scenario};
pub use way::Way;
