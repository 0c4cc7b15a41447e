//! The sizes that a search tries.

use edgewise_core::Number;
use edgewise_core::number::{approximate, round_multiples};

use crate::race::{Scenario, System};

/// This many of the largest round sizes are always tried. They span nearly three powers of ten.
pub(super) const USUAL_SIZES: usize = 54;
const SMALLEST_USUAL_SHARE: Number = Number::new(1, 1000);
const SMALLEST_SHARE: Number = Number::new(1, 1_000_000_000_000_000);
/// A walk strays this many standard deviations downwards less than once in ten thousand.
const BAD_LUCK: f64 = 4.0;
/// Under a table's maximum, the ladder goes on to this share of it.
const UNDER_THE_MAX: f64 = 0.1;

/// Smallest first. They reach down to a size that is safe from losing `fall` of the bankroll, or else to one chip.
pub(super) fn sizes(scenario: &Scenario, system: System, fall: f64) -> Vec<Number> {
    let bankroll = scenario.bankroll.to_f64();
    let limits = &scenario.limits;
    let mut low_enough = fall * bankroll / worst_run(scenario);
    if let Some(max) = limits.max {
        low_enough = low_enough.min(UNDER_THE_MAX * max.to_f64());
    }

    let mut sizes;
    if system == System::Flat {
        sizes = round_multiples(scenario.chip, scenario.bankroll);
    } else {
        sizes = round_multiples(SMALLEST_SHARE, SMALLEST_USUAL_SHARE);
        sizes.retain(|share| *share < SMALLEST_USUAL_SHARE && share.to_f64() * bankroll >= scenario.chip.to_f64());
        sizes.extend(round_multiples(SMALLEST_USUAL_SHARE, Number::ONE));
        low_enough /= bankroll;
    }
    let safe = sizes.partition_point(|size| size.to_f64() <= low_enough).saturating_sub(1);
    sizes.drain(..safe.min(sizes.len().saturating_sub(USUAL_SIZES)));

    if system == System::Flat {
        let table_limits = [limits.min, limits.max].into_iter().flatten();
        sizes.extend(table_limits.filter(|limit| (scenario.chip..=scenario.bankroll).contains(limit)));
        sizes.sort_unstable();
        sizes.dedup();
    }
    sizes
}

/// How many stakes very bad luck is ever down by.
fn worst_run(scenario: &Scenario) -> f64 {
    let bet = &scenario.bet;
    let rounds = f64::from(scenario.rounds);
    let exposure = approximate(&bet.exposure());
    let all_lost = rounds * exposure;
    if bet.is_in_doubt() {
        return all_lost;
    }
    let mean_square: f64 =
        bet.outcomes.iter().map(|outcome| outcome.chance.to_f64() * outcome.net.to_f64() * outcome.net.to_f64()).sum();
    let drift = (-bet.edge()).max(0.0) * rounds;
    all_lost.min(drift + BAD_LUCK * ((mean_square * rounds).sqrt() + exposure))
}
