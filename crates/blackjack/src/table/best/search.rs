//! The whole numbers of chips, one for each pool, that win most within a risk.
//!
//! Bets b win m = Σ b × won, with Q = Σ b² × squares, and keep the risk if Q ≤ A m, for an allowance A that the
//! bankroll sets. That is a knapsack. For a price p from 0 to 1, any such bets have (1 − p) m ≤ m − p Q / A, and each
//! pool maximises its own term of the right side at the bet nearest to A × worth / 2p. So a price gives both good bets
//! and a bound on all others, and branch and bound closes the gap.

use std::iter::successors;

use edgewise_core::stats::Z;

use super::pools::Pool;

/// The search ends once no bets can win this much more.
const TOLERANCE: f64 = 5e-4;
/// It takes a few hundred steps as a rule. This bounds the worst case.
const MOST_STEPS: u32 = 100_000;

/// What may be bet, in chips.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub least: f64,
    pub most: f64,
    /// How many times the smallest bet that is made the largest may be.
    pub spread: f64,
    pub may_sit_out: bool,
}

/// The bets that go with one smallest bet.
#[derive(Clone, Copy)]
struct Window {
    floor: f64,
    top: f64,
    may_sit_out: bool,
}

impl Window {
    fn new(bounds: Bounds, floor: f64) -> Self {
        Self { floor, top: (floor * bounds.spread).min(bounds.most).max(floor), may_sit_out: bounds.may_sit_out }
    }

    fn nearest(self, bet: f64) -> f64 {
        if self.may_sit_out && bet < self.floor / 2.0 { 0.0 } else { bet.round().clamp(self.floor, self.top) }
    }

    fn above(self, bet: f64) -> Option<f64> {
        (bet < self.top).then(|| (bet + 1.0).max(self.floor))
    }

    fn below(self, bet: f64) -> Option<f64> {
        if bet > self.floor { Some(bet - 1.0) } else { (self.may_sit_out && bet > 0.0).then_some(0.0) }
    }

    /// The bets that are nearest to so many chips for each unit of worth.
    fn bets(self, pools: &[Pool], scale: f64) -> impl Iterator<Item = f64> {
        pools.iter().map(move |pool| self.nearest(scale * pool.worth()))
    }

    fn sums(self, pools: &[Pool], scale: f64) -> Sums {
        pools.iter().zip(self.bets(pools, scale)).fold(Sums::default(), |sums, (pool, bet)| sums.with(pool, bet))
    }
}

#[derive(Clone, Copy, Default)]
struct Sums {
    won: f64,
    squares: f64,
}

impl Sums {
    fn with(self, pool: &Pool, bet: f64) -> Self {
        Self { won: self.won + bet * pool.won, squares: self.squares + bet * bet * pool.squares }
    }

    fn keep(self, allowance: f64) -> bool {
        self.won > 0.0 && self.squares <= allowance * self.won
    }
}

/// A window, with the lowest price at which its nearest bets keep the risk.
#[derive(Clone, Copy)]
struct Priced {
    window: Window,
    price: f64,
    allowance: f64,
}

impl Priced {
    /// `None` if no bets in the window keep it.
    fn new(pools: &[Pool], window: Window, allowance: f64) -> Option<Self> {
        const HALVINGS: usize = 20;
        let at = |price| Self { window, price, allowance };
        let keeps = |price| window.sums(pools, at(price).scale()).keep(allowance);
        if !keeps(1.0) {
            return None;
        }
        let [mut low, mut high] = [0.0, 1.0];
        for _ in 0..HALVINGS {
            let middle = (low + high) / 2.0;
            *(if keeps(middle) { &mut high } else { &mut low }) = middle;
        }
        Some(at(high))
    }

    fn scale(self) -> f64 {
        self.allowance / (2.0 * self.price)
    }

    fn value(self, sums: Sums) -> f64 {
        sums.won - self.price * sums.squares / self.allowance
    }
}

struct Search<'a> {
    pools: &'a [Pool],
    best: Vec<f64>,
    best_won: f64,
    steps: u32,
}

impl Search<'_> {
    /// Tries every bet for the next pool that could still lead to more, after those of the lower pools.
    fn descend(&mut self, priced: Priced, bets: &mut Vec<f64>, sums: Sums) {
        let Some((pool, higher)) = self.pools[bets.len()..].split_first() else {
            if sums.keep(priced.allowance) && sums.won > self.best_won {
                (self.best, self.best_won) = (bets.clone(), sums.won);
            }
            return;
        };
        self.steps += 1;
        let window = priced.window;
        let most_from_higher = priced.value(window.sums(higher, priced.scale()));
        let lowest = bets.last().copied().unwrap_or(0.0);
        let ideal = window.nearest(priced.scale() * pool.worth()).max(lowest);
        for (first, next) in [(Some(ideal), Window::above as fn(_, _) -> _), (window.below(ideal), Window::below)] {
            for bet in successors(first, |bet| next(window, *bet)).take_while(|bet| *bet >= lowest) {
                let sums = sums.with(pool, bet);
                let to_beat = (1.0 - priced.price) * self.best_won * (1.0 + TOLERANCE);
                if priced.value(sums) + most_from_higher <= to_beat || self.steps > MOST_STEPS {
                    break;
                }
                bets.push(bet);
                self.descend(priced, bets, sums);
                bets.pop();
            }
        }
    }
}

/// The rising bets that win most with Q ≤ `allowance` × m. `None` if none win so.
pub(super) fn most_winning(pools: &[Pool], bounds: Bounds, allowance: f64) -> Option<Vec<f64>> {
    /// Past a few hundred chips, the smallest bets that are tried lie this far apart.
    const FLOOR_STEP: f64 = 1.004;
    let highest_floor = bounds.most.min(allowance * pools.last()?.worth());
    let floors = successors(Some(bounds.least), |floor| Some((floor + 1.0).max((floor * FLOOR_STEP).floor())));
    let windows = floors.take_while(|floor| *floor <= highest_floor).map(|floor| Window::new(bounds, floor));
    let priced: Vec<_> = windows.filter_map(|window| Priced::new(pools, window, allowance)).collect();

    let won = |priced: &Priced| priced.window.sums(pools, priced.scale()).won;
    let (best_won, start) = priced.iter().map(|one| (won(one), one)).max_by(|one, other| one.0.total_cmp(&other.0))?;
    let mut search = Search { pools, best: start.window.bets(pools, start.scale()).collect(), best_won, steps: 0 };
    for priced in [start].into_iter().chain(&priced) {
        search.descend(*priced, &mut Vec::new(), Sums::default());
    }
    Some(search.best)
}

/// The bets that need the least bankroll: those with the lowest Q over the low end of m. `None` if none win.
pub(super) fn thriftiest(pools: &[Pool], bounds: Bounds) -> Option<Vec<f64>> {
    const SCALE_STEP: f64 = 1.01;
    const MOST_SCALES: usize = 2000;
    let window = Window::new(bounds, bounds.least);
    let least_worth = pools.iter().map(Pool::worth).find(|worth| *worth > 0.0)?;
    let scales = successors(Some(window.floor / 2.0 / pools.last()?.worth()), |scale| Some(scale * SCALE_STEP));
    let thrift = |scale: f64| {
        let Sums { won, squares } = window.sums(pools, scale);
        if squares > 0.0 { (won - Z * squares.sqrt()) / squares } else { 0.0 }
    };
    let tried = scales.take_while(|scale| scale * least_worth <= SCALE_STEP * window.top).take(MOST_SCALES);
    let (_, scale) = tried.map(|scale| (thrift(scale), scale)).max_by(|one, other| one.0.total_cmp(&other.0))?;
    Some(window.bets(pools, scale).collect())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// The most that any rising bets win, with the lower pools' given.
    fn by_brute_force(pools: &[Pool], bounds: Bounds, allowance: f64, bets: &[f64]) -> f64 {
        if bets.len() == pools.len() {
            return win_if_allowed(pools, bounds, allowance, bets);
        }
        let next = (bets.last().map_or(0, |bet| *bet as u32)..=bounds.most as u32).map(f64::from);
        next.map(|bet| by_brute_force(pools, bounds, allowance, &[bets, &[bet]].concat())).fold(0.0, f64::max)
    }

    fn win_if_allowed(pools: &[Pool], bounds: Bounds, allowance: f64, bets: &[f64]) -> f64 {
        let smallest = bets.iter().copied().find(|bet| *bet > 0.0).unwrap_or(0.0);
        let won: f64 = pools.iter().zip(bets).map(|(pool, bet)| bet * pool.won).sum();
        let squares: f64 = pools.iter().zip(bets).map(|(pool, bet)| bet * bet * pool.squares).sum();
        let is_allowed = (bounds.may_sit_out || bets[0] > 0.0)
            && bets.is_sorted()
            && smallest >= bounds.least
            && bets.iter().all(|bet| *bet <= bounds.most.min(bounds.spread * smallest))
            && squares <= allowance * won;
        if is_allowed { won } else { 0.0 }
    }

    proptest! {
        #[test]
        fn no_bets_win_more(
            counts in vec((0.001..0.012, 0.2..1.0), 2..6),
            (least, most, spread) in (1..5_u8, 4..14_u8, 1..10_u8),
            may_sit_out: bool,
            allowance in 100.0..4000.0,
        ) {
            let (mut worth, mut squares) = (-0.008, 1.0);
            let mut pools = Vec::new();
            for (rise, rarity) in counts {
                worth += rise;
                squares *= rarity;
                pools.push(Pool { from: 0, rounds: squares, won: worth * squares, squares });
            }
            let bounds = Bounds { least: least.into(), most: most.into(), spread: spread.into(), may_sit_out };
            let best = by_brute_force(&pools, bounds, allowance, &[]);
            let found = most_winning(&pools, bounds, allowance);
            prop_assert_eq!(found.is_some(), best > 0.0);
            let won = found.map_or(0.0, |bets| win_if_allowed(&pools, bounds, allowance, &bets));
            prop_assert!(won * (1.0 + TOLERANCE) >= best, "{won} for {best}");
        }
    }
}
