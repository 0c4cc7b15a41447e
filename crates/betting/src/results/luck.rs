//! How often a bettor with no edge would do as well.
//!
//! Where every bet has a stake and odds, that bettor places the same bets and wins each with the chance 1 / odds. Long
//! shots and uneven stakes make the total far from normal, so it is simulated. Any other log gets Student's t.

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::stats::{self, Share};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use serde::{Deserialize, Serialize};

use super::{Log, Settled, Totals};

/// How many bettors with no edge are simulated.
pub const LUCK_TRIALS: u32 = 20_000;
/// These many of the bets with the largest variance are played out. The rest are small, and add up to a normal.
const MOST_PLAYED: usize = 1000;
/// Totals this close, as a share of the stakes, are equal but for a file's rounding.
const TIE: f64 = 1e-4;

/// How a log's profit ranks among those of bettors with no edge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Luck {
    /// Of [`LUCK_TRIALS`] bettors who place the same bets.
    Simulated {
        /// How many made at least the profit.
        as_well: u32,
        /// How many made at most the profit.
        as_badly: u32,
    },
    /// By Student's t, where some bet lacks a stake or odds.
    Student {
        /// The chance of at least this yield: a one-sided p-value.
        as_well: f64,
    },
}

/// A chance, with its trials if it was simulated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// In a simulation.
    Seen(Share),
    /// By a formula.
    Computed(f64),
}

impl Chance {
    /// From 0 to 1.
    pub fn value(self) -> f64 {
        match self {
            Self::Seen(share) => share.value(),
            Self::Computed(chance) => chance,
        }
    }

    /// How far its 95% interval reaches, if it was simulated.
    pub fn error(self) -> Option<f64> {
        match self {
            Self::Seen(share) => Some(share.error()),
            Self::Computed(_) => None,
        }
    }
}

impl Luck {
    pub(super) fn by_student(totals: &Totals) -> Option<Self> {
        let error = totals.trusted(totals.rate).error?;
        let freedom = totals.bets - 1;
        Some(Self::Student {
            as_well: stats::student_tail(totals.rate.value / error * stats::student(freedom), freedom),
        })
    }

    /// The chance that no edge makes at least the profit.
    pub fn as_well(self) -> Chance {
        match self {
            Self::Simulated { as_well, .. } => Chance::Seen(Share { hits: as_well, trials: LUCK_TRIALS }),
            Self::Student { as_well } => Chance::Computed(as_well),
        }
    }

    /// The chance that no edge makes at most the profit.
    pub fn as_badly(self) -> Chance {
        match self {
            Self::Simulated { as_badly, .. } => Chance::Seen(Share { hits: as_badly, trials: LUCK_TRIALS }),
            Self::Student { as_well } => Chance::Computed(1.0 - as_well),
        }
    }
}

/// A bet at the chance that its odds imply.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FairBet {
    stake: f64,
    odds: f64,
}

impl FairBet {
    /// `None` unless every bet has a stake and odds.
    pub fn all(bets: &[Settled]) -> Option<Vec<Self>> {
        bets.iter().map(|bet| Some(Self { stake: bet.stake?, odds: bet.odds? })).collect()
    }

    pub fn variance(&self) -> f64 {
        self.stake * self.stake * (self.odds - 1.0)
    }
}

/// The simulation of bettors with no edge. Its seed is fixed, so a log always gets the same [`Luck`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LuckTask {
    played: Vec<FairBet>,
    variance_of_the_rest: f64,
    profit: f64,
}

impl LuckTask {
    /// `None` where there is nothing to simulate.
    pub fn of(log: &Log) -> Option<Self> {
        let mut played = FairBet::all(&log.bets)?;
        played.sort_by(|one, other| other.variance().total_cmp(&one.variance()));
        let rest = played.split_off(played.len().min(MOST_PLAYED));
        Some(Self {
            played,
            variance_of_the_rest: rest.iter().map(FairBet::variance).sum(),
            profit: log.bets.iter().map(|bet| bet.profit).sum(),
        })
    }
}

impl Work for LuckTask {
    type Part = Luck;

    const WORKER: WorkerKind = WorkerKind::SIDE;

    fn run(self, _: &mut Cache) -> Luck {
        let staked: f64 = self.played.iter().map(|bet| bet.stake).sum();
        let wins_below: Vec<_> = self.played.iter().map(|bet| ((1u64 << 32) as f64 / bet.odds) as u32).collect();
        let returns: Vec<_> = self.played.iter().map(|bet| [0.0, bet.stake * bet.odds]).collect();
        let mut generator = Xoshiro128PlusPlus::seed_from_u64(1);
        let mut as_well = 0;
        let mut as_badly = 0;
        for _ in 0..LUCK_TRIALS {
            let [normal, _] = stats::normals(&mut generator);
            let mut profit = normal * self.variance_of_the_rest.sqrt() - staked;
            for (below, returns) in wins_below.iter().zip(&returns) {
                profit += returns[usize::from(generator.next_u32() < *below)];
            }
            if profit >= self.profit - TIE * staked {
                as_well += 1;
            }
            if profit <= self.profit + TIE * staked {
                as_badly += 1;
            }
        }
        Luck::Simulated { as_well, as_badly }
    }
}
