//! The space for any rule: its states are numbered as they are met, with the moves between them.
//!
//! The same states come back round after round. So a rule is asked about each only once, and after that a round is a
//! matter of adding up chances in an array.

use std::mem;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Room;
use super::distribution::Final;
use super::flow::{Gone, Inflow, Space};
use super::outlook::Load;
use crate::race::chip_race::{ChipRace, ExactSeat, Player};
use crate::race::chips::Chips;
use crate::race::endings::Exit;

/// The states are weeded when they take this share of their room, and given up if that frees too little.
const CROWDED: f64 = 0.85;
const ROOMY: f64 = 0.7;
/// A state, its entry in the index, its fate and its arriving chance, with those tables' slack.
const BYTES_A_STATE: usize = 44;
const BYTES_A_MEMORY: usize = 40;

/// Whole numbers differ only in a float's high bits, so their bytes are swapped to suit the hash.
type Packed = [u32; 2];

fn pack(value: f64) -> Packed {
    bytemuck::cast(value.to_bits().swap_bytes())
}

fn unpack(packed: Packed) -> f64 {
    f64::from_bits(bytemuck::cast::<Packed, u64>(packed).swap_bytes())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StateKey {
    bankroll: Packed,
    /// The number of all else that it remembers, which many bankrolls share.
    memory: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unexplored,
    PlaysOn,
    Ends(Exit),
}

#[derive(Clone, Copy)]
pub(super) struct StateMass {
    state: u32,
    mass: f64,
}

pub(super) struct Numbered<'a> {
    race: &'a ChipRace,
    player: &'a Player,
    room: Room,
    bytes: usize,
    states: IndexSet<StateKey, FxBuildHasher>,
    memories: IndexSet<Box<[Packed]>, FxBuildHasher>,
    fates: Vec<Fate>,
    /// For each outcome and state, the state that follows.
    moves: Vec<Vec<u32>>,
    /// Each state's chance in the layer that is being merged.
    arriving: Vec<f64>,
    /// The states that it has reached.
    reached: Vec<u32>,
    /// The masses that this round's merges have made so far.
    made: usize,
    seat: ExactSeat,
    memory_key: Vec<Packed>,
}

impl<'a> Numbered<'a> {
    pub fn new(race: &'a ChipRace, player: &'a Player, room: Room) -> Self {
        let mut space = Self {
            race,
            player,
            room,
            bytes: 0,
            states: IndexSet::default(),
            memories: IndexSet::default(),
            fates: Vec::new(),
            moves: vec![Vec::new(); race.payouts.rolls.len()],
            arriving: Vec::new(),
            reached: Vec::new(),
            made: 0,
            seat: race.opening_seat(player),
            memory_key: Vec::new(),
        };
        space.number_seat();
        space
    }

    fn bankroll(&self, number: u32) -> f64 {
        unpack(self.states[number as usize].bankroll)
    }

    /// Puts the seat in this state.
    fn restore(&mut self, number: u32) {
        let StateKey { bankroll, memory } = self.states[number as usize];
        let mut values = self.memories[memory as usize].iter().copied().map(unpack);
        let mut next = || values.next().unwrap_or_default();
        let seat = &mut self.seat;
        seat.bankroll = unpack(bankroll);
        seat.memory.state = [next(), next()];
        if self.player.table.trail.is_some() {
            seat.peak = next();
        }
        if self.player.table.day.is_some() {
            seat.today.opening = next();
            seat.today.rounds = next();
        }
        seat.memory.line.clear();
        seat.memory.line.extend(values);
    }

    /// The number of the state that the seat is in.
    fn number_seat(&mut self) -> u32 {
        let seat = &self.seat;
        let mut memory_key = mem::take(&mut self.memory_key);
        memory_key.clear();
        memory_key.extend(seat.memory.state.map(pack));
        if self.player.table.trail.is_some() {
            memory_key.push(pack(seat.peak));
        }
        if self.player.table.day.is_some() {
            memory_key.extend([seat.today.opening, seat.today.rounds].map(pack));
        }
        memory_key.extend(seat.memory.line.iter().copied().map(pack));
        let number = self.number(pack(seat.bankroll), &memory_key);
        self.memory_key = memory_key;
        number
    }

    fn number(&mut self, bankroll: Packed, memory_key: &[Packed]) -> u32 {
        let memory = self.memories.get_index_of(memory_key).unwrap_or_else(|| {
            self.bytes += BYTES_A_MEMORY + size_of_val(memory_key);
            self.memories.insert_full(memory_key.into()).0
        });
        let (number, is_new) = self.states.insert_full(StateKey { bankroll, memory: memory as u32 });
        if is_new {
            self.bytes += BYTES_A_STATE + size_of::<u32>() * self.moves.len();
            self.fates.push(Fate::Unexplored);
            self.arriving.push(0.0);
            for moves in &mut self.moves {
                moves.push(0);
            }
        }
        number as u32
    }

    #[inline(never)]
    fn explore(&mut self, number: u32) -> Fate {
        for outcome in 0..self.moves.len() {
            self.restore(number);
            if !self.race.play(self.player, &mut self.seat, self.race.payouts.rolls[outcome]).is_played {
                return Fate::Ends(self.player.early_exit(&self.seat));
            }
            self.moves[outcome][number as usize] = self.number_seat();
        }
        Fate::PlaysOn
    }

    /// Forgets every state but those of these layers, which get new numbers and are unexplored again.
    fn weed(&mut self, layers: &mut [Vec<StateMass>]) {
        let states: Vec<_> = mem::take(&mut self.states).into_iter().collect();
        let memories = mem::take(&mut self.memories);
        self.fates.clear();
        self.arriving.clear();
        for moves in &mut self.moves {
            moves.clear();
        }
        self.bytes = 0;
        for held in layers.iter_mut().flatten() {
            let state = states[held.state as usize];
            held.state = self.number(state.bankroll, &memories[state.memory as usize]);
        }
    }

    #[inline]
    fn fate(&mut self, number: u32) -> Option<Fate> {
        if self.fates[number as usize] == Fate::Unexplored {
            if self.bytes > self.room.bytes() {
                return None;
            }
            self.fates[number as usize] = self.explore(number);
        }
        Some(self.fates[number as usize])
    }

    fn fullness(&self) -> f64 {
        self.bytes as f64 / self.room.bytes() as f64
    }
}

impl Space for Numbered<'_> {
    type Layer = Vec<StateMass>;

    fn opening(&self) -> Vec<StateMass> {
        vec![StateMass { state: 0, mass: 1.0 }]
    }

    fn sift(&mut self, layer: &mut Vec<StateMass>, gone: &mut Gone) -> Option<()> {
        let mut kept = 0;
        for index in 0..layer.len() {
            let held = layer[index];
            if gone.drops(held.mass, || self.bankroll(held.state)) {
                continue;
            }
            if let Fate::Ends(exit) = self.fate(held.state)? {
                gone.end(self.bankroll(held.state), exit, held.mass);
            } else {
                layer[kept] = held;
                kept += 1;
            }
        }
        layer.truncate(kept);
        Some(())
    }

    fn merge(&mut self, inflows: &[Inflow<'_, Vec<StateMass>>]) -> Option<Vec<StateMass>> {
        let most = inflows.iter().map(|inflow| inflow.from.len()).sum::<usize>().min(self.states.len());
        self.reached.resize(self.reached.len().max(most + 1), 0);
        let mut count = 0;
        for inflow in inflows {
            let moves = &self.moves[inflow.outcome];
            for held in inflow.from {
                let state = moves[held.state as usize];
                let arriving = &mut self.arriving[state as usize];
                // A state that was reached before is written over. A branch here would be a coin toss.
                self.reached[count] = state;
                count += usize::from(*arriving == 0.0);
                *arriving += (held.mass * inflow.chance).greater(f64::MIN_POSITIVE);
            }
        }
        let arrived = |&state: &u32| StateMass { state, mass: mem::take(&mut self.arriving[state as usize]) };
        let layer: Vec<_> = self.reached[..count].iter().map(arrived).collect();
        self.made += layer.len();
        (self.made * size_of::<StateMass>() <= self.room.bytes() / 4).then_some(layer)
    }

    fn make_room(&mut self, layers: &mut [Vec<StateMass>]) -> Option<Load> {
        self.made = 0;
        if self.fullness() > CROWDED {
            if self.room == Room::Small {
                return None;
            }
            self.weed(layers);
            for held in layers.iter().flatten() {
                self.fate(held.state)?;
            }
            if self.fullness() > ROOMY {
                return None;
            }
        }
        let masses: usize = layers.iter().map(Vec::len).sum();
        let bytes_a_state = self.bytes / self.states.len().max(1);
        Some(Load { steps: masses as u64, bytes: bytes_a_state * masses.min(self.states.len()) })
    }

    fn is_empty(layer: &Vec<StateMass>) -> bool {
        layer.is_empty()
    }

    fn finish(&mut self, layer: Vec<StateMass>, finals: &mut Vec<Final>) {
        for StateMass { state, mass } in layer {
            self.restore(state);
            finals.push(Final { chips: self.seat.bankroll, exit: self.player.last_exit(&self.seat), mass });
        }
    }
}
