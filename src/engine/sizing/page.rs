//! A sizing problem, and the link that spells it.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::game::Game;
use super::{Drill, fields};
use crate::Number;
use crate::link::{self, Fault, Reader, Subject};

const GEOMETRIC: &str = "geo";

/// The sizes that were chosen, street by street. Any other street is geometric from there on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bets(pub Vec<Option<Number>>);

impl FromStr for Bets {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let size = |entry: &str| (entry != GEOMETRIC).then(|| fields::BET.parse(entry)).transpose();
        link::parse_list(text, 1..=fields::STREETS.max.numerator() as usize, size).map(Self)
    }
}

impl fmt::Display for Bets {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> =
            self.0.iter().map(|size| size.map_or(GEOMETRIC.into(), |size| size.to_string())).collect();
        out.write_str(&link::spell_list(&entries))
    }
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    #[error("the bet on street {street} is more than the stack, which allows {most} of the pot")]
    BetExceedsStack { street: usize, most: f64 },
    #[error("there are {bets} bets for {streets} streets")]
    TooManyBets { bets: usize, streets: usize },
    #[error("the drill's bet is more than its stack of {stack}")]
    GuessExceedsStack { stack: u32 },
}

/// It comes from reading a [`Page`], so its bets fit its stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(super) pot: f64,
    pub(super) game: Game,
    pub(super) sizes: Vec<f64>,
    /// The visitor's own bluffing and calling frequencies on the last street.
    pub(super) frequencies: [Option<f64>; 2],
}

/// All of `#/sizing`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    pub scenario: Scenario,
    pub drill: Drill,
    pub sections: Vec<&'static str>,
}

impl Subject for Page {
    const PANEL: &'static str = "sizing";

    fn read(reader: &mut Reader<'_>) -> Result<Self, link::Problem> {
        let [pot, stack, streets, nuts] =
            [fields::POT, fields::STACK, fields::STREETS, fields::NUTS].map(|field| reader.number(&field).to_f64());
        let Bets(bets) = reader.optional(fields::BET.key, str::parse).unwrap_or_default();
        let number = reader.whole(&fields::DRILL);
        let [guess, bluff, call] = [fields::GUESS, fields::BLUFF, fields::CALL]
            .map(|field| reader.optional_number(&field).map(Number::to_f64));
        let sections = reader.sections(fields::SECTIONS);

        let game = Game { spr: stack / pot, streets: streets as usize, nuts };
        let chosen: Vec<_> = bets.iter().map(|size| size.map(Number::to_f64)).collect();
        let sizes = match game.sizes(&chosen) {
            _ if bets.len() > game.streets => Err(Problem::TooManyBets { bets: bets.len(), streets: game.streets }),
            sizes => sizes.map_err(|(index, most)| Problem::BetExceedsStack { street: index + 1, most }),
        };
        let sizes = sizes.inspect_err(|_| reader.forget(&[fields::BET.key]))?;
        let drill = Drill::new(number, guess).inspect_err(|_| reader.forget(&[fields::GUESS.key]))?;
        Ok(Self { scenario: Scenario { pot, game, sizes, frequencies: [bluff, call] }, drill, sections })
    }
}
