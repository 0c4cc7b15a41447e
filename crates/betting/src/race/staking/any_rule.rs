//! Any strategy's rule as one type. Labouchere is defined here, since its line has no fixed length.

use std::collections::VecDeque;

use edgewise_core::number::integer;
use num_rational::BigRational;

use super::rules::{
    Bold, DAlembert, Fibonacci, Flat, Fraction, LaneRule, Martingale, Multiplying, Oscar, Paroli, Played, Recover,
    Registers, Steps,
};
use super::strategy::Step;
use crate::race::chips::{Lookup, OFF_THE_SCALE};
use crate::race::rate::Rate;
use crate::race::round::Rule;
use crate::race::{AfterWin, Progression, Scenario, Strategy, System};

/// A share beyond this stakes all that there is, under any limits.
const LARGEST_SHARE: i64 = 1 << 60;

pub(crate) enum AnyRule {
    Flat(Flat),
    Fraction(Fraction),
    Bold(Bold),
    Martingale(Martingale),
    Multiplying(Multiplying),
    Paroli(Paroli),
    DAlembert(DAlembert),
    Recover(Recover),
    Fibonacci(Fibonacci),
    Oscar(Oscar),
    Steps(Steps),
    /// With its opening line, in chips.
    Labouchere(VecDeque<f64>),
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
            AnyRule::Fibonacci($rule) => $lanes,
            AnyRule::Oscar($rule) => $lanes,
            AnyRule::Steps($rule) => $lanes,
            AnyRule::Labouchere($line) => $otherwise,
        }
    };
}
pub(crate) use with_rule;

impl AnyRule {
    pub fn new(scenario: &Scenario, strategy: &Strategy) -> Self {
        let Strategy { system, size, pattern, progression } = strategy;
        let base = scenario.chips(*size);
        let price = Rate::new(&scenario.bet.usual_win().big().recip());
        let share =
            |share: BigRational| Self::Fraction(Fraction { share: Rate::new(&share.min(integer(LARGEST_SHARE))) });
        match system {
            System::Kelly => share(size.big() * scenario.bet.exact_kelly()),
            System::Fraction => share(size.big()),
            System::Flat => Self::Flat(Flat { stake: base }),
            System::Bold => {
                Self::Bold(Bold { target: scenario.limits.goal().map_or(0.0, |target| scenario.chips(target)), price })
            }
            System::Martingale if *progression == Progression::USUAL => Self::Martingale(Martingale { base }),
            System::Martingale => Self::Multiplying(Multiplying {
                base,
                factor: Rate::new(&progression.factor.big()),
                carried: f64::from(progression.after_win == AfterWin::Carry),
            }),
            System::Paroli => Self::Paroli(Paroli { base, top: libm::ldexp(base, pattern[0][0] as i32) }),
            System::DAlembert => Self::DAlembert(DAlembert { base }),
            System::Recover => Self::Recover(Recover { base, price }),
            System::Oscar => Self::Oscar(Oscar { base, price }),
            System::Fibonacci => {
                let pairs = std::iter::successors(Some([base, base]), |[one, next]| {
                    Some([*next, (one + next).min(OFF_THE_SCALE)])
                });
                Self::Fibonacci(Fibonacci { stakes: Lookup::new(pairs.map(|[stake, _]| stake)) })
            }
            System::Steps => Self::Steps(step_table(base, &strategy.steps())),
            System::Labouchere => {
                Self::Labouchere(pattern.iter().flatten().map(|units| base * f64::from(*units)).collect())
            }
        }
    }

    pub fn opening(&self) -> Memory {
        with_rule!(self, rule => Memory { words: rule.opening(), line: VecDeque::new() }, line => Memory { words: [0.0; 2], line: line.clone() })
    }
}

/// Each step has two places in the tables: the first for a loss, and the second for a win.
fn step_table(base: f64, steps: &[Step]) -> Steps {
    let place_of = |step: u32| 2.0 * (f64::from(step) - 1.0);
    let mut stakes = Vec::new();
    let mut next = Vec::new();
    for step in steps {
        stakes.extend([base * f64::from(step.units); 2]);
        next.extend([place_of(step.after_loss), place_of(step.after_win)]);
    }
    Steps { stakes: Lookup::new(stakes.into_iter()), next: Lookup::new(next.into_iter()) }
}

/// What any rule remembers. Only Labouchere has a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory {
    pub words: Registers<f64>,
    pub line: VecDeque<f64>,
}

/// The first entry and the last, or a lone one.
fn ends_of(line: &VecDeque<f64>) -> f64 {
    line.iter().take(1).chain(line.iter().skip(1).next_back()).sum::<f64>().min(OFF_THE_SCALE)
}

impl Rule<f64> for AnyRule {
    type Memory = Memory;

    fn stake(&self, memory: &Memory, bankroll: f64) -> f64 {
        with_rule!(self, rule => rule.wants(memory.words, bankroll), _ => ends_of(&memory.line))
    }

    fn learn(&self, memory: &mut Memory, only_if: Option<bool>, played: Played<f64>) {
        if only_if == Some(false) {
            return;
        }
        with_rule!(self, rule => memory.words = rule.remember(memory.words, played), opening => {
            let line = &mut memory.line;
            if !played.won {
                return line.push_back(ends_of(line));
            }
            line.pop_front();
            line.pop_back();
            if line.is_empty() {
                line.clone_from(opening);
            }
        });
    }

    fn restart(&self, memory: &mut Memory, only_if: bool) {
        if only_if {
            *memory = self.opening();
        }
    }
}
