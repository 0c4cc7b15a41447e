//! The space for any rule: its states are numbered as they are met, with the moves between them.
//!
//! The same states come back round after round. So a rule is asked about each only once, and after that a round is a
//! matter of adding up chances in an array.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Room;
use super::flow::{Gone, Inflow, Space};
use super::law::Final;
use super::outlook::Load;
use crate::race::chips::Chips;
use crate::race::game::{ExactSeat, Exit, Game, Player};

/// The states are weeded when they take this share of their room, and given up if that frees too little.
const CROWDED: f64 = 0.85;
const ROOMY: f64 = 0.7;
/// A state, its entry in the index, its fate and its arriving chance, with those tables' slack.
const BYTES_A_STATE: usize = 44;
const BYTES_A_MEMORY: usize = 40;

/// Whole numbers differ only in a float's high bits, so their bytes are swapped to suit the hash.
type Word = [u32; 2];

fn pack(value: f64) -> Word {
    bytemuck::cast(value.to_bits().swap_bytes())
}

fn unpack(word: Word) -> f64 {
    f64::from_bits(bytemuck::cast::<Word, u64>(word).swap_bytes())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    bankroll: Word,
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
pub(super) struct Share {
    state: u32,
    mass: f64,
}

pub(super) struct Numbered<'a> {
    game: &'a Game,
    player: &'a Player,
    room: Room,
    bytes: usize,
    states: IndexSet<State, FxBuildHasher>,
    memories: IndexSet<Box<[Word]>, FxBuildHasher>,
    fates: Vec<Fate>,
    /// For each outcome and state, the state that follows.
    moves: Vec<Vec<u32>>,
    /// Each state's chance in the layer that is being merged.
    arriving: Vec<f64>,
    /// The states that it has reached.
    reached: Vec<u32>,
    /// The shares that this round's merges have made so far.
    made: usize,
    seat: ExactSeat,
    words: Vec<Word>,
}

impl<'a> Numbered<'a> {
    pub fn new(game: &'a Game, player: &'a Player, room: Room) -> Self {
        let mut space = Self {
            game,
            player,
            room,
            bytes: 0,
            states: IndexSet::default(),
            memories: IndexSet::default(),
            fates: Vec::new(),
            moves: vec![Vec::new(); game.payouts.rolls.len()],
            arriving: Vec::new(),
            reached: Vec::new(),
            made: 0,
            seat: game.opening_seat(player),
            words: Vec::new(),
        };
        space.number_seat();
        space
    }

    fn bankroll(&self, number: u32) -> f64 {
        unpack(self.states[number as usize].bankroll)
    }

    /// Puts the seat in this state.
    fn restore(&mut self, number: u32) {
        let State { bankroll, memory } = self.states[number as usize];
        let mut values = self.memories[memory as usize].iter().copied().map(unpack);
        let mut next = || values.next().unwrap_or_default();
        let seat = &mut self.seat;
        seat.bankroll = unpack(bankroll);
        seat.memory.words = [next(), next()];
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
        let mut words = std::mem::take(&mut self.words);
        words.clear();
        words.extend(seat.memory.words.map(pack));
        if self.player.table.trail.is_some() {
            words.push(pack(seat.peak));
        }
        if self.player.table.day.is_some() {
            words.extend([seat.today.opening, seat.today.rounds].map(pack));
        }
        words.extend(seat.memory.line.iter().copied().map(pack));
        let number = self.number(pack(seat.bankroll), &words);
        self.words = words;
        number
    }

    fn number(&mut self, bankroll: Word, words: &[Word]) -> u32 {
        let memory = self.memories.get_index_of(words).unwrap_or_else(|| {
            self.bytes += BYTES_A_MEMORY + size_of_val(words);
            self.memories.insert_full(words.into()).0
        });
        let (number, is_new) = self.states.insert_full(State { bankroll, memory: memory as u32 });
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
            if !self.game.play(self.player, &mut self.seat, self.game.payouts.rolls[outcome]).is_played {
                return Fate::Ends(self.player.early_exit(&self.seat));
            }
            self.moves[outcome][number as usize] = self.number_seat();
        }
        Fate::PlaysOn
    }

    /// Forgets every state but those of these layers, which get new numbers and are unexplored again.
    fn weed(&mut self, layers: &mut [Vec<Share>]) {
        let states: Vec<_> = std::mem::take(&mut self.states).into_iter().collect();
        let memories = std::mem::take(&mut self.memories);
        self.fates.clear();
        self.arriving.clear();
        for moves in &mut self.moves {
            moves.clear();
        }
        self.bytes = 0;
        for share in layers.iter_mut().flatten() {
            let state = states[share.state as usize];
            share.state = self.number(state.bankroll, &memories[state.memory as usize]);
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
    type Layer = Vec<Share>;

    fn opening(&self) -> Vec<Share> {
        vec![Share { state: 0, mass: 1.0 }]
    }

    fn sift(&mut self, layer: &mut Vec<Share>, gone: &mut Gone) -> Option<()> {
        let mut kept = 0;
        for index in 0..layer.len() {
            let share = layer[index];
            if gone.drops(share.mass, || self.bankroll(share.state)) {
                continue;
            }
            if let Fate::Ends(exit) = self.fate(share.state)? {
                gone.end(self.bankroll(share.state), exit, share.mass);
            } else {
                layer[kept] = share;
                kept += 1;
            }
        }
        layer.truncate(kept);
        Some(())
    }

    fn merge(&mut self, inflows: &[Inflow<'_, Vec<Share>>]) -> Option<Vec<Share>> {
        let most = inflows.iter().map(|inflow| inflow.from.len()).sum::<usize>().min(self.states.len());
        self.reached.resize(self.reached.len().max(most + 1), 0);
        let mut count = 0;
        for inflow in inflows {
            let moves = &self.moves[inflow.outcome];
            for share in inflow.from {
                let state = moves[share.state as usize];
                let arriving = &mut self.arriving[state as usize];
                // A state that was reached before is written over. A branch here would be a coin toss.
                self.reached[count] = state;
                count += usize::from(*arriving == 0.0);
                *arriving += (share.mass * inflow.chance).greater(f64::MIN_POSITIVE);
            }
        }
        let arrived = |&state: &u32| Share { state, mass: std::mem::take(&mut self.arriving[state as usize]) };
        let layer: Vec<_> = self.reached[..count].iter().map(arrived).collect();
        self.made += layer.len();
        (self.made * size_of::<Share>() <= self.room.bytes() / 4).then_some(layer)
    }

    fn make_room(&mut self, layers: &mut [Vec<Share>]) -> Option<Load> {
        self.made = 0;
        if self.fullness() > CROWDED {
            if self.room == Room::Small {
                return None;
            }
            self.weed(layers);
            for share in layers.iter().flatten() {
                self.fate(share.state)?;
            }
            if self.fullness() > ROOMY {
                return None;
            }
        }
        let shares: usize = layers.iter().map(Vec::len).sum();
        let bytes_a_state = self.bytes / self.states.len().max(1);
        Some(Load { steps: shares as u64, bytes: bytes_a_state * shares.min(self.states.len()) })
    }

    fn is_empty(layer: &Vec<Share>) -> bool {
        layer.is_empty()
    }

    fn finish(&mut self, layer: Vec<Share>, finals: &mut Vec<Final>) {
        for Share { state, mass } in layer {
            self.restore(state);
            finals.push(Final { chips: self.seat.bankroll, exit: self.player.last_exit(&self.seat), mass });
        }
    }
}
