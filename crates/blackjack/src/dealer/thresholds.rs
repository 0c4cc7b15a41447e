//! The same game, with the dealer standing sooner or later.

use crate::{Rules, Variations, fields};

/// The dealer standing on each of 12 to 21.
pub struct Thresholds;

impl Thresholds {
    /// The same sweep whatever threshold is chosen, so that moving its slider computes nothing again.
    pub(super) fn base(rules: Rules) -> Rules {
        Rules { stand: fields::STAND.min.numerator() as u8, ..rules }
    }
}

impl Variations for Thresholds {
    type Label = u8;

    fn of(rules: &Rules) -> Vec<(u8, Rules)> {
        let [lowest, highest] = [fields::STAND.min, fields::STAND.max].map(|stand| stand.numerator() as u8);
        (lowest..=highest).map(|stand| (stand, Rules { stand, ..*rules })).collect()
    }
}
