//! Summaries that merge, so that memory does not grow with the number of trials, and the errors that go with them.

mod classes;
mod dice;
mod distribution;
mod estimate;
mod gamma_sum;
mod histogram;
mod moments;
mod random;

pub use classes::{Class, Classes};
pub use dice::Dice;
pub(crate) use dice::place_among;
pub(crate) use distribution::Distribution;
pub use estimate::{Estimate, Share};
pub(crate) use estimate::{Z, normal_below, student, student_tail};
pub(crate) use gamma_sum::{GammaTerm, chance_of_no_gain};
pub use histogram::{Bins, EDGE_DIGITS, Histogram, Pictures};
pub(crate) use histogram::{Lattice, real_quantile};
pub(crate) use moments::Moments;
pub(crate) use random::normals;
pub(crate) use random::{beta, dirichlet, uniform};
