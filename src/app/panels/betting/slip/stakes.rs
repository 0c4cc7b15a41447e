//! The table of stakes.

use edgewise::link::{OddsFormat, Unit};
use edgewise::slip::{Bet, Report, Side};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, amount};
use super::{Slip, season};
use crate::data_table::{Cell, DataTable, table};
use crate::live::live;
use crate::panels::betting::race::text as race;
use crate::panels::frame;
use crate::term::about;

pub(super) fn card(slip: Slip) -> AnyView {
    let contents = vec![
        table(text::STAKES, move || slip.read(|report| stakes(report, slip.odds()))),
        live(move || slip.read(notes)),
        slip.while_betting(season::view),
    ];
    frame::card(text::STAKES, about(text::COLUMNS_MEANING), Vec::new(), contents.into_any())
}

pub fn name(report: &Report, bet: Bet) -> String {
    with_side(text::name_in(report, bet), bet.line.pick.side)
}

pub fn with_side(name: String, side: Side) -> String {
    if side == Side::Lay { text::LAY_OF.fill(&[&name]) } else { name }
}

fn has_lays(report: &Report) -> bool {
    report.lines().any(|line| line.pick.side == Side::Lay && line.stake > 0.0)
}

fn stakes(report: &Report, odds: OddsFormat) -> DataTable {
    let money = |share: f64| if share > 0.0 { amount(report, share).into() } else { Cell::dash() };
    let share = |share: f64| if share > 0.0 { format::short_percent(share).into() } else { Cell::dash() };
    let mut head = vec![text::BET.into(), race::CHANCE.into(), text::ODDS.into(), text::EDGE.into()];
    head.extend([Cell::main(text::AT_RISK), Cell::main(text::ALONE), text::SHARE.into()]);
    let has_lays = has_lays(report);
    if has_lays {
        head.push(Cell::main(text::BACKER_STAKE));
    }

    let mut rows = Vec::new();
    for bet @ Bet { line, .. } in report.bets() {
        rows.push(vec![
            name(report, bet).into(),
            format::entry(line.pick.chance, Unit::Chance).into(),
            text::odds(line.pick.pays(), odds).into(),
            format::signed_percent(line.edge).into(),
            money(line.stake).with_class("stake"),
            money(line.alone),
            share(line.stake),
            line.backer_stake().map(money).unwrap_or_default(),
        ]);
    }
    let mut total = vec![Cell::from(text::TOTAL)];
    total.resize(4, Cell::default());
    let alone = report.lines().map(|line| line.alone).sum();
    total.extend([money(report.staked).with_class("stake"), money(alone), share(report.staked)]);
    rows.push(total);
    for row in &mut rows {
        row.resize(head.len(), Cell::default());
    }
    DataTable { head, rows }
}

fn notes(report: &Report) -> Vec<AnyView> {
    let hedges: Vec<_> = report.staked_bets().filter(|bet| bet.line.edge <= 0.0).map(|bet| name(report, bet)).collect();
    let mut notes = Vec::new();
    if !hedges.is_empty() {
        notes.push(frame::note(text::HEDGE_NOTE.fill(&[&hedges.join(", ")])));
    }
    if has_lays(report) {
        notes.push(frame::note(text::LAY_NOTE.into()));
    }
    notes
}
