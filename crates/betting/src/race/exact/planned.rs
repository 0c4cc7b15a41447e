//! The space for the best player. Its stakes change with the round, so no state is met twice, and none is remembered.

use rustc_hash::FxHashMap;

use super::Room;
use super::distribution::Final;
use super::flow::{Gone, Inflow, Space};
use super::outlook::Load;
use crate::race::chip_race::{ChipRace, ExactSeat, Player};
use crate::race::round::Today;

/// Playing an outcome and looking up where it leads takes about as long as this many steps.
const STEPS_A_MOVE: usize = 4;
/// A state in this round and the next, and its entry in the index.
const BYTES_A_STATE: usize = 200;

/// All that the best player's stake depends on, with its chance.
#[derive(Clone, Copy)]
pub(super) struct Held {
    bankroll: f64,
    peak: f64,
    rounds: f64,
    today: Today<f64>,
    mass: f64,
}

impl Held {
    fn of(seat: &ExactSeat, mass: f64) -> Self {
        Self { bankroll: seat.bankroll, peak: seat.peak, rounds: seat.rounds, today: seat.today, mass }
    }

    fn restore(&self, seat: &mut ExactSeat) {
        seat.bankroll = self.bankroll;
        seat.peak = self.peak;
        seat.rounds = self.rounds;
        seat.today = self.today;
    }
}

pub(super) struct Planned<'a> {
    race: &'a ChipRace,
    player: &'a Player,
    room: Room,
    first: Held,
    seat: ExactSeat,
    /// Where each state is in the layer that is being merged.
    places: FxHashMap<[u64; 3], usize>,
    /// The states that this round's merges have made so far.
    made: usize,
}

impl<'a> Planned<'a> {
    pub fn new(race: &'a ChipRace, player: &'a Player, seat: ExactSeat, room: Room) -> Self {
        Self { race, player, room, first: Held::of(&seat, 1.0), seat, places: FxHashMap::default(), made: 0 }
    }

    /// What tells the seat's state from the others of its round, with the telling bits brought low for the hash.
    fn key(&self) -> [u64; 3] {
        let peak = self.player.table.trail.map_or(0.0, |_| self.seat.peak);
        let opening = self.player.table.day.map_or(0.0, |_| self.seat.today.opening);
        [self.seat.bankroll, peak, opening].map(|chips| chips.to_bits().swap_bytes())
    }
}

impl Space for Planned<'_> {
    type Layer = Vec<Held>;

    fn opening(&self) -> Vec<Held> {
        vec![self.first]
    }

    fn sift(&mut self, layer: &mut Vec<Held>, gone: &mut Gone) -> Option<()> {
        layer.retain(|held| {
            if gone.drops(held.mass, || held.bankroll) {
                return false;
            }
            held.restore(&mut self.seat);
            // It never leaves of its own accord, so any stake tells whether play goes on.
            let plays_on = self.race.play_stake(self.player, &mut self.seat, 0.0, 0.0).is_played;
            if !plays_on {
                held.restore(&mut self.seat);
                gone.end(held.bankroll, self.player.early_exit(&self.seat), held.mass);
            }
            plays_on
        });
        Some(())
    }

    fn merge(&mut self, inflows: &[Inflow<'_, Vec<Held>>]) -> Option<Vec<Held>> {
        self.places.clear();
        let most = (self.room.bytes() / BYTES_A_STATE).checked_sub(self.made)?;
        let mut layer: Vec<Held> = Vec::new();
        for inflow in inflows {
            for held in inflow.from {
                held.restore(&mut self.seat);
                self.race.play(self.player, &mut self.seat, self.race.payouts.rolls[inflow.outcome]);
                let place = *self.places.entry(self.key()).or_insert(layer.len());
                if place == layer.len() {
                    if place == most {
                        return None;
                    }
                    layer.push(Held::of(&self.seat, 0.0));
                }
                layer[place].mass += held.mass * inflow.chance;
            }
        }
        self.made += layer.len();
        Some(layer)
    }

    fn make_room(&mut self, layers: &mut [Vec<Held>]) -> Option<Load> {
        self.made = 0;
        let states: usize = layers.iter().map(Vec::len).sum();
        let moves = states as u64 * self.race.payouts.rolls.len() as u64;
        Some(Load { steps: moves * STEPS_A_MOVE as u64, bytes: states * BYTES_A_STATE })
    }

    fn is_empty(layer: &Vec<Held>) -> bool {
        layer.is_empty()
    }

    fn finish(&mut self, layer: Vec<Held>, finals: &mut Vec<Final>) {
        for held in layer {
            held.restore(&mut self.seat);
            finals.push(Final { chips: held.bankroll, exit: self.player.last_exit(&self.seat), mass: held.mass });
        }
    }
}
