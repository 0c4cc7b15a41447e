//! The counts that a shoe goes through: how often each comes, and what the unseen cards are then like.
//!
//! At each depth the running count is taken as normal, with the mean and the variance of drawing without replacement.

use edgewise_core::stats::normal_below;

use crate::shoe::Shoe;
use crate::table::counting::tags::DECK;
use crate::table::{COUNTS, Table, Tags};

const DEPTHS: u32 = 24;
/// Rarer counts than this get no index.
const RAREST: f64 = 1e-4;
/// Indices are ranked for a bet that doubles with each Hi-Lo count above 0, or its equal, up to this.
const TYPICAL_SPREAD: f64 = 12.0;
/// The cards that are out when the first decision is made.
const FIRST_SEEN: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub count: i32,
    pub frequency: f64,
    /// The mean tag of the unseen cards.
    pub unseen_tag: f64,
    pub typical_bet: f64,
}

/// Lowest first.
pub(super) fn levels(table: &Table) -> Vec<Level> {
    let Table { rules, cut, tags, start_count } = *table;
    let cards = f64::from(rules.shoe.size());
    let total = tags.total(&rules.shoe);
    let variance = tags.variance(&rules.shoe);
    // A whole-numbered count that is rounded down is at least c from c − 1/2 on, on a smooth scale.
    let half_step = if tags.0.iter().all(|twice| twice % 2 == 0) { 0.5 } else { 0.25 };

    let mut levels = Vec::new();
    for count in COUNTS {
        let mut frequency = 0.0;
        let mut unseen_tag = 0.0;
        for depth in 0..DEPTHS {
            let seen = FIRST_SEEN + f64::from(cut) * (f64::from(depth) + 0.5) / f64::from(DEPTHS);
            let unseen = cards - seen;
            let sd = (variance * seen * unseen / (cards - 1.0)).sqrt();
            let below = |running: f64| normal_below((running - seen * total / cards) / sd);
            // The running counts that make this count.
            let (start, width) = if tags.is_balanced() {
                (f64::from(count) * unseen / f64::from(DECK), unseen / f64::from(DECK))
            } else {
                (f64::from(count) - half_step, 1.0)
            };
            let start = start - f64::from(start_count);
            let chance = (below(start + width) - below(start)) / f64::from(DEPTHS);
            frequency += chance;
            unseen_tag += chance * (total - start - width / 2.0) / unseen;
        }
        if frequency >= RAREST {
            let unseen_tag = unseen_tag / frequency;
            let richness = (total / cards - unseen_tag) * f64::from(DECK);
            let as_hi_lo = richness * (Tags::HI_LO.variance(&Shoe::INFINITE) / variance).sqrt();
            let typical_bet = libm::exp2(as_hi_lo - 0.5).clamp(1.0, TYPICAL_SPREAD);
            levels.push(Level { count, frequency, unseen_tag, typical_bet });
        }
    }
    levels
}
