//! A slip without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::{Number, setters};

use super::{Market, Prices, Problem, Scenario, fields, prices};

/// Starts from the defaults of a link.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Scenario,
}

impl Scenario {
    /// Starts from the page's example: five markets, and a bankroll of 1,000 at full Kelly.
    pub fn builder() -> ScenarioBuilder {
        let draft = Self {
            markets: Market::examples(),
            bankroll: fields::BANKROLL.default,
            kelly: fields::KELLY.default,
            doubt: fields::DOUBT.default,
            prices: Prices::example(),
        };
        ScenarioBuilder { draft }
    }
}

impl ScenarioBuilder {
    setters! { draft:
        /// From 1 to [`fields::MOST_MARKETS`], each independent of the others.
        markets: Vec<Market>,
        /// In money. It changes no stake's share.
        bankroll: Number,
        /// The multiple of the best stakes to bet, from 0 to 10. A half is half Kelly.
        kelly: Number,
        /// How much less often each market may pay than its chances say, up to a half. It changes no stake.
        doubt: Number,
        /// The odds that [`Report::fair`](super::Report::fair) takes the margin out of. They change no stake.
        prices: Prices,
    }

    /// Refuses what a link would be refused for, or would leave out with a notice.
    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = self.draft;
        Invalid::unless_in_range(&fields::BANKROLL, draft.bankroll)?;
        Invalid::unless_in_range(&fields::KELLY, draft.kelly)?;
        Invalid::unless_in_range(&fields::DOUBT, draft.doubt)?;
        Invalid::unless_length(fields::MARKETS, draft.markets.len(), [1, fields::MOST_MARKETS])?;
        for market in &draft.markets {
            check_market(market)?;
        }
        Invalid::unless_length(fields::PRICES, draft.prices.0.len(), prices::LENGTH.into_inner().into())?;
        for price in &draft.prices.0 {
            Invalid::unless_in_range(&fields::PRICE.with_key(fields::PRICES), *price)?;
        }
        draft.check()?;
        Ok(draft)
    }
}

fn check_market(market: &Market) -> Result<(), Invalid<Problem>> {
    Invalid::unless_length(fields::MARKETS, market.picks.len(), [1, fields::MOST_OUTCOMES])?;
    for pick in &market.picks {
        Invalid::unless_in_range(&fields::CHANCE, pick.chance)?;
        Invalid::unless_in_range(&fields::PRICE, pick.price)?;
    }
    if let Some(correlation) = market.correlation {
        Invalid::unless_in_range(&fields::CORRELATION, correlation)?;
        Invalid::unless_length(fields::MARKETS, market.picks.len(), [2, 2])?;
    }
    Invalid::unless_in_range(&fields::COMMISSION, market.commission)
}
