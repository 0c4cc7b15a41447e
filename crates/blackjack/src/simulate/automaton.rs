//! A round of cards as one table, in which each card leads from a state to the next.
//!
//! Playing by the rules takes a branch at every card, which the processor cannot foresee. Looking up a table takes
//! none, so several shoes can be dealt from at once.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::Rank;
use crate::cards::RANKS;

/// A round, told card by card.
pub(crate) trait CardByCard {
    /// All that matters of the cards so far. The default is the start of a round.
    type Spot: Copy + Default + Eq + Hash;
    /// The start of a line of play that has too many spots to list.
    type Detour: Copy;

    /// The results are numbered from 0.
    const RESULTS: usize;

    fn after(&self, spot: Self::Spot, card: Rank) -> Transition<Self::Spot, Self::Detour>;

    /// Plays a detour to the round's result.
    fn play_out(&self, detour: Self::Detour, draw: impl FnMut() -> Rank) -> usize;
}

pub(crate) enum Transition<Spot, Detour> {
    Next(Spot),
    Detour(Detour),
    Result(usize),
}

/// A row of the table, or from `FIRST_DETOUR` up, a detour.
pub(crate) type State = u32;
type Successors = [State; RANKS];

pub(crate) const FIRST_DETOUR: State = 1 << 30;

pub(crate) struct Automaton<G: CardByCard> {
    game: G,
    /// The results come first, then `IDLE` and `START`. A result's row is the start's, since the next round follows.
    rows: Vec<Successors>,
    detours: Vec<G::Detour>,
}

/// What has been put in the table so far.
struct Listed<Spot> {
    spots: FxHashMap<Spot, State>,
    /// Spots with the same future share a row, which keeps the table in the processor's cache.
    rows: FxHashMap<Successors, State>,
}

impl<G: CardByCard> Automaton<G> {
    /// No card leads out of it.
    pub const IDLE: State = G::RESULTS as State;
    pub const START: State = Self::IDLE + 1;

    pub fn new(game: G) -> Self {
        let mut automaton =
            Self { game, rows: vec![[Self::IDLE; RANKS]; Self::START as usize + 1], detours: Vec::new() };
        let mut listed = Listed { spots: FxHashMap::default(), rows: FxHashMap::default() };
        let start = automaton.row_of(G::Spot::default(), &mut listed);
        automaton.rows[..G::RESULTS].fill(start);
        automaton.rows[Self::START as usize] = start;
        automaton
    }

    fn row_of(&mut self, spot: G::Spot, listed: &mut Listed<G::Spot>) -> Successors {
        Rank::ALL.map(|card| match self.game.after(spot, card) {
            Transition::Next(next) => self.state_of(next, listed),
            Transition::Result(result) => result as State,
            Transition::Detour(detour) => {
                self.detours.push(detour);
                FIRST_DETOUR + self.detours.len() as State - 1
            }
        })
    }

    fn state_of(&mut self, spot: G::Spot, listed: &mut Listed<G::Spot>) -> State {
        if let Some(state) = listed.spots.get(&spot) {
            return *state;
        }
        let row = self.row_of(spot, listed);
        let state = *listed.rows.entry(row).or_insert_with(|| {
            self.rows.push(row);
            self.rows.len() as State - 1
        });
        listed.spots.insert(spot, state);
        state
    }

    /// The state after each card, row by row.
    pub fn table(&self) -> &[State] {
        self.rows.as_flattened()
    }

    /// The result that a detour comes to.
    pub fn play_out(&self, detour: State, draw: impl FnMut() -> Rank) -> State {
        self.game.play_out(self.detours[(detour - FIRST_DETOUR) as usize], draw) as State
    }
}
