//! Numbers, links, plans, statistics and exports. Nothing here knows any subject.

pub mod builder;
pub mod export;
pub(crate) mod generators;
pub mod link;
pub(crate) mod number;
pub(crate) mod packed;
pub mod plan;
pub mod slider;
pub mod stats;
pub mod work;

pub use number::Number;
