//! Ways through the tree, and decisions that the visitor has fixed.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::range::parse_rank;
use super::{Act, Game, fields};
use crate::betting::scalar::shares;

const START: &str = "start";
pub(crate) const EVERY_HAND: &str = "all";
const LONGEST_PATH: usize = 420;
/// What one frequency leaves is shared out in this many parts, which halves, thirds, fifths and so on all divide.
const PARTS: i64 = 3600;

/// The choices made so far, such as `x-b1-c`. Forced checks are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path(pub Vec<Act>);

impl FromStr for Path {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let act = |word: &str| match word.as_bytes() {
            b"x" => Ok(Act::Check),
            b"c" => Ok(Act::Call),
            b"f" => Ok(Act::Fold),
            [b'b', digit @ b'1'..=b'8'] => Ok(Act::Bet(digit - b'1')),
            _ => Err(Fault::NotLike("x-b1-c")),
        };
        if text == START {
            Ok(Self::default())
        } else {
            link::parse_list(&text.replace('-', ","), 1..=LONGEST_PATH, act).map(Self)
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |act: &Act| match act {
            Act::Check => "x".into(),
            Act::Call => "c".into(),
            Act::Fold => "f".into(),
            Act::Bet(index) => format!("b{}", index + 1),
        };
        out.write_str(&if self.0.is_empty() {
            START.into()
        } else {
            self.0.iter().map(word).collect::<Vec<String>>().join("-")
        })
    }
}

/// `path:rank:weights`, such as `x-b1:13:0.5,0.5`. A later lock overrides an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub path: Path,
    /// `None` for every hand.
    pub rank: Option<u8>,
    /// One for each action. They need not sum to 1, but are not all 0.
    pub weights: Vec<Number>,
}

impl Lock {
    pub(super) const EXAMPLE: &str = "x-b1:K:0.5,0.5";
}

impl FromStr for Lock {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        const MALFORMED: Fault = Fault::NotLike(Lock::EXAMPLE);
        let [path, rank, weights] = text.splitn(4, ':').collect::<Vec<_>>()[..] else { return Err(MALFORMED) };
        let weights = parse_weights(weights, MALFORMED)?;
        Ok(Self { path: path.parse()?, rank: (rank != EVERY_HAND).then(|| parse_rank(rank)).transpose()?, weights })
    }
}

pub(crate) fn parse_weights(text: &str, malformed: Fault) -> Result<Vec<Number>, Fault> {
    let weights = link::parse_list(text, 2..=fields::MOST_SIZES + 2, |weight| fields::WEIGHT.parse(weight))?;
    if weights.iter().all(|weight| *weight == Number::ZERO) { Err(malformed) } else { Ok(weights) }
}

impl fmt::Display for Lock {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = self.rank.map_or(EVERY_HAND.into(), |rank| rank.to_string());
        write!(out, "{}:{rank}:{}", self.path, link::spell_list(&self.weights))
    }
}

/// The frequencies that are fixed for a rank at a decision or, without a rank, by the lock on every hand.
pub fn locked_mix(game: &Game, path: &Path, rank: Option<u8>) -> Option<Vec<Number>> {
    let lock = game.locks.iter().rfind(|lock| lock.path == *path && (lock.rank.is_none() || lock.rank == rank))?;
    Some(mix_of(&lock.weights))
}

/// A lock's weights as frequencies, exactly where they fit.
pub fn mix_of(weights: &[Number]) -> Vec<Number> {
    let exact = || {
        let sum = weights.iter().copied().try_fold(Number::ZERO, Number::checked_add)?;
        weights.iter().map(|weight| weight.checked_div(sum)).collect::<Option<_>>()
    };
    exact().unwrap_or_else(|| shares::<f64>(weights).into_iter().map(Number::near).collect())
}

/// One action gets exactly the chosen frequency, and the others share all the rest much as they did before.
pub fn mix_with(mix: &[Number], action: usize, chosen: Number) -> Vec<Number> {
    let others: Vec<_> = (0..mix.len()).filter(|other| *other != action).collect();
    let sum: f64 = others.iter().map(|other| mix[*other].to_f64()).sum();
    let rest = Number::new(chosen.denominator() - chosen.numerator(), chosen.denominator());

    let mut changed = vec![chosen; mix.len()];
    let mut share_so_far = 0.0;
    let mut parts_so_far = 0;
    for other in &others {
        share_so_far += if sum > 0.0 { mix[*other].to_f64() / sum } else { 1.0 / others.len() as f64 };
        // Rounding the running total leaves no part over.
        let parts = (share_so_far * PARTS as f64).round() as i64 - parts_so_far;
        parts_so_far += parts;
        let share = Number::new(parts, PARTS);
        changed[*other] = rest.checked_mul(share).unwrap_or_else(|| Number::near(rest.to_f64() * share.to_f64()));
    }
    changed
}
