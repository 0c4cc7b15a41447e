//! The staking systems, and strategies as a link spells them. `rules` says how each one stakes.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::link::{Choice, Fault, Field, Unit};
use serde::{Deserialize, Serialize};

use super::martingale::{AfterWin, Progression};
use super::pattern::{self, StepRow};
use crate::race::{Aim, Problem, fields};

/// A way to choose stakes, with no size yet. Each has a word of its own in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    /// A multiple of the share of the bankroll that grows it fastest.
    Kelly,
    /// A fixed share of the bankroll.
    Fraction,
    /// The same amount every round.
    Flat,
    /// Multiplies the stake after a loss.
    Martingale,
    /// The base stake, plus enough to win back what was lost since the last win.
    Recover,
    /// Doubles after a win, for a few wins in a row.
    Paroli,
    /// One unit more after a loss, and one less after a win.
    DAlembert,
    /// One place on in the sequence after a loss, and two back after a win.
    Fibonacci,
    /// The two ends of a line. A win strikes them out, and a loss appends their sum.
    Labouchere,
    /// Oscar's grind: one unit more after a win, until the series is one unit ahead.
    Oscar,
    /// A table that names each stake, and the row to go to next.
    Steps,
    /// Whatever would reach the target in one win.
    Bold,
    /// The Monte Carlo method: Labouchere on 1, 2, 3, which strikes out twice as much where a win pays double.
    MonteCarlo,
    /// The Cocomo method: the Fibonacci sequence, from its start again after a win.
    Cocomo,
    /// The Grand Martingale: twice the stake and one unit more after a loss.
    Grand,
    /// Whatever the best possible player would stake.
    Best,
}

impl System {
    /// Every system with its word in a link, in the order of the page's menu.
    pub const NAMES: Choice<Self> = Choice {
        key: fields::STRATEGIES,
        options: &[
            ("kelly", Self::Kelly),
            ("fraction", Self::Fraction),
            ("flat", Self::Flat),
            ("martingale", Self::Martingale),
            ("grand", Self::Grand),
            ("recover", Self::Recover),
            ("paroli", Self::Paroli),
            ("dalembert", Self::DAlembert),
            ("fibonacci", Self::Fibonacci),
            ("cocomo", Self::Cocomo),
            ("labouchere", Self::Labouchere),
            ("montecarlo", Self::MonteCarlo),
            ("oscar", Self::Oscar),
            ("steps", Self::Steps),
            ("bold", Self::Bold),
            ("best", Self::Best),
        ],
    };

    /// The kinds of stake that a size can be found for.
    pub const SIZED: Choice<Self> =
        Choice { key: "stake", options: &[("fraction", Self::Fraction), ("flat", Self::Flat)] };

    /// The unit and range of the number after the first colon. Bold play and the best player have none.
    pub fn size_range(self) -> Option<Field> {
        match self {
            Self::Kelly => Some(fields::KELLY_MULTIPLE),
            Self::Fraction => Some(fields::FRACTION),
            Self::Bold | Self::Best => None,
            _ => Some(fields::BASE_STAKE),
        }
    }

    /// Whether the bankroll sets its stakes.
    pub fn follows_the_bankroll(self) -> bool {
        matches!(self, Self::Kelly | Self::Fraction | Self::Bold | Self::Best)
    }

    /// Whether it must know the edge or a target, which a game that deals its own rounds cannot tell it.
    pub(super) fn needs_the_race(self) -> bool {
        matches!(self, Self::Kelly | Self::Bold | Self::Best)
    }

    /// Ranks the systems by how many states the exact engine usually meets. It orders tasks, and changes no result.
    pub(crate) fn exact_effort(self) -> u8 {
        match self {
            Self::Flat | Self::Bold => 0,
            Self::Martingale | Self::Recover | Self::Paroli | Self::Steps | Self::Cocomo | Self::Grand => 1,
            Self::Fraction | Self::Best => 2,
            _ => 3,
        }
    }
}

/// A [`System`] with its size, and with its pattern if it has one. Amounts are in money.
///
/// It parses from a link's spelling and displays as that: `flat:300`, `martingale:10:1.5`, `labouchere:10:1-1-2`.
/// Building a scenario refuses any that a link could not spell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    /// [`System::Kelly`].
    Kelly {
        /// 1 is full Kelly, and 1/2 is half Kelly.
        multiple: Number,
    },
    /// [`System::Fraction`].
    Fraction {
        /// From 0 to 1.
        share: Number,
    },
    /// [`System::Flat`].
    Flat {
        /// Every round's stake.
        stake: Number,
    },
    /// [`System::Martingale`].
    Martingale {
        /// The first stake.
        base: Number,
        /// What follows a loss, and a win.
        progression: Progression,
    },
    /// [`System::Recover`].
    Recover {
        /// The stake with nothing to win back.
        base: Number,
    },
    /// [`System::Paroli`].
    Paroli {
        /// The first stake.
        base: Number,
        /// It starts again after this many wins in a row.
        wins: u32,
    },
    /// [`System::DAlembert`].
    DAlembert {
        /// One unit, and the first stake.
        base: Number,
    },
    /// [`System::Fibonacci`].
    Fibonacci {
        /// One unit, and the first stake.
        base: Number,
    },
    /// [`System::Labouchere`].
    Labouchere {
        /// One unit.
        base: Number,
        /// The opening line, in units.
        line: Vec<u32>,
    },
    /// [`System::Oscar`].
    Oscar {
        /// One unit, and the first stake.
        base: Number,
    },
    /// [`System::Steps`].
    Steps {
        /// One unit.
        base: Number,
        /// Play starts at the first.
        rows: Vec<StepRow>,
    },
    /// [`System::Bold`]. It needs a target or a ceiling.
    Bold,
    /// [`System::MonteCarlo`].
    MonteCarlo {
        /// One unit.
        base: Number,
    },
    /// [`System::Cocomo`].
    Cocomo {
        /// One unit, and the first stake.
        base: Number,
    },
    /// [`System::Grand`].
    Grand {
        /// One unit, and the first stake.
        base: Number,
    },
    /// [`System::Best`]. It needs a target or a ceiling.
    Best {
        /// What it makes largest.
        aim: Aim,
    },
}

impl Strategy {
    /// What a link races unless it lists others.
    pub(crate) const USUAL: [Self; 4] = [
        Self::Kelly { multiple: Number::ONE },
        Self::Fraction { share: Number::new(1, 100) },
        Self::Flat { stake: Number::whole(300) },
        Self::Martingale { base: Number::whole(10), progression: Progression::USUAL },
    ];

    /// A system at this size, with the pattern of a link that gives none. One that takes no size ignores it.
    pub fn new(system: System, size: Number) -> Result<Self, Invalid<Problem>> {
        Self::usual(system, size).checked()
    }

    /// A Martingale that multiplies a lost stake by `factor`, rounded down to a chip.
    pub fn martingale(base: Number, factor: Number, after_win: AfterWin) -> Result<Self, Invalid<Problem>> {
        Self::Martingale { base, progression: Progression { factor, after_win } }.checked()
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
            _ => stake(1000),
        };
        Self::usual(system, size)
    }

    /// As [`Self::new`], for a size that is known to be in range.
    pub(crate) fn usual(system: System, size: Number) -> Self {
        match system {
            System::Kelly => Self::Kelly { multiple: size },
            System::Fraction => Self::Fraction { share: size },
            System::Flat => Self::Flat { stake: size },
            System::Martingale => Self::Martingale { base: size, progression: Progression::USUAL },
            System::Recover => Self::Recover { base: size },
            System::Paroli => Self::Paroli { base: size, wins: fields::PAROLI_WINS.whole_default() },
            System::DAlembert => Self::DAlembert { base: size },
            System::Fibonacci => Self::Fibonacci { base: size },
            System::Labouchere => Self::Labouchere { base: size, line: pattern::USUAL_LINE.into() },
            System::Oscar => Self::Oscar { base: size },
            System::Steps => Self::Steps { base: size, rows: pattern::ONE_THREE_TWO_SIX.into() },
            System::Bold => Self::Bold,
            System::MonteCarlo => Self::MonteCarlo { base: size },
            System::Cocomo => Self::Cocomo { base: size },
            System::Grand => Self::Grand { base: size },
            System::Best => Self::Best { aim: Aim::Target },
        }
    }

    fn system_and_size(&self) -> (System, Number) {
        match *self {
            Self::Kelly { multiple } => (System::Kelly, multiple),
            Self::Fraction { share } => (System::Fraction, share),
            Self::Flat { stake } => (System::Flat, stake),
            Self::Martingale { base, .. } => (System::Martingale, base),
            Self::Recover { base } => (System::Recover, base),
            Self::Paroli { base, .. } => (System::Paroli, base),
            Self::DAlembert { base } => (System::DAlembert, base),
            Self::Fibonacci { base } => (System::Fibonacci, base),
            Self::Labouchere { base, .. } => (System::Labouchere, base),
            Self::Oscar { base } => (System::Oscar, base),
            Self::Steps { base, .. } => (System::Steps, base),
            Self::Bold => (System::Bold, Number::ZERO),
            Self::MonteCarlo { base } => (System::MonteCarlo, base),
            Self::Cocomo { base } => (System::Cocomo, base),
            Self::Grand { base } => (System::Grand, base),
            Self::Best { .. } => (System::Best, Number::ZERO),
        }
    }

    /// Its kind, without its size or pattern.
    pub fn system(&self) -> System {
        self.system_and_size().0
    }

    /// The number after the first colon, in the unit of [`System::size_range`]. It is 0 where there is none.
    pub fn size(&self) -> Number {
        self.system_and_size().1
    }

    /// Whether its pattern is that of a link which gives none.
    pub fn has_usual_pattern(&self) -> bool {
        *self == Self::usual(self.system(), self.size())
    }

    /// The link's spelling of this strategy with another pattern, which reading the link then checks.
    pub fn with_pattern(&self, pattern: &str) -> String {
        format!("{}:{pattern}", self.without_pattern())
    }

    fn without_pattern(&self) -> String {
        let (system, size) = self.system_and_size();
        let word = System::NAMES.word(system);
        if system.size_range().is_some() { format!("{word}:{size}") } else { word.to_owned() }
    }

    /// What follows the size, such as `1-2-3`. It is empty where a link has nothing there.
    pub fn spelled_pattern(&self) -> String {
        match self {
            Self::Martingale { progression, .. } if *progression != Progression::USUAL => progression.to_string(),
            Self::Paroli { wins, .. } => wins.to_string(),
            Self::Labouchere { line, .. } => pattern::spell_line(line),
            Self::Steps { rows, .. } => pattern::spell_rows(rows),
            Self::Best { aim } => Aim::NAMES.word(*aim).to_owned(),
            _ => String::new(),
        }
    }

    fn read_pattern(&mut self, text: &str) -> Result<(), Fault> {
        match self {
            Self::Martingale { progression, .. } => *progression = text.parse()?,
            Self::Paroli { wins, .. } => *wins = pattern::parse_wins(text)?,
            Self::Labouchere { line, .. } => *line = pattern::parse_line(text)?,
            Self::Steps { rows, .. } => *rows = pattern::parse_rows(text)?,
            Self::Best { aim } => *aim = Aim::NAMES.parse(text)?,
            Self::Bold => return Err(Fault::NotLike("bold")),
            _ => return Err(Fault::NotANumber),
        }
        Ok(())
    }

    /// The size, if it is an amount of money.
    pub(crate) fn base_stake(&self) -> Option<Number> {
        self.system().size_range().filter(|field| field.unit == Unit::Amount).map(|_| self.size())
    }

    /// Whether its pattern has a stake of no units.
    pub(crate) fn may_stake_nothing(&self) -> bool {
        match self {
            Self::Labouchere { line, .. } => line.contains(&0),
            Self::Steps { rows, .. } => rows.iter().any(|row| row.units == 0),
            _ => false,
        }
    }

    /// Refuses what a link's reader would.
    pub(crate) fn check(&self) -> Result<(), Invalid<Problem>> {
        if let Some(field) = self.system().size_range() {
            Invalid::unless_in_range(&field, self.size())?;
        }
        if self.has_usual_pattern() {
            return Ok(());
        }
        // The reader is the one place that knows a pattern's limits.
        let reread = self.clone().read_pattern(&self.spelled_pattern());
        reread.map_err(|fault| Invalid::Value { key: fields::STRATEGIES, fault })
    }

    fn checked(self) -> Result<Self, Invalid<Problem>> {
        self.check()?;
        Ok(self)
    }
}

impl FromStr for Strategy {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut parts = text.splitn(2, ':');
        let system = System::NAMES.parse(parts.next().unwrap_or_default())?;
        let mut size = Number::ZERO;
        if let Some(field) = system.size_range() {
            parts = parts.next().unwrap_or_default().splitn(2, ':');
            size = field.parse(parts.next().unwrap_or_default())?;
        }
        let mut strategy = Self::usual(system, size);
        if let Some(pattern) = parts.next() {
            strategy.read_pattern(pattern)?;
        }
        Ok(strategy)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.without_pattern())?;
        let pattern = self.spelled_pattern();
        if !pattern.is_empty() {
            write!(out, ":{pattern}")?;
        }
        Ok(())
    }
}
