//! What a column can hold.

use serde::{Deserialize, Serialize};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    /// Nothing that the log needs.
    Unused,
    /// The day, with or without a time.
    Date,
    /// The time of day, which orders the bets of one date.
    Time,
    /// What a bet made, without its stake.
    Profit,
    /// A running total, where the file has no other amount. Each result is a step of it.
    Balance,
    /// What was lost, where the profits have a column to themselves.
    Loss,
    /// What was paid back, with the stake in it.
    Returns,
    /// What a win pays, without the stake.
    Winnings,
    /// What was bet, or a buy-in.
    Stake,
    /// They add to the stake.
    Rebuys,
    /// What a lay risks.
    Liability,
    /// A charge, in money or as a share of the win.
    Commission,
    /// Those that were taken, in any format.
    Odds,
    /// The last before the event began.
    ClosingOdds,
    /// The share of the odds that a place pays.
    Terms,
    /// A word or a sign for an [`Outcome`](super::Outcome).
    Result,
    /// Back or lay; entry or exit; buy or sell.
    Side,
    /// What was bought or sold. Several columns name it together.
    Symbol,
    /// How many units were bought or sold.
    Quantity,
    /// What one of them cost, or sold for.
    Price,
    /// What they all cost, or sold for.
    Value,
    /// What the rows of one bet or trade have in common.
    Id,
    /// What the bets have in common whose net gain an exchange charges for.
    Market,
    /// Text to group the bets by.
    Label,
}

impl Role {
    /// In the order in which they are offered.
    pub const ALL: &[Self] = &[
        Self::Unused,
        Self::Date,
        Self::Time,
        Self::Profit,
        Self::Balance,
        Self::Loss,
        Self::Returns,
        Self::Winnings,
        Self::Stake,
        Self::Rebuys,
        Self::Liability,
        Self::Commission,
        Self::Odds,
        Self::ClosingOdds,
        Self::Terms,
        Self::Result,
        Self::Side,
        Self::Symbol,
        Self::Quantity,
        Self::Price,
        Self::Value,
        Self::Id,
        Self::Market,
        Self::Label,
    ];

    /// Whether a column that is given it joins any others that have it, rather than taking their place.
    pub(super) fn is_shared(self) -> bool {
        matches!(self, Self::Unused | Self::Label | Self::Commission | Self::Rebuys | Self::Market | Self::Symbol)
    }

    /// Whether the visitor can have several columns added up in it.
    pub fn is_summed(self) -> bool {
        matches!(self, Self::Profit | Self::Loss | Self::Returns | Self::Winnings | Self::Stake | Self::Liability)
    }

    /// As it is stored with a file.
    pub fn word(self) -> &'static str {
        match self {
            Self::Unused => "unused",
            Self::Date => "date",
            Self::Time => "time",
            Self::Profit => "profit",
            Self::Balance => "balance",
            Self::Loss => "loss",
            Self::Returns => "returns",
            Self::Winnings => "winnings",
            Self::Stake => "stake",
            Self::Rebuys => "rebuys",
            Self::Liability => "liability",
            Self::Commission => "commission",
            Self::Odds => "odds",
            Self::ClosingOdds => "closing",
            Self::Terms => "terms",
            Self::Result => "result",
            Self::Side => "side",
            Self::Symbol => "symbol",
            Self::Quantity => "quantity",
            Self::Price => "price",
            Self::Value => "value",
            Self::Id => "id",
            Self::Market => "market",
            Self::Label => "label",
        }
    }
}
