//! The examples that a question leads to, where the visitor has nothing of the kind.

use edgewise_core::link::{FromLink, Link};

use super::{Market, Prices, Settings, fields};

/// A bet at long odds that has reached the final.
pub const HEDGE: &str = "m=0.5:1.91,0.5:1.91&held=1.1:100:11&name=1.1:Leeds&name=1.2:Derby";
/// A bookmaker's free bet, laid at an exchange.
pub const FREE_BET: &str = "m=0.19:5.2:lay;commission:0.02&held=1.1:50:5:free&name=1:Leeds";
/// Two bookmakers' odds that leave a sure gain.
const ARBITRAGE_PRICES: &str = "2.1,2.05";

/// The visitor's own slip if it holds a bet of this kind, and otherwise the example.
pub fn holding(own: Link, is_free: bool) -> Link {
    let has_one = Market::all_in(&own).iter().flat_map(|market| &market.held).any(|held| held.is_free == is_free);
    if has_one {
        own
    } else {
        Link::parse(&format!("#/{}?{}", Settings::PANEL, if is_free { FREE_BET } else { HEDGE }))
    }
}

/// The visitor's own slip, with an arbitrage for its prices unless they have typed some.
pub fn with_prices_to_split(mut own: Link) -> Link {
    if own.get(fields::PRICES).is_none_or(|prices| prices.parse() == Ok(Prices::example())) {
        own.set(fields::PRICES, ARBITRAGE_PRICES);
    }
    own
}
