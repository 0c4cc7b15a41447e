//! A log as it was understood, whatever file it came from.

use edgewise_sheet::Date;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// No amount in a log is larger, so that sums of squares stay finite.
pub const LARGEST_AMOUNT: f64 = 1e15;
/// What each figure of a bet must be above. A smaller stake could make a return that is no number.
pub(super) const PROFIT_FLOOR: f64 = -LARGEST_AMOUNT;
pub(super) const STAKE_FLOOR: f64 = 1e-12;
pub(super) const ODDS_FLOOR: f64 = 1.0;

/// Settled bets, from [`Log::from_file`] or [`Log::builder`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    /// Oldest first. There is at least one, and either all have a stake or none has.
    pub bets: Vec<Settled>,
    /// How many bets were void, pushed, pending or unreadable.
    pub left_out: u32,
    /// The columns of text that the bets can be grouped by.
    pub labels: Vec<Label>,
}

/// A bet, a trade or a night that has a result. A lay is the bet on the other side, and stakes its liability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settled {
    /// Without the stake, and after any commission. A loss is negative.
    pub profit: f64,
    /// Above 0.
    pub stake: Option<f64>,
    /// Decimal odds, above 1.
    pub odds: Option<f64>,
    /// The last decimal odds before the event began.
    pub closing_odds: Option<f64>,
    /// As the log gives it, in whatever time zone.
    pub date: Option<Date>,
}

/// A column of text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// What the column is called, such as "Sport".
    pub heading: String,
    /// Its distinct texts.
    pub names: Vec<String>,
    /// For each bet, an index into the names.
    pub of_bet: Vec<u32>,
}

impl Settled {
    /// A bet that won in full at these decimal odds.
    pub fn won(stake: f64, odds: f64) -> Self {
        Self { profit: stake * (odds - 1.0), ..Self::lost(stake, odds) }
    }

    /// A bet that lost its stake at these decimal odds.
    pub fn lost(stake: f64, odds: f64) -> Self {
        Self { profit: -stake, stake: Some(stake), odds: Some(odds), ..Self::default() }
    }

    /// A trade or a night, of which only the profit is known.
    pub fn with_profit(profit: f64) -> Self {
        Self { profit, ..Self::default() }
    }
}

impl Label {
    /// From one text for each bet. Texts that differ only in case are one group, named by the first.
    pub fn new<'a>(heading: impl Into<String>, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut label = Self { heading: heading.into(), names: Vec::new(), of_bet: Vec::new() };
        let mut indices = FxHashMap::default();
        for text in texts {
            let next = label.names.len() as u32;
            let index = *indices.entry(text.to_lowercase()).or_insert(next);
            if index == next {
                label.names.push(text.to_owned());
            }
            label.of_bet.push(index);
        }
        label
    }
}

/// Whether a figure of a bet is above its floor, and not too large. NaN is neither.
pub(super) fn is_in_range(figure: f64, floor: f64) -> bool {
    floor < figure && figure <= LARGEST_AMOUNT
}

/// The index of the first bet that has a stake where the very first has none, or the reverse.
pub(super) fn first_staked_otherwise(bets: &[Settled]) -> Option<usize> {
    bets.iter().position(|bet| bet.stake.is_some() != bets[0].stake.is_some())
}
