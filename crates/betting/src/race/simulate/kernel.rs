//! Plays a tile of trials in SIMD lanes.
//!
//! Rounds go in blocks, whose rolls all strategies share. A strategy tries each block four lanes wide in `f32`. If an
//! amount outgrows what that holds exactly, the attempt is thrown away and the block is played again in `f64` lanes,
//! and failing that one trial at a time in exact arithmetic. So the width never shows in a result.

use std::array;
use std::collections::VecDeque;
use std::ops::Range;

use wide::{f32x4, f64x2};

use super::roller::{Roller, Rolls, TILE};
use crate::race::bet::payouts::won_or_lost;
use crate::race::chip_race::{ChipRace, ExactSeat, Player};
use crate::race::chips::Chips;
use crate::race::round::{Seat, Today};
use crate::race::staking::any_rule::{AnyRule, with_rule};
use crate::race::staking::labouchere::{Labouchere, Lines, has_room};
use crate::race::staking::machine::{LaneRule, Rule, State};

/// Long enough to pay for loading the lanes, and short enough for its rolls to stay in the cache.
const BLOCK: usize = 256;
/// The vectors in an attempt: a whole tile of `f32` lanes.
const VECTORS: usize = TILE / 4;

pub(crate) type Seats = [ExactSeat; TILE];
type LaneSeat<C> = Seat<C, State<C>>;

pub(crate) struct Tile<'a> {
    race: &'a ChipRace,
    roller: Roller,
    rounds_dealt: f64,
    /// Room for a block's rolls.
    rolls: Vec<Rolls>,
    /// One row for each strategy.
    pub seats: Vec<Seats>,
}

impl<'a> Tile<'a> {
    pub fn new(race: &'a ChipRace, roller: Roller) -> Self {
        Self {
            race,
            roller,
            rounds_dealt: 0.0,
            rolls: Vec::new(),
            seats: race.players.iter().map(|player| array::from_fn(|_| race.opening_seat(player))).collect(),
        }
    }

    pub fn play(&mut self, rounds: u32) {
        self.rolls.resize(BLOCK.min(rounds as usize), [0.0; TILE]);
        for start in (0..rounds as usize).step_by(BLOCK) {
            let rolls = &mut self.rolls[..BLOCK.min(rounds as usize - start)];
            self.roller.roll(rolls);
            for (player, seats) in self.race.players.iter().zip(&mut self.seats) {
                // A trial that has missed a round is over for good.
                if !self.race.is_open && seats.iter().all(|seat| seat.rounds < self.rounds_dealt) {
                    continue;
                }
                let mut block = Block { race: self.race, player, seats, rolls };
                if player.policy.is_some() {
                    block.play_exactly(0..TILE);
                } else {
                    with_rule!(&player.rule, rule => block.play(rule), rule => block.play_labouchere(rule));
                }
            }
            self.rounds_dealt += rolls.len() as f64;
        }
    }
}

/// Some rounds of one strategy's trials.
struct Block<'a> {
    race: &'a ChipRace,
    player: &'a Player,
    seats: &'a mut Seats,
    rolls: &'a [Rolls],
}

impl Block<'_> {
    fn play(&mut self, rule: &impl LaneRule) {
        if !self.attempt::<f32x4, _>(rule, 0) {
            self.play_wide(|block, first| block.attempt::<f64x2, _>(rule, first));
        }
    }

    fn play_labouchere(&mut self, rule: &Labouchere) {
        if !self.attempt_labouchere::<f32x4>(rule, 0) {
            self.play_wide(|block, first| block.attempt_labouchere::<f64x2>(rule, first));
        }
    }

    fn play_wide(&mut self, attempt: impl Fn(&mut Self, usize) -> bool) {
        for half in (0..TILE).step_by(2 * VECTORS) {
            if !attempt(self, half) {
                self.play_exactly(half..half + 2 * VECTORS);
            }
        }
    }

    #[inline(never)]
    fn play_exactly(&mut self, trials: Range<usize>) {
        for lane in trials {
            for rolls in self.rolls {
                // Nothing changes once a trial is over.
                if !self.race.play(self.player, &mut self.seats[lane], rolls[lane]).is_played {
                    break;
                }
            }
        }
    }

    /// The largest amount that is safe in `C`, under a rule of this weight.
    fn ceiling<C: Chips>(&self, weight: f64) -> f64 {
        let affordable = self.player.table.affordable.map_or(1.0, |share| share.weight);
        C::PRODUCT_LIMIT / weight.max(self.race.payouts.weight).max(affordable)
    }

    /// Plays the trials from `first` on, as many as the vectors hold. Returns false, and changes nothing, if `C` is too
    /// narrow for them.
    #[inline(never)]
    fn attempt<C: Chips, R: LaneRule>(&mut self, rule: &R, first: usize) -> bool {
        let table = self.player.table;
        let payouts = &self.race.payouts;
        let ceiling = self.ceiling::<C>(rule.weight());
        let seats = &mut self.seats[first..first + VECTORS * C::LANES];
        let Some(mut vectors) = gather::<C>(seats, ceiling).filter(|_| rule.largest_operand() <= ceiling) else {
            return false;
        };

        let remembered = |seat: &LaneSeat<C>| match R::STATE_SIZE {
            0 => None,
            1 => Some(seat.memory[0]),
            _ => Some(seat.memory[0].greater(seat.memory[1])),
        };
        let largest = match payouts.lone_win.filter(|_| self.race.is_open) {
            // The commonest bet needs no rounding.
            Some(pays) if pays.is_one() => run_open::<C, R>(&mut vectors, self.rolls, first, |seat, roll| {
                seat.play_open(rule, |stake, roll| stake * roll, roll);
                remembered(seat)
            }),
            Some(pays) => run_open::<C, R>(&mut vectors, self.rolls, first, |seat, roll| {
                seat.play_open(rule, |stake, roll| won_or_lost(&pays, stake, roll), roll);
                remembered(seat)
            }),
            None => run(&mut vectors, self.rolls, first, |seat, roll| {
                let demand = seat.play(rule, &table, payouts, roll).demand;
                Some(remembered(seat).map_or(demand, |state| state.greater(demand)))
            }),
        };
        scatter(&vectors, largest, seats, ceiling)
    }

    /// The same for Labouchere.
    #[inline(never)]
    fn attempt_labouchere<C: Chips>(&mut self, rule: &Labouchere, first: usize) -> bool {
        let opening = &rule.opening;
        let table = self.player.table;
        let payouts = &self.race.payouts;
        let ceiling = self.ceiling::<C>(1.0);
        let seats = &mut self.seats[first..first + VECTORS * C::LANES];
        // Entries are only ever added together, so one above the table's maximum may be rounded.
        let fits = |line: &VecDeque<f64>| table.max <= ceiling || line.iter().all(|entry| *entry <= ceiling);
        let has_lane = |line: &VecDeque<f64>| has_room(line, opening, self.rolls.len()) && fits(line);
        if !fits(opening) || !seats.iter().all(|seat| has_lane(&seat.memory.line)) {
            return false;
        }
        let Some(vectors) = gather::<C>(seats, ceiling) else { return false };
        let mut lined: [_; VECTORS] = array::from_fn(|vector| {
            let seats = &seats[vector * C::LANES..][..C::LANES];
            vectors[vector].with_memory(Lines::of(seats, opening))
        });

        let zero = C::all(0.0);
        let largest = match payouts.lone_win.filter(|_| self.race.is_open) {
            Some(pays) => {
                let largest = run(&mut lined, self.rolls, first, |seat, roll| {
                    let asked = rule.stake(&seat.memory, seat.bankroll);
                    let demand = C::choose(zero.is_below(seat.bankroll), asked, zero);
                    seat.play_open(rule, |stake, roll| won_or_lost(&pays, stake, roll), roll);
                    Some(demand)
                });
                // An open round goes on with a ruined seat's line, which must not outgrow the lanes.
                for seat in &mut lined {
                    rule.restart(&mut seat.memory, !zero.is_below(seat.bankroll));
                }
                largest
            }
            None => {
                run(&mut lined, self.rolls, first, |seat, roll| Some(seat.play(rule, &table, payouts, roll).demand))
            }
        };

        let vectors = lined.each_ref().map(|seat| seat.with_memory([zero; 2]));
        if !scatter(&vectors, largest, seats, ceiling) {
            return false;
        }
        for (vector, seats) in lined.iter().zip(seats.chunks_exact_mut(C::LANES)) {
            vector.memory.hand_back(seats);
        }
        true
    }
}

/// Plays every round in every vector, and gives the largest of the amounts that `round` asks to have watched.
#[inline(always)]
fn run<C: Chips, M, const N: usize>(
    vectors: &mut [Seat<C, M>; N],
    block: &[Rolls],
    first: usize,
    round: impl Fn(&mut Seat<C, M>, C) -> Option<C>,
) -> C {
    let mut largest = C::all(0.0);
    for rolls in block {
        for (seat, rolls) in vectors.iter_mut().zip(rolls[first..first + N * C::LANES].chunks_exact(C::LANES)) {
            if let Some(watched) = round(seat, C::from_rolls(rolls)) {
                largest = largest.greater(watched);
            }
        }
    }
    largest
}

/// The same for an open round, which is so short that it pays to keep a few vectors in registers. Each round waits for
/// the one before, so as many go together as the registers hold.
#[inline(always)]
fn run_open<C: Chips, R: LaneRule>(
    vectors: &mut [LaneSeat<C>; VECTORS],
    block: &[Rolls],
    first: usize,
    round: impl Fn(&mut LaneSeat<C>, C) -> Option<C>,
) -> C {
    match R::STATE_SIZE {
        0 => run_in_groups::<C, 4>(vectors, block, first, round),
        _ => run_in_groups::<C, 2>(vectors, block, first, round),
    }
}

#[inline(always)]
fn run_in_groups<C: Chips, const GROUP: usize>(
    vectors: &mut [LaneSeat<C>; VECTORS],
    block: &[Rolls],
    first: usize,
    round: impl Fn(&mut LaneSeat<C>, C) -> Option<C>,
) -> C {
    let mut largest = C::all(0.0);
    for (index, group) in vectors.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
        let mut seats = *group;
        largest = largest.greater(run(&mut seats, block, first + index * GROUP * C::LANES, &round));
        *group = seats;
    }
    largest
}

/// `None` if an amount is already above the ceiling.
#[inline(never)]
fn gather<C: Chips>(seats: &[ExactSeat], ceiling: f64) -> Option<[LaneSeat<C>; VECTORS]> {
    let fits = |seat: &ExactSeat| seat.peak <= ceiling && seat.memory.state.iter().all(|number| *number <= ceiling);
    seats.iter().all(fits).then(|| {
        array::from_fn(|vector| {
            let seats = &seats[vector * C::LANES..][..C::LANES];
            Seat {
                bankroll: C::from_lanes(|lane| seats[lane].bankroll),
                memory: [
                    C::from_lanes(|lane| seats[lane].memory.state[0]),
                    C::from_lanes(|lane| seats[lane].memory.state[1]),
                ],
                peak: C::from_lanes(|lane| seats[lane].peak),
                trough: C::from_lanes(|lane| seats[lane].trough),
                low: C::from_lanes(|lane| seats[lane].low),
                rounds: C::from_lanes(|lane| seats[lane].rounds),
                today: Today {
                    opening: C::from_lanes(|lane| seats[lane].today.opening),
                    rounds: C::from_lanes(|lane| seats[lane].today.rounds),
                },
            }
        })
    })
}

/// Keeps the results, unless an amount went above the ceiling on the way.
#[inline(never)]
fn scatter<C: Chips>(vectors: &[LaneSeat<C>; VECTORS], largest: C, seats: &mut [ExactSeat], ceiling: f64) -> bool {
    // An overflow may have left NaN behind, which fails this comparison too.
    let fits = |amounts: C| (0..C::LANES).all(|lane| amounts.lane(lane) <= ceiling);
    if !fits(largest) || !vectors.iter().all(|seat| fits(seat.peak) && fits(seat.bankroll)) {
        return false;
    }
    for (vector, seats) in vectors.iter().zip(seats.chunks_exact_mut(C::LANES)) {
        for (lane, seat) in seats.iter_mut().enumerate() {
            seat.bankroll = vector.bankroll.lane(lane);
            seat.memory.state = [vector.memory[0].lane(lane), vector.memory[1].lane(lane)];
            seat.peak = vector.peak.lane(lane);
            seat.trough = vector.trough.lane(lane);
            seat.low = vector.low.lane(lane);
            seat.rounds = vector.rounds.lane(lane);
            seat.today = Today { opening: vector.today.opening.lane(lane), rounds: vector.today.rounds.lane(lane) };
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use edgewise_core::job::Cache;
    use proptest::prelude::*;

    use super::*;
    use crate::race::simulate::roller::RollModel;
    use crate::race::{self, Scenario, System};

    fn any_amount() -> impl Strategy<Value = u64> {
        prop_oneof![1..200u64, (0..48u32).prop_map(|bits| (1 << bits) + 1)]
    }

    prop_compose! {
        /// Amounts of every magnitude, so that trials cross from each arithmetic into the next.
        fn any_query()(
            bet in "win=0\\.[0-9]{2}&pays=(1|1|10/11|35|1/100|0\\.912345|1000000)(&model=fixed-count)?\
                |outcomes=0\\.3:(1|3/2),0\\.2:(2|7/3),0\\.1:0,0\\.3:-(1|1/2),0\\.1:-(2|5/3)|record=5-4|log=3:1\\.9091,1:0,(3:-1|2:-1,1:-2\\.5)",
            [bankroll, base, min, spread, gain] in prop::array::uniform5(any_amount()),
            limits in prop::bits::u8::masked(63).prop_union(prop::bits::u8::masked(0)),
            over in "cap|reset|stop",
            short in "cut|cut|stop",
            factor in "(1|3|1\\.6|7/3|2\\.0001|1000)(:textbook)?|2:textbook",
            line in prop::collection::vec(prop_oneof![4 => 1..5u32, 1 => 1..1000u32], 1..6),
            permille in 0..=1000u32,
            is_kelly: bool,
            rounds in 1..600u32,
            seed: u32,
        ) -> String {
            let all = [
                format!("&min={}", min % 50),
                format!("&max={}", min % 50 + spread),
                format!("&stop={}", bankroll / 3),
                format!("&{}={}&s=bold", ["target", "ceiling"][seed as usize % 2], bankroll + gain),
                format!("&trail={}", base + spread),
                format!("&day_loss={base}&day_rounds={}&day_breach={}", 1 + seed % 300, ["sit", "fail"][rounds as usize % 2]),
            ];
            let limits: String = (0..6).filter(|bit| limits >> bit & 1 == 1).map(|bit| all[bit].as_str()).collect();
            let share = if is_kelly { format!("kelly:{permille}/300") } else { format!("fraction:{permille}/1000") };
            let line: Vec<_> = line.iter().map(u32::to_string).collect();
            let line = line.join("-");
            format!(
                "{bet}&bankroll={bankroll}&rounds={rounds}&seed={seed}&over={over}&short={short}\
                 &s=martingale:{base}:{factor}&s={share}&s=labouchere:{base}:{line}{limits}"
            )
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(600))]

        #[test]
        fn lanes_agree_exactly_with_the_ledgers_arithmetic(query in any_query(), pause in 0..600u32) {
            let mut scenario = Scenario::from_query(&query);
            // More systems than a link has room for, all on the base stake of the query's Martingale.
            let base = scenario.strategies[0].size();
            let systems = System::NAMES.options.iter().filter(|(_, system)| !system.follows_the_bankroll());
            scenario.strategies.extend(systems.map(|(_, system)| race::Strategy::usual(*system, base)));
            let race = ChipRace::new(&scenario);
            let roller = || RollModel::new(&scenario).roller(0, &mut Cache::default());
            let mut tile = Tile::new(&race, roller());
            let pause = pause.min(scenario.rounds);
            tile.play(pause);
            tile.play(scenario.rounds - pause);

            let mut rounds = vec![[0.0; TILE]; scenario.rounds as usize];
            roller().roll(&mut rounds);
            for ((player, seats), strategy) in race.players.iter().zip(&tile.seats).zip(&scenario.strategies) {
                let results = |seat: &ExactSeat| {
                    let at_a_table = (!race.is_open).then(|| (seat.rounds, player.early_exit(seat)));
                    (seat.bankroll, seat.low, seat.worst_fall(), at_a_table)
                };
                for (lane, fast) in seats.iter().enumerate() {
                    let mut slow = race.opening_seat(player);
                    for rolls in &rounds {
                        race.play(player, &mut slow, rolls[lane]);
                    }
                    prop_assert_eq!(results(fast), results(&slow), "{}", strategy);
                    prop_assert!(slow.bankroll >= 0.0);
                }
            }
        }
    }
}
