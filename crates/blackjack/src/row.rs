//! The rows of a strategy table.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::{Rank, Total};

/// The hands that share a line of a strategy table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Row {
    /// A total in which no ace counts 11.
    Hard(u8),
    /// A total in which an ace counts 11, so that `A,7` is 18.
    Soft(u8),
    /// Two cards of one rank.
    Pair(Rank),
}

impl Row {
    pub(crate) fn total(self) -> Total {
        match self {
            Self::Hard(hard) => Total { hard, has_ace: false },
            Self::Soft(best) => Total { hard: best.saturating_sub(10), has_ace: true },
            Self::Pair(rank) => Total::default().with(rank).with(rank),
        }
    }

    /// Every row whose first two cards leave a choice.
    pub fn all() -> impl Iterator<Item = Self> {
        (5..=19).map(Self::Hard).chain((13..=20).map(Self::Soft)).chain(Rank::ace_high().map(Self::Pair))
    }

    /// Whether a grid has this row.
    pub(crate) fn is_listed(self) -> bool {
        Self::all().any(|listed| listed == self)
    }

    /// Whether two cards make this row, or its total, and are no natural.
    pub(crate) fn is_of_two_cards(self) -> bool {
        matches!(self, Self::Hard(4..=20) | Self::Soft(13..=20) | Self::Pair(_))
    }

    /// The row that a hand goes by once it is not split.
    #[inline(always)]
    pub(crate) fn of_total(total: Total) -> Self {
        if total.is_soft() { Self::Soft(total.best()) } else { Self::Hard(total.hard) }
    }
}

/// As a table heads it: `16`, `A,7` or `8,8`.
impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(total) => write!(out, "{total}"),
            Self::Soft(total) => write!(out, "A,{}", total.saturating_sub(11)),
            Self::Pair(rank) => write!(out, "{rank},{rank}"),
        }
    }
}

/// Reads `16v10`, `a,8v5` or `10,10v6`.
pub(crate) fn parse_cell(text: &str) -> Option<(Row, Rank)> {
    let (row, up) = text.split_once('v')?;
    let row = match row.split_once(',') {
        None => Row::Hard(row.parse().ok()?),
        Some((first, second)) => match [first.parse().ok()?, second.parse().ok()?] {
            [one, other] if one == other => Row::Pair(one),
            [Rank::ACE, other] | [other, Rank::ACE] => Row::Soft(11 + other.points()),
            _ => return None,
        },
    };
    row.is_of_two_cards().then_some((row, up.parse().ok()?))
}
