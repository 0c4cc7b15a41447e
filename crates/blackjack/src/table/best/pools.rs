//! Neighbouring counts, pooled so that a higher count is never worth less. That keeps a rare count's luck out of a ramp.

use edgewise_core::Number;

use crate::table::{Ramp, RampStep, Tally};

/// The sums over some counts, per unit bet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    pub from: i32,
    pub rounds: f64,
    pub won: f64,
    pub squares: f64,
}

impl Pool {
    /// The best bet is in proportion to this.
    pub fn worth(&self) -> f64 {
        if self.squares > 0.0 { self.won / self.squares } else { 0.0 }
    }

    fn with(self, higher: Self) -> Self {
        Self {
            from: self.from,
            rounds: self.rounds + higher.rounds,
            won: self.won + higher.won,
            squares: self.squares + higher.squares,
        }
    }
}

/// Lowest count first.
pub(super) fn rising(tally: &Tally) -> Vec<Pool> {
    let mut pools: Vec<Pool> = Vec::new();
    for (from, sums) in tally.totals() {
        let mut pool = Pool { from, rounds: sums.rounds, won: sums.won, squares: sums.squares };
        while let Some(lower) = pools.pop_if(|lower| lower.worth() >= pool.worth()) {
            pool = lower.with(pool);
        }
        pools.push(pool);
    }
    pools
}

/// The same, pooled further into steps that a player can learn and will meet.
pub(super) fn few(tally: &Tally) -> Vec<Pool> {
    const MOST: usize = 16;
    const RAREST_TOP: f64 = 0.002;

    let mut pools = rising(tally);
    let rarest_top = RAREST_TOP * f64::from(tally.rounds());
    loop {
        let pair_rounds = |lower: &usize| (pools[*lower].rounds + pools[lower + 1].rounds) as u64;
        let lower = match pools[..] {
            // All that lose get the least bet.
            [_, second, ..] if second.won <= 0.0 => 0,
            [.., _, top] if top.rounds < rarest_top => pools.len() - 2,
            _ if pools.len() > MOST => (0..pools.len() - 1).min_by_key(pair_rounds).unwrap_or(0),
            _ => return pools,
        };
        let higher = pools.remove(lower + 1);
        pools[lower] = pools[lower].with(higher);
    }
}

/// The ramp with these units for the pools.
pub(super) fn ramp_over(pools: &[Pool], units: impl Iterator<Item = Number>) -> Option<Ramp> {
    let mut steps: Vec<_> = pools.iter().zip(units).map(|(pool, units)| RampStep { from: pool.from, units }).collect();
    steps.dedup_by_key(|step| step.units);
    // The first step serves all lower counts, so it may as well stand just under the second.
    steps.first_mut()?.from = steps.get(1).map_or(0, |second| second.from - 1);
    Ramp::new(&steps)
}
