//! A player's weighted ranks.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::fields;
use crate::betting::fields::WEIGHT;

const FACES: [&str; 5] = ["T", "J", "Q", "K", "A"];
const FIRST_FACE: u8 = 10;
const RANKS: usize = fields::RANK.max.numerator() as usize;

/// The ranks that a player may hold, each with a weight, and never none. A link spells it `A-5` or `A:1/4,Q:3/4`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Range(Vec<(u8, Number)>);

impl Range {
    /// Ranks from 1 to 100, each with its weight. A later entry overrides an earlier one, and 0 leaves a rank out.
    pub fn new(entries: impl IntoIterator<Item = (u8, Number)>) -> Result<Self, Fault> {
        let mut weights = [Number::ZERO; RANKS + 1];
        for (rank, weight) in entries {
            fields::RANK.admit_range(&Number::whole(rank.into()).big())?;
            WEIGHT.admit_range(&weight.big())?;
            weights[usize::from(rank)] = weight;
        }
        let held: Vec<_> = (0..=u8::MAX).zip(weights).filter(|(_, weight)| *weight > Number::ZERO).collect();
        if held.is_empty() { Err(Fault::WrongLength { found: 0, min: 1, max: RANKS }) } else { Ok(Self(held)) }
    }

    /// The default: ace to five.
    pub fn ten_cards() -> Self {
        Self((5..=14).map(|rank| (rank, Number::ONE)).collect())
    }

    /// Each rank that is held, lowest first, with its weight. The weights need not sum to 1.
    pub fn weights(&self) -> &[(u8, Number)] {
        &self.0
    }

    /// 0 for a rank that is not held.
    pub fn weight(&self, rank: u8) -> Number {
        self.0.iter().find(|(held, _)| *held == rank).map_or(Number::ZERO, |(_, weight)| *weight)
    }

    pub(super) fn highest(&self) -> u8 {
        self.0.last().map_or(0, |(rank, _)| *rank)
    }

    /// Ranks are named as cards unless some rank, up to `highest`, is above the ace.
    pub fn name(rank: u8, highest: u8) -> String {
        let face = rank.checked_sub(FIRST_FACE).and_then(|index| FACES.get(usize::from(index)));
        face.filter(|_| usize::from(highest) < usize::from(FIRST_FACE) + FACES.len())
            .map_or(rank.to_string(), |face| (*face).into())
    }
}

pub(super) fn parse_rank(text: &str) -> Result<u8, Fault> {
    match FACES.iter().position(|face| face.eq_ignore_ascii_case(text)) {
        Some(index) => Ok(FIRST_FACE + index as u8),
        None if text.starts_with(|letter: char| letter.is_ascii_digit()) => {
            Ok(fields::RANK.parse(text)?.numerator() as u8)
        }
        None => Err(Fault::NotLike("A-5, 1-100, A:1/4,Q:3/4")),
    }
}

/// A later entry overrides an earlier one, so `A-5,K:0` leaves out the king.
impl FromStr for Range {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let entry = |text: &str| {
            let (ranks, weight) = text.split_once(':').unwrap_or((text, "1"));
            let (one, other) = ranks.split_once('-').unwrap_or((ranks, ranks));
            let (one, other, weight) = (parse_rank(one)?, parse_rank(other)?, WEIGHT.parse(weight)?);
            Ok((one.min(other)..=one.max(other)).map(move |rank| (rank, weight)))
        };
        Self::new(link::parse_list(text, 1..=2 * RANKS, entry)?.into_iter().flatten())
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |run: &[(u8, Number)]| {
            let [low, high] = [run[0].0, run[run.len() - 1].0].map(|rank| Self::name(rank, self.highest()));
            let ranks = if run.len() == 1 { high } else { format!("{high}-{low}") };
            if run[0].1 == Number::ONE { ranks } else { format!("{ranks}:{}", run[0].1) }
        };
        out.write_str(&link::spell_list(
            &self.0.chunk_by(|a, b| a.0 + 1 == b.0 && a.1 == b.1).rev().map(span).collect::<Vec<_>>(),
        ))
    }
}
