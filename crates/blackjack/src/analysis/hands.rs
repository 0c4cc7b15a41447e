//! Every hand that is not bust, once each, linked by "draw this rank". No rule or shoe changes them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::cards::{BEST_TOTAL, Cards, RANKS, Rank, Total};
use crate::row::Row;
use crate::shoe::Shoe;

/// Fewest cards first, so a hand always comes before those that it can draw to. The first is the empty hand.
pub(crate) static HANDS: LazyLock<Vec<Hand>> = LazyLock::new(enumerate);

pub(crate) struct Hand {
    pub cards: Cards,
    pub total: Total,
    pub len: u8,
    next: [Option<u16>; RANKS],
}

impl Hand {
    /// The index of the hand after a draw, unless that busts.
    pub fn after(&self, rank: Rank) -> Option<usize> {
        self.next[rank.index()].map(usize::from)
    }

    /// How many ranks, from the ace up, it can draw without busting.
    pub fn safe_ranks(&self) -> usize {
        usize::from(BEST_TOTAL - self.total.hard).min(RANKS)
    }

    /// The index of each hand that one more card makes, with its chance, which may be 0.
    pub fn draws(&self, shoe: &Shoe) -> impl Iterator<Item = (usize, f64)> {
        let each = 1.0 / f64::from(shoe.size().max(1));
        let draws = self.next.iter().zip(&shoe.counts);
        draws.map_while(move |(next, count)| Some((usize::from((*next)?), f64::from(*count) * each)))
    }

    pub fn is_natural(&self) -> bool {
        self.len == 2 && self.total.best() == BEST_TOTAL
    }

    pub fn row(&self) -> Row {
        self.pair().map_or(Row::of_total(self.total), Row::Pair)
    }

    pub fn pair(&self) -> Option<Rank> {
        Rank::ALL.into_iter().find(|rank| self.len == 2 && self.cards.0[rank.index()] == 2)
    }
}

/// The index of these cards, unless they are bust.
pub(crate) fn find(ranks: &[Rank]) -> Option<usize> {
    ranks.iter().try_fold(0, |hand, rank| HANDS[hand].after(*rank))
}

fn enumerate() -> Vec<Hand> {
    let mut indices = FxHashMap::default();
    let mut found = vec![Cards::default()];
    let mut hands = Vec::new();
    while let Some(&cards) = found.get(hands.len()) {
        let total = cards.total();
        let next = Rank::ALL.map(|rank| {
            (total.with(rank).hard <= BEST_TOTAL).then(|| {
                let longer = cards.with(rank, 1);
                *indices.entry(longer.key()).or_insert_with(|| {
                    found.push(longer);
                    found.len() as u16 - 1
                })
            })
        });
        hands.push(Hand { cards, total, len: cards.len(), next });
    }
    hands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_one_hand_for_each_partition_of_up_to_21() {
        let mut partitions = [0; 22];
        partitions[0] = 1;
        for part in 1..=10 {
            (part..22).for_each(|total| partitions[total] += partitions[total - part]);
        }
        assert_eq!(HANDS.len(), partitions.iter().sum::<usize>());
    }
}
