//! The true distribution of the final bankroll: probability is pushed forward, round by round, through the same
//! rules that the simulator plays, and equal states are merged.
//!
//! `flow` does that in one of three spaces. `numbered` serves any rule. `runs` serves a share of the bankroll, which
//! meets far more states, but has no memory and stakes alike on neighbouring bankrolls. `planned` serves the best player.

mod distribution;
mod flow;
mod numbered;
mod outlook;
mod plan;
mod planned;
mod runs;

use edgewise_core::job::{Cache, MEGABYTE, Work};
use serde::{Deserialize, Serialize};

pub use self::distribution::ExactDistribution;
use self::numbered::Numbered;
pub use self::plan::{Exactness, Laws};
use self::planned::Planned;
use self::runs::Runs;
use super::chip_race::{ChipRace, ExactSeat};
use super::staking::any_rule::AnyRule;
use super::{Log, Scenario};

/// The work after which the engine gives up. A step takes one state, or a short run of them, through one round.
pub const EXACT_BUDGET: u64 = 60_000_000;
/// What a worker grows to at most while it plans for the best player and follows it in the small room.
pub(super) const PLANNING_MEMORY: usize = 96 * MEGABYTE;

/// The distribution of the race's first player, a best one, from this seat on. `scenario` has the rounds to go.
pub(super) fn from_seat(scenario: &Scenario, race: &ChipRace, seat: ExactSeat) -> Option<ExactDistribution> {
    if Log::of(&scenario.bet).is_some_and(|log| !log.allows_exact_distributions()) {
        return None;
    }
    flow::push_forward(scenario, race, Planned::new(race, race.players.first()?, seat, Room::Small))
}

/// Finds the distribution of a scenario's one strategy.
#[derive(Serialize, Deserialize)]
pub struct DistributionTask {
    scenario: Scenario,
    room: Room,
}

impl Work for DistributionTask {
    /// `None` if it is past the budget, or outgrows its room.
    type Part = Option<ExactDistribution>;

    fn run(self, cache: &mut Cache) -> Option<ExactDistribution> {
        let Self { scenario, room } = &self;
        let race = ChipRace::planned(scenario, cache);
        let player = race.players.first()?;
        if player.policy.is_some() {
            return flow::push_forward(scenario, &race, Planned::new(&race, player, race.opening_seat(player), *room));
        }
        if let AnyRule::Fraction(rule) = &player.rule
            && !scenario.limits.has_moving_stop()
        {
            return flow::push_forward(scenario, &race, Runs::new(&race, player, rule.share, *room));
        }
        flow::push_forward(scenario, &race, Numbered::new(&race, player, *room))
    }

    fn memory(&self) -> usize {
        self.room.peak()
    }
}

/// How much memory the states may take. Nothing tells beforehand how many there will be, so a distribution is first
/// tried in a small room, of which the workers can afford many at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Room {
    Small,
    Large,
}

impl Room {
    fn bytes(self) -> usize {
        match self {
            Self::Small => 12_000_000,
            Self::Large => 120_000_000,
        }
    }

    /// What a worker grows to at most, since a table that doubles holds its old and its new storage for a moment.
    fn peak(self) -> usize {
        match self {
            Self::Small => 32 * MEGABYTE,
            Self::Large => 240 * MEGABYTE,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(200))]

        #[test]
        fn runs_give_the_law_that_single_states_give(
            bet in "win=0\\.[3-6]&pays=(1|10/11|5/2)(&model=fixed-count)?|outcomes=0\\.4:1,0\\.1:3/2,0\\.1:0,0\\.3:-1,0\\.1:-2|record=3-2",
            limits in "(&min=[1-9])?(&max=[1-3][0-9]&over=(cap|reset|stop))?(&stop=[1-9]0)?(&(target|ceiling)=[5-9]00)?(&short=stop)?",
            share in "0\\.0[1-9]|0\\.[1-9]|1",
            size in "bankroll=[1-4][0-9][0-9]&rounds=1[0-4]|bankroll=1e15&rounds=7",
        ) {
            let limits = if size.contains("1e15") { "" } else { &limits };
            let scenario = Scenario::from_query(&format!("{bet}{limits}&{size}&s=fraction:{share}"));
            let race = ChipRace::new(&scenario);
            let player = &race.players[0];
            let AnyRule::Fraction(rule) = &player.rule else { unreachable!() };
            let fast = flow::push_forward(&scenario, &race, Runs::new(&race, player, rule.share, Room::Large)).unwrap();
            let plain = flow::push_forward(&scenario, &race, Numbered::new(&race, player, Room::Large)).unwrap();

            let is_close = |one: f64, other: f64| (one - other).abs() <= 1e-10 * other.abs().max(1.0);
            prop_assert!(is_close(fast.mean, plain.mean) && is_close(fast.sd, plain.sd), "{fast:?} {plain:?}");
            prop_assert!(is_close(fast.rounds, plain.rounds));
            prop_assert_eq!(fast.quartiles, plain.quartiles);
            prop_assert_eq!(fast.endings.zip(plain.endings, is_close), fast.endings.map(|_| true));
        }
    }
}
