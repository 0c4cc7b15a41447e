//! A race without a link.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::setters;

use super::{Bet, Limits, Luck, Problem, Scenario, Strategy, fields};

/// A [`Scenario`] that has not been checked yet.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Scenario,
}

impl Scenario {
    /// Starts from the defaults of a link.
    pub fn builder() -> ScenarioBuilder {
        ScenarioBuilder { draft: Self::usual() }
    }

    pub(super) fn usual() -> Self {
        Self {
            bet: Bet::two_way(fields::WIN.default, fields::PAYS.default),
            bankroll: fields::BANKROLL.default,
            chip: fields::CHIP.default,
            rounds: fields::ROUNDS.whole_default(),
            trials: fields::TRIALS.whole_default(),
            seed: fields::SEED.whole_default(),
            luck: Luck::Independent,
            limits: Limits::default(),
            strategies: Strategy::USUAL.to_vec(),
        }
    }
}

impl ScenarioBuilder {
    setters! { draft:
        /// What every round repeats.
        bet: Bet,
        /// The money that each strategy starts with.
        bankroll: Number,
        /// The smallest amount of money. Every other amount is a whole number of these.
        chip: Number,
        /// The most bets in a trial.
        rounds: u32,
        /// How many times the race is run. Errors shrink with the square root of this.
        trials: u32,
        /// With a trial's index, it decides that trial's luck.
        seed: u32,
        /// How the wins and losses are drawn.
        luck: Luck,
        /// The table's limits and the player's stops.
        limits: Limits,
        /// From 1 to [`fields::MOST_STRATEGIES`]. Reports keep their order.
        strategies: Vec<Strategy>,
    }

    /// Refuses what a link's reader would.
    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::BANKROLL, draft.bankroll)?;
        Invalid::unless_in_range(&fields::CHIP, draft.chip)?;
        Invalid::unless_in_range(&fields::ROUNDS, draft.rounds)?;
        Invalid::unless_in_range(&fields::TRIALS, draft.trials)?;
        Invalid::unless_length(fields::STRATEGIES, draft.strategies.len(), [1, fields::MOST_STRATEGIES])?;
        for strategy in &draft.strategies {
            strategy.check()?;
        }
        draft.limits.check_ranges()?;
        draft.check()?;
        Ok(draft)
    }
}
