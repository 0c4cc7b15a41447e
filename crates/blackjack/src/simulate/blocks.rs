//! Blocks of rounds, dealt side by side.
//!
//! Within a block each card must wait for the one before it, so every step deals one card to each of many blocks. The
//! arithmetic is in SIMD lanes, and only the look-ups go one by one.

use std::array;

use edgewise_core::generators::Generators;
use edgewise_core::stats::place_among;
use wide::u32x16 as Lanes;

use super::automaton::{Automaton, CardByCard, FIRST_DETOUR};
use crate::Rank;
use crate::cards::RANKS;

pub(super) const LANES: usize = 16;
/// The look-ups go in groups of this many lanes, which the compiler unrolls.
const GROUP: usize = 4;
/// The rounds left to a lane that has no block to deal. No block takes so many cards.
const ENDLESS: u32 = u32::MAX;

pub(super) struct Blocks<'a, G: CardByCard, const IS_INFINITE: bool> {
    automaton: &'a Automaton<G>,
    generators: Generators<LANES>,
    /// Each block's shoe, one after another. Drawing shuffles as it goes, so their order never matters.
    cards: Vec<Rank>,
    shoe_size: u32,
    /// Where each shoe starts, and how many cards from there are still to come.
    starts: Lanes,
    left: Lanes,
    states: Lanes,
    rounds_left: Lanes,
    groups: usize,
    unfinished: usize,
}

impl<'a, G: CardByCard, const IS_INFINITE: bool> Blocks<'a, G, IS_INFINITE> {
    /// `lengths` has the rounds of each block, of which there are at most `LANES`.
    pub fn new(automaton: &'a Automaton<G>, generators: Generators<LANES>, shoe: &[Rank], lengths: &[u32]) -> Self {
        let shoe_size = shoe.len() as u32;
        let state = |lane| if lane < lengths.len() { Automaton::<G>::START } else { Automaton::<G>::IDLE };
        Self {
            automaton,
            generators,
            cards: shoe.repeat(LANES),
            shoe_size,
            starts: Lanes::from_array(array::from_fn(|lane| lane as u32 * shoe_size)),
            left: Lanes::splat(shoe_size),
            states: Lanes::from_array(array::from_fn(state)),
            rounds_left: Lanes::from_array(array::from_fn(|lane| lengths.get(lane).copied().unwrap_or(ENDLESS))),
            groups: lengths.len().div_ceil(GROUP),
            unfinished: lengths.len(),
        }
    }

    /// Deals every round. Counting the visits to all states, and not only to the results, saves a branch.
    pub fn deal(&mut self, visits: &mut [u32]) {
        let mut draws = Lanes::ZERO;
        while self.unfinished > 0 {
            self.generators.draw_all(draws.as_mut_array());
            self.deal_a_card_each(&draws, visits);
            if self.states.simd_ge(Lanes::splat(FIRST_DETOUR)).any() {
                self.take_detours();
            }
            // After a round every card goes back. A true lane is −1, so adding it counts down.
            let is_over = self.states.simd_lt(Lanes::splat(Automaton::<G>::START));
            if !IS_INFINITE {
                self.left = is_over.select(Lanes::splat(self.shoe_size), self.left);
            }
            self.rounds_left += is_over;
            if self.rounds_left.simd_eq(Lanes::ZERO).any() {
                self.retire(visits);
            }
        }
    }

    // Apart, its loop has registers enough.
    #[inline(never)]
    fn deal_a_card_each(&mut self, draws: &Lanes, visits: &mut [u32]) {
        let places = self.starts + draws.mul_keep_high(self.left);
        if !IS_INFINITE {
            self.left -= Lanes::ONE;
        }
        let lasts = self.starts + self.left;
        let table = self.automaton.table();
        let cards = &mut self.cards[..];
        let states = self.states.as_mut_array();
        for group in 0..self.groups.min(LANES / GROUP) {
            for lane in (0..GROUP).map(|member| group * GROUP + member) {
                let state = states[lane] as usize;
                let place = places.as_array()[lane] as usize;
                let card = cards[place];
                if !IS_INFINITE {
                    cards.swap(place, lasts.as_array()[lane] as usize);
                }
                states[lane] = table[state * RANKS + card.index()];
                visits[state] += 1;
            }
        }
    }

    #[cold]
    fn take_detours(&mut self) {
        for (lane, state) in self.states.as_mut_array().iter_mut().enumerate() {
            if *state < FIRST_DETOUR {
                continue;
            }
            let cards = &mut self.cards[self.starts.as_array()[lane] as usize..];
            let mut left = self.left.as_array()[lane] as usize;
            *state = self.automaton.play_out(*state, || {
                let place = place_among(self.generators.draw(lane), left);
                let card = cards[place];
                if !IS_INFINITE {
                    left -= 1;
                    cards.swap(place, left);
                }
                card
            });
        }
    }

    /// A block that is done idles until the others are. Visits are counted on leaving, so its last is still owed.
    #[cold]
    fn retire(&mut self, visits: &mut [u32]) {
        for (state, rounds_left) in self.states.as_mut_array().iter_mut().zip(self.rounds_left.as_mut_array()) {
            if *rounds_left == 0 {
                visits[*state as usize] += 1;
                *state = Automaton::<G>::IDLE;
                *rounds_left = ENDLESS;
                self.unfinished -= 1;
            }
        }
    }
}
