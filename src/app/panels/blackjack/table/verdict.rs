//! What the visit comes to and, for a counter, the long run.

use edgewise::blackjack::table::{Ending, Favoured};
use edgewise::stats::{Estimate, Share};
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::long_run::hourly_win;
use super::text::{self, between};
use super::visit::Visit;
use super::{Counter, Valued};
use crate::panels::frame::{self, figure};
use crate::text::Shown;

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
    let rounded = |end: f64| Money::of(Figure::significant((end / unit).round() * unit, 12)).into();
    between([low, high].map(rounded), Figure::in_words)
}

fn how_often(share: Share) -> AnyView {
    figure(Chance::seen_or_tallied(share).in_words())
}

fn known_money(amount: Estimate) -> AnyView {
    figure(Money::as_known(Estimate { value: amount.value.abs(), ..amount }).in_words())
}

fn cost(ending: &Ending, bankroll: f64) -> AnyView {
    let mean = ending.summary.mean_estimate();
    let gain = Estimate { value: mean.value - bankroll, ..mean };
    match (Favoured::of(gain), gain.error) {
        (Favoured::House, _) => text::COSTS.weave([known_money(gain)]),
        (Favoured::Player, _) => text::GAINS.weave([known_money(gain)]),
        (Favoured::Unclear, Some(error)) => {
            text::ABOUT_EVEN.weave([figure(Money::rough(gain.value.abs() + error).in_words())])
        }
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
    let edge = figure(format::rough_percent(win.value / prospects.average_bet));
    let hours = [better, worse].map(|end| Figure::significant(end.n0() / f64::from(setup.rounds_an_hour), 2));
    vec![text::COUNTING_WINS.weave([hourly, edge]), text::HOW_LONG.weave([figure(between(hours, Figure::in_words))])]
}
