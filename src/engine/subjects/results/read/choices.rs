//! The visitor's corrections to how a file is read. They are kept on the device, so their spelling never changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::foundation::link::Link;
use crate::sheet::{DateOrder, Mark, OddsStyle};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Unused,
    Date,
    Time,
    Profit,
    /// What was lost, where the profits have a column to themselves.
    Loss,
    /// What was paid back, with the stake in it.
    Returns,
    /// What a win pays, without the stake.
    Winnings,
    Stake,
    /// They add to the stake.
    Rebuys,
    /// What a lay risks.
    Liability,
    Commission,
    Odds,
    ClosingOdds,
    Result,
    /// Back or lay; entry or exit.
    Side,
    /// What the rows of one bet or trade have in common.
    Id,
    /// Text to group the bets by.
    Label,
}

impl Role {
    pub const ALL: &[Self] = &[
        Self::Unused,
        Self::Date,
        Self::Time,
        Self::Profit,
        Self::Loss,
        Self::Returns,
        Self::Winnings,
        Self::Stake,
        Self::Rebuys,
        Self::Liability,
        Self::Commission,
        Self::Odds,
        Self::ClosingOdds,
        Self::Result,
        Self::Side,
        Self::Id,
        Self::Label,
    ];

    /// Whether only one column can have it.
    pub(super) fn is_single(self) -> bool {
        !matches!(self, Self::Unused | Self::Label | Self::Commission | Self::Rebuys)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Unused => "unused",
            Self::Date => "date",
            Self::Time => "time",
            Self::Profit => "profit",
            Self::Loss => "loss",
            Self::Returns => "returns",
            Self::Winnings => "winnings",
            Self::Stake => "stake",
            Self::Rebuys => "rebuys",
            Self::Liability => "liability",
            Self::Commission => "commission",
            Self::Odds => "odds",
            Self::ClosingOdds => "closing",
            Self::Result => "result",
            Self::Side => "side",
            Self::Id => "id",
            Self::Label => "label",
        }
    }
}

/// One way to read something that holds for a whole file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    /// A workbook's sheet, by its name.
    Sheet(String),
    Dates(DateOrder),
    Decimals(Mark),
    Odds(OddsStyle),
    /// Whether the commission has yet to be taken off the file's profits or returns.
    DeductCommission(bool),
    /// Whether bets with no stake are kept, at the price of ignoring every stake.
    KeepUnstaked(bool),
}

/// What settings of one kind decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Sheet,
    Dates,
    Decimals,
    Odds,
    Commission,
    Unstaked,
}

impl Topic {
    pub fn key(self) -> &'static str {
        match self {
            Self::Sheet => "sheet",
            Self::Dates => "dates",
            Self::Decimals => "decimals",
            Self::Odds => "odds",
            Self::Commission => "commission",
            Self::Unstaked => "unstaked",
        }
    }
}

impl Setting {
    /// All but the sheets.
    const FIXED: [Self; 13] = [
        Self::Dates(DateOrder::DayFirst),
        Self::Dates(DateOrder::MonthFirst),
        Self::Dates(DateOrder::YearFirst),
        Self::Decimals(Mark::Point),
        Self::Decimals(Mark::Comma),
        Self::Odds(OddsStyle::Decimal),
        Self::Odds(OddsStyle::American),
        Self::Odds(OddsStyle::Net),
        Self::Odds(OddsStyle::Chance),
        Self::DeductCommission(true),
        Self::DeductCommission(false),
        Self::KeepUnstaked(true),
        Self::KeepUnstaked(false),
    ];

    pub fn topic(&self) -> Topic {
        match self {
            Self::Sheet(_) => Topic::Sheet,
            Self::Dates(_) => Topic::Dates,
            Self::Decimals(_) => Topic::Decimals,
            Self::Odds(_) => Topic::Odds,
            Self::DeductCommission(_) => Topic::Commission,
            Self::KeepUnstaked(_) => Topic::Unstaked,
        }
    }

    pub fn word(&self) -> &str {
        match self {
            Self::Sheet(name) => name,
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
        }
    }

    fn spelled(key: &str, word: &str) -> Option<Self> {
        if key == Topic::Sheet.key() {
            return Some(Self::Sheet(word.to_owned()));
        }
        Self::FIXED.into_iter().find(|setting| setting.topic().key() == key && setting.word() == word)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    roles: BTreeMap<u32, Role>,
    settings: Vec<Setting>,
}

impl Choices {
    /// As they are stored with the file: `sheet=Bets&dates=dmy&3=stake`. Columns are counted from 1.
    pub fn to_query(&self) -> String {
        let mut link = Link::default();
        for setting in &self.settings {
            link.set(setting.topic().key(), setting.word());
        }
        for (column, role) in &self.roles {
            link.set(&(u64::from(*column) + 1).to_string(), role.word());
        }
        link.query()
    }

    /// What it does not know is passed over, since a newer version may have written it.
    pub fn from_query(query: &str) -> Self {
        let link = Link::parse(&format!("#/?{query}"));
        let mut choices = Self::default();
        for setting in link.pairs().filter_map(|(key, word)| Setting::spelled(key, word)) {
            choices.replace(setting);
        }
        for (key, word) in link.pairs() {
            if let (Ok(number @ 1..), Some(role)) =
                (key.parse::<u32>(), Role::ALL.iter().find(|role| role.word() == word))
            {
                choices.set_role(number - 1, *role);
            }
        }
        choices
    }

    /// Any other column that was given a role of which there can be only one loses it.
    pub fn set_role(&mut self, column: u32, role: Role) {
        if role.is_single() {
            self.roles.retain(|_, other| *other != role);
        }
        self.roles.insert(column, role);
    }

    /// It takes the place of any other setting of its kind. What was said of one sheet does not hold for another.
    pub fn set(&mut self, setting: Setting) {
        if setting.topic() == Topic::Sheet {
            *self = Self::default();
        }
        self.replace(setting);
    }

    fn replace(&mut self, setting: Setting) {
        self.settings.retain(|other| other.topic() != setting.topic());
        self.settings.push(setting);
    }

    pub(super) fn role(&self, column: usize) -> Option<Role> {
        self.roles.get(&(column as u32)).copied()
    }

    pub(super) fn has(&self, setting: &Setting) -> bool {
        self.settings.contains(setting)
    }
}
