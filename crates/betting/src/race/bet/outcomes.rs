//! A bet's outcomes and a win-loss record, as a link spells them.

use std::str::FromStr;
use std::{fmt, iter};

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use crate::race::fields;

/// One way in which a bet can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// From 0 to 1.
    pub chance: Number,
    /// Per unit staked: above 0 a win, below 0 a loss, and 0 a push.
    pub net: Number,
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.chance, self.net)
    }
}

/// A list of outcomes as a link spells it: `chance:net,chance:net,…`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcomes(pub Vec<Outcome>);

impl FromStr for Outcomes {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let outcome = |text: &str| {
            let (chance, net) = text.split_once(':').ok_or(Fault::NotLike("0.5:1,0.5:-1"))?;
            Ok(Outcome { chance: fields::CHANCE.parse(chance)?, net: fields::NET.parse(net)? })
        };
        // An unencoded plus sign reaches here as a space.
        link::parse_list(&text.replace(": ", ":"), 1..=fields::MOST_OUTCOMES, outcome).map(Self)
    }
}

impl fmt::Display for Outcomes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}

/// Past results, from which the win rate is only known as Beta(wins + 1, losses + 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) wins: u32,
    pub(crate) losses: u32,
}

impl Record {
    pub(crate) fn shapes(self) -> [f64; 2] {
        [self.wins, self.losses].map(|count| f64::from(count + 1))
    }

    /// The win rate to expect, by Laplace's rule: (wins + 1) / (games + 2).
    pub fn mean(self) -> Number {
        Number::new(i64::from(self.wins) + 1, i64::from(self.wins + self.losses) + 2)
    }

    /// The chance that the true win rate is at most `rate`, which is strictly between 0 and 1. That is the chance of
    /// more than `wins` wins in one game more than was played.
    pub(crate) fn chance_at_most(self, rate: f64) -> f64 {
        let games = self.wins + self.losses + 1;
        let odds = rate / (1.0 - rate);
        let likeliest = ((f64::from(games + 1) * rate) as u32).min(games);
        let step_up = |wins: u32| odds * f64::from(games - wins) / f64::from(wins + 1);
        // Binomial terms are taken outwards from the likeliest, until they vanish.
        let upper = iter::successors(Some((likeliest, 1.0)), |&(wins, term)| {
            (wins < games && term > 1e-300).then(|| (wins + 1, term * step_up(wins)))
        });
        let lower = iter::successors(Some((likeliest, 1.0)), |&(wins, term)| {
            (wins > 0 && term > 1e-300).then(|| (wins - 1, term / step_up(wins - 1)))
        });
        let mut more = 0.0;
        let mut all = 0.0;
        for (wins, term) in upper.chain(lower.skip(1)) {
            if wins > self.wins {
                more += term;
            }
            all += term;
        }
        more / all
    }
}

impl FromStr for Record {
    type Err = Fault;

    /// A third figure counts pushes, which say nothing of how often a decided bet is won.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let [wins, losses, _] = figures_of(text)?;
        Ok(Self { wins, losses })
    }
}

/// Whether a record, as it was typed, has pushes that reading it leaves out.
pub fn counts_pushes(record: &str) -> bool {
    figures_of(record).is_ok_and(|[.., pushes]| pushes > 0)
}

/// A record's wins, losses and pushes.
fn figures_of(text: &str) -> Result<[u32; 3], Fault> {
    const MISSPELLED: Fault = Fault::NotLike("55-45");
    if link::normalise(text).split(['w', '勝']).next().is_some_and(|wins| wins.contains(['l', '敗'])) {
        return Err(MISSPELLED);
    }
    let text = link::normalise(text).replace(['勝', '敗', 'w', 'l'], "-").replace(['引', 'き', '分', 'け', 'p'], "");
    let mut counts = Vec::new();
    for count in text.split('-').filter(|count| !count.trim().is_empty()) {
        counts.push(fields::GAMES.parse_typed(count)?.numerator() as u32);
    }
    match counts[..] {
        _ if text.starts_with('-') => Err(MISSPELLED),
        [wins, losses] => Ok([wins, losses, 0]),
        [wins, losses, pushes] => Ok([wins, losses, pushes]),
        _ => Err(MISSPELLED),
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.wins, self.losses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_is_read_as_bettors_write_it() {
        for text in ["55-45", "55–45–3", "55W 45L", "55w-45l-3p", "５５勝４５敗", "55勝45敗3分け"] {
            assert_eq!(text.parse(), Ok(Record { wins: 55, losses: 45 }), "{text}");
            assert_eq!(counts_pushes(text), text.contains('3'), "{text}");
        }
        for text in ["55", "-55-45", "55-45-3-1", "45L 55W", "55-many"] {
            assert!(text.parse::<Record>().is_err(), "{text}");
        }
    }
}
