//! Any strategy's rule as one type. Labouchere is defined here, since its line has no fixed length.

use std::collections::VecDeque;
use std::iter;

use edgewise_core::number::{Number, integer};
use num_rational::BigRational;

use super::labouchere::Labouchere;
use super::machine::{LaneRule, Rule, SettledBet, State};
use super::rules::{Bold, DAlembert, Flat, Fraction, Ladder, Martingale, Multiplying, Oscar, Paroli, Recover, Steps};
use crate::race::chips::{Lookup, OFF_THE_SCALE};
use crate::race::rate::Rate;
use crate::race::{AfterWin, Progression, Scenario, StepRow, Strategy};

/// A share beyond this stakes all that there is, under any limits.
const LARGEST_SHARE: i64 = 1 << 60;
/// More places than any run of losses climbs.
const TO_THE_START: f64 = 1e9;

/// A strategy's rule, with its amounts in chips.
pub(crate) enum AnyRule {
    Flat(Flat),
    Fraction(Fraction),
    Bold(Bold),
    Martingale(Martingale),
    Multiplying(Multiplying),
    Paroli(Paroli),
    DAlembert(DAlembert),
    Recover(Recover),
    Ladder(Ladder),
    Oscar(Oscar),
    Steps(Steps),
    Labouchere(Labouchere),
}

/// Evaluates `$lanes` with `$rule` as the concrete rule, so that each gets code of its own with no branch in it.
macro_rules! with_rule {
    ($any:expr, $rule:ident => $lanes:expr, $line:pat => $otherwise:expr) => {
        match $any {
            AnyRule::Flat($rule) => $lanes,
            AnyRule::Fraction($rule) => $lanes,
            AnyRule::Bold($rule) => $lanes,
            AnyRule::Martingale($rule) => $lanes,
            AnyRule::Multiplying($rule) => $lanes,
            AnyRule::Paroli($rule) => $lanes,
            AnyRule::DAlembert($rule) => $lanes,
            AnyRule::Recover($rule) => $lanes,
            AnyRule::Ladder($rule) => $lanes,
            AnyRule::Oscar($rule) => $lanes,
            AnyRule::Steps($rule) => $lanes,
            AnyRule::Labouchere($line) => $otherwise,
        }
    };
}
pub(crate) use with_rule;

impl AnyRule {
    pub fn new(scenario: &Scenario, strategy: &Strategy) -> Self {
        let base = scenario.chips(strategy.size());
        let price = Rate::new(&scenario.bet.usual_win().big().recip());
        match strategy {
            Strategy::Kelly { multiple } => Self::fraction(multiple.big() * scenario.bet.exact_kelly()),
            Strategy::Fraction { share } => Self::fraction(share.big()),
            Strategy::Flat { .. } => Self::Flat(Flat { stake: base }),
            Strategy::Martingale { progression, .. } => Self::martingale(base, *progression),
            Strategy::Recover { .. } => Self::Recover(Recover { base, price }),
            Strategy::Paroli { wins, .. } => Self::Paroli(Paroli { base, top: libm::ldexp(base, *wins as i32) }),
            Strategy::DAlembert { .. } => Self::DAlembert(DAlembert { base }),
            Strategy::Fibonacci { .. } => Self::ladder(fibonacci(base), 2.0),
            Strategy::Cocomo { .. } => Self::ladder(fibonacci(base), TO_THE_START),
            Strategy::Grand { .. } => {
                Self::ladder(iter::successors(Some(base), |stake| Some(2.0 * stake + base)), TO_THE_START)
            }
            Strategy::Labouchere { line, .. } => {
                let opening = line.iter().map(|units| base * f64::from(*units)).collect();
                Self::Labouchere(Labouchere { opening, struck: 1, shortest: 1 })
            }
            Strategy::MonteCarlo { .. } => {
                let struck = if scenario.bet.usual_win() >= Number::whole(2) { 2 } else { 1 };
                Self::Labouchere(Labouchere { opening: [base, 2.0 * base, 3.0 * base].into(), struck, shortest: 2 })
            }
            // Its policy names each stake in this rule's place.
            Strategy::Best { .. } => Self::Flat(Flat { stake: 0.0 }),
            Strategy::Oscar { .. } => Self::Oscar(Oscar { base, price }),
            Strategy::Steps { rows, .. } => Self::steps(base, rows),
            Strategy::Bold => {
                let target = scenario.limits.goal().map_or(0.0, |target| scenario.chips(target));
                Self::Bold(Bold { target, price })
            }
        }
    }

    fn fraction(share: BigRational) -> Self {
        Self::Fraction(Fraction { share: Rate::new(&share.min(integer(LARGEST_SHARE))) })
    }

    fn martingale(base: f64, progression: Progression) -> Self {
        if progression == Progression::USUAL {
            return Self::Martingale(Martingale { base });
        }
        let factor = Rate::new(&progression.factor.big());
        let carried = f64::from(progression.after_win == AfterWin::Carry);
        Self::Multiplying(Multiplying { base, factor, carried })
    }

    fn ladder(stakes: impl Iterator<Item = f64>, back: f64) -> Self {
        Self::Ladder(Ladder { stakes: Lookup::new(stakes.map(|stake| stake.min(OFF_THE_SCALE))), back })
    }

    /// Each row has two places in the tables: the first for a loss, and the second for a win.
    fn steps(base: f64, rows: &[StepRow]) -> Self {
        let place_of = |row: u32| 2.0 * (f64::from(row) - 1.0);
        let mut stakes = Vec::new();
        let mut next = Vec::new();
        for row in rows {
            stakes.extend([base * f64::from(row.units); 2]);
            next.extend([place_of(row.after_loss), place_of(row.after_win)]);
        }
        Self::Steps(Steps { stakes: Lookup::new(stakes.into_iter()), next: Lookup::new(next.into_iter()) })
    }

    /// Its memory before the first round.
    pub fn opening(&self) -> Memory {
        with_rule!(self,
            rule => Memory { state: rule.opening(), line: VecDeque::new() },
            rule => Memory { state: [0.0; 2], line: rule.opening.clone() }
        )
    }
}

fn fibonacci(base: f64) -> impl Iterator<Item = f64> {
    iter::successors(Some([base, base]), |[one, next]| Some([*next, one + next])).map(|[stake, _]| stake)
}

/// What any rule remembers. Only Labouchere has a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    pub state: State<f64>,
    pub line: VecDeque<f64>,
}

/// The first entry and the last, or a lone one.
fn ends_of(line: &VecDeque<f64>) -> f64 {
    line.iter().take(1).chain(line.iter().skip(1).next_back()).sum::<f64>().min(OFF_THE_SCALE)
}

impl Rule<f64> for AnyRule {
    type Memory = Memory;

    fn stake(&self, memory: &Memory, bankroll: f64) -> f64 {
        with_rule!(self, rule => rule.wants(memory.state, bankroll), _ => ends_of(&memory.line))
    }

    fn learn(&self, memory: &mut Memory, only_if: Option<bool>, played: SettledBet<f64>) {
        if only_if == Some(false) {
            return;
        }
        with_rule!(self, rule => memory.state = rule.remember(memory.state, played), rule => {
            let line = &mut memory.line;
            if !played.won {
                return line.push_back(ends_of(line));
            }
            for _ in 0..rule.struck {
                line.pop_front();
                line.pop_back();
            }
            if line.len() < rule.shortest.into() {
                line.clone_from(&rule.opening);
            }
        });
    }

    fn restart(&self, memory: &mut Memory, only_if: bool) {
        if only_if {
            *memory = self.opening();
        }
    }
}
