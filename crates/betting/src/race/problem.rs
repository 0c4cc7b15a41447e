//! Why a race cannot be run.

use edgewise_core::Number;
use edgewise_core::contest::NoSuchTrial;
use thiserror::Error;

use super::fields;

/// Values that are each in range, and do not fit together.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    /// A bankroll, a limit or a base stake cannot be made of whole chips.
    #[error("{amount} is not a whole number of chips of {chip}")]
    OffChip {
        /// The first such amount.
        amount: Number,
        /// The smallest amount of money.
        chip: Number,
    },
    /// The bankroll is past [`fields::MOST_CHIPS`].
    #[error("a bankroll of {bankroll} is more than {} chips of {chip}", fields::MOST_CHIPS)]
    TooManyChips {
        /// In money.
        bankroll: Number,
        /// The smallest amount of money.
        chip: Number,
    },
    /// NumPy's shuffle was asked for, with no fixed count of wins to shuffle.
    #[error("rng=numpy needs model=fixed-count")]
    NumpyNeedsFixedCount,
    /// A fixed count of wins was asked for, on a bet that is in doubt or has other outcomes.
    #[error("model=fixed-count needs a known win rate, and no other outcome than a win or a loss")]
    FixedCountNeedsWinRate,
    /// The outcomes' chances must make exactly 1.
    #[error("the chances add up to {total}, not 1")]
    ChancesDoNotAddUp {
        /// What they do make.
        total: f64,
    },
    /// Bold play has neither a target nor a ceiling to aim at.
    #[error("bold play needs a target")]
    BoldNeedsTarget,
    /// The best player has neither a target nor a ceiling to aim at.
    #[error("best:target needs a target")]
    BestNeedsTarget,
    /// With no ceiling, the largest mean comes from staking everything or nothing.
    #[error("best:mean needs a ceiling")]
    BestNeedsCeiling,
    /// A challenge asks for more days of trading than it allows.
    #[error("at least {least} days are asked for, and only {allowed} are allowed")]
    TooFewDays {
        /// The least days.
        least: u32,
        /// The days that the rounds make.
        allowed: u32,
    },
    /// The table takes no stake at all.
    #[error("the minimum of {min} is above the maximum of {max}")]
    MinAboveMax {
        /// Its smallest stake.
        min: Number,
        /// Its largest stake.
        max: Number,
    },
    /// Every bankroll would end play.
    #[error("the stop-loss of {stop} is not below the target of {target}")]
    StopNotBelowTarget {
        /// The stop-loss.
        stop: Number,
        /// The lower of the target and the ceiling.
        target: Number,
    },
    /// The trial on show is past the last.
    #[error(transparent)]
    NoSuchTrial(#[from] NoSuchTrial),
}
