//! How far, and for how long, the running profit has been below its best. It starts at 0, before the first bet.

use super::Settled;

/// The sums of a log's amounts can differ by this share of them through rounding alone.
const ROUNDING: f64 = 1e-12;

/// From a peak to a later place, both counted in bets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stretch {
    /// How many bets had been made at the peak.
    pub from: u32,
    /// How many had been made at its end.
    pub to: u32,
}

/// A log's drawdowns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Falls {
    /// The largest drop from a peak.
    pub worst: f64,
    /// From the peak to the bottom of that drop.
    pub worst_stretch: Stretch,
    /// The longest time below a peak. It ends on its last bet there.
    pub longest_stretch: Stretch,
}

impl Stretch {
    /// Its length.
    pub fn bets(self) -> u32 {
        self.to.saturating_sub(self.from)
    }
}

impl Falls {
    pub(super) fn of(bets: &[Settled]) -> Self {
        let mut falls = Self::default();
        let mut running = 0.0;
        let mut turnover = 0.0;
        let mut peak = 0.0;
        let mut peak_at = 0;
        for (count, bet) in (1..).zip(bets) {
            running += bet.profit;
            turnover += bet.profit.abs();
            if running >= peak - ROUNDING * turnover {
                peak = running;
                peak_at = count;
                continue;
            }
            let stretch = Stretch { from: peak_at, to: count };
            if peak - running > falls.worst {
                falls.worst = peak - running;
                falls.worst_stretch = stretch;
            }
            if stretch.bets() > falls.longest_stretch.bets() {
                falls.longest_stretch = stretch;
            }
        }
        falls
    }
}
