//! A log's numbers as a link spells them: `profit:stake:odds:closing odds` for each bet, as far as it has them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use edgewise_core::link::{self, Fault};

use super::log::{ODDS_FLOOR, PROFIT_FLOOR, STAKE_FLOOR, first_staked_otherwise, is_in_range};
use super::report::significant;
use super::{Log, Settled};

pub(super) const MOST_ROWS_IN_A_LINK: usize = 2000;
const FORM: Fault = Fault::NotLike("9.1:10:1.91,-10:10:2.5");

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rows(pub Arc<Log>);

/// `None` for an empty text.
pub(super) fn amount(text: &str) -> Result<Option<f64>, Fault> {
    if text.is_empty() {
        return Ok(None);
    }
    let value: f64 = text.parse().map_err(|_| Fault::NotANumber)?;
    if value.is_finite() { Ok(Some(value)) } else { Err(Fault::NotANumber) }
}

fn bet(text: &str) -> Result<Settled, Fault> {
    let mut parts = text.split(':');
    let mut next_above = |floor: f64| match amount(parts.next().unwrap_or_default())? {
        Some(value) if !is_in_range(value, floor) => Err(FORM),
        value => Ok(value),
    };
    let bet = Settled {
        profit: next_above(PROFIT_FLOOR)?.ok_or(FORM)?,
        stake: next_above(STAKE_FLOOR)?,
        odds: next_above(ODDS_FLOOR)?,
        closing_odds: next_above(ODDS_FLOOR)?,
        date: None,
    };
    if parts.next().is_some() { Err(FORM) } else { Ok(bet) }
}

impl FromStr for Rows {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let bets = link::parse_list(text, 1..=MOST_ROWS_IN_A_LINK, bet)?;
        if first_staked_otherwise(&bets).is_some() {
            return Err(FORM);
        }
        Ok(Self(Arc::new(Log { bets, ..Log::default() })))
    }
}

/// Without the last digits, which only the arithmetic of floats has put there.
pub(super) fn spell(value: Option<f64>, digits: usize) -> String {
    value.map(|value| significant(value, digits).to_string()).unwrap_or_default()
}

impl fmt::Display for Rows {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        for bet in &self.0.bets {
            let parts = [Some(bet.profit), bet.stake, bet.odds, bet.closing_odds].map(|value| spell(value, 10));
            rows.push(parts.join(":").trim_end_matches(':').to_owned());
        }
        out.write_str(&rows.join(","))
    }
}
