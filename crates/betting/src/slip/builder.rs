//! A slip without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::{Number, setters};

use super::{Market, Placing, Prices, Problem, Scenario, fields, prices};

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
            placing: Placing::default(),
            prices: Prices::example(),
            total: fields::TOTAL.default,
            legs: Prices::example_legs(),
            leg_margin: fields::LEG_MARGIN.default,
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
        /// The amounts that stakes are rounded to.
        placing: Placing,
        /// What an arbitrage's equal-profit stakes add up to, in money.
        total: Number,
        /// The odds of the legs of [`Report::parlay`](super::Report::parlay). They change no stake.
        legs: Prices,
        /// The bookmaker's margin on each of those legs.
        leg_margin: Number,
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
        let held = draft.markets.iter().map(|market| market.held.len()).sum();
        Invalid::unless_length(fields::HELD, held, [0, fields::MOST_HELD])?;
        Invalid::unless_in_range(&fields::STEP, draft.placing.step.unwrap_or(Number::ONE))?;
        Invalid::unless_in_range(&fields::LEAST, draft.placing.least.unwrap_or(Number::ONE))?;
        Invalid::unless_in_range(&fields::TOTAL, draft.total)?;
        Invalid::unless_in_range(&fields::LEG_MARGIN, draft.leg_margin)?;
        check_prices(fields::PRICES, &draft.prices)?;
        check_prices(fields::LEGS, &draft.legs)?;
        draft.check()?;
        Ok(draft)
    }
}

fn check_prices(key: &'static str, Prices(prices): &Prices) -> Result<(), Invalid<Problem>> {
    Invalid::unless_length(key, prices.len(), prices::LENGTH.into_inner().into())?;
    prices.iter().try_for_each(|price| Invalid::unless_in_range(&fields::PRICE.with_key(key), *price))
}

fn check_market(market: &Market) -> Result<(), Invalid<Problem>> {
    Invalid::unless_length(fields::MARKETS, market.picks.len(), [1, fields::MOST_OUTCOMES])?;
    for pick in &market.picks {
        Invalid::unless_in_range(&fields::CHANCE, pick.chance)?;
        Invalid::unless_in_range(&fields::PRICE, pick.price)?;
    }
    if let Some(correlation) = market.correlation {
        Invalid::unless_in_range(&fields::CORRELATION, correlation)?;
    }
    market.check_kind().map_err(|fault| Invalid::Value { key: fields::MARKETS, fault })?;
    Invalid::unless_length(fields::NAMES, market.outcome_names.len(), [0, market.picks.len()])?;
    for held in &market.held {
        Invalid::unless_length(fields::HELD, held.outcome.saturating_add(1), [1, market.outcomes()])?;
        Invalid::unless_in_range(&fields::STAKE, held.stake)?;
        Invalid::unless_in_range(&fields::PRICE, held.price)?;
    }
    Invalid::unless_in_range(&fields::COMMISSION, market.commission)
}
