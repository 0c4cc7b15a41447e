//! Which log is on show, and what it shows.

use edgewise::link::FILE;
use edgewise::results::{Example, FEWEST_BETS, FEWEST_OF_EACH, Finding, MOST_MORE_BETS, Report, Verdict, fields};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Figure, Money};
use leptos::prelude::*;

use super::controls::VIEW_KEYS;
use super::text::{self, Measure};
use super::{LIBRARY, OwnFile, Study};
use crate::editor::Editor;
use crate::panels::frame::{self, figure};
use crate::panels::premise::Premise;
use crate::text::Shown;
use crate::text::files::file_name;

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[fields::SOURCE.key, FILE, fields::ROWS, fields::SUMMARY, fields::PATH, fields::RETURNS],
    views: VIEW_KEYS,
    name: |_, _| None,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    if editor.value(fields::SUMMARY).is_some() {
        return text::FROM_SUMMARY.into();
    }
    if editor.value(fields::ROWS).is_some() {
        return text::FROM_ROWS.into();
    }
    match editor.choice(&fields::SOURCE) {
        Some(Example::Bets) => text::MADE_UP_BETS.into(),
        Some(Example::Trades) => text::MADE_UP_TRADES.into(),
        Some(Example::Nights) => text::MADE_UP_NIGHTS.into(),
        None => LIBRARY.on_show(editor).map(|listed| file_name(&listed.name)).unwrap_or_default(),
    }
}

pub(super) fn view(study: Study, file: OwnFile) -> Option<AnyView> {
    let Some(report) = study.report.get() else {
        return file.is_missing.get().then(|| frame::verdict([text::NO_FILE_HERE.weave([])]));
    };
    let verdict = Verdict::of(&report);
    let mut sentences = vec![outcome(&report), finding(&report, verdict.finding)];
    if let Some(chance) = verdict.by_luck {
        let words = if report.totals.profit < 0.0 { text::LUCK_AS_BADLY } else { text::LUCK_AS_WELL };
        sentences.push(words.weave([figure(text::luck(chance).in_digits())]));
    }
    if let Finding::Open { more_bets } = verdict.finding {
        sentences.push(match more_bets {
            Some(more) => text::MORE_BETS.weave([figure(Figure::significant(more.into(), 2).in_words())]),
            None => text::NEVER_SETTLED.weave([Figure::count(MOST_MORE_BETS).in_words().into_any()]),
        });
    }
    let caution = verdict.without_the_best.map(|rest| {
        let [best, rest] = [report.best, rest].map(|amount| Money::to_the_cent(amount).in_digits());
        frame::note(text::ONE_BET.fill(&[&best, &rest]))
    });
    Some((frame::verdict(sentences), caution).into_any())
}

fn outcome(report: &Report) -> AnyView {
    let totals = &report.totals;
    let count = Figure::count(totals.bets).in_words().into_any();
    let profit = figure(Money::to_the_cent(totals.profit).signed().in_digits());
    let rate = figure(Measure::of(totals).own(totals.rate.value).in_digits());
    match (totals.staked, totals.bets) {
        (_, 1) => text::ONE_RESULT.weave([profit]),
        (Some(staked), _) => {
            text::STAKED_OUTCOME.weave([count, profit, Money::to_the_cent(staked).in_digits().into_any(), rate])
        }
        (None, _) => text::PLAIN_OUTCOME.weave([count, profit, rate]),
    }
}

fn finding(report: &Report, finding: Finding) -> AnyView {
    let words = match finding {
        Finding::TooFew => {
            return text::TOO_FEW.weave([FEWEST_BETS, FEWEST_OF_EACH].map(|least| least.to_string().into_any()));
        }
        Finding::Edge => text::EDGE,
        Finding::Losing => text::LOSING,
        Finding::Open { .. } => text::OPEN,
    };
    let measure = Measure::of(&report.totals);
    let Estimate { value, error } = report.totals.rate;
    let error = error.unwrap_or_default();
    let [low, high] = [value - error, value + error].map(|end| figure(measure.rough(end).in_digits()));
    words.weave([measure.name_in_a_sentence().get().into_any(), low, high])
}
