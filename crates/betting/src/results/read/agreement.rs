//! Whether figures agree, and how many rows say so.

/// An exchange keeps no more than this of a win.
const MOST_COMMISSION: f64 = 0.08;

/// Equal but for the rounding of amounts to cents, and of odds to two decimals.
pub(super) fn agrees(amount: f64, expected: f64, stake: f64) -> bool {
    // In a log of coins, a cent is more than any amount.
    let cent = f64::min(0.011, 0.03 * amount.abs().max(expected.abs()));
    (amount - expected).abs() <= cent + 0.006 * stake.abs()
}

/// Whether a gain is this win, less no more than an exchange takes.
pub(super) fn is_paid(gain: f64, win: f64, stake: f64) -> bool {
    agrees(gain, win, stake) || ((1.0 - MOST_COMMISSION) * win..win).contains(&gain)
}

/// How many rows speak for something, and how many against.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Votes {
    pub yes: usize,
    pub no: usize,
}

impl Votes {
    /// A row that fits both, or neither, says nothing.
    pub fn add(&mut self, fits_yes: bool, fits_no: bool) {
        self.yes += usize::from(fits_yes && !fits_no);
        self.no += usize::from(fits_no && !fits_yes);
    }

    /// It takes three to one.
    pub fn verdict(self) -> Option<bool> {
        (self.yes.max(self.no) > 3 * self.yes.min(self.no)).then_some(self.yes > self.no)
    }

    pub fn are_for(self) -> bool {
        self.verdict() == Some(true)
    }

    pub fn count(self) -> usize {
        self.yes + self.no
    }

    /// Of those that say yes, or 0 if none votes.
    pub fn share(self) -> f64 {
        self.yes as f64 / self.count().max(1) as f64
    }
}

impl FromIterator<bool> for Votes {
    fn from_iter<I: IntoIterator<Item = bool>>(rows: I) -> Self {
        let mut votes = Self::default();
        for fits in rows {
            votes.add(fits, !fits);
        }
        votes
    }
}

/// Whether so many wins at these odds are beyond any luck or skill. Each bet has its odds and whether it won.
pub(super) fn are_wins_absurd(bets: impl Iterator<Item = (f64, bool)>) -> bool {
    const DEVIATIONS: f64 = 4.0;
    let mut surplus = 0.0;
    // The 1 keeps a single long shot from deciding.
    let mut variance = 1.0;
    let mut count = 0.0;
    for (odds, has_won) in bets {
        surplus += f64::from(has_won) - 1.0 / odds;
        variance += (1.0 - 1.0 / odds) / odds;
        count += 1.0;
    }
    // A large log shows a bookmaker's margin, or a real edge, at any number of deviations.
    surplus.abs() > f64::max(DEVIATIONS * f64::sqrt(variance), 0.15 * count)
}
