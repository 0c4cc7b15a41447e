//! Summaries that merge, so that memory does not grow with the number of trials, and the errors that go with them.

mod bracket;
mod classes;
mod dice;
mod distribution;
mod estimate;
mod gamma_sum;
mod histogram;
mod moments;
mod random;

pub use bracket::Bracket;
pub use classes::{Class, Classes};
pub use dice::{Dice, place_among};
pub use distribution::{Distribution, Tail};
pub use estimate::{Estimate, Share, Z, normal_below, student, student_tail};
pub use gamma_sum::{GammaTerm, chance_of_no_gain};
pub use histogram::{Bins, EDGE_DIGITS, Histogram, Lattice, Pictures, real_quantile};
pub use moments::Moments;
pub use random::{beta, dirichlet, normals, uniform};
