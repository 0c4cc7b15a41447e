//! Solving a hold'em spot by discounted regret minimisation, with the tree shared among workers.
//!
//! `tree` lays the betting out street by street, and a `branch` holds each player's `table` for one `board`. A `pass`
//! goes down a branch with the opponent's reach and back up with a player's values, through the kernels of `mixes`,
//! `showdown` and `exits`. `suits` says which cards need no branch of their own. `solving` orders the passes by a
//! `schedule`, and `plan` gives each worker a `shard` of the branches, as far as the `footprint` allows.

mod board;
pub(super) mod branch;
mod cells;
pub(super) mod equity;
mod exits;
pub(super) mod footprint;
mod mixes;
pub(super) mod pass;
pub(super) mod plan;
mod played;
pub(super) mod rows;
mod schedule;
pub(super) mod shard;
mod showdown;
pub(super) mod solving;
pub(super) mod suits;
pub(super) mod table;
pub(super) mod tree;
