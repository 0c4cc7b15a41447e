//! The distribution of a day's profit, for each unit staked, the held bets included.
//!
//! The markets are dealt into two halves, and each half's outcomes are listed. A chance over both then takes one pass
//! along the two lists, so 30 singles need 65,536 entries for their billion outcomes. A list that would grow longer has
//! neighbours merged, which moves no chance of a profit below any amount by more than the largest merged chance.

use edgewise_core::stats::Bracket;
use serde::{Deserialize, Serialize};

use super::book::{Book, Event, TIE};

/// Outcomes that are nearer than this are one.
const SAME: f64 = 1e-10;
/// The chance that the picture leaves out at either end.
const TAIL: f64 = 0.0005;
const MOST_BARS: f64 = 48.0;

/// The days with a profit from one amount up to, and without, another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    /// In money.
    pub from: f64,
    /// The next bar's start.
    pub to: f64,
    /// That the day's profit is in this bar.
    pub chance: f64,
}

/// A day in few enough outcomes for a race. It has the day's mean, variance and worst result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Each a chance, and a profit for each unit staked.
    pub outcomes: Vec<[f64; 2]>,
    /// Whether these are the day's own outcomes.
    pub is_exact: bool,
}

/// Outcomes that are taken as one.
#[derive(Clone, Copy)]
pub(super) struct Lump {
    chance: f64,
    pub mean: f64,
    pub variance: f64,
    pub least: f64,
    pub most: f64,
}

impl Lump {
    fn at(profit: f64, chance: f64) -> Self {
        Self { chance, mean: profit, variance: 0.0, least: profit, most: profit }
    }

    /// Either the one or the other.
    fn or(self, other: Self) -> Self {
        let chance = self.chance + other.chance;
        let weight = other.chance / chance;
        let gap = other.mean - self.mean;
        Self {
            chance,
            mean: self.mean + weight * gap,
            variance: (1.0 - weight) * (self.variance + weight * gap * gap) + weight * other.variance,
            least: self.least.min(other.least),
            most: self.most.max(other.most),
        }
    }

    /// Both, where they are independent.
    fn and(self, other: Self) -> Self {
        Self {
            // A chance that underflowed would make the worst day impossible.
            chance: (self.chance * other.chance).max(f64::MIN_POSITIVE),
            mean: self.mean + other.mean,
            variance: self.variance + other.variance,
            least: self.least + other.least,
            most: self.most + other.most,
        }
    }

    /// One or two outcomes within its range, with its mean and variance.
    fn outcomes(self) -> Vec<[f64; 2]> {
        let [room_below, room_above] = [self.mean - self.least, self.most - self.mean];
        if self.variance.sqrt() <= SAME || room_below <= 0.0 || room_above <= 0.0 {
            return vec![[self.chance, self.mean]];
        }
        let below = self.variance.sqrt().max(self.variance / room_above).min(room_below);
        let above = self.variance / below;
        let share = self.chance / (below + above);
        vec![[share * above, self.mean - below], [share * below, self.mean + above]]
    }
}

#[derive(Clone)]
struct List {
    /// Lowest first.
    lumps: Vec<Lump>,
    error: f64,
}

impl List {
    fn of(mut lumps: Vec<Lump>, error: f64) -> Self {
        lumps.sort_by(|one, other| one.mean.total_cmp(&other.mean));
        lumps.dedup_by(|next, kept| {
            let is_same = next.mean - kept.mean <= SAME;
            if is_same {
                *kept = kept.or(*next);
            }
            is_same
        });
        Self { lumps, error }
    }

    fn and(&self, other: &Self) -> Self {
        let mut lumps = Vec::with_capacity(self.lumps.len() * other.lumps.len());
        for added in &other.lumps {
            lumps.extend(self.lumps.iter().map(|lump| lump.and(*added)));
        }
        Self::of(lumps, self.error + other.error)
    }

    /// If it has more than `count` lumps, merges neighbours up to a chance of 1 / `count`, which leaves at most twice
    /// that many and one. The worst stays as it is.
    fn thinned(&self, count: usize) -> Self {
        if self.lumps.len() <= count {
            return self.clone();
        }
        let mut lumps: Vec<Lump> = Vec::new();
        let mut largest: f64 = 0.0;
        for &lump in &self.lumps {
            match &mut lumps[..] {
                [_, .., last] if (last.chance + lump.chance) * count as f64 <= 1.0 => {
                    *last = last.or(lump);
                    largest = largest.max(last.chance);
                }
                _ => lumps.push(lump),
            }
        }
        Self { lumps, error: self.error + largest }
    }

    fn whole(&self) -> Lump {
        self.lumps.iter().copied().reduce(Lump::or).unwrap_or(Lump::at(0.0, 1.0))
    }
}

pub(super) struct Profit {
    halves: [List; 2],
    /// The chance of the second half's first so many lumps.
    running: Vec<f64>,
    pub whole: Lump,
}

impl Profit {
    pub fn of(book: &Book, shares: &[f64], longest_list: usize) -> Self {
        let at_stake = |event: &Event| event.staked(shares) + event.held;
        let staked: f64 = book.markets().iter().map(at_stake).sum();
        let nothing = List::of(vec![Lump::at(0.0, 1.0)], 0.0);
        let mut halves = [nothing.clone(), nothing];
        for event in book.markets().iter().filter(|event| at_stake(event) > 0.0) {
            let possible = book.profits(event, shares).into_iter().filter(|(chance, _)| *chance > 0.0);
            let market = List::of(possible.map(|(chance, profit)| Lump::at(profit / staked, chance)).collect(), 0.0);
            let shorter = usize::from(halves[1].lumps.len() < halves[0].lumps.len());
            halves[shorter] = halves[shorter].thinned(longest_list / market.lumps.len()).and(&market);
        }
        let mut running = vec![0.0];
        for lump in &halves[1].lumps {
            running.push(running[running.len() - 1] + lump.chance);
        }
        Self { whole: halves[0].whole().and(halves[1].whole()), halves, running }
    }

    pub fn can_lose(&self) -> bool {
        self.whole.least < -TIE
    }

    /// The most by which any [`Self::chance_below`] can be wrong.
    pub fn error(&self) -> f64 {
        self.halves[0].error + self.halves[1].error
    }

    pub fn chance_below(&self, profit: f64) -> f64 {
        let [first, second] = &self.halves;
        let mut count = second.lumps.len();
        let mut chance = 0.0;
        for lump in &first.lumps {
            while count > 0 && lump.mean + second.lumps[count - 1].mean >= profit - TIE {
                count -= 1;
            }
            chance += lump.chance * self.running[count];
        }
        chance.min(1.0)
    }

    /// Near enough for a picture, and never below it.
    fn quantile(&self, chance: f64) -> f64 {
        let mut bracket = Bracket { inside: self.whole.most, outside: self.whole.least };
        while bracket.inside - bracket.outside > 1e-3 * bracket.inside.abs().max(0.1) {
            bracket = bracket.bisect(1, |profit| self.chance_below(profit) > chance);
        }
        bracket.inside
    }

    /// Bars of a round width in money, where `staked` is bet. One starts at no profit.
    pub fn bars(&self, staked: f64) -> Vec<Bar> {
        let [low, high] = [TAIL, 1.0 - TAIL].map(|chance| self.quantile(chance));
        let span = (high.max(0.0) - low.min(0.0)).max(0.01);
        let width = round_above(staked * span / MOST_BARS);
        // A bar more at the low end makes up for the quantile's error.
        let first = (staked * low.min(0.0) / width).floor() as i32 - 1;
        let last = (staked * high.max(0.0) / width).floor() as i32 + 1;

        let mut bars = Vec::new();
        let mut before = self.chance_below(f64::from(first) * width / staked);
        for index in first..=last {
            let [from, to] = [index, index + 1].map(|edge| f64::from(edge) * width);
            let reached = self.chance_below(to / staked);
            bars.push(Bar { from, to, chance: (reached - before).max(0.0) });
            before = reached;
        }
        bars
    }

    pub fn outline(&self, most: usize) -> Outline {
        let [first, second] = self.halves.each_ref().map(|half| half.thinned(2 * most));
        let day = first.and(&second);
        let is_exact = day.error == 0.0 && day.lumps.len() <= most;
        let outcomes_of = |list: &List| list.lumps.iter().flat_map(|lump| lump.outcomes()).collect::<Vec<_>>();
        let mut outcomes = outcomes_of(&day);
        let mut count = most / 2;
        while outcomes.len() > most {
            outcomes = outcomes_of(&day.thinned(count));
            count -= 1;
        }
        outcomes.sort_by(|one, other| one[1].total_cmp(&other[1]));
        Outline { outcomes, is_exact }
    }
}

/// The least of 1, 2 and 5 times a power of ten that is no less.
fn round_above(amount: f64) -> f64 {
    let power = libm::exp10(libm::log10(amount).floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|round| *round >= amount).unwrap_or(10.0 * power)
}
