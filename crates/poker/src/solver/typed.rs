//! The toy solver's boxes of sizes, in which `12x` is twelve pots.

use edgewise_core::link::Fault;

use crate::betting::typed::{LEAST_PERCENTAGE, bare, respell, with_percentages};

/// What was typed in a box of sizes, as a link takes it.
pub fn sizes_as_meant(typed: &str) -> Result<String, Fault> {
    with_percentages(typed, |size| {
        size.strip_suffix(['x', '×', '倍']).filter(|pots| bare(pots).is_some()).unwrap_or(size).to_owned()
    })
}

/// A link's sizes, in a form that the box reads back.
pub fn sizes_for_a_box(spelled: &str) -> String {
    let marked = |size: &str| match bare(size) {
        Some(pots) if pots >= LEAST_PERCENTAGE => Ok(format!("{size}x")),
        _ => Ok(size.to_owned()),
    };
    respell(spelled, marked).unwrap_or_else(|_| spelled.to_owned())
}
