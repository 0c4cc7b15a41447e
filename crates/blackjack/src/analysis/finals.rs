//! The ways in which the dealer's hand can finish, and the chance of each final total.
//!
//! Every order in which the dealer can draw one multiset of cards is equally likely: the chance is a product of falling
//! factorials, one for each rank, over a falling factorial of the shoe's size. So the orders are only counted.

use std::array;

use serde::{Deserialize, Serialize};

use crate::Rules;
use crate::cards::{BEST_TOTAL, Cards, Rank, Total};
use crate::settlement::{ENDINGS, NATURAL};
use crate::shoe::Shoe;

/// Neither a hand nor the cards that are out of the shoe with it come to this many.
pub(crate) const TOO_MANY_CARDS: usize = 32;

/// A factor for each number of cards.
pub(crate) type Factors = [f64; TOO_MANY_CARDS];

/// The chance of each way in which the dealer's hand can end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finals(pub(crate) [f64; ENDINGS]);

impl Finals {
    /// A natural is not counted under 21.
    pub fn total(&self, total: u8) -> f64 {
        self.0[..NATURAL].get(usize::from(total)).copied().unwrap_or_default()
    }

    /// The chance that the first two cards make 21.
    pub fn natural(&self) -> f64 {
        self.0[NATURAL]
    }

    /// The chance of any total over 21, a 22 that pushes included.
    pub fn bust(&self) -> f64 {
        self.0[usize::from(BEST_TOTAL) + 1..NATURAL].iter().sum()
    }
}

/// Cards that the dealer can draw, and then stop.
pub(crate) struct Finish {
    pub drawn: Cards,
    /// A total, or [`NATURAL`].
    pub ending: usize,
    /// In how many orders they can come without the dealer stopping sooner.
    pub orders: f64,
}

/// Every way for the dealer to finish from one hand.
pub(crate) struct Draws {
    pub finishes: Vec<Finish>,
}

/// Cards that the dealer can draw, in so many orders.
#[derive(Clone, Copy)]
struct Drawing {
    /// Equal for the same cards, and faster to compare.
    key: u64,
    drawn: Cards,
    total: Total,
    orders: f64,
}

impl Drawing {
    fn with(self, rank: Rank) -> Self {
        let key = self.key + (1 << (6 * rank.index()));
        Self { key, drawn: self.drawn.with(rank, 1), total: self.total.with(rank), orders: self.orders }
    }
}

impl Draws {
    pub fn new(rules: &Rules, held: Cards) -> Self {
        let mut finishes = Vec::new();
        let mut drawings = vec![Drawing { key: 0, drawn: Cards::default(), total: held.total(), orders: 1.0 }];
        let mut len = held.len();
        while !drawings.is_empty() {
            let mut longer = Vec::new();
            for same in drawings.chunk_by(|one, other| one.key == other.key) {
                let orders = same.iter().map(|drawing| drawing.orders).sum();
                let drawing = Drawing { orders, ..same[0] };
                match ending_of(rules, drawing.total, len) {
                    Some(ending) => finishes.push(Finish { drawn: drawing.drawn, ending, orders }),
                    None => longer.extend(Rank::ALL.map(|rank| drawing.with(rank))),
                }
            }
            longer.sort_unstable_by_key(|drawing| drawing.key);
            drawings = longer;
            len += 1;
        }
        Self { finishes }
    }

    pub fn finals(&self, shoe: &Shoe) -> Finals {
        let by_rank = shoe.counts.map(|count| falling(count, shoe.depletion()));
        let by_length = inverse_falling(shoe.size(), shoe.depletion());
        let mut finals = Finals::default();
        for Finish { drawn, ending, orders } in &self.finishes {
            let ways: f64 = by_rank.iter().zip(drawn.0).map(|(ways, count)| ways[usize::from(count)]).product();
            finals.0[*ending] += orders * ways * by_length[usize::from(drawn.len())];
        }
        finals
    }
}

/// `None` if the dealer draws again.
fn ending_of(rules: &Rules, total: Total, cards: u8) -> Option<usize> {
    if cards == 2 && total.best() == BEST_TOTAL {
        return Some(NATURAL);
    }
    (cards >= 2 && !rules.dealer_draws(total)).then_some(total.best().into())
}

/// The ways to draw so many of `cards` in order: 1, n, n(n − depletion), n(n − depletion)(n − 2 depletion), …
pub(crate) fn falling(cards: u32, depletion: f64) -> Factors {
    let mut product = 1.0;
    array::from_fn(|gone| {
        let ways = product;
        product *= (f64::from(cards) - depletion * gone as f64).max(0.0);
        ways
    })
}

/// The chance of each of those ways, or 0 past the last card.
pub(crate) fn inverse_falling(cards: u32, depletion: f64) -> Factors {
    falling(cards, depletion).map(|ways| if ways > 0.0 { 1.0 / ways } else { 0.0 })
}
