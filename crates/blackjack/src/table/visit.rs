//! One visit to the table, with a bankroll, as a race between the ramp and any progressions.
//!
//! Visit v of seed s starts with a fresh shoe, dealt from the complement of s × 2^32 + v. Every way of betting meets
//! that shoe, though the cards part once one of them cannot afford a double.

use std::ops::Range;

use edgewise_core::contest::{
    self, BLOCK, Bettor, Contest, Counts, Course, End, Extent, Paths, Played, Staking, Summary, Tallies, Yardstick,
};
use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::stats::{Estimate, Histogram, Lattice, Moments, Share};
use serde::{Deserialize, Serialize};

use super::dealing::{Dealing, Start};
use super::round::ROUNDING;
use super::seat::Seat;
use super::{COUNTS, Game, Ramp};

/// A round of cards costs about as much as this many simple bets.
const EFFORT: usize = 50;

/// A way of betting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Betting<S> {
    /// By the count.
    Ramp(Ramp),
    /// Its amounts are in units.
    Progression(S),
}

/// All of a visit but the game. The amounts are in money.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trip<S> {
    /// The smallest bet. A player with less is ruined.
    pub unit: f64,
    /// What each visit starts with.
    pub bankroll: f64,
    /// The table's maximum bet.
    pub max: Option<f64>,
    /// The smallest chip. Each first bet is rounded down to it.
    pub chip: Option<f64>,
    /// How long a visit lasts, short of ruin. A walk to a fresh shoe is no round.
    pub rounds: u32,
    /// How many are played.
    pub visits: u32,
    /// The same seed deals the same shoes.
    pub seed: u32,
    /// The ramp comes first.
    pub bettings: Vec<Betting<S>>,
}

/// The input of the [`Standings`](contest::Standings) of the ways of betting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visits<S> {
    /// The table, and how it is played.
    pub game: Game,
    /// The money, and how it is bet.
    pub trip: Trip<S>,
}

/// A way of betting, ready to be played.
enum Purse<B> {
    /// The bet at each count.
    Ramp(Vec<f64>),
    Progression(B),
}

/// One visit in progress, in units.
struct Visit<'a, B> {
    seat: &'a Seat,
    shoe: Dealing,
    purse: &'a mut Purse<B>,
    max: f64,
    chips_a_unit: Option<f64>,
    bankroll: f64,
    peak: f64,
    worst_fall: f64,
    rounds: u32,
    walks: u32,
}

impl<B: Bettor> Visit<'_, B> {
    fn is_ruined(&self) -> bool {
        self.bankroll < 1.0 - ROUNDING
    }

    #[inline(always)]
    fn in_chips(&self, units: f64) -> f64 {
        self.chips_a_unit.map_or(units, |chips| ((units + ROUNDING) * chips).floor() / chips)
    }

    // A browser optimises a hot function only from its next call.
    #[inline(never)]
    fn play_to(&mut self, rounds: u32) {
        while self.rounds < rounds && !self.is_ruined() {
            self.walks += u32::from(self.shoe.start_round() == Start::Walk);
            let count = self.shoe.count(0);
            let wanted = match &self.purse {
                Purse::Ramp(bets) => bets[(count - COUNTS.start()) as usize],
                Purse::Progression(bettor) => bettor.wants(self.bankroll).max(1.0),
            };
            let asked = self.in_chips(if wanted < self.max { wanted } else { self.max });
            let placed = if asked < self.bankroll { asked } else { self.in_chips(self.bankroll) };
            // With nothing placed the spare money is infinite, and the round is dealt as any other.
            let payoff = self.seat.play(&mut self.shoe, count, self.bankroll / placed - 1.0);
            let change = placed * self.seat.in_bets(payoff);
            if let Purse::Progression(bettor) = &mut self.purse {
                bettor.learn(asked, placed, change);
            }
            self.settle(change);
        }
    }

    #[inline(always)]
    fn settle(&mut self, change: f64) {
        self.rounds += 1;
        self.bankroll += change;
        if self.bankroll < ROUNDING {
            self.bankroll = 0.0;
        }
        self.peak = if self.bankroll > self.peak { self.bankroll } else { self.peak };
        let fall = 1.0 - self.bankroll / self.peak;
        self.worst_fall = if fall > self.worst_fall { fall } else { self.worst_fall };
    }
}

impl<S: Staking> Visits<S> {
    /// Starts each of these visits in turn, for one way of betting.
    fn each(&self, seat: &Seat, betting: &Betting<S>, visits: Range<u32>, mut play: impl FnMut(Visit<'_, S::Bettor>)) {
        let Trip { unit, bankroll, max, chip, seed, .. } = self.trip;
        let mut purse = match betting {
            Betting::Ramp(ramp) => Purse::Ramp(COUNTS.map(|count| ramp.units(count).to_f64()).collect()),
            Betting::Progression(staking) => Purse::Progression(staking.bettor()),
        };
        for visit in visits {
            if let Purse::Progression(bettor) = &mut purse {
                bettor.restart();
            }
            play(Visit {
                seat,
                shoe: Dealing::new(
                    &self.game.table,
                    self.game.seating.leave,
                    !((u64::from(seed) << 32) + u64::from(visit)),
                ),
                purse: &mut purse,
                max: max.map_or(f64::INFINITY, |max| max / unit),
                chips_a_unit: chip.map(|chip| (unit / chip).round()),
                bankroll: bankroll / unit,
                peak: bankroll / unit,
                worst_fall: 0.0,
                rounds: 0,
                walks: 0,
            });
        }
    }

    fn yardstick(&self) -> Yardstick {
        let ruined = self.trip.unit * (1.0 - ROUNDING);
        Yardstick { ahead: self.trip.bankroll + self.trip.unit * ROUNDING, ruined, lost: ruined }
    }

    /// For each way of betting and each checkpoint, the money in each of these visits.
    fn follow(&self, visits: Range<u32>, checkpoints: &[u32]) -> Vec<Vec<Vec<f64>>> {
        let seat = Seat::new(&self.game);
        let mut all = Vec::new();
        for betting in &self.trip.bettings {
            let mut samples = vec![Vec::new(); checkpoints.len()];
            self.each(&seat, betting, visits.clone(), |mut visit| {
                for (sample, round) in samples.iter_mut().zip(checkpoints) {
                    visit.play_to(*round);
                    sample.push(visit.bankroll * self.trip.unit);
                }
            });
            all.push(samples);
        }
        all
    }
}

impl<S: Staking> Course for Visits<S> {
    fn extent(&self) -> Extent {
        let strategies = self.trip.bettings.len();
        Extent { steps: self.trip.rounds, trials: self.trip.visits, strategies, effort: EFFORT * strategies }
    }

    fn narrowed(&self, visits: u32, only: Option<usize>) -> Self {
        let all = &self.trip.bettings;
        let bettings = only.map_or(&all[..], |index| &all[index..=index]).to_vec();
        Self { game: self.game.clone(), trip: Trip { visits, bettings, ..self.trip.clone() } }
    }

    fn paths(&self, checkpoints: &[u32], _: &mut Cache) -> Vec<Paths> {
        let all = self.follow(0..self.trip.visits, checkpoints);
        all.into_iter().map(|samples| Paths { samples, lattice: Lattice::default() }).collect()
    }
}

/// How many visits ended in ruin, and how many ahead; and the sums of their walks, and of the squares of those.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct VisitCounts {
    ruin: u32,
    profit: u32,
    walks: u64,
    squared_walks: u64,
}

impl VisitCounts {
    fn mean_walks(self, visits: u32) -> Estimate {
        let mean = self.walks as f64 / f64::from(visits);
        let scatter = (self.squared_walks as f64 - mean * self.walks as f64).max(0.0);
        Estimate::of_mean(mean, (scatter / f64::from(visits.max(2) - 1)).sqrt(), visits)
    }
}

impl Counts for VisitCounts {
    fn add(&mut self, more: Self) {
        self.ruin += more.ruin;
        self.profit += more.profit;
        self.walks += more.walks;
        self.squared_walks += more.squared_walks;
    }
}

/// How the visits so far have ended.
#[derive(Clone, Debug, PartialEq)]
pub struct VisitReport {
    /// How many each way of betting has played.
    pub visits: u32,
    /// In the order of the ways of betting.
    pub endings: Vec<Ending>,
    /// How often the row's way of betting ended with more than the column's, on the same shoe.
    pub head_to_head: Vec<Vec<Share>>,
    /// The money at the end.
    pub histogram: Histogram,
}

/// How the visits of one way of betting end, in money.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// Of the money that is left.
    pub summary: Summary,
    /// The visits that ended with less than one unit.
    pub ruin: Share,
    /// Those that ended with more than they began with.
    pub profit: Share,
    /// The mean number that were dealt.
    pub rounds: Estimate,
    /// The mean number of walks to a fresh shoe, whose time comes on top of the rounds.
    pub walks: Estimate,
}

impl Ending {
    /// The mean result of visits that began with this bankroll.
    pub fn gain_on(&self, bankroll: f64) -> Estimate {
        let mean = self.summary.mean_estimate();
        Estimate { value: mean.value - bankroll, ..mean }
    }
}

impl<S: Staking> Contest for Visits<S> {
    type Counts = VisitCounts;
    type Report = VisitReport;

    const WORKER: WorkerKind = WorkerKind::CARDS;
    const ROUNDING: f64 = contest::ROUNDING;

    fn step_effort(&self) -> usize {
        self.extent().effort
    }

    /// The measure is the rounds that were dealt.
    fn play(&self, visits: Range<u32>, _: &mut Cache) -> Vec<Played<VisitCounts>> {
        let seat = Seat::new(&self.game);
        let ahead = self.yardstick().ahead;
        let mut all = Vec::new();
        for betting in &self.trip.bettings {
            let mut played = Played::<VisitCounts>::default();
            let mut lengths = Vec::new();
            self.each(&seat, betting, visits.clone(), |mut visit| {
                visit.play_to(self.trip.rounds);
                let value = visit.bankroll * self.trip.unit;
                played.ends.push(End { value, worst_fall: visit.worst_fall });
                played.counts.add(VisitCounts {
                    ruin: visit.is_ruined().into(),
                    profit: (value > ahead).into(),
                    walks: visit.walks.into(),
                    squared_walks: u64::from(visit.walks).pow(2),
                });
                lengths.push(f64::from(visit.rounds));
            });
            played.measure = lengths.chunks(BLOCK).map(Moments::of).collect();
            all.push(played);
        }
        all
    }

    fn yardsticks(&self) -> Vec<Yardstick> {
        vec![self.yardstick(); self.trip.bettings.len()]
    }

    fn report(&self, tallies: Tallies<'_, VisitCounts>) -> VisitReport {
        let share = |hits| Share { hits, trials: tallies.trials };
        let mut endings = Vec::new();
        let mut samples = Vec::new();
        for tally in tallies.strategies {
            endings.push(Ending {
                summary: tally.sample.summary(f64::INFINITY, &|money| money),
                ruin: share(tally.counts.ruin),
                profit: share(tally.counts.profit),
                rounds: tally.measure.mean_estimate(),
                walks: tally.counts.mean_walks(tallies.trials),
            });
            // Half a bet is the usual step between results, which would put a comb in the picture.
            samples.push((&tally.sample.finals, Lattice { fixed: self.trip.unit / 2.0, relative: 0.0 }));
        }
        let histogram = Histogram::new(&samples, self.yardstick().ruined, self.trip.bankroll, &|money| money);
        VisitReport { visits: tallies.trials, endings, head_to_head: tallies.head_to_head, histogram }
    }
}

/// Follows one visit closely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OneVisit<S> {
    /// All of them.
    pub visits: Visits<S>,
    /// Which one, counting from 0.
    pub index: u32,
}

/// The money through one visit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitPaths {
    /// The rounds at which it is noted: all of them, or about 1,000 of a longer visit.
    pub rounds: Vec<u32>,
    /// For each way of betting, at each of those rounds.
    pub money: Vec<Vec<f64>>,
}

impl<S: Staking> Work for OneVisit<S> {
    type Part = VisitPaths;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> VisitPaths {
        const MOST_POINTS: u32 = 1000;
        let rounds = contest::checkpoints(self.visits.trip.rounds, MOST_POINTS);
        let all = self.visits.follow(self.index..self.index + 1, &rounds);
        VisitPaths { money: all.iter().map(|samples| samples.concat()).collect(), rounds }
    }
}
