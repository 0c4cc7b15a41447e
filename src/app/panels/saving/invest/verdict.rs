//! The investing verdict, in words.

use edgewise::invest::{Report, Richest, Scenario, Verdict, is_sure};
use edgewise_headless::figure::{Figure, Money, known_digits};
use leptos::prelude::*;

use super::standings::names;
use super::text;
use crate::ink::Ink;
use crate::panels::frame::{self, figure};
use crate::term::term;
use crate::text::Shown;

/// A fall below this would be shown as 0%.
const SLIGHTEST_FALL: f64 = 0.0051;
/// As a person says a sum.
const WORDED_DIGITS: i32 = 3;

struct Wording<'a> {
    scenario: &'a Scenario,
    report: &'a Report,
    names: Vec<String>,
}

pub fn view(scenario: &Scenario, report: &Report) -> Option<AnyView> {
    let verdict = Verdict::of(scenario, report)?;
    let wording = Wording { scenario, report, names: names(scenario) };
    let richest = wording.richest(&verdict.richest);
    let sentences = if verdict.has_edge {
        [Some(richest), verdict.calmest.map(|calmest| wording.calmest(calmest))]
    } else {
        [Some(text::NO_EDGE.weave([])), Some(richest)]
    };
    Some(frame::verdict(sentences.into_iter().flatten()))
}

impl Wording<'_> {
    fn richest(&self, richest: &Richest) -> AnyView {
        let typically = term(text::TYPICALLY, text::TYPICAL_MEANING);
        match *richest {
            Richest::Winner(winner) => {
                let fall = self.fall(winner);
                let words = match (self.names.len(), &fall) {
                    (1, Some(_)) => text::ALONE,
                    (1, None) => text::STEADY_ALONE,
                    (_, Some(_)) => text::LEADER,
                    (_, None) => text::STEADY_LEADER,
                };
                words.weave([self.name(winner), typically, self.median(winner), fall.into_any()])
            }
            Richest::Tie(ref level) => text::TIE.weave([self.list(level), self.median(level[0])]),
            Richest::TooClose { ref level, best } => {
                text::TOO_CLOSE.weave([self.list(level), typically, self.median(best)])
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
        let entry = &self.report.strategies[index];
        let median = entry.simulated.summary.median_estimate();
        let known = if is_sure(self.scenario, entry.strategy) { WORDED_DIGITS } else { known_digits(median) };
        figure(Money::rounded(median.value, known.min(WORDED_DIGITS)).in_words())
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
