//! Numbers, links, plans, statistics and exports. Nothing here knows any one panel.

pub mod builder;
pub mod contest;
pub mod export;
pub mod generators;
pub mod job;
pub mod link;
pub mod number;
pub mod packed;
pub mod plan;
pub mod stats;

pub use number::Number;
