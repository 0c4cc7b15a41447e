//! The plan street by street, and the equilibrium that goes with it.

use edgewise::sizing::{Arrival, Report, Street};
use edgewise_headless::format::{self, short_percent};
use leptos::prelude::*;

use super::text::{self, chips};
use super::{ROUNDING, Sizing};
use crate::charts::{Anchor, Axis, Mark, Part, Plot, chart, shares};
use crate::controls::{self, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::panels::poker::solver::text::OPEN_IN_SOLVER;
use crate::term::about;
use crate::text::{Text, compact};

fn street_name(index: usize) -> String {
    text::STREET.fill(&[&(index + 1).to_string()])
}

pub fn growth_card(report: Sizing) -> AnyView {
    frame::card(text::PLAN, ().into_any(), vec![], chart(text::PLAN, move || Some(growth(&*report.get()?))))
}

fn growth(report: &Report) -> Plot {
    let all_in = report.pot + 2.0 * report.stack;
    let x = Axis::categories(
        text::STREET_HEAD.get(),
        [text::START.fill(&[])].into_iter().chain((1..=report.streets.len()).map(|street| street.to_string())),
    );
    let block = |place: f64, span: [f64; 2], ink, opacity| Mark::Bars {
        bars: vec![[[place - 0.36, place + 0.36], span]],
        ink,
        opacity,
    };
    let words = |at, text| Mark::Words { at, text, ink: Ink::Text, anchor: Anchor::Middle };
    let mut marks = vec![
        Mark::Guide { from: [x.range[0], all_in], to: [x.range[1], all_in] },
        words([0.0, 1.07 * all_in], text::ALL_IN.fill(&[])),
        block(0.0, [0.0, report.pot], Ink::Muted, 0.3),
    ];
    for (place, &Street { pot, bet, .. }) in (1..).map(f64::from).zip(&report.streets) {
        marks.extend([
            block(place, [0.0, pot], Ink::Muted, 0.3),
            block(place, [pot, pot + bet], Ink::Series(0), 1.0),
            block(place, [pot + bet, pot + 2.0 * bet], Ink::Series(0), 0.45),
            words([place, pot + 2.0 * bet + 0.07 * all_in], text::BET_OF.fill(&[&chips(bet)])),
        ]);
    }
    Plot {
        y: Axis::linear(text::CHIPS.get(), [0.0, 1.14 * all_in], compact),
        marks,
        table: plan_table(report),
        stops: (1..=report.streets.len()).map(|place| place as f64).collect(),
        x,
    }
}

fn plan_table(report: &Report) -> DataTable {
    let row = |(index, street): (usize, &Street)| {
        let left = Some(street.stack - street.bet).filter(|left| *left > ROUNDING * report.stack);
        let figures = [
            chips(street.bet),
            short_percent(street.size),
            chips(street.pot + 2.0 * street.bet),
            left.map_or(text::ALL_IN.fill(&[]), chips),
        ];
        [(index + 1).to_string()].into_iter().chain(figures).map(Cell::from).collect()
    };
    let head = [text::STREET_HEAD, text::BET, text::OF_THE_POT, text::POT_AFTER, text::STACK_LEFT];
    DataTable { head: head.map(Cell::from).into(), rows: report.streets.iter().enumerate().map(row).collect() }
}

/// What a player needs comes first, so that it is in view on a phone.
fn full_table(report: &Report) -> DataTable {
    let mut table = plan_table(report);
    table.head.splice(1..1, [text::LOSERS_BLUFF, text::OPPONENT_CALLS].map(Cell::from));
    table.head.extend([text::ALL_BLUFFS, text::MDF, text::REQUIRED_EQUITY, text::VALUE_TO_BLUFF].map(Cell::from));
    let arrivals = Arrival::at_each_street(report);
    for ((row, street), arrival) in table.rows.iter_mut().zip(&report.streets).zip(arrivals) {
        let if_bet = |figure: String| Cell::from(if street.size > 0.0 { figure } else { "–".into() });
        let bluff = Cell::from(arrival.bluff.map_or("–".into(), short_percent)).with_class("strong");
        row.splice(1..1, [bluff, if_bet(short_percent(street.call))]);
        row.extend([street.bluff, street.mdf, street.required_equity].map(short_percent).map(if_bet));
        row.push(if_bet(format!("1 : {}", format::significant(street.bluffs_a_value_bet, 3))));
    }
    table
}

pub fn equilibrium_card(report: Sizing) -> AnyView {
    let values = move || {
        let report = report.get()?;
        let rest = Some(1.0 - report.value).filter(|rest| *rest > ROUNDING).unwrap_or(0.0);
        Some(text::VALUES.fill(&[&chips(report.pot * report.value), &chips(report.pot * rest)]))
    };
    let diagrams = move || {
        let report = report.get()?;
        let arrivals = Arrival::at_each_street(&report).into_iter().enumerate();
        Some(arrivals.map(|(index, arrival)| mixes(&report, index, arrival)).collect_view())
    };
    let contents = [live(diagrams), table(text::EQUILIBRIUM, move || Some(full_table(&*report.get()?)))];
    let to_solver =
        controls::link(OPEN_IN_SOLVER, Derived::new(move || Some(edgewise::handover::in_the_solver(&*report.get()?))));
    frame::card(text::EQUILIBRIUM, live(values), vec![about(text::TERMS), to_solver], contents.into_any())
}

/// What each side does on a street, once it has come that far.
fn mixes(report: &Report, index: usize, arrival: Arrival) -> AnyView {
    let street = &report.streets[index];
    let row = |who: Text, [first, second]: [Text; 2], share: f64, colour| {
        let parts = [
            Part { name: first.fill(&[]), share, ink: Ink::Named(colour) },
            Part { name: second.fill(&[]), share: 1.0 - share, ink: Ink::Named("hit") },
        ];
        view! { <span>{who.get()}</span> {shares(parts)} }.into_any()
    };
    let mut rows = Vec::new();
    if street.size == 0.0 {
        rows.push(hint(text::NO_BET));
    } else {
        rows.extend(arrival.bluff.map(|bluff| row(text::YOUR_LOSERS, [text::BLUFF, text::GIVE_UP], bluff, "stand")));
        rows.push(row(text::OPPONENT, [text::CALL, text::FOLD], street.call, "double"));
    }
    view! { <div class="ranges"><h3>{street_name(index)}</h3> {rows}</div> }.into_any()
}
