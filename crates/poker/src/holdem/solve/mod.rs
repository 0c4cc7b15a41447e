//! Solving a hold'em spot by discounted regret minimisation, with the tree shared among workers.

pub(crate) mod board;
pub(crate) mod branch;
pub(crate) mod equity;
pub(crate) mod footprint;
pub(crate) mod mixes;
pub(crate) mod pass;
pub(crate) mod plan;
pub(crate) mod rows;
pub(crate) mod shard;
pub(crate) mod showdown;
pub(crate) mod solving;
pub(crate) mod tree;
