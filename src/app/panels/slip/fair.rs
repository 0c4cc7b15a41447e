//! Fair odds from a bookmaker's prices, and filling in a market with them.

use edgewise::foundation::Number;
use edgewise::foundation::link::{OddsFormat, Unit};
use edgewise::subjects::slip::{Fair, Market, Method, Pick, Prices, fields};
use leptos::prelude::*;

use super::Slip;
use super::markets::ways;
use crate::controls::{Control, hint, select};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::table::{Cell, Table, table};
use crate::text::{format, slip as text};

pub(super) fn card(slip: Slip) -> AnyView {
    let editor = Editor::current();
    let odds = move || editor.choice(&fields::ODDS);
    let shown = move || {
        let prices: Prices = editor.value(fields::PRICES)?.parse().ok()?;
        Some(prices.pays().map(|pays| format::entry(pays, Unit::Odds(odds()))).collect::<Vec<_>>().join("  "))
    };
    let prices = Control::text(text::PRICES, fields::PRICES, move || shown().unwrap_or_default())
        .respelled(move |typed| Ok(Prices::typed(typed, untrack(odds))?.to_string()));
    let contents = vec![
        prices.wide().view(),
        live(move || slip.read(|report| remarks(&report.fair))),
        table(text::FAIR_ODDS, move || slip.read(|report| chances(&report.fair, odds()))),
        filler(slip),
        hint(text::FILL_HINT),
    ];
    frame::card(text::FAIR_ODDS, ().into_any(), Vec::new(), contents.into_any())
}

fn remarks(fair: &Fair) -> Vec<AnyView> {
    let margin = format::short_percent(fair.margin);
    let mut remarks = vec![frame::note(match fair.arbitrage() {
        Some(gain) => text::ARBITRAGE.fill(&[&margin, &format::short_percent(gain)]),
        None if fair.margin == 0.0 => text::NO_MARGIN.into(),
        None => text::MARGIN.fill(&[&margin]),
    })];
    if !fair.holds(Method::Additive) {
        remarks.push(frame::note(text::ADDITIVE_FAILS.into()));
    }
    remarks
}

fn chances(fair: &Fair, odds: OddsFormat) -> Table {
    let mut head = vec![Cell::from(text::ODDS)];
    head.extend(Method::ALL.map(|method| Cell::from(text::method_name(method))));
    let mut rows = Vec::new();
    for (index, pays) in fair.prices.pays().enumerate() {
        let mut row = vec![format::entry(pays, Unit::Odds(odds)).into()];
        row.extend(Method::ALL.map(|method| chance_and_odds(fair.by(method)[index], odds)));
        rows.push(row);
    }
    Table { head, rows }
}

fn chance_and_odds(chance: f64, odds: OddsFormat) -> Cell {
    if chance < 0.0 {
        return text::BELOW_ZERO.into();
    }
    let pays = (1.0 - chance) / chance;
    let fair_odds = match odds {
        OddsFormat::Decimal => format::significant(pays + 1.0, 4),
        OddsFormat::Fractional if pays < 1.0 => format!("1/{}", format::significant(pays.recip(), 3)),
        OddsFormat::Fractional => format!("{}/1", format::significant(pays, 3)),
        OddsFormat::American if pays < 1.0 => format::fixed(-100.0 / pays, 0),
        OddsFormat::American => format::signed(format::fixed(100.0 * pays, 0)),
    };
    Cell { error: (chance > 1e-9).then_some(fair_odds), ..format::chance(chance).into() }
}

/// A list of the ways, and one of the markets that can take their chances.
fn filler(slip: Slip) -> AnyView {
    let way = RwSignal::new(Some(0usize));
    let fair = Derived::new(move || Some(slip.answer.last()?.report.fair.clone()));
    let method = move || Method::ALL[way.get().unwrap_or_default()];
    let targets = Derived::new(move || match fair.get() {
        Some(fair) if fair.holds(method()) => slip.markets.all.with(|all| targets(all, fair.prices.0.len())),
        _ => Vec::new(),
    });
    let names = move || {
        let count = slip.markets.all.with(Vec::len);
        let name = |index: usize| {
            if index == count { text::NEW_MARKET.into() } else { text::MARKET.fill(&[&(index + 1).to_string()]) }
        };
        targets.get().into_iter().map(name).collect()
    };
    let choose = move |choice: usize| {
        let fair = &slip.answer.current()?.report.fair;
        fill_in(slip, *targets.get().get(choice)?, &fair.prices, &fair.rounded(method())?);
        Some(())
    };
    let methods = || Method::ALL.map(|method| text::method_name(method).into()).into();
    ways(vec![
        select(text::METHOD_NAME, None, methods, move || way.get(), move |index| way.set(Some(index))),
        select(text::FILL_IN, Some(text::FILL_IN), names, || None, move |choice| _ = untrack(|| choose(choice))),
    ])
}

/// The markets with no more outcomes than there are prices, and the place for a new one if there is room.
fn targets(markets: &[Market], prices: usize) -> Vec<usize> {
    let fits = |index: &usize| match markets.get(*index) {
        Some(market) => market.correlation.is_none() && market.picks.len() <= prices,
        None => *index < fields::MOST_MARKETS,
    };
    (0..=markets.len()).filter(fits).collect()
}

fn fill_in(slip: Slip, index: usize, prices: &Prices, chances: &[Number]) {
    let is_new = index == slip.markets.all.with(Vec::len);
    slip.markets.adjust(&|all| {
        if is_new {
            all.push(Market::of(prices.0.iter().map(|price| Pick::back(Number::ZERO, *price)).collect()));
        }
        for (pick, chance) in all[index].picks.iter_mut().zip(chances) {
            pick.chance = *chance;
        }
    });
    let words = if is_new { text::WAS_ADDED } else { text::WAS_FILLED };
    slip.markets.editor.tell_of_loss(words.fill(&[&(index + 1).to_string()]));
}
