//! How far, and for how long, the running profit has been below its best. It starts at 0, before the first bet.

use super::Settled;

/// The sums of a log's amounts can differ by this share of them through rounding alone.
const ROUNDING: f64 = 1e-12;

/// From a peak to a later place, both counted in bets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stretch {
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Falls {
    /// The largest drop from a peak.
    pub worst: f64,
    pub worst_stretch: Stretch,
    /// It ends on its last bet below the peak.
    pub longest_stretch: Stretch,
}

impl Stretch {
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
