//! The link that spells a slip.

use edgewise_core::contest::fields::CURRENCY;
use edgewise_core::link::{FromLink, Reader};

use super::{Placing, Prices, Problem, Scenario, entries, fields};

/// All of `#/slip`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The slip itself. The link's other keys only change how it is shown.
    pub scenario: Scenario,
}

impl FromLink for Settings {
    const PANEL: &'static str = "slip";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let scenario = Scenario {
            bankroll: reader.number(&fields::BANKROLL),
            kelly: reader.number(&fields::KELLY),
            markets: entries::read(reader),
            placing: Placing {
                step: reader.optional_number(&fields::STEP),
                least: reader.optional_number(&fields::LEAST),
            },
            doubt: reader.number(&fields::DOUBT),
            prices: reader.value(fields::PRICES, str::parse, Prices::example()),
            total: reader.number(&fields::TOTAL),
            legs: reader.optional(fields::LEGS, str::parse).unwrap_or_else(Prices::example_legs),
            leg_margin: reader.number(&fields::LEG_MARGIN),
        };
        reader.choice(&fields::ODDS);
        reader.choice(&CURRENCY);
        reader.pin::<Self>();
        reader.sections(fields::SECTIONS);

        scenario.check()?;
        Ok(Self { scenario })
    }
}
