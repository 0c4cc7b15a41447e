//! The two ways to solve a toy game, which `solving` chooses between.
//!
//! Small games go to `linear` and its `simplex`, whose answer `proof` then tries to prove. Large ones go to `regret`
//! and its `sweeps`. `sequences` evaluates strategies, in floats or in exact fractions, and its best response shares
//! nothing with either method but the tree. `off_path` and `slips` then mend the play that the value does not depend
//! on.

pub(super) mod linear;
mod off_path;
pub(super) mod proof;
mod regret;
mod sequences;
mod simplex;
pub(super) mod slips;
pub(super) mod solving;
mod sweeps;
