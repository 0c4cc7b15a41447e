//! Dealt hands, closing in on the exact bust chances.

use edgewise::blackjack::{Agreement, DealerReport, SimulatedDealer};
use edgewise::stats::{Estimate, Share};
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Dealer, up_cards};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::{live, live_if};
use crate::panels::blackjack::rules::simulation_controls;
use crate::panels::blackjack::text;
use crate::panels::frame;
use crate::text::{Shown, common};

pub fn view(dealer: Dealer) -> AnyView {
    let compared = move || {
        let simulated = dealer.simulation.get()?;
        let exact = dealer.tables.get()?;
        (simulated.input.rules() == exact.input.rules()).then(|| compare(&simulated.report, &exact.report))
    };
    let plot = move || Some(gaps(&compared()?));
    let overall = move || {
        let DataTable { head, mut rows } = plot()?.table;
        Some(DataTable { head, rows: vec![rows.pop()?] })
    };

    let results = move || {
        let note = live(move || Some(frame::note(coverage(&compared()?))));
        [table(text::SIMULATION, overall), note, chart(text::CONVERGENCE, plot)].into_any()
    };
    [simulation_controls(), live_if(move || dealer.simulation.get().is_some(), results)].into_any()
}

/// The bust chance of one up-card, or of them all.
struct Compared {
    name: String,
    seen: Share,
    exact: f64,
}

/// The overall chance comes last. An up-card that never came is left out.
fn compare(simulated: &SimulatedDealer, exact: &DealerReport) -> Vec<Compared> {
    let mut rows = Vec::new();
    for (up, finals) in up_cards(exact) {
        rows.push(Compared { name: up.to_string(), seen: simulated.upcards[up].bust(), exact: finals.bust() });
    }
    rows.push(Compared { name: text::OVERALL.fill(&[]), seen: simulated.overall.bust(), exact: exact.overall.bust() });
    rows.retain(|row| row.seen.trials > 0);
    rows
}

fn coverage(rows: &[Compared]) -> String {
    let is_covered = |row: &&Compared| {
        let seen = Estimate { value: row.seen.value(), error: Some(row.seen.error()) };
        Agreement::of(seen, row.exact) == Agreement::Covers
    };
    let covered = rows.iter().filter(is_covered).count();
    let finding = text::BARS_COVER.fill(&[&covered.to_string(), &rows.len().to_string()]);
    [text::ERROR_MEANS.fill(&[]), finding].join(common::BETWEEN_SENTENCES.get())
}

fn gaps(rows: &[Compared]) -> Plot {
    let mut whiskers = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let gap = 100.0 * (row.seen.value() - row.exact);
        let error = 100.0 * row.seen.error();
        whiskers.push([place as f64, gap - error, gap + error]);
    }
    let x = Axis::categories(text::UP_CARD.get(), rows.iter().map(|row| row.name.clone()));
    let row = |Compared { name, seen, exact }: &Compared| {
        vec![
            name.clone().into(),
            format::count(seen.trials).into(),
            Chance::seen(*seen).into(),
            format::percent(*exact, 4).into(),
        ]
    };
    Plot {
        y: Axis::around(
            text::GAP_IN_POINTS.get(),
            whiskers.iter().flat_map(|&[_, low, high]| [low, high, -low, -high]),
            |gap| Figure::significant(gap, 3).signed().in_digits(),
        ),
        stops: whiskers.iter().map(|whisker| whisker[0]).collect(),
        table: DataTable {
            head: [text::UP_CARD, text::HANDS_DEALT, text::SIMULATED, text::EXACT].map(Cell::from).into(),
            rows: rows.iter().map(row).collect(),
        },
        marks: vec![
            Mark::Guide { from: [x.range[0], 0.0], to: [x.range[1], 0.0] },
            Mark::Dots {
                points: whiskers.iter().map(|&[place, low, high]| [place, (low + high) / 2.0]).collect(),
                ink: Ink::Series(3),
            },
            Mark::Whiskers { points: whiskers, ink: Ink::Series(3) },
        ],
        x,
    }
}
