//! A log without a file or a link.

use edgewise_core::builder::Invalid;
use edgewise_core::setters;
use edgewise_sheet::MOST_ROWS;
use thiserror::Error;

use super::log::{ODDS_FLOOR, PROFIT_FLOOR, STAKE_FLOOR, first_staked_otherwise, is_in_range};
use super::{Date, LARGEST_AMOUNT, Label, Log, Settled, fields};

/// Why some bets make no log. Each variant has the number of the first bet or label at fault, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum LogProblem {
    /// A profit is NaN, or too large either way.
    #[error("bet {0}: a profit is a number within {LARGEST_AMOUNT:e} of 0")]
    Profit(usize),
    /// A stake is NaN, as good as nothing, or too large.
    #[error("bet {0}: a stake is above {STAKE_FLOOR:e}, and at most {LARGEST_AMOUNT:e}")]
    Stake(usize),
    /// The odds or the closing odds are no decimal odds.
    #[error("bet {0}: decimal odds are above {ODDS_FLOOR}, and at most {LARGEST_AMOUNT:e}")]
    Odds(usize),
    /// A date is not one that [`Date::new`] gives.
    #[error("bet {0}: the date is no day from 1700 to 2199")]
    Date(usize),
    /// Some bets have a stake, and some have none.
    #[error("bet {0}: either every bet has a stake, or none has")]
    MixedStakes(usize),
    /// A label does not fit the bets.
    #[error("label {0} does not have one text for each bet")]
    Label(usize),
}

/// Starts with no bets.
#[derive(Clone, Debug)]
pub struct LogBuilder {
    draft: Log,
}

impl Log {
    /// For bets that a program already has. [`Self::from_file`] reads them from a file.
    pub fn builder() -> LogBuilder {
        LogBuilder { draft: Self::default() }
    }
}

impl LogBuilder {
    setters! { draft:
        /// Oldest first, and from 1 to [`MOST_ROWS`] of them. Their dates do not reorder them.
        bets: Vec<Settled>,
        /// How many more were void, pushed or pending. It changes no other figure.
        left_out: u32,
        /// Texts to group the bets by, each from [`Label::new`].
        labels: Vec<Label>,
    }

    /// Refuses the figures that a link's `rows` would, but takes as many bets as a file may have.
    pub fn build(self) -> Result<Log, Invalid<LogProblem>> {
        let draft = self.draft;
        Invalid::unless_length(fields::ROWS, draft.bets.len(), [1, MOST_ROWS])?;
        for (number, bet) in (1..).zip(&draft.bets) {
            check_bet(number, bet)?;
        }
        if let Some(index) = first_staked_otherwise(&draft.bets) {
            return Err(LogProblem::MixedStakes(index + 1).into());
        }
        for (number, label) in (1..).zip(&draft.labels) {
            let are_named = label.of_bet.iter().all(|name| (*name as usize) < label.names.len());
            if !are_named || label.of_bet.len() != draft.bets.len() {
                return Err(LogProblem::Label(number).into());
            }
        }
        Ok(draft)
    }
}

fn check_bet(number: usize, bet: &Settled) -> Result<(), LogProblem> {
    let is_bad = |figure: Option<f64>, floor| figure.is_some_and(|figure| !is_in_range(figure, floor));
    let is_no_day = |date: Date| Date::new(date.year.into(), date.month.into(), date.day.into()) != Some(date);
    if !is_in_range(bet.profit, PROFIT_FLOOR) {
        Err(LogProblem::Profit(number))
    } else if is_bad(bet.stake, STAKE_FLOOR) {
        Err(LogProblem::Stake(number))
    } else if is_bad(bet.odds, ODDS_FLOOR) || is_bad(bet.closing_odds, ODDS_FLOOR) {
        Err(LogProblem::Odds(number))
    } else if bet.date.is_some_and(is_no_day) {
        Err(LogProblem::Date(number))
    } else {
        Ok(())
    }
}
