//! The visitor's corrections to how a file is read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Unused,
    Date,
    Profit,
    /// What was paid back, with the stake in it.
    Returns,
    Stake,
    Odds,
    ClosingOdds,
    Result,
    /// Text to group the bets by.
    Label,
}

impl Role {
    pub const ALL: &[Self] = &[
        Self::Unused,
        Self::Date,
        Self::Profit,
        Self::Returns,
        Self::Stake,
        Self::Odds,
        Self::ClosingOdds,
        Self::Result,
        Self::Label,
    ];
}

/// One way to read something that holds for a whole file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    /// A workbook's sheet, by its name.
    Sheet(String),
    DayFirst(bool),
    DecimalComma(bool),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    roles: BTreeMap<u32, Role>,
    settings: Vec<Setting>,
}

impl Choices {
    /// As they are stored with the file.
    pub fn to_query(&self) -> String {
        String::new()
    }

    pub fn from_query(_query: &str) -> Self {
        Self::default()
    }

    /// Any other column that was given a role of which there can be only one loses it.
    pub fn set_role(&mut self, column: u32, role: Role) {
        if !matches!(role, Role::Unused | Role::Label) {
            self.roles.retain(|_, other| *other != role);
        }
        self.roles.insert(column, role);
    }

    /// It takes the place of any other setting of its kind.
    pub fn set(&mut self, setting: Setting) {
        if matches!(setting, Setting::Sheet(_)) {
            self.roles.clear();
        }
        self.settings.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&setting));
        self.settings.push(setting);
    }
}
