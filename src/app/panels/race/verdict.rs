//! The race's answer in words, and the cautions that belong with it.

use edgewise::race::{Luck, Report, Scenario};
use leptos::prelude::*;

use super::{Race, standings};
use crate::charts::Ink;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::text::{format, race as text};

pub fn view(race: Race) -> AnyView {
    let words = move || {
        let answer = race.standings.get()?;
        let (scenario, report) = (&answer.input, &answer.report);
        let cautions = cautions(scenario, report).into_iter().flatten().map(frame::note).collect_view();
        Some(view! { {frame::verdict(sentences(scenario, report))} {cautions} })
    };
    live(words)
}

fn sentences(scenario: &Scenario, report: &Report) -> [AnyView; 2] {
    let name = |index: usize| Ink::Series(index).name(text::name(&report.strategies[index].strategy));
    let bets = match scenario.rounds() {
        1 => text::AFTER_ONE_BET.fill(&[]),
        rounds => text::AFTER_BETS.fill(&[&format::count(rounds)]),
    }
    .into_any();

    let leader = report.ranking()[0];
    let best = &report.strategies[leader].simulated;
    let median = figure(standings::money(best, best.median_estimate()).text);
    let abstains = report.strategies[leader].first_stake == 0.0;
    let lead = match best {
        _ if abstains => text::LEADER_ABSTAINS.weave([name(leader), median]),
        _ if best.median == 0.0 => text::ALL_BROKE.weave([bets]),
        _ if best.worst_fall < 0.005 => text::LEADER_NEVER_FALLS.weave([bets, name(leader), median]),
        _ => text::LEADER.weave([bets, name(leader), median, figure(format::percent(best.worst_fall, 0))]),
    };

    let risk = match report.riskiest().map(|index| (index, report.strategies[index].simulated.ruin)) {
        None => text::NOBODY_BROKE.weave([]),
        Some((index, ruin)) if ruin.hits == ruin.trials => text::RISKIEST_ALWAYS.weave([name(index)]),
        Some((index, ruin)) if index == leader && best.median > 0.0 => {
            text::LEADER_IS_RISKIEST.weave([figure(format::share(ruin).value)])
        }
        Some((index, ruin)) => text::RISKIEST.weave([name(index), figure(format::share(ruin).value)]),
    };
    [lead, risk]
}

fn cautions(scenario: &Scenario, report: &Report) -> [Option<String>; 3] {
    let edge = match report.edge {
        0.0 => Some(text::NO_EDGE.fill(&[])),
        edge => (edge < 0.0).then(|| text::NEGATIVE_EDGE.fill(&[&format::short_percent(-edge)])),
    };
    let rounded: Vec<_> = (report.strategies.iter())
        .filter_map(|entry| {
            let edge = format::signed(format::short_percent(entry.rounded_edge?));
            Some(text::EDGE_OF.fill(&[&edge, &text::name(&entry.strategy)]))
        })
        .collect();
    [
        edge,
        (scenario.luck() != Luck::Independent).then(|| text::FIXED_COUNT_WARNING.fill(&[])),
        (!rounded.is_empty()).then(|| text::ROUNDED_EDGE.fill(&[&rounded.join(", ")])),
    ]
}
