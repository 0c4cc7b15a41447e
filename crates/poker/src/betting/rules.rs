//! The settings that decide the betting tree.

use std::fmt::Display;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::link::{Fault, Reader};
use serde::{Deserialize, Serialize};

use super::scalar::Scalar;
use super::{BetSize, ByStreet, Player, Sizes, fields};

/// `S` is a kind of bet size. Each pair is out of position, then in position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Betting<S> {
    pub pot: Number,
    pub stack: Number,
    pub streets: u8,
    pub bets: [ByStreet<Sizes<S>>; 2],
    pub raise_sizes: [ByStreet<Sizes<S>>; 2],
    pub raises: ByStreet<u8>,
    pub min_raise: bool,
}

impl<S> Betting<S> {
    pub fn stack_in_pots<T: Scalar>(&self) -> T {
        T::of(self.stack) / T::of(self.pot)
    }

    pub fn is_deeper_than(&self, pots: Number) -> bool {
        self.stack.big() > self.pot.big() * pots.big()
    }

    pub fn sizes_mut(&mut self, player: Player, is_raise: bool) -> &mut ByStreet<Sizes<S>> {
        let lists = if is_raise { &mut self.raise_sizes } else { &mut self.bets };
        &mut lists[player as usize]
    }

    pub fn limit_raises(&mut self, most: u8) {
        for raises in &mut self.raises.0 {
            *raises = most.min(*raises);
        }
    }
}

impl<S: BetSize<f64>> Betting<S> {
    /// Holds the amounts, the sizes and the raises to the ranges of their keys in a link.
    pub fn check_values<P>(&self) -> Result<(), Invalid<P>> {
        Invalid::unless_in_range(&fields::POT, self.pot)?;
        Invalid::unless_in_range(&fields::STACK, self.stack)?;
        for player in Player::BOTH.map(|player| player as usize) {
            check_sizes(fields::BETS[player], &self.bets[player])?;
            check_sizes(fields::RAISE_SIZES[player], &self.raise_sizes[player])?;
        }
        Invalid::unless_length(fields::RAISES.key, self.raises.0.len(), [1, fields::MOST_STREETS])?;
        for raises in &self.raises.0 {
            Invalid::unless_in_range(&fields::RAISES, u32::from(*raises))?;
        }
        Ok(())
    }
}

fn check_sizes<S: BetSize<f64>, P>(key: &'static str, by_street: &ByStreet<Sizes<S>>) -> Result<(), Invalid<P>> {
    Invalid::unless_length(key, by_street.0.len(), [1, fields::MOST_STREETS])?;
    for Sizes(sizes) in &by_street.0 {
        Invalid::unless_length(key, sizes.len(), [0, fields::MOST_SIZES])?;
        for number in sizes.iter().filter_map(S::number) {
            Invalid::unless_in_range(&fields::SIZE.with_key(key), number)?;
        }
    }
    Ok(())
}

impl<S: Clone + Display + FromStr<Err = Fault>> Betting<S> {
    /// These rules, with the sizes and the raises that a link gives.
    pub fn with_sizes_from(self, reader: &mut Reader<'_>) -> Self {
        let mut read = |keys: [&'static str; 2], usual: &[ByStreet<Sizes<S>>; 2]| {
            let parse = |text: &str| ByStreet::parse(text, str::parse);
            [0, 1].map(|player| reader.value(keys[player], parse, usual[player].clone()))
        };
        let bets = read(fields::BETS, &self.bets);
        let raise_sizes = read(fields::RAISE_SIZES, &self.raise_sizes);
        let raises = reader.value(fields::RAISES.key, parse_raises, self.raises);
        Self { bets, raise_sizes, raises, min_raise: reader.choice(&fields::MIN_RAISE), ..self }
    }
}

fn parse_raises(text: &str) -> Result<ByStreet<u8>, Fault> {
    ByStreet::parse(text, |count| Ok(fields::RAISES.parse(count)?.numerator() as u8))
}
