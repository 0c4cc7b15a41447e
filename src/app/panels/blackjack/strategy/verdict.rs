//! The game's edge in words.

use edgewise::blackjack::strategy::{Edge, Scope, Values, Verdict};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{BasicStrategy, habits};
use crate::panels::blackjack::text;
use crate::panels::frame::{self, figure};
use crate::term::term;
use crate::text::Shown;

/// One pocket in 37 is the house's.
const ROULETTE_EDGE: f64 = 1.0 / 37.0;

pub(super) fn view(basic: BasicStrategy) -> Option<AnyView> {
    let answer = basic.analysis.get()?;
    let Verdict { edge, scope } = Verdict::of(&answer.input, answer.report.ev);
    let beside_roulette = |share| [figure(per_hundred(share)), per_hundred(ROULETTE_EDGE).into_any()];
    let average = match edge {
        Edge::House(share) => text::HOUSE_WINS.weave(beside_roulette(share)),
        Edge::Player(share) => text::PLAYER_WINS.weave(beside_roulette(share)),
        Edge::Even => text::EVEN_GAME.weave([]),
    };
    let caution = match (scope, edge) {
        (Scope::ThisShoe, _) => Some(text::NEXT_HAND_ONLY.weave([])),
        (Scope::FreshShoe, Edge::Player(_)) => Some(text::AFTER_A_SHUFFLE.weave([])),
        (Scope::EveryRound, Edge::Player(_)) => None,
        _ => Some(text::NO_SYSTEM_HELPS.weave([term(text::BETTING_SYSTEM, text::SYSTEM_MEANING)])),
    };
    Some((frame::verdict([average].into_iter().chain(caution)), habits::note(basic)).into_any())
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
