//! What was asked of the slip, and the answer.

use edgewise::link::OddsFormat;
use edgewise::slip::{Bet, Caution, Position, Report, Split, Verdict, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::figures::{self, round_amount, round_stake};
use super::{names, position, stakes, text};
use crate::editor::Editor;
use crate::panels::frame::{self, figure};
use crate::panels::premise::{self, Premise, shown};
use crate::text::Shown;

/// The growth that "How this is computed" says the stakes are within.
const PROMISED_SHORTFALL: f64 = 1e-9;
/// More would push the picture off a phone's first screen.
pub const MOST_LISTED: usize = 12;

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[fields::BANKROLL.key, fields::KELLY.key, fields::MARKETS, fields::NAMES],
    views: super::controls::VIEW_KEYS,
    name: setting,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    text::PREMISE.fill(&[&shown(editor, fields::BANKROLL), &shown(editor, fields::KELLY)])
}

fn setting(editor: Editor, key: &str) -> Option<String> {
    if key != fields::HELD {
        return premise::named(editor, key, &[(fields::STEP, text::IN_STEPS), (fields::LEAST, text::NONE_UNDER)]);
    }
    Some(match editor.link().all(key).len() {
        1 => text::WITH_HELD.into(),
        count => text::WITH_MANY_HELD.fill(&[&count.to_string()]),
    })
}

pub fn view(report: &Report, is_final: bool, odds: OddsFormat) -> AnyView {
    let verdict = Verdict::of(report);
    let caution = if let Verdict::Bet { caution, .. } = verdict { caution } else { None };
    let warning = caution.and_then(|caution| too_much(report, caution));
    let answer = match (verdict, report.lone_hedge().filter(|hedge| position::is_on_offer(hedge.lock))) {
        (_, Some(hedge)) => {
            frame::verdict([position::lock(report, hedge), warning.unwrap_or_else(|| other_hedge(report, hedge))])
        }
        (Verdict::NoEdge, _) => frame::verdict([text::NO_EDGE.weave([])]),
        (Verdict::Abstains, _) => frame::verdict([text::ABSTAINS.weave([])]),
        (Verdict::TooSmall, _) => frame::verdict([text::TOO_SMALL.weave([])]),
        (Verdict::Holds, _) => frame::verdict([text::HOLDS.weave([]), outlook(report)]),
        (Verdict::Bet { bets, split, .. }, _) => {
            let is_all_said = warning.is_none() && matches!(split, Split::One(_) | Split::Two);
            let advice = warning.unwrap_or_else(|| what_goes_where(report, split, bets));
            let list = (!is_all_said).then(|| list_of_stakes(report, odds));
            (frame::verdict([advice, outlook(report)]), list).into_any()
        }
    };
    (answer, notes(report, caution, is_final)).into_any()
}

fn other_hedge(report: &Report, hedge: &Position) -> AnyView {
    let is_the_same = hedge.level.as_ref().is_some_and(|level| level.stakes == hedge.staked.stakes);
    let words = match (report.multiple == 1.0, is_the_same) {
        (true, false) => text::OR_FASTEST,
        (true, true) => text::ALSO_FASTEST,
        (false, false) => text::OR_AT_YOUR_SIZE,
        (false, true) => text::ALSO_AT_YOUR_SIZE,
    };
    words.weave([position::action(report, hedge, &hedge.staked)])
}

/// Stakes past the fastest-growing ones are never advised.
fn too_much(report: &Report, caution: Caution) -> Option<AnyView> {
    let words = match caution {
        Caution::Ruin => text::RUIN,
        Caution::Shrinks => text::SHRINKS,
        Caution::Overbets => text::OVERBETS,
        Caution::TooBold => text::TOO_BOLD,
        Caution::TakesAll => return None,
    };
    Some(words.weave([figure(round_stake(report, report.staked).in_words())]))
}

fn what_goes_where(report: &Report, split: Split, bets: usize) -> AnyView {
    let money = |share: f64| figure(round_stake(report, share).in_words());
    let stake = |bet: Bet| money(bet.line.stake);
    let name = |bet: Bet| figure(names::in_report(report, bet));
    match split {
        Split::One(bet) => match bet.line.backer_stake() {
            Some(backed) => {
                text::LAY_ONE.weave([stake(bet), name(bet), figure(figures::stake(report, backed).in_words())])
            }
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
    let words = match report.day.can_lose {
        true if report.day.mean < 0.0 => text::LOSES,
        true => text::GAINS_AND_LOSES,
        false => text::CANNOT_LOSE,
    };
    let gain = round_amount(report, report.day.mean.abs()).in_words();
    words.weave([figure(gain), figure(figures::losing_in_short(&report.day))])
}

/// The largest stakes, in the slip's order. It is a note, so that a saved picture has it too.
fn list_of_stakes(report: &Report, odds: OddsFormat) -> AnyView {
    let bets = report.largest_bets(MOST_LISTED);
    let unlisted = report.staked_bets().count() - bets.len();

    let mut items: Vec<_> = bets.into_iter().map(|bet| listed_stake(report, bet, odds)).collect();
    if unlisted > 0 {
        items.push(view! { <span>{text::SMALLER_STAKES.fill(&[&unlisted.to_string()])}</span> }.into_any());
    }
    let between = || text::BETWEEN_BETS.get().into_any();
    let separated: Vec<_> = items.into_iter().flat_map(|item| [between(), item]).skip(1).collect();
    view! { <p class="note split">{separated}</p> }.into_any()
}

fn listed_stake(report: &Report, bet: Bet, odds: OddsFormat) -> AnyView {
    let stake = round_stake(report, bet.line.stake).in_digits();
    let placed = match bet.line.backer_stake() {
        Some(backed) => text::LAID.weave([figure(figures::stake(report, backed).in_digits()), stake.into_any()]),
        None => figure(stake),
    };
    let mut name = names::in_report(report, bet);
    // The odds help to find a bet that has only a letter.
    if names::given(&report.slip[bet.market], bet.outcome).is_empty() {
        let [_, price] = stakes::offer(report, bet, odds);
        name = format!("{name} @{price}");
    }
    view! { <span><bdi>{name}</bdi> ": " {placed}</span> }.into_any()
}

fn notes(report: &Report, caution: Option<Caution>, is_final: bool) -> Vec<AnyView> {
    let mut notes = Vec::new();
    if caution == Some(Caution::TakesAll) {
        notes.push(text::TAKES_ALL.into());
    }
    if report.is_cut {
        notes.push(text::WAS_CUT.fill(&[&format::significant(report.multiple, 3)]));
    }
    if !report.arbitrages.is_empty() {
        let letters: Vec<_> = report.arbitrages.iter().map(|market| names::of_market(&report.slip, *market)).collect();
        notes.push(text::ARBITRAGE_IN.fill(&[&letters.join(", ")]));
    }
    if is_final && report.shortfall > PROMISED_SHORTFALL {
        notes.push(text::INEXACT.fill(&[&format::short_percent(report.shortfall)]));
    }
    notes.into_iter().map(frame::note).collect()
}
