//! Closed forms for a polar range. Sizes are fractions of the pot at the time.

/// The size which, bet and called on each street, ends exactly all-in: ((1 + 2 spr)^(1 / streets) − 1) / 2.
pub(crate) fn geometric(spr: f64, streets: u8) -> f64 {
    if streets <= 1 { spr } else { libm::expm1(libm::log1p(2.0 * spr) / f64::from(streets)) / 2.0 }
}

/// How many times wider than its value bets a range can be, when it bets this size.
pub(crate) fn leverage(size: f64) -> f64 {
    (1.0 + 2.0 * size) / (1.0 + size)
}
