//! Counting the rows that bear a reading out.

/// Equal but for the rounding of amounts to cents, and of odds to two decimals.
pub(super) fn agrees(amount: f64, expected: f64, stake: f64) -> bool {
    (amount - expected).abs() <= 0.011 + 0.006 * stake.abs()
}

/// Whether a win's profit is what the odds pay, less no more than an exchange takes.
pub(super) fn is_paid_at(odds: f64, stake: f64, profit: f64) -> bool {
    let win = stake * (odds - 1.0);
    agrees(profit, win, stake) || (0.92 * win..win).contains(&profit)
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
