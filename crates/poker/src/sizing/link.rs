//! The link that spells a sizing problem.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, Field, FromLink, Reader};

use super::{Drill, Problem, Scenario, fields};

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

/// All of `#/sizing`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The spot and its bets.
    pub scenario: Scenario,
    /// How many players hold K. With more than one, there is a single street.
    pub defenders: u32,
    /// The question on show, which has a pot and a stack of its own.
    pub drill: Drill,
    /// The folds that are open, from [`fields::SECTIONS`].
    pub sections: Vec<&'static str>,
}

impl FromLink for Settings {
    const PANEL: &'static str = "sizing";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let pot = reader.number(&fields::POT).to_f64();
        let stack = reader.number(&fields::STACK).to_f64();
        let mut defenders = reader.whole(&fields::DEFENDERS);
        let usual_streets = if defenders > 1 { Number::ONE } else { fields::STREETS.default };
        let streets = reader.whole(&Field { default: usual_streets, ..fields::STREETS });
        if streets > 1 && defenders > 1 {
            reader.set_aside(fields::DEFENDERS.key, fields::STREETS.key);
            reader.forget(&[fields::DEFENDERS.key]);
            defenders = 1;
        }
        let spot =
            Scenario::builder().pot(pot).stack(stack).streets(streets).nuts(reader.number(&fields::NUTS).to_f64());
        let Bets(bets) = reader.optional(fields::BET.key, str::parse).unwrap_or_default();
        let question = reader.whole(&fields::DRILL);
        let guess = reader.optional_number(&fields::GUESS).map(Number::to_f64);
        let bluff = reader.optional_number(&fields::BLUFF).map(Number::to_f64);
        let call = reader.optional_number(&fields::CALL).map(Number::to_f64);
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);

        let bets = bets.iter().map(|size| size.map(Number::to_f64)).collect();
        let scenario = spot.bets(bets).bluff(bluff).call(call).assemble();
        let scenario = scenario.inspect_err(|_| reader.forget(&[fields::BET.key]))?;
        let drill = Drill::new(question, guess).inspect_err(|_| reader.forget(&[fields::GUESS.key]))?;
        Ok(Self { scenario, defenders, drill, sections })
    }
}
