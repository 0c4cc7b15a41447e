//! The editor of the markets.

mod held;
mod outcomes;
mod place;

use edgewise::Number;
use edgewise::link::{Field, Link, Unit};
use edgewise::slip::{Market, Pick, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use self::place::{MarketNumber, Place};
use super::{Slip, names, parlay, text};
use crate::controls::{Control, Dial, button};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::term::about;
use crate::text::Text;

// What is added has no edge, so it changes no stake until it is filled in.
const EVENS: Pick = Pick::back(Number::new(1, 2), Number::whole(2));
const ONE_OF_THREE: Pick = Pick::back(Number::new(3, 10), Number::whole(3));
const OUTSIDER: Pick = Pick::back(Number::ZERO, Number::whole(10));
const USUAL_COMMISSION: Number = Number::new(1, 50);
/// Boxes for more outcomes than this would take seconds to draw, so the larger markets then wait to be opened.
const MOST_DRAWN: usize = 120;

/// The markets as the link has them, even if their chances cannot be.
#[derive(Clone, Copy)]
pub(super) struct Markets {
    pub editor: Editor,
    pub all: Derived<Vec<Market>>,
}

impl Markets {
    pub fn follow() -> Self {
        let editor = Editor::current();
        Self { editor, all: Derived::new(move || Market::all_in(&editor.link())) }
    }

    /// For a change from a button, which cannot be refused.
    pub fn adjust(self, change: &dyn Fn(&mut Vec<Market>)) {
        self.editor.adjust(|link| self.write(link, change));
    }

    fn write(self, link: &mut Link, change: &dyn Fn(&mut Vec<Market>)) {
        let mut all = self.all.get_untracked();
        change(&mut all);
        Market::write_all(&all, link);
    }

    fn count(self, in_each: fn(&Market) -> usize) -> usize {
        self.all.with(|all| all.iter().map(in_each).sum())
    }
}

const COMMISSION: MarketNumber = MarketNumber {
    get: |market, _| Some(market.commission),
    set: |market, _, commission| {
        market.commission = commission;
        Some(())
    },
};
const CORRELATION: MarketNumber = MarketNumber {
    get: |market, _| market.correlation,
    set: |market, _, correlation| {
        market.correlation = Some(correlation);
        Some(())
    },
};

pub(super) fn editor(slip: Slip) -> [AnyView; 2] {
    let markets = slip.markets;
    let count = Derived::new(move || markets.all.with(Vec::len));
    let list = move || {
        let count = count.get();
        untrack(|| (0..count).map(|index| market(Place { slip, market: index, row: 0 }, count)).collect::<Vec<_>>())
    };
    let adders = move || {
        let adder =
            |label: Text, market: Market| button(label, move || markets.adjust(&|all| all.push(market.clone())));
        ways(vec![
            adder(text::ADD_SINGLE, Market::of(vec![EVENS])),
            adder(text::ADD_MATCH, Market::of(vec![ONE_OF_THREE; 3])),
            adder(text::ADD_PAIR, Market { correlation: Some(Number::ZERO), ..Market::of(vec![EVENS; 2]) }),
            adder(text::ADD_PARLAY, Market { is_parlay: true, ..Market::of(vec![EVENS; 2]) }),
            about(text::MARKETS_HINT),
        ])
    };
    [live(list), live_if(move || count.get() < fields::MOST_MARKETS, adders)]
}

pub(super) fn ways(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="ways">{buttons}</div> }.into_any()
}

fn market(place: Place, markets: usize) -> AnyView {
    let kind = Derived::new(move || place.read(text::market_kind).unwrap_or(text::SINGLE_KIND));
    let label = move || format!("{}: {}", names::letter(place.market), kind.get().get());
    let was_opened = RwSignal::new(false);
    let is_folded = Derived::new(move || {
        let is_large = place.holds(|market| market.picks.len() > MOST_DRAWN / fields::MOST_MARKETS);
        !was_opened.get() && is_large && place.slip.markets.count(|market| market.picks.len()) > MOST_DRAWN
    });
    let contents = move || vec![outcomes::rows(place), held::rows(place), extras(place, was_opened)].into_any();
    let opener = move || ways(vec![button(text::SHOW_OUTCOMES, move || was_opened.set(true))]);
    view! {
        <div class="market" role="group" aria-label=label>
            <header>{header(place, kind, markets)}</header>
            {live_if(is_folded.live(), opener)}
            {live_if(move || !is_folded.get(), contents)}
        </div>
    }
    .into_any()
}

fn header(place: Place, kind: Derived<Text>, count: usize) -> [AnyView; 4] {
    let Place { slip: Slip { markets, .. }, market, .. } = place;
    let about_it = move |words: Text| Derived::new(move || words.fill(&[&names::letter(market)]));
    let move_up = move || markets.adjust(&|all| all.swap(market - 1, market));
    let remove = move || {
        let name = markets.all.with(|all| names::of_market(all, market));
        markets.adjust(&|all| _ = all.remove(market));
        markets.editor.tell_of_loss(text::WAS_REMOVED.fill(&[&text::MARKET.fill(&[&name])]));
    };
    [
        caption("", names::letter(market).into()),
        place.name_box(
            None,
            about_it(text::NAME_OF_MARKET),
            Derived::new(move || text::NAME_WANTED.fill(&[kind.get().get()])),
        ),
        sign("↑", about_it(text::MOVE_UP), market > 0, Box::new(move_up)),
        sign("×", about_it(text::REMOVE_MARKET), count > 1, Box::new(remove)),
    ]
}

fn is_pair(market: &Market) -> bool {
    market.correlation.is_some()
}

/// The boxes for the market as a whole, and the buttons that add to it.
fn extras(place: Place, was_opened: RwSignal<bool>) -> AnyView {
    let is_parlay = move || place.holds(|market| market.is_parlay);
    let has_commission = move || place.holds(|market| market.commission != Number::ZERO);
    let has_room = move || place.holds(|market| !is_pair(market) && market.picks.len() < fields::MOST_OUTCOMES);
    let can_hold = move || place.slip.markets.count(|market| market.held.len()) < fields::MOST_HELD;
    let correlation = move || {
        let control = setting(place, text::CORRELATION, fields::CORRELATION, CORRELATION, format::exact);
        control.explained(text::CORRELATION_MEANING).view()
    };
    let commission = move || {
        let control = setting(place, text::COMMISSION, fields::COMMISSION, COMMISSION, percentage);
        control.explained(text::COMMISSION_MEANING).view()
    };
    let fair_odds = move || {
        let words = move || place.read(|market| parlay::at_own_chances(&market.picks, place.slip.odds()));
        view! { <p class="hint">{live(words)}</p> }.into_any()
    };
    let adder = move |label: Text, pick: Pick| {
        button(label, move || {
            was_opened.set(true);
            place.adjust(&|market| market.picks.push(pick));
        })
    };
    let add_commission = move || place.adjust(&|market| market.commission = USUAL_COMMISSION);
    vec![
        live_if(is_parlay, fair_odds),
        live_if(move || place.holds(is_pair), correlation),
        live_if(has_commission, commission),
        ways(vec![
            live_if(move || has_room() && !is_parlay(), move || adder(text::ADD_OUTCOME, OUTSIDER)),
            live_if(move || has_room() && is_parlay(), move || adder(text::ADD_LEG, EVENS)),
            live_if(can_hold, move || button(text::ADD_HELD, move || place.adjust(&held::add))),
            live_if(move || !has_commission(), move || button(text::ADD_COMMISSION, add_commission)),
        ]),
    ]
    .into_any()
}

fn percentage(share: Number) -> String {
    format::entry(share, Unit::Percent)
}

fn setting(place: Place, label: Text, field: Field, part: MarketNumber, word: fn(Number) -> String) -> Control {
    let shown = Derived::new(move || place.number(part).map(word).unwrap_or_default());
    place.control(label.into(), Dial::from(field).into(), part).shown_as(shown)
}

fn caption(class: &'static str, words: Derived<String>) -> AnyView {
    view! { <span class=class>{words.live()}</span> }.into_any()
}

/// A button that is one sign. Where its job cannot be done, it only keeps its place.
fn sign(sign: &'static str, label: Derived<String>, is_enabled: bool, act: Box<dyn Fn()>) -> AnyView {
    view! { <button class="plain" aria-label=label.live() disabled=!is_enabled on:click=move |_| untrack(&act)>{sign}</button> }
        .into_any()
}
