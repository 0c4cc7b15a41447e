//! The investing verdict, in words.

use edgewise::invest::{Report, Richest, Scenario, Verdict};
use edgewise_headless::figure::{Figure, Money};
use leptos::prelude::*;

use super::standings::{median, names};
use super::text;
use crate::ink::Ink;
use crate::panels::frame::{self, figure};
use crate::text::Shown;

/// A fall below this would be shown as 0%.
const SLIGHTEST_FALL: f64 = 0.0051;

struct Wording<'a> {
    scenario: &'a Scenario,
    report: &'a Report,
    names: Vec<String>,
}

pub fn view(scenario: &Scenario, report: &Report) -> Option<AnyView> {
    let verdict = Verdict::of(scenario, report)?;
    let wording = Wording { scenario, report, names: names(scenario) };
    let mut sentences = vec![wording.richest(&verdict.richest)];
    if let Some(calmest) = verdict.calmest {
        sentences.push(wording.calmest(calmest));
    }
    let mut views = vec![frame::verdict(sentences), frame::note(text::NOT_A_FORECAST.fill(&[]))];
    if !verdict.has_edge {
        views.push(frame::note(text::NO_EDGE.fill(&[])));
    }
    Some(views.into_any())
}

impl Wording<'_> {
    fn richest(&self, richest: &Richest) -> AnyView {
        let horizon = text::years(self.scenario.years()).into_any();
        let budget = Money::in_full(self.scenario.budget()).in_words().into_any();
        match *richest {
            Richest::Winner(winner) => match self.fall(winner) {
                Some(fall) => text::LEADER.weave([horizon, self.name(winner), budget, self.median(winner), fall]),
                None => text::STEADY_LEADER.weave([horizon, self.name(winner), budget, self.median(winner)]),
            },
            Richest::Tie(ref level) => text::TIE.weave([horizon, self.list(level), budget, self.median(level[0])]),
            Richest::TooClose { ref level, best } => {
                text::TOO_CLOSE.weave([horizon, self.list(level), budget, self.median(best)])
            }
        }
    }

    fn calmest(&self, index: usize) -> AnyView {
        match self.fall(index) {
            Some(fall) => text::CALMEST.weave([self.name(index), fall, self.median(index)]),
            None => text::STEADY_CALMEST.weave([self.name(index), self.median(index)]),
        }
    }

    fn name(&self, index: usize) -> AnyView {
        Ink::Series(index).name(self.names[index].clone())
    }

    fn list(&self, indices: &[usize]) -> AnyView {
        let mut views = Vec::new();
        for (place, index) in indices.iter().enumerate() {
            if place > 0 {
                let joint = if place + 1 == indices.len() { text::BEFORE_LAST_NAME } else { text::BETWEEN_NAMES };
                views.push(joint.get().into_any());
            }
            views.push(self.name(*index));
        }
        views.into_any()
    }

    fn median(&self, index: usize) -> AnyView {
        figure(median(self.scenario, &self.report.strategies[index]).in_words())
    }

    /// In whole percents, or more roughly if the error is larger.
    fn fall(&self, index: usize) -> Option<AnyView> {
        let fall = self.report.strategies[index].simulated.summary.worst_fall_estimate();
        if fall.value < SLIGHTEST_FALL {
            return None;
        }
        let is_rough = fall.error.is_some_and(|error| error >= 0.03);
        let fall = if is_rough { Figure::percent_estimate(fall) } else { Figure::percent(fall.value, 0) };
        Some(figure(fall.in_words()))
    }
}
