//! The two ways to solve the toy game: a linear program, and regret minimisation where that is too large.

pub(crate) mod linear;
pub(crate) mod matchups;
pub(crate) mod off_path;
pub(crate) mod proof;
pub(crate) mod regret;
pub(crate) mod sequences;
pub(crate) mod simplex;
pub(crate) mod slips;
pub(crate) mod solving;
pub(crate) mod sweeps;
