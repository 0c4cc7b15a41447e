//! What each hand wins where the hand is over, against the opponent's reach.
//!
//! One sweep from the weakest hand to the strongest keeps a running total of the opponent's reach, and one for each
//! card. A hand faces the total less those of its two cards. That takes out the opponent's hand of the same two cards
//! twice, so it is put back once. A fold needs only the last totals.
//!
//! The sweep is the same for every terminal on a board, so many go through it at once, one in each lane. Neighbouring
//! hands often share a card, whose total each must wait for, so a wide vector costs little more than a narrow one.

use std::array;

use wide::{f32x4, f32x8 as Batch};

use super::board::Hands;
use super::rows::{LANES, Rows};
use super::tree::Payoff;
use crate::holdem::Combo;

/// How many terminals go through one sweep.
pub(crate) const BATCH: usize = size_of::<Batch>() / size_of::<f32>();
/// A batch, as the vectors of four terminals that the rows are transposed to.
type Parts = [f32x4; BATCH / LANES];

/// Where one terminal node finds its reach and leaves its values.
#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub reach: usize,
    pub values: usize,
    pub payoff: Payoff,
}

struct Totals {
    all: Batch,
    by_card: [Batch; 64],
}

impl Totals {
    #[inline(always)]
    fn add(&mut self, hands: &[Combo], reach: &[Batch]) {
        let mut all = self.all;
        for (hand, reach) in hands.iter().zip(reach) {
            let [high, low] = hand.cards();
            all += reach;
            self.by_card[high.index()] += reach;
            self.by_card[low.index()] += reach;
        }
        self.all = all;
    }

    #[inline(always)]
    fn beside(&self, hand: Combo) -> Batch {
        let [high, low] = hand.cards();
        self.all - self.by_card[high.index()] - self.by_card[low.index()]
    }
}

/// Room for a sweep: a vector for each hand of each player.
#[derive(Default)]
pub(crate) struct Sweep {
    reach: Vec<Batch>,
    values: Vec<Batch>,
}

impl Sweep {
    /// Settles one batch of terminals, or part of one.
    #[inline(never)]
    pub fn settle(&mut self, own: &Hands, others: &Hands, terminals: &[Terminal], reach: &Rows, values: &mut Rows) {
        let lanes: [Terminal; BATCH] = array::from_fn(|lane| terminals[lane.min(terminals.len() - 1)]);
        self.take_reach(others, &lanes, reach);
        self.values.clear();
        self.values.resize(LANES * own.width(), Batch::ZERO);

        let base = Batch::from_array(lanes.map(|terminal| terminal.payoff.base));
        let half_edge = Batch::from_array(lanes.map(|terminal| terminal.payoff.edge / 2.0));
        let mut totals = Totals { all: Batch::ZERO, by_card: [Batch::ZERO; 64] };
        let has_showdown = lanes.iter().any(|terminal| terminal.payoff.edge != 0.0);
        let swept = if has_showdown { self.count_wins_twice(own, others, &mut totals) } else { 0 };
        totals.add(&others.combos[swept..], &self.reach[swept..]);
        for ((value, hand), twin) in self.values.iter_mut().zip(&own.combos).zip(&own.twins) {
            let twin = self.reach[usize::from(*twin)];
            *value = half_edge * (*value + twin) + base * (totals.beside(*hand) + twin);
        }
        // Rounding would tell alike hands apart, and their mixes would then drift.
        for alike in &own.alike {
            self.values[usize::from(alike.follower)] = self.values[usize::from(alike.leader)];
        }

        self.give_values(terminals, values);
    }

    #[inline(always)]
    fn take_reach(&mut self, others: &Hands, terminals: &[Terminal; BATCH], reach: &Rows) {
        let width = others.width();
        self.reach.resize(LANES * (width + 1), Batch::ZERO);
        let hands = bytemuck::cast_slice_mut::<_, Parts>(&mut self.reach).as_chunks_mut::<LANES>().0;
        for (part, terminals) in terminals.as_chunks::<LANES>().0.iter().enumerate() {
            let rows = terminals.map(|terminal| &reach.row(terminal.reach)[..width]);
            for (place, hands) in hands[..width].iter_mut().enumerate() {
                let by_hand = f32x4::transpose([rows[0][place], rows[1][place], rows[2][place], rows[3][place]]);
                for (hand, vector) in hands.iter_mut().zip(by_hand) {
                    hand[part] = vector;
                }
            }
        }
        // Here is the twin of a hand that has none.
        self.reach[others.combos.len()] = Batch::ZERO;
    }

    #[inline(always)]
    fn give_values(&self, terminals: &[Terminal], values: &mut Rows) {
        let hands = bytemuck::cast_slice::<_, Parts>(&self.values).as_chunks::<LANES>().0;
        for (part, terminals) in (0..BATCH / LANES).zip(terminals.chunks(LANES)) {
            // A spare lane has the last terminal again, so it writes the same values to the same row.
            let starts: [usize; LANES] =
                array::from_fn(|lane| terminals[lane.min(terminals.len() - 1)].values * hands.len());
            let vectors = values.all_mut();
            for (place, hands) in hands.iter().enumerate() {
                let by_ending = f32x4::transpose([hands[0][part], hands[1][part], hands[2][part], hands[3][part]]);
                for (start, vector) in starts.into_iter().zip(by_ending) {
                    vectors[start + place] = vector;
                }
            }
        }
    }

    /// Counts each hand's wins twice and its ties once. Returns how many of the opponent's hands are in the totals.
    #[inline(always)]
    fn count_wins_twice(&mut self, own: &Hands, others: &Hands, totals: &mut Totals) -> usize {
        let mut start = 0;
        let mut swept = 0;
        for tie in &own.ties {
            let [end, beaten, unbeating] = [tie.end, tie.beaten, tie.unbeating].map(usize::from);
            let (hands, values) = (&own.combos[start..end], &mut self.values[start..end]);
            totals.add(&others.combos[swept..beaten], &self.reach[swept..beaten]);
            for (value, hand) in values.iter_mut().zip(hands) {
                *value = totals.beside(*hand);
            }
            totals.add(&others.combos[beaten..unbeating], &self.reach[beaten..unbeating]);
            for (value, hand) in values.iter_mut().zip(hands) {
                *value += totals.beside(*hand);
            }
            start = end;
            swept = unbeating;
        }
        swept
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::holdem::solve::board::Board;
    use crate::holdem::solve::suits::Suits;
    use crate::holdem::{CardSet, Cards, Strength};

    #[test]
    fn the_sweep_agrees_with_the_plain_double_loop() {
        let mut dice = Xoshiro128PlusPlus::seed_from_u64(1);
        let boards = ["Ks9s4d2c7s", "5c6d7h8s9c", "AsAhAdAcKs", "2c2d3h3s7c", "TsJsQsKsAs"];
        for (case, cards) in boards.iter().cycle().take(20).enumerate() {
            let cards = CardSet::of(&cards.parse::<Cards>().unwrap().0);
            let rarity = [1, 3, 40, 300][case / boards.len()];
            let ranges = [(); 2].map(|()| Combo::all().filter(|_| dice.next_u32() % rarity == 0).collect::<Vec<_>>());
            let Board { hands: [own, others], .. } = Board::new(cards, Suits::ALL_APART, [&ranges[0], &ranges[1]]);

            let payoffs = [[-1.0, 2.9], [0.5, 0.0], [0.0, 1.0]].map(|[base, edge]| Payoff { base, edge });
            let terminals: Vec<_> =
                (0..3).map(|row| Terminal { reach: row, values: row, payoff: payoffs[row] }).collect();
            let [mut reach, mut values] = [Rows::default(), Rows::default()];
            reach.reshape(3, others.width());
            values.reshape(3, own.width());
            for row in 0..3 {
                reach.numbers_mut(row).fill_with(|| (dice.next_u32() % 1000) as f32 / 1000.0);
            }
            Sweep::default().settle(&own, &others, &terminals, &reach, &mut values);

            let strength = |hand: &Combo| Strength::of(cards.with_hand(*hand));
            for (row, Payoff { base, edge }) in payoffs.into_iter().enumerate() {
                for (hand, found) in own.combos.iter().zip(values.numbers(row)) {
                    let mut expected = 0.0;
                    for (other, reach) in others.combos.iter().zip(reach.numbers(row)) {
                        let share = (1 + strength(hand).cmp(&strength(other)) as i8) as f32 / 2.0;
                        if !CardSet::of(&hand.cards()).blocks(*other) {
                            expected += f64::from(reach * (base + share * edge));
                        }
                    }
                    let rounding = 1e-5 * (1 + others.combos.len()) as f64;
                    assert!((f64::from(*found) - expected).abs() < rounding, "{case}, {hand}: {found}, {expected}");
                }
            }
        }
    }
}
