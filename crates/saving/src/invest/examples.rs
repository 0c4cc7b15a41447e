//! The markets that the page offers, as the part of a link after `?`. A test holds each to its name.

/// The defaults: a drift of 5% and a volatility of 20%.
pub const RISING: &str = "";
/// The median price goes nowhere, and rebalancing gains from its swings.
pub const FLAT_AND_CHOPPY: &str = "drift=0.08&volatility=0.4&show=weights";
/// By 5% a year.
pub const FALLING: &str = "drift=-0.051293294388";
