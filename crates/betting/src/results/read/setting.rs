//! Ways to read something that holds for a whole file.

use edgewise_core::Number;
use edgewise_core::link::typed::Currency;
use edgewise_core::link::{Field, Unit};
use edgewise_sheet::{DateOrder, Mark, OddsStyle};
use serde::{Deserialize, Serialize};

/// One way to read something throughout a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    /// The order of day, month and year.
    Dates(DateOrder),
    /// The decimal mark, for a column that does not show its own.
    Decimals(Mark),
    /// What a bare number means as odds.
    Odds(OddsStyle),
    /// Whether the commission has yet to be taken off the file's profits or returns.
    DeductCommission(bool),
    /// Whether bets with no stake are kept, at the price of ignoring every stake.
    KeepUnstaked(bool),
    /// A place pays the odds divided by this.
    Terms(u8),
    /// Whether an each-way bet's stake is written for each of its two parts.
    StakeIsPerPart(bool),
    /// Only the rows in the currency with this sign count.
    Currency(char),
    /// What an exchange takes of each market's net gain, where the file has not taken it off.
    Exchange(Number),
    /// Whether a sale of more than is held goes short, or is of what was bought before the file began.
    SellsShort(bool),
}

/// What settings of one kind decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// See [`Setting::Dates`].
    Dates,
    /// See [`Setting::Decimals`].
    Decimals,
    /// See [`Setting::Odds`].
    Odds,
    /// See [`Setting::DeductCommission`].
    Commission,
    /// See [`Setting::KeepUnstaked`].
    Unstaked,
    /// See [`Setting::Terms`].
    Terms,
    /// See [`Setting::StakeIsPerPart`].
    EachWayStake,
    /// See [`Setting::Currency`].
    Currency,
    /// See [`Setting::Exchange`].
    Exchange,
    /// See [`Setting::SellsShort`].
    Oversold,
}

impl Topic {
    /// As it is stored with a file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dates => "dates",
            Self::Decimals => "decimals",
            Self::Odds => "odds",
            Self::Commission => "commission",
            Self::Unstaked => "unstaked",
            Self::Terms => "terms",
            Self::EachWayStake => "each_way",
            Self::Currency => "currency",
            Self::Exchange => Setting::EXCHANGE.key,
            Self::Oversold => "oversold",
        }
    }
}

impl Setting {
    /// The key and the range of [`Self::Exchange`].
    pub const EXCHANGE: Field = Field::new("exchange", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::ZERO);
    /// The most usual come first.
    pub(super) const TERMS: [u8; 5] = [5, 4, 3, 2, 6];

    /// A file has at most one setting on each.
    pub fn topic(self) -> Topic {
        match self {
            Self::Dates(_) => Topic::Dates,
            Self::Decimals(_) => Topic::Decimals,
            Self::Odds(_) => Topic::Odds,
            Self::DeductCommission(_) => Topic::Commission,
            Self::KeepUnstaked(_) => Topic::Unstaked,
            Self::Terms(_) => Topic::Terms,
            Self::StakeIsPerPart(_) => Topic::EachWayStake,
            Self::Currency(_) => Topic::Currency,
            Self::Exchange(_) => Topic::Exchange,
            Self::SellsShort(_) => Topic::Oversold,
        }
    }

    /// As it is stored with a file.
    pub fn word(self) -> String {
        let word = match self {
            Self::Dates(order) => order.word(),
            Self::Decimals(mark) => mark.word(),
            Self::Odds(OddsStyle::Decimal) => "decimal",
            Self::Odds(OddsStyle::American) => "american",
            Self::Odds(OddsStyle::Net) => "net",
            Self::Odds(OddsStyle::Chance) => "chance",
            Self::DeductCommission(true) => "deduct",
            Self::DeductCommission(false) => "included",
            Self::KeepUnstaked(true) => "keep",
            Self::KeepUnstaked(false) => "skip",
            Self::StakeIsPerPart(true) => "part",
            Self::StakeIsPerPart(false) => "whole",
            Self::SellsShort(true) => "short",
            Self::SellsShort(false) => "skip",
            Self::Terms(divisor) => return format!("1/{divisor}"),
            Self::Currency(sign) => return sign.into(),
            Self::Exchange(rate) => return rate.to_string(),
        };
        word.to_owned()
    }

    pub(super) fn spelled(key: &str, word: &str) -> Option<Self> {
        if key == Self::EXCHANGE.key {
            return Self::EXCHANGE.parse(word).ok().map(Self::Exchange);
        }
        let mut all = Vec::from(DateOrder::ALL.map(Self::Dates));
        all.extend(Mark::ALL.map(Self::Decimals));
        all.extend([OddsStyle::Decimal, OddsStyle::American, OddsStyle::Net, OddsStyle::Chance].map(Self::Odds));
        all.extend(Self::TERMS.map(Self::Terms));
        all.extend(Currency::SIGNS.map(Self::Currency));
        for switch in [Self::DeductCommission, Self::KeepUnstaked, Self::StakeIsPerPart, Self::SellsShort] {
            all.extend([true, false].map(switch));
        }
        all.into_iter().find(|setting| setting.topic().key() == key && setting.word() == word)
    }
}
