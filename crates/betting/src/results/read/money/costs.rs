//! Costs that have rows of their own.

use super::{Habits, Placed};
use crate::results::read::Reason;
use crate::results::read::rows::{Chronology, Entry};

/// Commission follows its bet, and a fee for opening a trade comes before it. The bets are oldest first.
pub fn bear_costs(entries: &[Entry], chronology: &Chronology, habits: &Habits, bets: &mut [Placed]) {
    let mut passed = 0;
    for &index in &chronology.oldest_first {
        passed += usize::from(bets.get(passed).is_some_and(|placed| placed.index == index));
        let entry = &entries[index];
        let nearest = if habits.has_odds { passed.saturating_sub(1) } else { passed.min(bets.len().saturating_sub(1)) };
        let is_charged = entry.dropped == Some(Reason::Cost) && (habits.has_odds || habits.is_gross(entry));
        if let Some(placed) = bets.get_mut(nearest).filter(|_| is_charged) {
            placed.bet.profit -= entry.commission;
        }
    }
}
