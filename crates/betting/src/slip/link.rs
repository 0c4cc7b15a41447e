//! The link that spells a slip.

use edgewise_core::contest::fields::CURRENCY;
use edgewise_core::link::{FromLink, Reader};

use super::{Market, Prices, Problem, Scenario, fields};

/// All of `#/slip`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub scenario: Scenario,
}

impl FromLink for Settings {
    const PANEL: &'static str = "slip";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let example: Vec<Market> = fields::DEFAULT_MARKETS.iter().filter_map(|market| market.parse().ok()).collect();
        let scenario = Scenario {
            bankroll: reader.number(&fields::BANKROLL).to_f64(),
            kelly: reader.number(&fields::KELLY).to_f64(),
            markets: reader.list(fields::MARKETS, fields::MOST_MARKETS, str::parse, &example),
            doubt: reader.number(&fields::DOUBT).to_f64(),
            prices: reader.value(fields::PRICES, str::parse, Prices(fields::DEFAULT_PRICES.into())),
        };
        reader.choice(&fields::ODDS);
        reader.choice(&CURRENCY);
        reader.sections(fields::SECTIONS);

        scenario.check()?;
        Ok(Self { scenario })
    }
}
