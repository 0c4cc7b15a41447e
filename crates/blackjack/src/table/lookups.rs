//! The rules as small tables. Cards are random, so a branch on them is often mispredicted, and a look-up is not.

use std::array;

use super::playbook::{Questions, place_of};
use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{Finished, NATURAL};
use crate::{Action, Rank, Row, Rules};

/// No total passes 31: a 21 that draws a ten.
const TOTALS: usize = 32;

/// What the rules make of one total.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub best: u8,
    /// Its row in a playbook.
    pub place: u8,
    pub dealer_draws: bool,
    /// What two cards may do but hit, split and surrender; and the same for more cards.
    pub allowed: [Questions; 2],
}

pub(super) struct Lookups {
    /// Without an ace, and then with one.
    facts: [Facts; 2 * TOTALS],
    /// The row of the first two cards.
    first_places: [[u8; TOTALS]; TOTALS],
    /// What one bet on a standing total wins against each of the dealer's endings.
    payouts: [[i8; TOTALS]; TOTALS],
}

impl Lookups {
    pub fn new(rules: &Rules) -> Self {
        let mut first_places = [[0; TOTALS]; TOTALS];
        for first in Rank::ALL {
            for second in Rank::ALL {
                let total = Total::default().with(first).with(second);
                let row = if first == second { Row::Pair(first) } else { Row::of_total(total) };
                first_places[first.index()][second.index()] = place_of(row) as u8;
            }
        }
        let payout = |total: usize, ending: usize| {
            let hand = Finished::Standing { stake: 1, total: total as u8 };
            hand.settle(rules, ending.min(NATURAL)) as i8
        };
        Self {
            facts: array::from_fn(|place| {
                facts_of(rules, Total { hard: (place % TOTALS) as u8, has_ace: place >= TOTALS })
            }),
            first_places,
            payouts: array::from_fn(|total| array::from_fn(|ending| payout(total, ending))),
        }
    }

    #[inline(always)]
    pub fn of(&self, total: Total) -> &Facts {
        &self.facts[usize::from(total.hard) % TOTALS + TOTALS * usize::from(total.has_ace)]
    }

    #[inline(always)]
    pub fn first_place(&self, first: Rank, second: Rank) -> u8 {
        self.first_places[first.index() % TOTALS][second.index() % TOTALS]
    }

    #[inline(always)]
    pub fn payout(&self, total: u8, ending: usize) -> i32 {
        self.payouts[usize::from(total) % TOTALS][ending % TOTALS].into()
    }
}

fn facts_of(rules: &Rules, total: Total) -> Facts {
    let allowed = |cards| Questions::only(Action::Stand).with(Action::Double, rules.may_double(total, cards));
    Facts {
        best: total.best(),
        place: place_of(Row::of_total(total)) as u8,
        dealer_draws: total.hard <= BEST_TOTAL && rules.dealer_draws(total),
        allowed: [allowed(2), allowed(3)],
    }
}
