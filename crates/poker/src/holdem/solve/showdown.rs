//! What each hand wins where the hand is over, against the opponent's reach.
//!
//! One sweep from the weakest hand to the strongest keeps a running total of the opponent's reach, and one for each
//! card. A hand faces the total less those of its two cards. That takes out the opponent's hand of the same two cards
//! twice, so it is put back once. A fold needs only the last totals.
//!
//! The sweep is the same for every terminal on a board, so many go through it at once, one in each lane. Neighbouring
//! hands often share a card, whose total each must wait for, so a wide vector costs little more than a narrow one.

use std::array;
use std::ops::{Add, Mul, Sub};

use wide::f32x4;

use super::board::Hands;
use super::rows::{LANES, QUAD, Rows};
use super::tree::Terminal;
use crate::holdem::Combo;

/// The most terminals that go through one sweep.
const BATCH: usize = 4 * QUAD;

/// A number for each terminal of a batch.
#[derive(Clone, Copy)]
struct Batch<const QUADS: usize>([f32x4; QUADS]);

macro_rules! lane_by_lane {
    ($($operator:ident :: $method:ident),*) => {$(
        impl<const QUADS: usize> $operator for Batch<QUADS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|quad| self.0[quad].$method(other.0[quad])))
            }
        }
    )*};
}
lane_by_lane!(Add::add, Sub::sub, Mul::mul);

impl<const QUADS: usize> Batch<QUADS> {
    const ZERO: Self = Self([f32x4::ZERO; QUADS]);
}

struct Totals<const QUADS: usize> {
    all: Batch<QUADS>,
    by_card: [Batch<QUADS>; 64],
}

impl<const QUADS: usize> Totals<QUADS> {
    #[inline(always)]
    fn add(&mut self, hands: &[Combo], reach: &[[f32x4; QUADS]]) {
        let mut all = self.all;
        for (hand, reach) in hands.iter().zip(reach) {
            let [high, low] = hand.cards();
            let reach = Batch(*reach);
            all = all + reach;
            self.by_card[high.index()] = self.by_card[high.index()] + reach;
            self.by_card[low.index()] = self.by_card[low.index()] + reach;
        }
        self.all = all;
    }

    #[inline(always)]
    fn beside(&self, hand: Combo) -> Batch<QUADS> {
        let [high, low] = hand.cards();
        self.all - self.by_card[high.index()] - self.by_card[low.index()]
    }

    /// Counts each hand's wins twice and its ties once, and leaves all of the opponent's hands in the totals.
    #[inline(always)]
    fn count_wins_twice(&mut self, [own, others]: [&Hands; 2], reach: &[[f32x4; QUADS]], wins: &mut [[f32x4; QUADS]]) {
        let mut start = 0;
        let mut swept = 0;
        for tie in &own.ties {
            let [end, beaten, unbeating] = [tie.end, tie.beaten, tie.unbeating].map(usize::from);
            let (hands, wins) = (&own.combos[start..end], &mut wins[start..end]);
            self.add(&others.combos[swept..beaten], &reach[swept..beaten]);
            for (wins, hand) in wins.iter_mut().zip(hands) {
                *wins = self.beside(*hand).0;
            }
            self.add(&others.combos[beaten..unbeating], &reach[beaten..unbeating]);
            for (wins, hand) in wins.iter_mut().zip(hands) {
                *wins = (Batch(*wins) + self.beside(*hand)).0;
            }
            start = end;
            swept = unbeating;
        }
        self.add(&others.combos[swept..], &reach[swept..]);
    }
}

/// Room for a sweep: a batch for each hand of each player.
#[derive(Default)]
pub(crate) struct Sweep {
    reach: Vec<f32x4>,
    values: Vec<f32x4>,
}

impl Sweep {
    /// Gives every terminal its row of values.
    pub fn settle(&mut self, own: &Hands, others: &Hands, terminals: &[Terminal], reach: &Rows, values: &mut Rows) {
        for batch in terminals.chunks(BATCH) {
            let settle = match batch.len().div_ceil(QUAD) {
                1 => Self::settle_batch::<1>,
                2 => Self::settle_batch::<2>,
                3 => Self::settle_batch::<3>,
                _ => Self::settle_batch::<4>,
            };
            settle(self, [own, others], batch, reach, values);
        }
    }

    #[inline(never)]
    fn settle_batch<const QUADS: usize>(
        &mut self,
        [own, others]: [&Hands; 2],
        terminals: &[Terminal],
        reach_rows: &Rows,
        value_rows: &mut Rows,
    ) {
        // A spare lane has the last terminal again, so it writes the same values to the same row.
        let lanes: [[Terminal; QUAD]; QUADS] =
            array::from_fn(|quad| array::from_fn(|lane| terminals[(QUAD * quad + lane).min(terminals.len() - 1)]));
        let reach = room::<QUADS>(&mut self.reach, LANES * others.width() + 1);
        let values = room::<QUADS>(&mut self.values, LANES * own.width());
        take_reach(&lanes, reach_rows, reach);
        // Here is the twin of a hand that has none.
        reach[others.combos.len()] = Batch::ZERO.0;

        let base = Batch(lanes.map(|quad| f32x4::from(quad.map(|terminal| terminal.payoff.base))));
        let half_edge = Batch(lanes.map(|quad| f32x4::from(quad.map(|terminal| terminal.payoff.edge / 2.0))));
        let mut totals = Totals { all: Batch::ZERO, by_card: [Batch::ZERO; 64] };
        let twins = own.twins.iter().map(|twin| Batch(reach[usize::from(*twin)]));
        if terminals[0].payoff.is_showdown() {
            totals.count_wins_twice([own, others], reach, values);
            for ((value, hand), twin) in values.iter_mut().zip(&own.combos).zip(twins) {
                *value = (half_edge * (Batch(*value) + twin) + base * (totals.beside(*hand) + twin)).0;
            }
        } else {
            totals.add(&others.combos, reach);
            for ((value, hand), twin) in values.iter_mut().zip(&own.combos).zip(twins) {
                *value = (base * (totals.beside(*hand) + twin)).0;
            }
        }
        values[own.combos.len()..].fill(Batch::ZERO.0);
        // Rounding would tell alike hands apart, and their mixes would then drift.
        for alike in &own.alike {
            values[usize::from(alike.follower)] = values[usize::from(alike.leader)];
        }
        give_values(&lanes, values, value_rows);
    }
}

/// So many batches. Whatever was there stays as filler.
fn room<const QUADS: usize>(vectors: &mut Vec<f32x4>, batches: usize) -> &mut [[f32x4; QUADS]] {
    if vectors.len() < QUADS * batches {
        vectors.resize(QUADS * batches, f32x4::ZERO);
    }
    &mut vectors.as_chunks_mut().0[..batches]
}

#[inline(always)]
fn take_reach<const QUADS: usize>(lanes: &[[Terminal; QUAD]; QUADS], rows: &Rows, reach: &mut [[f32x4; QUADS]]) {
    let squares = reach.as_chunks_mut::<QUAD>().0;
    let count = squares.len();
    for (quad, terminals) in lanes.iter().enumerate() {
        let rows: [&[f32x4]; QUAD] =
            array::from_fn(|lane| &bytemuck::cast_slice(rows.row(terminals[lane].reach))[..count]);
        for (place, hands) in squares.iter_mut().enumerate() {
            let by_hand = f32x4::transpose([rows[0][place], rows[1][place], rows[2][place], rows[3][place]]);
            for (hand, vector) in hands.iter_mut().zip(by_hand) {
                hand[quad] = vector;
            }
        }
    }
}

#[inline(always)]
fn give_values<const QUADS: usize>(lanes: &[[Terminal; QUAD]; QUADS], values: &[[f32x4; QUADS]], rows: &mut Rows) {
    let squares = values.as_chunks::<QUAD>().0;
    let count = squares.len();
    // Spare lanes share a row.
    let all = std::cell::Cell::from_mut(bytemuck::cast_slice_mut::<_, f32x4>(rows.all_mut())).as_slice_of_cells();
    for (quad, terminals) in lanes.iter().enumerate() {
        let rows: [_; QUAD] = array::from_fn(|lane| &all[terminals[lane].values * count..][..count]);
        for (place, hands) in squares.iter().enumerate() {
            let by_terminal = f32x4::transpose([hands[0][quad], hands[1][quad], hands[2][quad], hands[3][quad]]);
            for lane in 0..QUAD {
                rows[lane][place].set(by_terminal[lane]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;
    use crate::holdem::solve::board::Board;
    use crate::holdem::solve::suits::Suits;
    use crate::holdem::solve::tree::Payoff;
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
