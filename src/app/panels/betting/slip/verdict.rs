//! What was asked of the slip, and the answer.

use edgewise::slip::{Caution, Report, Verdict, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, amount};
use crate::data_table::Cell;
use crate::editor::Editor;
use crate::panels::frame::{self, figure};
use crate::panels::premise::{Premise, shown};
use crate::text::Shown;

/// The growth that "How this is computed" says the stakes are within.
const PROMISED_SHORTFALL: f64 = 1e-9;

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[fields::BANKROLL.key, fields::KELLY.key, fields::MARKETS],
    views: super::controls::VIEW_KEYS,
    name: |_, _| None,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let markets = text::markets(editor.link().all(fields::MARKETS).len());
    text::PREMISE.fill(&[&shown(editor, fields::BANKROLL), &markets, &shown(editor, fields::KELLY)])
}

pub fn view(report: &Report) -> AnyView {
    let sentences = match Verdict::of(report) {
        Verdict::NoEdge => vec![text::NO_EDGE.weave([])],
        Verdict::Abstains => vec![text::ABSTAINS.weave([])],
        Verdict::Bet { bets, caution, .. } => {
            let mut sentences = vec![stakes(report, bets)];
            sentences.extend(caution.map(warning));
            sentences.push(outlook(report));
            sentences
        }
    };
    let mut parts = vec![frame::verdict(sentences)];
    if report.is_cut {
        parts.push(frame::note(text::WAS_CUT.fill(&[&format::significant(report.multiple, 3)])));
    }
    if !report.arbitrages.is_empty() {
        let numbers: Vec<_> = report.arbitrages.iter().map(|index| (index + 1).to_string()).collect();
        parts.push(frame::note(text::ARBITRAGE_IN.fill(&[&numbers.join(", ")])));
    }
    if report.shortfall > PROMISED_SHORTFALL {
        parts.push(frame::note(text::INEXACT.fill(&[&format::short_percent(report.shortfall)])));
    }
    parts.into_any()
}

fn stakes(report: &Report, bets: usize) -> AnyView {
    let words = if bets == 1 { text::RISK_ON_ONE } else { text::RISK_ON_MANY };
    let share = format::short_percent(report.staked);
    words.weave([figure(amount(report, report.staked).in_digits()), share.into_any(), bets.to_string().into_any()])
}

fn warning(caution: Caution) -> AnyView {
    let words = match caution {
        Caution::Ruin => text::RUIN,
        Caution::Shrinks => text::SHRINKS,
        Caution::Overbets => text::OVERBETS,
        Caution::TakesAll => text::TAKES_ALL,
    };
    words.weave([])
}

fn outlook(report: &Report) -> AnyView {
    let words = if report.day.can_lose { text::GAINS_AND_LOSES } else { text::CANNOT_LOSE };
    let losing = Cell::from(text::losing(&report.day)).plain_text();
    words.weave([figure(text::profit(report, report.day.mean).in_digits()), figure(losing)])
}
