//! The table of stakes.

use edgewise::link::{OddsFormat, Unit};
use edgewise::slip::{Bet, Line, Report, Side};
use edgewise_headless::format;
use leptos::prelude::*;

use super::figures::{self, amount};
use super::markets::ways;
use super::text;
use super::{Slip, names, season};
use crate::controls::{button, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::live::{Derived, live, live_if};
use crate::panels::betting::race::text as race;
use crate::panels::frame;
use crate::term::about;

/// A longer table takes a second to draw, so it starts with its largest stakes alone.
const MOST_ROWS: usize = 120;
const LARGEST: usize = 30;

pub(super) fn card(slip: Slip) -> AnyView {
    let wants_all = RwSignal::new(false);
    let is_cut = Derived::new(move || !wants_all.get() && slip.holds(|report| report.lines().count() > MOST_ROWS));
    let way_to_all = move || ways(vec![hint(text::ONLY_LARGEST), button(text::SHOW_ALL, move || wants_all.set(true))]);
    let contents = vec![
        table(text::STAKES, move || slip.read(|report| stakes(report, &listed(report, is_cut.get()), slip.odds()))),
        live_if(is_cut.live(), way_to_all),
        live(move || slip.read(|report| notes(report, &listed(report, is_cut.get())))),
        slip.shown_if(|report| report.staked > 0.0 && !report.has_held(), season::view),
    ];
    frame::card(text::STAKES, about(text::COLUMNS_MEANING), Vec::new(), contents.into_any())
}

fn listed(report: &Report, is_cut: bool) -> Vec<Bet> {
    if is_cut { report.largest_bets(LARGEST) } else { report.bets().collect() }
}

fn has_lays(report: &Report) -> bool {
    report.lines().any(|line| line.pick.side == Side::Lay && line.stake > 0.0)
}

fn stakes(report: &Report, bets: &[Bet], odds: OddsFormat) -> DataTable {
    let money = |share: f64| if share > 0.0 { amount(report, share).into() } else { Cell::dash() };
    let placed = |share: f64| if share > 0.0 { figures::stake(report, share).into() } else { Cell::dash() };
    let share = |share: f64| if share > 0.0 { format::short_percent(share).into() } else { Cell::dash() };
    let (has_lays, is_rounded) = (has_lays(report), report.placing.rounds());
    let mut head = vec![text::BET.into(), race::CHANCE.into(), text::ODDS.into(), text::EDGE.into()];
    head.push(Cell::main(text::AT_RISK));
    head.extend(is_rounded.then(|| text::UNROUNDED.into()));
    head.extend([Cell::main(text::ALONE), text::SHARE.into()]);
    head.extend(has_lays.then(|| Cell::main(text::BACKER_STAKE)));
    let amounts = |stake: f64, unrounded: f64, alone: f64| {
        let mut cells = vec![placed(stake).with_class("stake")];
        cells.extend(is_rounded.then(|| money(unrounded)));
        cells.extend([money(alone), share(stake)]);
        cells
    };

    let mut rows = Vec::new();
    for &bet @ Bet { line, .. } in bets {
        let mut row = vec![names::in_report_with_side(report, bet).into()];
        row.extend(offer(report, bet, odds).map(Cell::from));
        row.push(format::signed_percent(line.edge).into());
        row.extend(amounts(line.stake, line.unrounded, line.alone));
        row.extend(line.backer_stake().map(placed));
        rows.push(row);
    }
    let sum = |figure: fn(&Line) -> f64| report.lines().map(figure).sum();
    let mut total = vec![Cell::from(text::TOTAL)];
    total.resize(4, Cell::default());
    total.extend(amounts(report.staked, sum(|line| line.unrounded), sum(|line| line.alone)));
    rows.push(total);
    for row in &mut rows {
        row.resize(head.len(), Cell::default());
    }
    DataTable { head, rows }
}

/// A bet's chance and its odds: as they were typed, or for a parlay, with fewer digits than its products have.
pub fn offer(report: &Report, bet: Bet, odds: OddsFormat) -> [String; 2] {
    let pick = bet.line.pick;
    if report.slip[bet.market].is_parlay {
        [format::short_percent(pick.chance.to_f64()), figures::near_odds(pick.price.to_f64(), odds, 3)]
    } else {
        [format::entry(pick.chance, Unit::Chance), figures::odds(pick.pays(), odds)]
    }
}

fn notes(report: &Report, bets: &[Bet]) -> Vec<AnyView> {
    let hedges = bets.iter().filter(|bet| bet.line.stake > 0.0 && bet.line.edge <= 0.0);
    let hedges: Vec<_> = hedges.map(|bet| names::in_report_with_side(report, *bet)).collect();
    let notes = [
        rounding(report),
        (!hedges.is_empty()).then(|| text::HEDGE_NOTE.fill(&[&hedges.join(text::BETWEEN_BETS.get())])),
        has_lays(report).then(|| text::LAY_NOTE.into()),
    ];
    notes.into_iter().flatten().map(frame::note).collect()
}

fn rounding(report: &Report) -> Option<String> {
    /// Less is within the error of a growth.
    const NOTHING: f64 = 1e-12;
    let is_rounded = report.placing.rounds() && report.lines().any(|line| line.unrounded > 0.0);
    Some(match report.rounding_cost.filter(|_| is_rounded)? {
        ..NOTHING => text::ROUNDING_IS_FREE.into(),
        cost => text::ROUNDING_COSTS.fill(&[&format::rough_percent(cost), &figures::growth(&report.day)]),
    })
}
