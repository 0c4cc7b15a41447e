//! Which log is on show, and what it shows.

use edgewise::contest::Score;
use edgewise::results::{
    self, Example, FEWEST_BETS, FEWEST_OF_EACH, Finding, MOST_MORE_BETS, Report, Totals, Verdict, fields,
};
use edgewise_headless::figure::{Chance, Figure, Money};
use leptos::prelude::*;

use super::controls::VIEW_KEYS;
use super::pin::LOG_KEYS;
use super::text::{self, Measure};
use super::{LIBRARY, OwnFile, Study};
use crate::editor::Editor;
use crate::panels::frame::{self, figure};
use crate::panels::premise::Premise;
use crate::term::term;
use crate::text::files::file_name;
use crate::text::{Shown, Text};

pub const PREMISE: Premise =
    Premise { opening, covered: LOG_KEYS, views: VIEW_KEYS, name: |_, _| None, usual: |_| Vec::new() };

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
    let caution = verdict.without_the_best.map(|rest| {
        let [best, rest] = [report.best, rest].map(|amount| text::total(amount).in_words());
        frame::note(text::ALL_FROM_ONE.fill(&[&best, &rest]))
    });
    Some((frame::verdict(sentences(&report, verdict)), caution).into_any())
}

fn sentences(Report { totals, .. }: &Report, Verdict { finding, by_luck, .. }: Verdict) -> Vec<AnyView> {
    let by_itself = || text::ALONE.weave([outcome(totals)]);
    let against_luck = |words: Text, chance: results::Chance| {
        let often = figure(Chance::rough(chance.value()).in_words());
        words.weave([outcome(totals), term(text::LUCK_ALONE, text::LUCK_MEANING), often])
    };
    match (finding, by_luck) {
        (Finding::TooFew, _) => vec![by_itself(), too_few()],
        // No advice is given until the simulated luck is in, since that may change it.
        (_, None) => vec![by_itself()],
        (Finding::Edge, Some(chance)) => vec![against_luck(text::LUCK_SELDOM_AS_WELL, chance), edge(totals)],
        (Finding::Losing, Some(chance)) => {
            vec![text::LOSING.weave([]), against_luck(text::LUCK_SELDOM_AS_BADLY, chance)]
        }
        (Finding::Open { more_bets }, Some(chance)) if totals.profit < 0.0 => {
            vec![against_luck(text::LUCK_DOES_AS_BADLY, chance), wait(text::MORE_LOSSES, more_bets)]
        }
        (Finding::Open { more_bets }, Some(chance)) => {
            vec![against_luck(text::LUCK_DOES_AS_WELL, chance), wait(text::MORE_BETS, more_bets)]
        }
    }
}

/// Such as "600 bets made 1,250".
fn outcome(totals: &Totals) -> AnyView {
    let size = text::total(totals.profit.abs());
    let words = match totals.profit {
        _ if Figure::from(size).reads_like(Money::to_the_cent(0.0).into()) => text::BROKE_EVEN,
        ..0.0 => text::LOST,
        _ => text::MADE,
    };
    words.weave([Measure::of(totals).counted(totals.bets).into_any(), figure(size.in_words())])
}

fn too_few() -> AnyView {
    text::TOO_FEW.weave([FEWEST_BETS, FEWEST_OF_EACH].map(|least| least.to_string().into_any()))
}

fn edge(totals: &Totals) -> AnyView {
    let measure = Measure::of(totals);
    let least = Score::from(totals.rate).low;
    text::EDGE.weave([measure.term(), figure(measure.rough(least).in_words())])
}

fn wait(words: Text, more_bets: Option<u32>) -> AnyView {
    match more_bets {
        Some(more) => words.weave([figure(Figure::significant(more.into(), 2).in_words())]),
        None => text::NEVER_SETTLED.weave([Figure::count(MOST_MORE_BETS).in_words().into_any()]),
    }
}
