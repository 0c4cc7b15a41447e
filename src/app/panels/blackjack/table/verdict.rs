//! What the visit comes to or, for a counter, the long run.

use edgewise::blackjack::table::{Ending, Favoured, Outlook, Seating, Trip, VisitReport};
use edgewise::race::Strategy;
use edgewise::stats::{Estimate, Share};
use edgewise_headless::figure::{Chance, Figure, Money, known_digits};
use leptos::prelude::*;

use super::Counter;
use super::text::{self, between};
use super::visit::{self, Visit};
use crate::charts::players::{Heading, Headings};
use crate::panels::blackjack::text as blackjack;
use crate::panels::contest::NOTABLE_LOSS;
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
    Some(frame::verdict([average(outlook, setup.seating), risk]))
}

fn average(outlook: Outlook, seating: Seating) -> AnyView {
    let system = || term(blackjack::BETTING_SYSTEM, blackjack::SYSTEM_MEANING);
    match outlook {
        Outlook::HouseEdge { cost: Some(cost) } => text::HOUSE_COSTS.weave([roughly(cost), system()]),
        Outlook::HouseEdge { cost: None } => text::HOUSE_WINS.weave([system()]),
        Outlook::VisitLoses(cost) => text::COSTS.weave([roughly(cost)]),
        Outlook::VisitWins(gain) => text::GAINS.weave([roughly(gain)]),
        Outlook::VisitUnclear => text::ABOUT_EVEN.weave([]),
        Outlook::CountingWins { hourly, top_bet, .. } => {
            let words = if seating.two_from.is_some() { text::COUNTING_TWO_WINS } else { text::COUNTING_WINS };
            words.weave([figure(Money::to_the_cent(top_bet).in_words()), roughly(hourly)])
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
    let [ahead, broke] = [ending.profit, ending.ruin].map(|share| figure(how_often(share).in_words()));
    match visit::names(trip).as_slice() {
        [name, _, ..] => text::LEAVING_WITH.weave([ahead, broke, name.clone().into_any()]),
        _ => text::LEAVING.weave([ahead, broke]),
    }
}

/// To two digits, unless the visits are too few for them or never saw it.
fn how_often(share: Share) -> Chance {
    let seen = Chance::seen_or_tallied(share);
    let has_digits_to_spare = !seen.is_bound() && share.error() < 0.03 * share.value();
    if has_digits_to_spare { Chance::rough(share.value()) } else { seen }
}

/// To two digits, or as many as are known.
pub(super) fn rounded(amount: Estimate) -> Money {
    Money::rounded(amount.value, known_digits(amount).min(2))
}

fn roughly(amount: Estimate) -> AnyView {
    figure(rounded(amount).in_words())
}

/// The verdict's own figures, over each picture. A counter's verdict is of ruin for ever, so the visit's is told apart.
pub(super) fn headings(trip: &Trip<Strategy>, report: &VisitReport, is_counting: bool) -> Headings {
    let heading = |ending: &Ending| {
        let gain = ending.gain_on(trip.bankroll);
        let broke = if is_counting { text::BROKE_THIS_VISIT } else { text::BROKE };
        Heading {
            figure: match Favoured::of(gain) {
                Favoured::Unclear => Money::estimate(gain).signed().in_words_with_margin(),
                Favoured::Player | Favoured::House => rounded(gain).signed().in_digits(),
            },
            meaning: text::AVERAGE.into(),
            risk: broke.fill(&[&how_often(ending.ruin).in_digits()]),
            is_warning: ending.ruin.value() >= NOTABLE_LOSS,
        }
    };
    let riskiest = (0..report.endings.len()).max_by_key(|place| report.endings[*place].ruin.hits);
    Headings { all: report.endings.iter().map(heading).collect(), foremost: vec![0, riskiest.unwrap_or(0)] }
}
