//! How a round that is dealt card by card ends: the dealer draws, and each hand is paid.
//!
//! The analysis has its own reading of these rules, so each checks the other.

use crate::Rules;
use crate::cards::{BEST_TOTAL, Rank, Total};

/// The ways in which the dealer's hand can end: the totals 0 to 30, then the natural.
pub(crate) const ENDINGS: usize = 32;
pub(crate) const NATURAL: usize = ENDINGS - 1;
/// No rules allow splitting to more.
pub(crate) const MOST_HANDS: usize = 4;

/// The dealer's hand, from its second card on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum DealerHand {
    Draws(Total),
    /// A total, or `NATURAL`.
    Ends(usize),
}

impl DealerHand {
    pub fn new(rules: &Rules, up: Rank, hole: Rank) -> Self {
        let total = Total::default().with(up).with(hole);
        if total.best() == BEST_TOTAL { Self::Ends(NATURAL) } else { Self::holding(rules, total) }
    }

    pub fn holding(rules: &Rules, total: Total) -> Self {
        if rules.dealer_draws(total) { Self::Draws(total) } else { Self::Ends(total.best().into()) }
    }

    /// Draws to the ending.
    pub fn finish(mut self, rules: &Rules, mut draw: impl FnMut() -> Rank) -> usize {
        loop {
            match self {
                Self::Draws(total) => self = Self::holding(rules, total.with(draw())),
                Self::Ends(ending) => return ending,
            }
        }
    }
}

/// A hand that has been played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Finished {
    Bust { stake: i32 },
    Charlie { stake: i32 },
    Standing { stake: i32, total: u8 },
}

impl Finished {
    /// Whether the dealer must still play for it.
    #[inline]
    pub fn is_live(self) -> bool {
        matches!(self, Self::Standing { .. })
    }

    /// The units that it wins.
    #[inline]
    pub fn settle(self, rules: &Rules, ending: usize) -> i32 {
        match self {
            Self::Bust { stake } => -stake,
            Self::Charlie { stake } => stake,
            Self::Standing { stake, total } => stake * compare(rules, total, ending),
        }
    }
}

#[inline]
fn compare(rules: &Rules, total: u8, ending: usize) -> i32 {
    if ending == NATURAL {
        return -i32::from(!(rules.all_21s_tie && total == BEST_TOTAL));
    }
    if rules.push_22 && ending == usize::from(BEST_TOTAL) + 1 {
        return 0;
    }
    let dealer = if ending > usize::from(BEST_TOTAL) { 0 } else { ending };
    usize::from(total).cmp(&dealer) as i32
}
