//! A race without a link.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::setters;

use super::{Bet, Limits, Luck, Problem, Scenario, Strategy, fields};

/// Starts from the defaults of a link.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Scenario,
}

impl Scenario {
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
            strategies: fields::DEFAULT_STRATEGIES.to_vec(),
        }
    }
}

impl ScenarioBuilder {
    setters! { draft:
        bet: Bet,
        bankroll: Number,
        /// The smallest amount of money. Every other amount is a whole number of these.
        chip: Number,
        rounds: u32,
        trials: u32,
        seed: u32,
        luck: Luck,
        limits: Limits,
        strategies: Vec<Strategy>,
    }

    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::BANKROLL, draft.bankroll)?;
        Invalid::unless_in_range(&fields::CHIP, draft.chip)?;
        Invalid::unless_in_range(&fields::ROUNDS, draft.rounds)?;
        Invalid::unless_in_range(&fields::TRIALS, draft.trials)?;
        Invalid::unless_length(fields::STRATEGIES, draft.strategies.len(), [1, fields::MOST_STRATEGIES])?;
        draft.limits.check_ranges()?;
        draft.check()?;
        Ok(draft)
    }
}
