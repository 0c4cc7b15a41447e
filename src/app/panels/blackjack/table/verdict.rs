//! What the visit comes to and, for a counter, the long run.

use edgewise::blackjack::table::{Ending, Favoured};
use edgewise::stats::{Estimate, Share};
use edgewise_headless::format;
use leptos::prelude::*;

use super::long_run::hourly_win;
use super::text::{self, between, rough_money};
use super::visit::Visit;
use super::{Counter, Valued};
use crate::panels::contest;
use crate::panels::frame::{self, figure};
use crate::text::{bound_in_words, spoken, spoken_money};

pub(super) fn view(visit: Visit, counter: Counter) -> Option<AnyView> {
    let answer = visit.standings.get()?;
    let trip = &answer.input.trip;
    let ending = answer.report.endings.first()?;
    let valued = counter.valued();
    let is_counting = counter.dealt.setup.get()?.is_counting();

    let mut sentences = Vec::new();
    match &valued {
        Some(valued) if is_counting => sentences.extend(long_run(valued)),
        _ => sentences.push(cost(ending, trip.bankroll)),
    }
    let middle = middle_half([ending.summary.q25, ending.summary.q75]);
    sentences.push(text::LEAVING.weave([how_often(ending.profit), how_often(ending.ruin), figure(middle)]));

    let is_losing = valued.is_some_and(|valued| Favoured::of(valued.prospects.win) == Favoured::House);
    let caution = (is_losing && !is_counting).then(|| frame::note(text::NO_PROGRESSION_HELPS.into()));
    Some((frame::verdict(sentences), caution).into_any())
}

/// To two digits of its width, however large its ends are.
fn middle_half([low, high]: [f64; 2]) -> String {
    let unit = if high > low { 10f64.powf((high - low).log10().floor() - 1.0) } else { 1e-6 };
    between([low, high].map(|end| spoken_money(&format::significant((end / unit).round() * unit, 12))))
}

fn how_often(share: Share) -> AnyView {
    figure(bound_in_words(contest::chance(share, None).text))
}

fn known_money(amount: Estimate) -> AnyView {
    figure(spoken_money(&format::brief_estimate(Estimate { value: amount.value.abs(), ..amount })))
}

fn cost(ending: &Ending, bankroll: f64) -> AnyView {
    let mean = ending.summary.mean_estimate();
    let gain = Estimate { value: mean.value - bankroll, ..mean };
    match (Favoured::of(gain), gain.error) {
        (Favoured::House, _) => text::COSTS.weave([known_money(gain)]),
        (Favoured::Player, _) => text::GAINS.weave([known_money(gain)]),
        (Favoured::Unclear, Some(error)) => text::ABOUT_EVEN.weave([figure(rough_money(gain.value.abs() + error))]),
        (Favoured::Unclear, None) => text::ONE_VISIT.weave([]),
    }
}

fn long_run(valued: &Valued) -> Vec<AnyView> {
    let Valued { setup, prospects, .. } = valued;
    let win = prospects.win;
    let hourly = known_money(hourly_win(valued));
    let Some([worse, better]) = prospects.ends() else {
        let is_losing = Favoured::of(win) == Favoured::House;
        return vec![if is_losing { text::COUNTING_LOSES.weave([hourly]) } else { text::COUNTING_UNCLEAR.weave([]) }];
    };
    let edge = figure(format::significant(100.0 * win.value / prospects.average_bet, 2) + "%");
    let hours = [better, worse].map(|end| spoken(&format::significant(end.n0() / f64::from(setup.rounds_an_hour), 2)));
    vec![text::COUNTING_WINS.weave([hourly, edge]), text::HOW_LONG.weave([figure(between(hours))])]
}
