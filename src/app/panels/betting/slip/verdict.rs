//! What was asked of the slip, and the answer.

use edgewise::link::OddsFormat;
use edgewise::slip::{Bet, Caution, Report, Split, Verdict, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, amount, round_amount};
use crate::editor::Editor;
use crate::panels::frame::{self, figure};
use crate::panels::premise::{Premise, shown};
use crate::text::Shown;

/// The growth that "How this is computed" says the stakes are within.
const PROMISED_SHORTFALL: f64 = 1e-9;
/// More would push the picture off a phone's first screen.
pub const MOST_LISTED: usize = 12;

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[fields::BANKROLL.key, fields::KELLY.key, fields::MARKETS],
    views: super::controls::VIEW_KEYS,
    name: |_, _| None,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    text::PREMISE.fill(&[&shown(editor, fields::BANKROLL), &shown(editor, fields::KELLY)])
}

pub fn view(report: &Report, odds: OddsFormat) -> AnyView {
    let answer = match Verdict::of(report) {
        Verdict::NoEdge => frame::verdict([text::NO_EDGE.weave([])]),
        Verdict::Abstains => frame::verdict([text::ABSTAINS.weave([])]),
        Verdict::Bet { bets, split, caution, .. } => {
            let warning = caution.and_then(|caution| too_much(report, caution));
            let is_all_said = warning.is_none() && matches!(split, Split::One(_) | Split::Two);
            let advice = warning.unwrap_or_else(|| what_goes_where(report, split, bets));
            let list = (!is_all_said).then(|| list_of_stakes(report, odds));
            let takes_all = (caution == Some(Caution::TakesAll)).then(|| frame::note(text::TAKES_ALL.into()));
            (frame::verdict([advice, outlook(report)]), list, takes_all).into_any()
        }
    };
    (answer, notes(report)).into_any()
}

/// Stakes past the fastest-growing ones are never advised.
fn too_much(report: &Report, caution: Caution) -> Option<AnyView> {
    let words = match caution {
        Caution::Ruin => text::RUIN,
        Caution::Shrinks => text::SHRINKS,
        Caution::Overbets => text::OVERBETS,
        Caution::TakesAll => return None,
    };
    Some(words.weave([figure(round_amount(report, report.staked).in_words())]))
}

fn what_goes_where(report: &Report, split: Split, bets: usize) -> AnyView {
    let money = |share: f64| figure(round_amount(report, share).in_words());
    let stake = |bet: Bet| money(bet.line.stake);
    let name = |bet: Bet| figure(text::name_in(report, bet));
    match split {
        Split::One(bet) => match bet.line.backer_stake() {
            Some(backed) => text::LAY_ONE.weave([stake(bet), name(bet), figure(amount(report, backed).in_words())]),
            None => text::PUT_ON_ONE.weave([stake(bet), name(bet)]),
        },
        Split::Two => text::PUT_ON_TWO.weave(report.staked_bets().flat_map(|bet| [stake(bet), name(bet)])),
        Split::Even { each } => text::PUT_ON_EACH.weave([money(each), bets.to_string().into_any()]),
        Split::Uneven { largest_back: Some(bet) } => {
            text::PUT_ON_MANY.weave([money(report.staked), stake(bet), name(bet)])
        }
        Split::Uneven { largest_back: None } => text::RISK_ON_MANY.weave([money(report.staked)]),
    }
}

fn outlook(report: &Report) -> AnyView {
    let words = if report.day.can_lose { text::GAINS_AND_LOSES } else { text::CANNOT_LOSE };
    let gain = round_amount(report, report.day.mean).in_words();
    words.weave([figure(gain), figure(text::losing_in_short(&report.day))])
}

/// The largest stakes, in the slip's order. It is a note, so that a saved picture has it too.
fn list_of_stakes(report: &Report, odds: OddsFormat) -> AnyView {
    let mut bets: Vec<_> = report.staked_bets().collect();
    bets.sort_by(|one, other| other.line.stake.total_cmp(&one.line.stake));
    let unlisted = bets.split_off(bets.len().min(MOST_LISTED)).len();
    bets.sort_by_key(|bet| (bet.market, bet.outcome));

    let mut items: Vec<_> = bets.into_iter().map(|bet| listed_stake(report, bet, odds)).collect();
    if unlisted > 0 {
        items.push(view! { <span>{text::SMALLER_STAKES.fill(&[&unlisted.to_string()])}</span> }.into_any());
    }
    let between = || text::BETWEEN_BETS.get().into_any();
    let separated: Vec<_> = items.into_iter().flat_map(|item| [between(), item]).skip(1).collect();
    view! { <p class="note split">{separated}</p> }.into_any()
}

fn listed_stake(report: &Report, bet: Bet, odds: OddsFormat) -> AnyView {
    let stake = round_amount(report, bet.line.stake).in_digits();
    let placed = match bet.line.backer_stake() {
        Some(backed) => text::LAID.weave([figure(amount(report, backed).in_digits()), stake.into_any()]),
        None => figure(stake),
    };
    let name = format!("{} @{}: ", text::name_in(report, bet), text::odds(bet.line.pick.pays(), odds));
    view! { <span>{name} {placed}</span> }.into_any()
}

fn notes(report: &Report) -> Vec<AnyView> {
    let mut notes = Vec::new();
    if report.is_cut {
        notes.push(text::WAS_CUT.fill(&[&format::significant(report.multiple, 3)]));
    }
    if !report.arbitrages.is_empty() {
        let letters: Vec<_> = report.arbitrages.iter().copied().map(text::letter).collect();
        notes.push(text::ARBITRAGE_IN.fill(&[&letters.join(", ")]));
    }
    if report.shortfall > PROMISED_SHORTFALL {
        notes.push(text::INEXACT.fill(&[&format::short_percent(report.shortfall)]));
    }
    notes.into_iter().map(frame::note).collect()
}
