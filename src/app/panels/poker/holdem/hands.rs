//! The range in detail: one class by combo, the kinds of hand, and both ranges' equity.

use edgewise::holdem::{Class, Decision, Group, Holding, View};
use edgewise::poker::Player;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Holdem, text, walk};
use crate::charts::{Axis, Curve, Plot, chart, provide_key};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::frame;
use crate::panels::poker::accuracy::action_value;
use crate::panels::poker::solver::text as solver;
use crate::panels::poker::strip::{choice_cell, ink};
use crate::term::about;

/// A hand with less than this share of the usual reach is not here.
pub const ABSENT: f64 = 0.002;

fn whole_percent(share: f64) -> Cell {
    format::percent(share, 0).into()
}

fn with_actions(head: Vec<Cell>, decision: Option<&Decision>) -> Vec<Cell> {
    let choices = decision.map_or(&[][..], |decision| &decision.choices);
    head.into_iter().chain(choices.iter().map(choice_cell).map(Cell::main)).collect()
}

fn mix(decision: &Decision, frequencies: &[f64]) -> Vec<Cell> {
    let cell = |(choice, frequency): (_, &f64)| whole_percent(*frequency).shaded(ink(choice), 1.6 * frequency);
    decision.choices.iter().zip(frequencies).map(cell).collect()
}

pub fn combos(holdem: Holdem, place: Derived<Option<usize>>) -> AnyView {
    let class = move || place.get().map(Class::at);
    let rows = move || {
        let (view, class) = (holdem.view.get()?, class()?);
        let decision = view.decision()?;
        let hands = view.ranges[decision.player as usize].iter().filter(|holding| holding.hand.class() == class);
        let rows: Vec<_> = hands.rev().map(|holding| combo_row(&view, decision, holding)).collect();
        let mut head = with_actions(vec![solver::HAND.into(), solver::EQUITY.into()], Some(decision));
        head.push(text::BLOCKS.into());
        (!rows.is_empty()).then_some(DataTable { head, rows })
    };
    let title = move || {
        let (view, class) = (holdem.view.get()?, class()?);
        let group = &view.by_class(view.decision()?.player)[class.place()];
        let reach = group.reach / group.combos.max(1) as f64;
        let words = match reach {
            _ if group.combos == 0 => text::NOT_IN_RANGE,
            0.995.. => text::WHOLE_CLASS,
            _ => text::CLASS_HERE,
        };
        Some(words.fill(&[&class.to_string(), &format::percent(reach, 0)]))
    };
    view! { <h3 class="explained">{live(title)} {about(text::COMBOS_MEANING)}</h3> {table(text::COMBOS, rows)} }
        .into_any()
}

fn combo_row(view: &View, decision: &Decision, holding: &Holding) -> Vec<Cell> {
    let name = Cell::from(text::signs(&holding.hand.cards())).with_remark(text::kind(holding.kind).fill(&[]));
    let mut row = vec![name, holding.equity.map_or(Cell::dash(), whole_percent)];
    for (action, cell) in mix(decision, &holding.frequencies).into_iter().enumerate() {
        let value = holding.values.as_ref().map(|values| action_value(values[action], view.pot));
        row.push(cell.with_remark(value));
    }
    row.push(holding.blocks.map(|share| format::percent(share, 0)).join(" / ").into());
    row
}

pub fn ranges_card(holdem: Holdem) -> AnyView {
    let kinds = move || {
        let view = holdem.view.get()?;
        let decision = view.decision()?;
        let row = |(kind, group): (_, Group)| {
            let figures =
                vec![text::kind(kind).into(), format::percent(group.share, 1).into(), whole_percent(group.equity)];
            [figures, mix(decision, &group.frequencies)].concat()
        };
        let player = solver::seat(decision.player).get();
        let head = vec![text::KIND.fill(&[player]).into(), text::SHARE.into(), solver::EQUITY.into()];
        let here = view.by_kind(decision.player).into_iter().filter(|(_, group)| group.share >= 0.0005);
        Some(DataTable { head: with_actions(head, Some(decision)), rows: here.map(row).collect() })
    };
    let equities = move || {
        let view = holdem.view.get()?;
        let curves = Player::BOTH.map(|player| Curve {
            name: Some(solver::seat(player).into()),
            ink: Ink::Series([0, 5][player as usize]),
            points: view.equity_curve(player),
        });
        let [x, y] = [text::PERCENTILE, solver::EQUITY]
            .map(|title| Axis::linear(title.get(), [0.0, 1.0], format::short_percent));
        Some(Plot::of_curves(x, y, curves))
    };
    let equity_chart = move || {
        provide_key(Derived::new(move || holdem.view.get().map(|view| walk::line(&view)).unwrap_or_default()));
        chart(text::EQUITIES, equities)
    };
    let is_deciding = move || holdem.view.get().is_some_and(|view| view.decision().is_some());
    let contents = view! {
        <div class="halves wide-halves">
            {live_if(is_deciding, move || table(text::KINDS, kinds))}
            {live_if(move || holdem.view.with(Option::is_some), equity_chart)}
        </div>
    };
    frame::card(
        text::RANGES,
        text::RANGES_SUBTITLE.live().into_any(),
        vec![about(solver::EQUITY_MEANING)],
        contents.into_any(),
    )
}
