//! A market's outcomes, or a parlay's legs, a row for each.

use edgewise::Number;
use edgewise::slip::{Market, Side, fields};
use leptos::prelude::*;

use super::place::{MarketNumber, Place};
use super::{caption, is_pair, sign};
use crate::controls::{Dial, select};
use crate::live::{Derived, live};
use crate::panels::betting::race::text as race;
use crate::panels::betting::slip::{figures, names, text};
use crate::term::term;
use crate::text::{Shown, Text};

const CHANCE: MarketNumber = MarketNumber {
    get: |market, outcome| Some(market.picks.get(outcome)?.chance),
    set: |market, outcome, chance| {
        market.picks[outcome].chance = chance;
        Some(())
    },
};
const PAYS: MarketNumber = MarketNumber {
    get: |market, outcome| Some(market.picks.get(outcome)?.pays()),
    set: |market, outcome, pays| {
        market.picks[outcome].price = pays.checked_add(Number::ONE)?;
        Some(())
    },
};

/// All that decides which boxes there are.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    rows: usize,
    /// A single goes by its market's name.
    has_names: bool,
    is_parlay: bool,
    can_remove: bool,
}

impl Shape {
    fn of(market: &Market) -> Self {
        let (rows, is_parlay) = (market.picks.len(), market.is_parlay);
        let fewest = if is_parlay || is_pair(market) { 2 } else { 1 };
        Self { rows, has_names: rows > 1 || !market.outcome_name(0).is_empty(), is_parlay, can_remove: rows > fewest }
    }
}

pub(super) fn rows(place: Place) -> AnyView {
    let shape = Derived::new(move || place.read(Shape::of));
    let grid = move |shape: Shape| {
        let rows: Vec<_> = (0..shape.rows).flat_map(|index| row(Place { row: index, ..place }, shape)).collect();
        let parlay_stake = shape.is_parlay.then(|| stake(place));
        view! { <div class="rows" class:named=shape.has_names>{headings(place, shape)} {rows} {parlay_stake}</div> }
    };
    live(move || shape.get().map(|shape| untrack(|| grid(shape))))
}

/// Only the first market's explain themselves, to spare the keyboard a stop in every other.
fn headings(place: Place, shape: Shape) -> Vec<AnyView> {
    let plain = |words: Text| caption("", words.into());
    let explained = |words: Text, meaning: Text| if place.market == 0 { term(words, meaning) } else { plain(words) };
    let mut headings =
        Vec::from_iter(shape.has_names.then(|| plain(if shape.is_parlay { text::LEG } else { text::NAME })));
    headings.extend([
        explained(race::CHANCE, text::CHANCE_MEANING),
        explained(text::ODDS, text::ODDS_MEANING),
        if shape.is_parlay { blank() } else { explained(text::SIDE, text::SIDE_MEANING) },
        blank(),
    ]);
    headings
}

pub(super) fn blank() -> AnyView {
    view! { <span /> }.into_any()
}

/// The boxes' labels are only read out.
fn row(place: Place, shape: Shape) -> Vec<AnyView> {
    let code = move || names::code(place.market, place.row, shape.rows);
    let label = move |title: Text| Derived::new(move || format!("{} {}", title.get(), code()));
    let remove = move || {
        let name = place.read(|market| names::of_pick(market, place.market, place.row));
        place.adjust(&|market| market.remove(place.row));
        let name = text::OUTCOME.fill(&[&name.unwrap_or_default()]);
        place.slip.markets.editor.tell_of_loss(text::WAS_REMOVED.fill(&[&name]));
    };
    let remover = Derived::new(move || text::REMOVE_OUTCOME.fill(&[&code()]));
    let mut cells =
        Vec::from_iter(shape.has_names.then(|| place.name_box(Some(place.row), label(text::NAME), code().into())));
    cells.extend([
        place.control(label(race::CHANCE), Dial::from(fields::CHANCE).into(), CHANCE).view(),
        place.odds_box(label(text::ODDS), fields::PAYS.key, PAYS),
        if shape.is_parlay { blank() } else { side(place) },
        sign("×", remover, shape.can_remove, Box::new(remove)),
    ]);
    cells.extend((!shape.is_parlay).then(|| stake(place)));
    cells
}

fn side(place: Place) -> AnyView {
    select(
        text::SIDE,
        None,
        || [Side::Back, Side::Lay],
        |side| if side == Side::Lay { text::LAY } else { text::BACK },
        move || place.read(|market| Some(market.picks.get(place.row)?.side))?,
        move |side| place.adjust(&|market| market.picks[place.row].side = side),
    )
}

/// The stake, under the bet that it is for.
fn stake(place: Place) -> AnyView {
    caption("stake", Derived::new(move || advice(place).unwrap_or_default()))
}

fn advice(place: Place) -> Option<String> {
    if place.slip.markets.editor.problem().is_some() {
        return None;
    }
    let report = &place.slip.answer.get()?.report;
    let line = report.markets.get(place.market)?.get(place.row).filter(|line| line.stake > 0.0)?;
    let stake = figures::round_stake(report, line.stake).in_digits();
    Some(match line.backer_stake() {
        Some(backed) => text::LAY_THIS.fill(&[&figures::stake(report, backed).in_digits(), &stake]),
        None => text::BET_THIS.fill(&[&stake]),
    })
}
