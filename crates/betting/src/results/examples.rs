//! Made-up logs, from fixed seeds. Their numbers are part of link format 1.

use edgewise_core::stats;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

use super::{Date, Label, Log, Settled};

/// A made-up log whose true edge is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// 600 bets with a true edge of 3%.
    Bets,
    /// 150 trades in R-multiples, with a true mean of 0.35.
    Trades,
    /// 200 nights of poker, with a true mean of −40.
    Nights,
}

struct Draws(Xoshiro128PlusPlus);

impl Draws {
    fn uniform(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1u64 << 32) as f64
    }

    fn normal(&mut self) -> f64 {
        stats::normals(&mut self.0)[0]
    }
}

fn to_cents(value: f64) -> f64 {
    (100.0 * value).round() / 100.0
}

/// Evenly over the year.
fn date(index: usize, count: usize) -> Option<Date> {
    const DAYS_USED: usize = 28;
    let day = index * 12 * DAYS_USED / count;
    Some(Date { year: 2025, month: (day / DAYS_USED + 1) as u8, day: (day % DAYS_USED + 1) as u8 })
}

impl Example {
    /// It is the same on every machine.
    pub fn log(self) -> Log {
        // The bets' seed gives a log that looks better than it is, as a tempting one does.
        let (seed, count, make): (u64, usize, fn(&mut Draws) -> Settled) = match self {
            Self::Bets => (3, 600, bet),
            Self::Trades => (1, 150, trade),
            Self::Nights => (1, 200, night),
        };
        let mut draws = Draws(Xoshiro128PlusPlus::seed_from_u64(seed));
        let bets = (0..count).map(|index| Settled { date: date(index, count), ..make(&mut draws) }).collect();
        // A tag that means nothing, to show what groups find in pure luck.
        let names = ["A", "B", "C", "D"].map(String::from).to_vec();
        let of_bet = (0..count).map(|_| draws.0.next_u32() % names.len() as u32).collect();
        Log { bets, left_out: 0, labels: vec![Label { heading: "A–D".into(), names, of_bet }] }
    }
}

fn bet(draws: &mut Draws) -> Settled {
    const STAKES: [f64; 6] = [10.0, 20.0, 20.0, 25.0, 40.0, 50.0];
    let reach = draws.uniform();
    let odds = to_cents(1.4 + reach + 4.0 * reach * reach * reach);
    let stake = STAKES[(draws.uniform() * STAKES.len() as f64) as usize];
    let closing_odds = to_cents(odds / (1.03 + 0.04 * draws.normal()));
    let profit = if draws.uniform() < 1.03 / odds { to_cents(stake * (odds - 1.0)) } else { -stake };
    Settled { profit, stake: Some(stake), odds: Some(odds), closing_odds: Some(closing_odds), date: None }
}

fn trade(draws: &mut Draws) -> Settled {
    let profit = if draws.uniform() < 0.45 { to_cents(0.5 + 3.0 * draws.uniform()) } else { -1.0 };
    Settled::with_profit(profit)
}

fn night(draws: &mut Draws) -> Settled {
    Settled::with_profit((250.0 * draws.normal() - 40.0).round())
}
