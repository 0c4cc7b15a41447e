//! The bets that are already placed on a market, a row for each.

use edgewise::Number;
use edgewise::slip::{Held, Market, fields};
use leptos::prelude::*;

use super::outcomes::blank;
use super::place::{MarketNumber, Place};
use super::{caption, sign};
use crate::controls::{Dial, select};
use crate::live::{Derived, live};
use crate::panels::betting::slip::{names, text};
use crate::term::term;
use crate::text::Text;

const STAKE: MarketNumber = MarketNumber {
    get: |market, row| Some(market.held.get(row)?.stake),
    set: |market, row, stake| {
        market.held[row].stake = stake;
        Some(())
    },
};
const PAYS: MarketNumber = MarketNumber {
    get: |market, row| Some(market.held.get(row)?.pays()),
    set: |market, row, pays| {
        market.held[row].price = pays.checked_add(Number::ONE)?;
        Some(())
    },
};

/// One on the first outcome, at its present odds.
pub(super) fn add(market: &mut Market) {
    let price = market.as_offered().map_or(Number::whole(2), |offered| offered.picks[0].price);
    market.held.push(Held { outcome: 0, stake: fields::STAKE.default, price, is_free: false });
}

pub(super) fn rows(place: Place) -> AnyView {
    let shape = Derived::new(move || place.read(|market| (market.held.len(), market.outcomes() > 1)));
    let grid = move |(count, has_choice): (usize, bool)| {
        let rows: Vec<_> = (0..count).flat_map(|index| row(Place { row: index, ..place }, has_choice)).collect();
        view! { <div class="rows held" class:named=has_choice>{headings(has_choice)} {rows}</div> }
    };
    live(move || shape.get().filter(|(count, _)| *count > 0).map(|shape| untrack(|| grid(shape))))
}

fn headings(has_choice: bool) -> Vec<AnyView> {
    let plain = |words: Text| caption("", words.into());
    let mut headings = vec![view! { <b>{term(text::HELD, text::HELD_MEANING)}</b> }.into_any()];
    headings.extend(has_choice.then(|| plain(text::HELD_ON)));
    headings.extend([plain(text::AT_RISK), plain(text::ODDS), blank(), blank()]);
    headings
}

fn row(place: Place, has_choice: bool) -> Vec<AnyView> {
    let code = move || format!("{}{}", names::letter(place.market), place.row + 1);
    let label = move |title: Text| Derived::new(move || text::OF_HELD.fill(&[title.get(), &code()]));
    let held = move || place.read(|market| market.held.get(place.row).copied())?;
    let outcome = move || {
        let markets = place.slip.markets.all;
        select(
            label(text::HELD_ON),
            None,
            move || 0..place.read(Market::outcomes).unwrap_or_default(),
            move |outcome| markets.with(|all| names::of_bet(all, place.market, outcome)),
            move || Some(held()?.outcome),
            move |outcome| place.adjust(&|market| market.held[place.row].outcome = outcome),
        )
    };
    let kind = select(
        label(text::HELD_KIND),
        None,
        || [false, true],
        |is_free| if is_free { text::FREE } else { text::PAID },
        move || Some(held()?.is_free),
        move |is_free| place.adjust(&|market| market.held[place.row].is_free = is_free),
    );
    let remove = move || {
        place.adjust(&|market| _ = market.held.remove(place.row));
        place.slip.markets.editor.tell_of_loss(text::HELD_WAS_REMOVED);
    };
    let mut cells = Vec::from_iter(has_choice.then(outcome));
    cells.extend([
        place.control(label(text::AT_RISK), Dial::from(fields::STAKE).into(), STAKE).view(),
        place.odds_box(label(text::ODDS), fields::HELD, PAYS),
        kind,
        sign("×", Derived::new(move || text::REMOVE_HELD.fill(&[&code()])), true, Box::new(remove)),
    ]);
    cells
}
