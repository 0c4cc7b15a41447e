//! Strategies as a link names them. `rules` says how each one stakes.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::link::{self, Choice, Fault, Field, Unit};
use serde::{Deserialize, Serialize};

use crate::race::{AfterWin, Problem, Progression, fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    Kelly,
    Fraction,
    Flat,
    Martingale,
    Recover,
    Paroli,
    DAlembert,
    Fibonacci,
    Labouchere,
    Oscar,
    Steps,
    Bold,
}

impl System {
    pub const NAMES: Choice<Self> = Choice {
        key: fields::STRATEGIES,
        options: &[
            ("kelly", Self::Kelly),
            ("fraction", Self::Fraction),
            ("flat", Self::Flat),
            ("martingale", Self::Martingale),
            ("recover", Self::Recover),
            ("paroli", Self::Paroli),
            ("dalembert", Self::DAlembert),
            ("fibonacci", Self::Fibonacci),
            ("labouchere", Self::Labouchere),
            ("oscar", Self::Oscar),
            ("steps", Self::Steps),
            ("bold", Self::Bold),
        ],
    };

    /// What the number after the colon is. Bold play has none.
    pub fn size_range(self) -> Option<Field> {
        match self {
            Self::Kelly => Some(fields::KELLY_MULTIPLE),
            Self::Fraction => Some(fields::FRACTION),
            Self::Bold => None,
            _ => Some(fields::BASE_STAKE),
        }
    }

    /// The pattern of a link that gives none: three wins, the line 1-2-3, and the 1-3-2-6 system.
    fn usual_pattern(self) -> Vec<Vec<u32>> {
        match self {
            Self::Paroli => vec![vec![3]],
            Self::Labouchere => vec![vec![1, 2, 3]],
            Self::Steps => vec![vec![1, 2, 1], vec![3, 3, 1], vec![2, 4, 1], vec![6, 1, 1]],
            _ => Vec::new(),
        }
    }

    fn parse_pattern(self, text: &str) -> Result<Vec<Vec<u32>>, Fault> {
        let (rows, entries, field) = match self {
            Self::Paroli => (1, 1..=1, fields::PAROLI_WINS),
            Self::Labouchere => (1, 1..=fields::MOST_STEPS, fields::UNITS),
            Self::Steps => (fields::MOST_STEPS, 3..=3, fields::UNITS),
            _ => return Err(Fault::NotANumber),
        };
        let row = |text: &str| {
            link::parse_list(&text.replace('-', ","), entries.clone(), |entry| {
                Ok(field.parse(entry)?.numerator() as u32)
            })
        };
        let pattern = link::parse_list(text, 1..=rows, row)?;
        if self == Self::Steps {
            check_steps(&pattern)?;
        }
        Ok(pattern)
    }
}

/// One row of a step table. Rows count from 1.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub units: u32,
    pub after_win: u32,
    pub after_loss: u32,
}

impl Step {
    fn of(row: &[u32]) -> Self {
        Self { units: row[0], after_win: row[1], after_loss: row[2] }
    }
}

fn check_steps(pattern: &[Vec<u32>]) -> Result<(), Fault> {
    let rows = pattern.len() as u32;
    for (row, entries) in (1..).zip(pattern) {
        let step = Step::of(entries);
        for to in [step.after_win, step.after_loss] {
            if !(1..=rows).contains(&to) {
                return Err(Fault::StepToNowhere { row, to, rows });
            }
        }
    }
    Ok(())
}

/// A staking system with its bet size, such as `martingale:10`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    pub(crate) system: System,
    pub(crate) size: Number,
    /// The numbers after the second colon: Paroli's wins, Labouchere's line, or a step table's rows.
    pub(crate) pattern: Vec<Vec<u32>>,
    /// Only a Martingale has any but the usual one.
    #[serde(default)]
    pub(crate) progression: Progression,
}

impl Strategy {
    /// A system at this size, with its usual pattern. Bold play takes no size, and ignores it. Any other pattern comes
    /// from [`str::parse`], as in `"labouchere:10:1-1-2"`.
    pub fn new(system: System, size: Number) -> Result<Self, Invalid<Problem>> {
        let Some(field) = system.size_range() else { return Ok(Self::plain(system, Number::ZERO)) };
        Invalid::unless_in_range(&field, size)?;
        Ok(Self::usual(system, size))
    }

    /// A Martingale that multiplies a lost stake by `factor`, rounded down to a chip.
    pub fn martingale(base: Number, factor: Number, after_win: AfterWin) -> Result<Self, Invalid<Problem>> {
        Invalid::unless_in_range(&fields::FACTOR.with_key(fields::STRATEGIES), factor)?;
        Ok(Self { progression: Progression { factor, after_win }, ..Self::new(System::Martingale, base)? })
    }

    fn usual(system: System, size: Number) -> Self {
        Self { pattern: system.usual_pattern(), ..Self::plain(system, size) }
    }

    /// For a system that has no pattern.
    pub(crate) const fn plain(system: System, size: Number) -> Self {
        Self { system, size, pattern: Vec::new(), progression: Progression::USUAL }
    }

    /// The system at a size that suits this bankroll.
    pub fn typical(system: System, bankroll: Number, chip: Number) -> Self {
        let stake = |one_in: i64| {
            let chips = bankroll.checked_div(chip).map_or(1, |chips| chips.numerator() / chips.denominator() / one_in);
            chip.checked_mul(Number::whole(chips.max(1))).unwrap_or(chip)
        };
        let size = match system {
            System::Kelly => Number::new(1, 2),
            System::Fraction => Number::new(2, 100),
            System::Flat | System::Paroli | System::Steps => stake(100),
            System::Bold => Number::ZERO,
            _ => stake(1000),
        };
        Self::usual(system, size)
    }

    pub fn system(&self) -> System {
        self.system
    }

    pub fn size(&self) -> Number {
        self.size
    }

    pub fn pattern(&self) -> &[Vec<u32>] {
        &self.pattern
    }

    /// Whether its pattern is that of a link which gives none.
    pub fn has_usual_pattern(&self) -> bool {
        self.pattern == self.system.usual_pattern()
    }

    /// The link's spelling of this strategy with another pattern, which reading the link then checks.
    pub fn with_pattern(&self, pattern: &str) -> String {
        format!("{}:{}:{pattern}", System::NAMES.word(self.system), self.size)
    }

    /// As the link has it: `1-2-3`.
    pub fn spelled_pattern(&self) -> String {
        link::spell_list(&self.pattern.iter().map(|row| link::spell_list(row).replace(',', "-")).collect::<Vec<_>>())
    }

    /// The pattern of [`System::Steps`].
    pub(crate) fn steps(&self) -> Vec<Step> {
        self.pattern.iter().map(|row| Step::of(row)).collect()
    }

    /// The size, if it is an amount of money.
    pub(crate) fn base_stake(&self) -> Option<Number> {
        self.system.size_range().filter(|field| field.unit == Unit::Amount).map(|_| self.size)
    }
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut parts = text.splitn(3, ':');
        let system = System::NAMES.parse(parts.next().unwrap_or_default())?;
        let size = match (system.size_range(), parts.next()) {
            (Some(field), size) => field.parse(size.unwrap_or_default())?,
            (None, None) => Number::ZERO,
            (None, Some(_)) => return Err(Fault::NotLike("bold")),
        };
        let mut strategy = Self::usual(system, size);
        match parts.next() {
            Some(rest) if system == System::Martingale => strategy.progression = rest.parse()?,
            Some(rest) => strategy.pattern = system.parse_pattern(rest)?,
            None => {}
        }
        Ok(strategy)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match System::NAMES.word(self.system) {
            name if self.system == System::Bold => out.write_str(name),
            _ if self.progression != Progression::USUAL => {
                out.write_str(&self.with_pattern(&self.progression.to_string()))
            }
            name if self.pattern.is_empty() => write!(out, "{name}:{}", self.size),
            _ => out.write_str(&self.with_pattern(&self.spelled_pattern())),
        }
    }
}
