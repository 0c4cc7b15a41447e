//! The markets that the page offers, as the part of a link after `?`. A test holds each to its name.

/// What the page opens on: two ways of buying, in a market that grows by 5% a year.
pub const AT_ONCE_OR_NOT: &str = "drift=0.048790164169&s=lump&s=dca";
/// The defaults: a drift of 5% and a volatility of 20%.
pub const RISING: &str = "";
/// The median price goes nowhere, and rebalancing gains from its swings.
pub const FLAT_AND_CHOPPY: &str = "drift=0.08&volatility=0.4&show=weights";
/// By 5% a year.
pub const FALLING: &str = "drift=-0.051293294388";
