//! Fair odds from a bookmaker's prices, and filling in a market with them.

use edgewise::Number;
use edgewise::link::OddsFormat;
use edgewise::slip::{Fair, Market, Method, Pick, Prices, fields};
use edgewise_headless::figure::Chance;
use edgewise_headless::format;
use leptos::prelude::*;

use super::markets::ways;
use super::{Slip, figures, names, text};
use crate::controls::{Control, hint, select};
use crate::data_table::{Cell, DataTable, table};
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::text::Text;

pub(super) fn card(slip: Slip) -> AnyView {
    let contents = vec![
        prices_box(slip, text::PRICES),
        live(move || slip.read(|report| remarks(&report.fair))),
        table(text::FAIR_ODDS, move || slip.read(|report| chances(&report.fair, slip.odds()))),
        filler(slip),
        hint(text::FILL_HINT),
    ];
    frame::card(text::FAIR_ODDS, ().into_any(), Vec::new(), contents.into_any())
}

pub(super) fn prices_box(slip: Slip, label: Text) -> AnyView {
    let shown = move || Some(figures::prices(&slip.markets.editor.value(fields::PRICES)?.parse().ok()?, slip.odds()));
    let respell = move |typed: &str| Ok(Prices::typed(typed, untrack(|| slip.odds()))?.to_string());
    Control::text(label, fields::PRICES, move || shown().unwrap_or_default()).respelled(respell).wide().view()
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

fn chances(fair: &Fair, odds: OddsFormat) -> DataTable {
    let mut head = vec![Cell::from(text::ODDS)];
    head.extend(Method::ALL.map(|method| Cell::from(text::method_name(method))));
    let mut rows = Vec::new();
    for (index, pays) in fair.prices.pays().enumerate() {
        let mut row = vec![figures::odds(pays, odds).into()];
        row.extend(Method::ALL.map(|method| chance_and_odds(fair.by(method)[index], odds)));
        rows.push(row);
    }
    DataTable { head, rows }
}

fn chance_and_odds(chance: f64, odds: OddsFormat) -> Cell {
    if chance < 0.0 {
        return text::BELOW_ZERO.into();
    }
    let fair_odds = figures::near_odds(chance.recip(), odds, 4);
    Cell::from(Chance::exact(chance)).with_remark((chance > 1e-9).then_some(fair_odds))
}

/// Where fair chances can go.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    /// A market with an outcome for each price, in order.
    Market(usize),
    /// One outcome of a market that has fewer, and the price that it is.
    Outcome {
        market: usize,
        outcome: usize,
        price: usize,
    },
    NewMarket,
}

/// A list of the ways, and one of the places that can take their chances.
fn filler(slip: Slip) -> AnyView {
    let method = RwSignal::new(Method::ALL[0]);
    let fair = Derived::new(move || Some(slip.answer.last()?.report.fair.clone()));

    let targets = Derived::new(move || match fair.get() {
        Some(fair) if fair.holds(method.get()) => slip.markets.all.with(|all| targets(all, &fair.prices)),
        _ => Vec::new(),
    });
    let name = move |target| fair.get().and_then(|fair| name(slip, target, &fair.prices)).unwrap_or_default();
    let fill = move |target| {
        let Some(answer) = slip.answer.current() else { return };
        let fair = &answer.report.fair;
        if let Some(chances) = fair.rounded(method.get()) {
            fill_in(slip, target, &fair.prices, &chances);
        }
    };
    let set_method = move |chosen| method.set(chosen);
    ways(vec![
        select(text::METHOD_NAME, None, || Method::ALL, text::method_name, move || Some(method.get()), set_method),
        select(text::FILL_IN, Some(text::FILL_IN), targets.live(), name, || None, fill),
    ])
}

fn targets(markets: &[Market], Prices(prices): &Prices) -> Vec<Target> {
    /// Each outcome is offered this many prices, the nearest first.
    const MOST_OFFERED: usize = 3;
    let mut targets = Vec::new();
    for (market, Market { picks, correlation, is_parlay, .. }) in markets.iter().enumerate() {
        let nearest_first = |pick: &Pick| {
            let distance = |price: &usize| (prices[*price].to_f64() / pick.price.to_f64()).ln().abs();
            let mut order: Vec<_> = (0..prices.len()).collect();
            order.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
            order
        };
        if picks.len() == prices.len() && correlation.is_none() && !is_parlay {
            targets.push(Target::Market(market));
            continue;
        }
        for (outcome, pick) in picks.iter().enumerate().filter(|_| picks.len() <= prices.len()) {
            let offered = nearest_first(pick).into_iter().take(MOST_OFFERED);
            targets.extend(offered.map(|price| Target::Outcome { market, outcome, price }));
        }
    }
    targets.extend((markets.len() < fields::MOST_MARKETS).then_some(Target::NewMarket));
    targets
}

fn name(slip: Slip, target: Target, prices: &Prices) -> Option<String> {
    let odds = |pays| figures::odds(pays, slip.odds());
    Some(match target {
        Target::Market(market) => text::MARKET
            .fill(&[&slip.markets.all.with(|all| all.get(market).map(|_| names::of_market(all, market)))?]),
        Target::Outcome { market, outcome, price } => {
            let own = slip.markets.all.with(|all| all.get(market).cloned())?;
            let bet = names::of_pick(&own, market, outcome);
            text::AS_OUTCOME.fill(&[&bet, &odds(own.picks.get(outcome)?.pays()), &odds(prices.pays().nth(price)?)])
        }
        Target::NewMarket => text::NEW_MARKET.into(),
    })
}

fn fill_in(slip: Slip, target: Target, prices: &Prices, chances: &[Number]) {
    let count = slip.markets.all.with(Vec::len);
    slip.markets.adjust(&|all| match target {
        Target::Market(market) => {
            for (pick, chance) in all[market].picks.iter_mut().zip(chances) {
                pick.chance = *chance;
            }
        }
        Target::Outcome { market, outcome, price } => all[market].picks[outcome].chance = chances[price],
        Target::NewMarket => {
            all.push(Market::of(
                chances.iter().zip(&prices.0).map(|(chance, price)| Pick::back(*chance, *price)).collect(),
            ));
        }
    });
    slip.markets.editor.tell_of_loss(match target {
        Target::Market(market) | Target::Outcome { market, .. } => text::WAS_FILLED.fill(&[&names::letter(market)]),
        Target::NewMarket => text::WAS_ADDED.fill(&[&names::letter(count)]),
    });
}
