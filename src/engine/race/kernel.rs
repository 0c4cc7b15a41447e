//! Plays a tile of trials in SIMD lanes.
//!
//! Rounds go in blocks, whose rolls all strategies share. A strategy tries each block four lanes wide in `f32`. If an
//! amount outgrows what that holds exactly, the attempt is thrown away and the block is played again in `f64` lanes,
//! and failing that one trial at a time in exact arithmetic. So the width never shows in a result.

use std::array;

use wide::{f32x4, f64x2};

use super::chips::Chips;
use super::dice::{Dice, Rolls, TILE};
use super::game::{EvenMoney, Game, Payout, Seat};
use super::rules::{AnyRule, Rule, with_rule};

/// A block's rolls stay in the first-level cache.
const BLOCK: usize = 128;
/// Each round waits for the one before, so several independent vectors keep the processor busy.
const IN_FLIGHT: usize = 8;

pub(super) type Seats = [Seat<f64>; TILE];

pub(super) struct Tile<'a> {
    game: &'a Game,
    dice: Dice,
    /// One row for each strategy.
    pub seats: Vec<Seats>,
}

impl<'a> Tile<'a> {
    pub fn new(game: &'a Game, dice: Dice) -> Self {
        Self { game, dice, seats: game.rules.iter().map(|rule| [game.opening_seat(rule); TILE]).collect() }
    }

    pub fn play(&mut self, rounds: u32) {
        let mut block = [[0.0; TILE]; BLOCK];
        for start in (0..rounds as usize).step_by(BLOCK) {
            let block = &mut block[..BLOCK.min(rounds as usize - start)];
            self.dice.roll(block);
            for (rule, seats) in self.game.rules.iter().zip(&mut self.seats) {
                if self.game.is_even_money {
                    with_rule!(*rule, |rule| play_block(rule, EvenMoney, seats, block));
                } else {
                    with_rule!(*rule, |rule| play_block(rule, self.game.pays, seats, block));
                }
            }
        }
    }
}

fn play_block(rule: impl Rule, payout: impl Payout, seats: &mut Seats, block: &[Rolls]) {
    if attempt::<f32x4, _>(rule, payout, seats, block, 0) {
        return;
    }
    for half in (0..TILE).step_by(IN_FLIGHT * 2) {
        if !attempt::<f64x2, _>(rule, payout, seats, block, half) {
            for quarter in [half, half + IN_FLIGHT] {
                attempt::<f64, _>(rule, payout, seats, block, quarter);
            }
        }
    }
}

/// Plays the trials from `first` on, as many as are in flight. Returns false, and changes nothing, if `C` is too narrow.
#[inline(never)]
fn attempt<C: Chips, R: Rule>(rule: R, payout: impl Payout, seats: &mut Seats, block: &[Rolls], first: usize) -> bool {
    let trials = first..first + IN_FLIGHT * C::LANES;
    let seats = &mut seats[trials.clone()];
    let ceiling = C::PRODUCT_LIMIT / rule.weight().max(payout.weight()).max(1.0);
    if seats.iter().any(|seat| seat.peak > ceiling) {
        return false;
    }

    let mut vectors: [Seat<C>; IN_FLIGHT] = array::from_fn(|vector| gather(&seats[vector * C::LANES..]));
    let mut most_remembered = vectors.map(|seat| seat.memory);
    for rolls in block {
        let rolls = rolls[trials.clone()].chunks_exact(C::LANES);
        for ((seat, most), rolls) in vectors.iter_mut().zip(&mut most_remembered).zip(rolls) {
            seat.play(&rule, &payout, C::from_rolls(rolls));
            if R::REMEMBERS {
                *most = most.greater(seat.memory);
            }
        }
    }

    // An overflow may have left NaN behind, which fails this comparison too.
    let is_exact = |amounts: C| (0..C::LANES).all(|lane| amounts.lane(lane) <= ceiling);
    if !vectors.iter().zip(most_remembered).all(|(seat, most)| is_exact(seat.peak) && is_exact(most)) {
        return false;
    }
    for (vector, seats) in vectors.iter().zip(seats.chunks_exact_mut(C::LANES)) {
        scatter(vector, seats);
    }
    true
}

#[inline(always)]
fn gather<C: Chips>(seats: &[Seat<f64>]) -> Seat<C> {
    Seat {
        bankroll: C::from_lanes(|lane| seats[lane].bankroll),
        memory: C::from_lanes(|lane| seats[lane].memory),
        peak: C::from_lanes(|lane| seats[lane].peak),
        trough: C::from_lanes(|lane| seats[lane].trough),
    }
}

#[inline(always)]
fn scatter<C: Chips>(vector: &Seat<C>, seats: &mut [Seat<f64>]) {
    for (lane, seat) in seats.iter_mut().enumerate() {
        *seat = Seat {
            bankroll: vector.bankroll.lane(lane),
            memory: vector.memory.lane(lane),
            peak: vector.peak.lane(lane),
            trough: vector.trough.lane(lane),
        };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::Scenario;
    use super::super::dice::Odds;
    use super::*;
    use crate::job::Cache;

    prop_compose! {
        /// Amounts of every magnitude, so that trials cross from each arithmetic into the next.
        fn any_query()(
            win in 0..=100u32,
            pays in prop::sample::select(vec!["1", "1", "10/11", "35", "1/100", "0.912345", "1000000"]),
            [bankroll, flat, base] in [0..50u32, 0..50, 0..50].prop_map(|bits| bits.map(|bits| (1u64 << bits) - u64::from(bits > 1))),
            permille in 0..=1000u32,
            rounds in 1..400u32,
            seed: u32,
            model in prop::sample::select(vec!["independent", "fixed-count"]),
        ) -> String {
            format!(
                "win={win}/100&pays={pays}&bankroll={bankroll}&rounds={rounds}&seed={seed}&model={model}\
                 &s=flat:{flat}&s=martingale:{base}&s=fraction:{permille}/1000&s=kelly:{permille}/300"
            )
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(600))]

        #[test]
        fn lanes_agree_exactly_with_the_definition(query in any_query()) {
            let scenario = Scenario::from_query(&query);
            let (game, dice) = (Game::new(&scenario), || Odds::new(&scenario).dice(0, &mut Cache::default()));
            let mut tile = Tile::new(&game, dice());
            tile.play(scenario.rounds);

            let mut rounds = vec![[0.0; TILE]; scenario.rounds as usize];
            dice().roll(&mut rounds);
            for (rule, seats) in game.rules.iter().zip(&tile.seats) {
                for (lane, fast) in seats.iter().enumerate() {
                    let mut slow = game.opening_seat(rule);
                    rounds.iter().for_each(|rolls| _ = game.play(rule, &mut slow, rolls[lane]));
                    prop_assert_eq!((fast.bankroll, fast.worst_fall()), (slow.bankroll, slow.worst_fall()), "{:?}", rule);
                }
            }
        }
    }
}
