//! What the visit comes to or, for a counter, the long run.

use edgewise::blackjack::table::{Ending, Outlook, Trip};
use edgewise::race::Strategy;
use edgewise::stats::{Estimate, Share};
use edgewise_headless::figure::{Chance, Figure, Money, known_digits};
use leptos::prelude::*;

use super::Counter;
use super::text::{self, between};
use super::visit::{self, Visit};
use crate::panels::blackjack::text as blackjack;
use crate::panels::frame::{self, figure};
use crate::term::term;
use crate::text::Shown;

pub(super) fn view(visit: Visit, counter: Counter) -> Option<AnyView> {
    let answer = visit.standings.get()?;
    let trip = &answer.input.trip;
    let ending = answer.report.endings.first()?;
    let mut setup = counter.dealt.setup.get()?;
    // A slider may be ahead of the visits.
    setup.bankroll = trip.bankroll;
    let best_ev = counter.dealt.grid.get()?.report.ev;
    let prospects = counter.valued().map(|valued| valued.prospects);

    let outlook = Outlook::of(&setup, best_ev, ending, prospects.as_ref());
    let risk = match outlook {
        Outlook::CountingWins { ruin, .. } => ruin_some_day(ruin),
        _ => leaving(trip, ending),
    };
    Some(frame::verdict([average(outlook), risk]))
}

fn average(outlook: Outlook) -> AnyView {
    let system = || term(blackjack::BETTING_SYSTEM, blackjack::SYSTEM_MEANING);
    match outlook {
        Outlook::HouseEdge { cost: Some(cost) } => text::HOUSE_COSTS.weave([roughly(cost), system()]),
        Outlook::HouseEdge { cost: None } => text::HOUSE_WINS.weave([system()]),
        Outlook::VisitLoses(cost) => text::COSTS.weave([roughly(cost)]),
        Outlook::VisitWins(gain) => text::GAINS.weave([roughly(gain)]),
        Outlook::VisitUnclear => text::ABOUT_EVEN.weave([]),
        Outlook::CountingWins { hourly, top_bet, .. } => {
            text::COUNTING_WINS.weave([figure(Money::to_the_cent(top_bet).in_words()), roughly(hourly)])
        }
        Outlook::CountingLoses(hourly) => {
            text::COUNTING_LOSES.weave([roughly(hourly), text::BEST_RAMP.get().into_any()])
        }
        Outlook::CountingUnclear => text::COUNTING_UNCLEAR.weave([]),
    }
}

fn ruin_some_day(ends: [f64; 2]) -> AnyView {
    let range = between(ends.map(|chance| Chance::rough(chance).into()), Figure::in_words);
    text::RUIN_SOME_DAY.weave([figure(range)])
}

/// Beside other ways of betting, it says which one it is about.
fn leaving(trip: &Trip<Strategy>, ending: &Ending) -> AnyView {
    let [ahead, broke] = [ending.profit, ending.ruin].map(how_often);
    match visit::names(trip).as_slice() {
        [name, _, ..] => text::LEAVING_WITH.weave([ahead, broke, name.clone().into_any()]),
        _ => text::LEAVING.weave([ahead, broke]),
    }
}

/// To two digits, unless the visits are too few for them or never saw it.
fn how_often(share: Share) -> AnyView {
    let seen = Chance::seen_or_tallied(share);
    let has_digits_to_spare = !seen.is_bound() && share.error() < 0.03 * share.value();
    figure(if has_digits_to_spare { Chance::rough(share.value()) } else { seen }.in_words())
}

/// To two digits, or as many as are known.
fn roughly(amount: Estimate) -> AnyView {
    figure(Money::rounded(amount.value, known_digits(amount).min(2)).in_words())
}
