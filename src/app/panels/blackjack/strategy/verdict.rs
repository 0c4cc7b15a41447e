//! The game's edge in words.

use edgewise::blackjack::Rules;
use edgewise::blackjack::strategy::{Edge, Scope, Values, Verdict};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::panels::blackjack::text;
use crate::panels::frame::{self, figure};
use crate::text::Shown;

/// One pocket in 37 is the house's.
const ROULETTE_EDGE: f64 = 1.0 / 37.0;

pub fn view(rules: &Rules, ev: f64) -> AnyView {
    let Verdict { edge, scope } = Verdict::of(rules, ev);
    let returned = figure(format::percent(1.0 + ev, 3));
    let roulette = per_hundred(ROULETTE_EDGE).into_any();
    let sentence = match edge {
        Edge::House(share) => text::HOUSE_WINS.weave([returned, figure(per_hundred(share)), roulette]),
        Edge::Player(share) => text::PLAYER_WINS.weave([returned, figure(per_hundred(share)), roulette]),
        Edge::Even => text::EVEN_GAME.weave([returned]),
    };
    let note = match (scope, edge) {
        (Scope::EveryRound, Edge::Player(_)) => text::EXACT_FOR_EVERY_ROUND,
        (Scope::EveryRound, _) => text::NO_SYSTEM_HELPS,
        (Scope::FreshShoe, Edge::Player(_)) => text::EXACT_FROM_FRESH,
        (Scope::FreshShoe, _) => text::NO_SYSTEM_FROM_FRESH,
        (Scope::ThisShoe, _) => text::EXACT_FOR_THIS_SHOE,
    };
    [frame::verdict([sentence]), frame::note(note.fill(&[]))].into_any()
}

/// A share of a bet, which is never rounded to nothing.
pub fn per_hundred(share: f64) -> String {
    let amount = 100.0 * share;
    if amount < 0.01 { format::significant(amount, 1) } else { format::fixed(amount, 2) }
}

/// A play's value per unit bet. Only a net value has a plus sign.
pub fn worth(net: f64, values: Values, decimals: i32) -> String {
    let worth = Figure::fixed(values.of(net), decimals);
    match values {
        Values::Net => worth.signed().in_digits(),
        Values::Return => worth.in_digits(),
    }
}
