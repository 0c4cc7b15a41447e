//! The space for a share of the bankroll, whose state is its bankroll alone.
//!
//! Rounding smears each count of wins over a stretch of neighbouring bankrolls, and a 1% share stakes the same on a
//! hundred neighbours. Such a run moves as one, so a round is a few shifted sums of arrays, and nothing is looked up.

use std::mem;
use std::ops::Range;

use super::Room;
use super::distribution::Final;
use super::flow::{Gone, Inflow, Space};
use super::outlook::Load;
use crate::race::chip_race::{ChipRace, ExactSeat, Player};
use crate::race::chips::Chips;
use crate::race::endings::Exit;
use crate::race::rate::Rate;

/// Stretches with no more than this many empty bankrolls between them are joined.
const WIDEST_GAP: f64 = 4.0;
/// Adding up this many chances takes about as long as one step.
const CHANCES_A_STEP: usize = 32;
/// Sums below this are exact, so that neighbours stay neighbours.
const EXACT_SUMS: f64 = (1u64 << 52) as f64;

/// Neighbouring bankrolls.
struct BankrollRun {
    first: f64,
    /// Where their chances are in the layer.
    places: Range<u32>,
    /// What they all stake, once sifted.
    stake: f64,
}

impl BankrollRun {
    fn places(&self) -> Range<usize> {
        self.places.start as usize..self.places.end as usize
    }

    fn bankroll(&self, place: usize) -> f64 {
        self.first + (place - self.places.start as usize) as f64
    }
}

#[derive(Default)]
pub(super) struct Layer {
    runs: Vec<BankrollRun>,
    masses: Vec<f64>,
}

/// A run of one inflow, and where it lands.
struct Landing {
    first: f64,
    inflow: u32,
    run: u32,
}

pub(super) struct Runs<'a> {
    race: &'a ChipRace,
    player: &'a Player,
    share: Rate,
    room: Room,
    seat: ExactSeat,
    /// A bound on how many times itself a bankroll can become in one round.
    most_growth: f64,
    landings: Vec<Landing>,
    /// The chances that this round's merges have made so far.
    made: usize,
}

impl<'a> Runs<'a> {
    pub fn new(race: &'a ChipRace, player: &'a Player, share: Rate, room: Room) -> Self {
        let most_staked = player.table.affordable.map_or(1.0, |share| share.value);
        let largest_net = race.payouts.sizes.iter().map(|size| size.value).fold(0.0, f64::max);
        Self {
            race,
            player,
            share,
            room,
            seat: race.opening_seat(player),
            most_growth: 1.0 + most_staked * largest_net,
            landings: Vec::new(),
            made: 0,
        }
    }

    /// `None` where play is over.
    #[inline]
    fn stake_at(&mut self, bankroll: f64) -> Option<f64> {
        self.seat.bankroll = bankroll;
        if self.race.is_open {
            return (bankroll >= self.player.table.solvent).then(|| self.share.of(bankroll).lesser(bankroll));
        }
        let turn = self.race.play(self.player, &mut self.seat, 0.0);
        turn.is_played.then_some(turn.stake)
    }

    /// A number of bankrolls from `first` on, up to `most`, that have this stake. A stake never falls as the bankroll
    /// grows, so all between two equal ones are equal.
    fn length_of_run(&mut self, first: f64, stake: f64, most: usize) -> usize {
        if most == 1 || (first + most as f64) * self.most_growth >= EXACT_SUMS {
            return 1;
        }
        let next_stake_from = ((self.share.of(first) + 1.0 - self.share.nudge) / self.share.value).ceil();
        let mut length = ((next_stake_from - first) as usize).clamp(1, most);
        while length > 1 && self.stake_at(first + (length - 1) as f64) != Some(stake) {
            length /= 2;
        }
        length
    }

    /// Cuts a stretch into runs that play on.
    fn cut(&mut self, stretch: &BankrollRun, masses: &[f64], gone: &mut Gone, runs: &mut Vec<BankrollRun>) {
        let Range { start: mut place, mut end } = stretch.places();
        while place < end && gone.drops(masses[end - 1], || stretch.bankroll(end - 1)) {
            end -= 1;
        }
        while place < end {
            let first = stretch.bankroll(place);
            let mass = masses[place];
            if gone.drops(mass, || first) {
                place += 1;
            } else if let Some(stake) = self.stake_at(first) {
                let length = self.length_of_run(first, stake, end - place);
                runs.push(BankrollRun { first, places: place as u32..(place + length) as u32, stake });
                place += length;
            } else {
                gone.end(self.player.table.paid_out(first), self.player.early_exit(&self.seat), mass);
                place += 1;
            }
        }
    }

    fn list_landings(&mut self, inflows: &[Inflow<'_, Layer>]) {
        let payouts = &self.race.payouts;
        self.landings.clear();
        for (index, inflow) in inflows.iter().enumerate() {
            let roll = f64::from(payouts.rolls[inflow.outcome]);
            for (number, run) in inflow.from.runs.iter().enumerate() {
                let first = run.first.settle(payouts.change(run.stake, roll));
                self.landings.push(Landing { first, inflow: index as u32, run: number as u32 });
            }
        }
        // Each inflow is all but sorted already, which a merge sort makes use of. The bits of a bankroll sort as it does.
        self.landings.sort_by_key(|landing| landing.first.to_bits());
    }
}

impl Space for Runs<'_> {
    type Layer = Layer;

    fn opening(&self) -> Layer {
        Layer { runs: vec![BankrollRun { first: self.race.start, places: 0..1, stake: 0.0 }], masses: vec![1.0] }
    }

    fn sift(&mut self, layer: &mut Layer, gone: &mut Gone) -> Option<()> {
        let stretches = mem::take(&mut layer.runs);
        layer.runs.reserve(2 * stretches.len() + (layer.masses.len() as f64 * self.share.value.min(1.0)) as usize);
        for stretch in stretches {
            self.cut(&stretch, &layer.masses, gone, &mut layer.runs);
        }
        Some(())
    }

    fn merge(&mut self, inflows: &[Inflow<'_, Layer>]) -> Option<Layer> {
        self.list_landings(inflows);
        let most = self.room.bytes() / size_of::<f64>() / 2 - self.made;
        let widest = inflows.iter().map(|inflow| inflow.from.masses.len()).max().unwrap_or_default();
        let mut masses = Vec::with_capacity(widest + widest / 4);
        let mut runs: Vec<BankrollRun> = Vec::new();
        for landing in &self.landings {
            let Inflow { from, chance, .. } = inflows[landing.inflow as usize];
            let arriving = &from.masses[from.runs[landing.run as usize].places()];
            let is_near =
                |stretch: &BankrollRun| landing.first - stretch.first <= stretch.places.len() as f64 + WIDEST_GAP;
            if !runs.last().is_some_and(is_near) {
                let start = masses.len() as u32;
                runs.push(BankrollRun { first: landing.first, places: start..start, stake: 0.0 });
            }
            let stretch = runs.last_mut()?;
            let start = stretch.places.start as usize + (landing.first - stretch.first) as usize;
            let end = start + arriving.len();
            if end > masses.len() {
                if end > most {
                    return None;
                }
                masses.resize(end, 0.0);
                stretch.places.end = end as u32;
            }
            for (sum, mass) in masses[start..end].iter_mut().zip(arriving) {
                *sum += chance * mass;
            }
        }
        self.made += masses.len();
        Some(Layer { runs, masses })
    }

    fn make_room(&mut self, layers: &mut [Layer]) -> Option<Load> {
        self.made = 0;
        let runs: usize = layers.iter().map(|layer| layer.runs.len()).sum();
        let masses: usize = layers.iter().map(|layer| layer.masses.len()).sum();
        // This round's layers and the next one's are held at once.
        let bytes_a_run = 2 * size_of::<BankrollRun>() + self.race.payouts.rolls.len() * size_of::<Landing>();
        let bytes = runs.saturating_mul(bytes_a_run).saturating_add(2 * masses * size_of::<f64>());
        (bytes <= self.room.bytes()).then_some(Load { steps: (runs + masses / CHANCES_A_STEP) as u64, bytes })
    }

    fn is_empty(layer: &Layer) -> bool {
        layer.runs.is_empty()
    }

    fn finish(&mut self, layer: Layer, finals: &mut Vec<Final>) {
        self.landings = Vec::new();
        finals.reserve(layer.masses.len());
        for stretch in &layer.runs {
            for place in stretch.places() {
                let mass = layer.masses[place];
                if mass > 0.0 {
                    finals.push(Final {
                        chips: self.player.table.paid_out(stretch.bankroll(place)),
                        exit: Exit::AfterLastRound,
                        mass,
                    });
                }
            }
        }
    }
}
