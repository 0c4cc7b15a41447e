//! The editor of the markets.

use edgewise::Number;
use edgewise::link::{Fault, Field, Link, Unit};
use edgewise::slip::{Market, Pick, Side, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Slip;
use super::text::{self, amount, round_amount};
use crate::controls::{Control, Dial, button, select};
use crate::editor::{Editor, Refusal};
use crate::live::{Derived, live, live_if};
use crate::panels::betting::race::text as race;
use crate::term::{about, term};
use crate::text::{Shown, Text};

// What is added has no edge, so it changes no stake until it is filled in.
const EVENS: Pick = Pick::back(Number::new(1, 2), Number::whole(2));
const ONE_OF_THREE: Pick = Pick::back(Number::new(3, 10), Number::whole(3));
const OUTSIDER: Pick = Pick::back(Number::ZERO, Number::whole(10));
const USUAL_COMMISSION: Number = Number::new(1, 50);

/// The markets as the link has them, even if their chances cannot be.
#[derive(Clone, Copy)]
pub(super) struct Markets {
    pub editor: Editor,
    pub all: Derived<Vec<Market>>,
}

pub fn of(link: &Link) -> Vec<Market> {
    link.all(fields::MARKETS).iter().filter_map(|text| text.parse().ok()).collect()
}

impl Markets {
    pub fn follow() -> Self {
        let editor = Editor::current();
        Self { editor, all: Derived::new(move || of(&editor.link())) }
    }

    /// For a change from a button, which cannot be refused.
    pub fn adjust(self, change: &dyn Fn(&mut Vec<Market>)) {
        self.editor.adjust(|link| self.write(link, change));
    }

    fn write(self, link: &mut Link, change: &dyn Fn(&mut Vec<Market>)) {
        let mut all = self.all.get_untracked();
        change(&mut all);
        link.set_all(fields::MARKETS, all);
    }
}

/// One market and one of its outcomes, by their indices. Either may have just been removed.
#[derive(Clone, Copy)]
struct OutcomePlace {
    slip: Slip,
    market: usize,
    outcome: usize,
}

/// A number in a market: how to read it, and how to write it. Each takes the outcome's index.
#[derive(Clone, Copy)]
struct MarketNumber {
    get: fn(&Market, usize) -> Number,
    set: fn(&mut Market, usize, Number) -> Option<()>,
}

const CHANCE: MarketNumber = MarketNumber {
    get: |market, outcome| market.picks[outcome].chance,
    set: |market, outcome, chance| {
        market.picks[outcome].chance = chance;
        Some(())
    },
};
const PAYS: MarketNumber = MarketNumber {
    get: |market, outcome| market.picks[outcome].pays(),
    set: |market, outcome, pays| {
        market.picks[outcome].price = pays.checked_add(Number::ONE)?;
        Some(())
    },
};
const COMMISSION: MarketNumber = MarketNumber {
    get: |market, _| market.commission,
    set: |market, _, commission| {
        market.commission = commission;
        Some(())
    },
};
const CORRELATION: MarketNumber = MarketNumber {
    get: |market, _| market.correlation.unwrap_or(Number::ZERO),
    set: |market, _, correlation| {
        market.correlation = Some(correlation);
        Some(())
    },
};

impl OutcomePlace {
    fn read<T>(self, read: impl FnOnce(&Market) -> T) -> Option<T> {
        self.slip.markets.all.with(|all| all.get(self.market).filter(|market| self.is_in(market)).map(read))
    }

    fn is_in(self, market: &Market) -> bool {
        self.outcome < market.picks.len()
    }

    fn holds(self, test: fn(&Market) -> bool) -> bool {
        self.read(test).unwrap_or_default()
    }

    fn adjust(self, change: &dyn Fn(&mut Market)) {
        self.slip.markets.adjust(&|all| {
            if let Some(market) = all.get_mut(self.market).filter(|market| self.is_in(market)) {
                change(market);
            }
        });
    }

    fn name(self) -> String {
        let outcomes = self.read(|market| market.picks.len()).unwrap_or_default();
        text::bet_name(self.market, self.outcome, outcomes)
    }

    fn control(self, label: Derived<String>, dial: Derived<Dial>, part: MarketNumber) -> Control {
        let markets = self.slip.markets;
        let value = Derived::new(move || self.read(|market| (part.get)(market, self.outcome)).unwrap_or(Number::ONE));
        let set = move |value| -> Result<(), Refusal> {
            let Some(mut market) = untrack(|| self.read(Market::clone)) else { return Ok(()) };
            (part.set)(&mut market, self.outcome, value).ok_or(Fault::TooPrecise)?;
            markets.editor.edit(|link| markets.write(link, &|all| all[self.market] = market.clone()))
        };
        Control::settable(label, dial, value, Callback::new(set))
    }

    /// A box in the outcome's row, whose label is only read out.
    fn cell(self, title: Text, dial: Derived<Dial>, part: MarketNumber) -> AnyView {
        self.control(Derived::new(move || format!("{} {}", title.get(), self.name())), dial, part).view()
    }
}

pub(super) fn editor(slip: Slip) -> [AnyView; 2] {
    let markets = slip.markets;
    let count = Derived::new(move || markets.all.with(Vec::len));
    let list = move || {
        let count = count.get();
        untrack(|| {
            (0..count).map(|index| market(OutcomePlace { slip, market: index, outcome: 0 }, count)).collect::<Vec<_>>()
        })
    };
    let adders = move || {
        let adder =
            |label: Text, market: Market| button(label, move || markets.adjust(&|all| all.push(market.clone())));
        ways(vec![
            adder(text::ADD_SINGLE, Market::of(vec![EVENS])),
            adder(text::ADD_MATCH, Market::of(vec![ONE_OF_THREE; 3])),
            adder(text::ADD_PAIR, Market { correlation: Some(Number::ZERO), ..Market::of(vec![EVENS; 2]) }),
            about(text::MARKETS_HINT),
        ])
    };
    [live(list), live_if(move || count.get() < fields::MOST_MARKETS, adders)]
}

pub(super) fn ways(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="ways">{buttons}</div> }.into_any()
}

fn market(place: OutcomePlace, markets: usize) -> AnyView {
    let letter = move || text::letter(place.market);
    let name =
        Derived::new(move || place.read(|market| text::market_name(market).fill(&[&letter()])).unwrap_or_default());
    let remove = move || {
        place.slip.markets.adjust(&|all| _ = all.remove(place.market));
        place.slip.markets.editor.tell_of_loss(text::WAS_REMOVED.fill(&[&text::MARKET.fill(&[&letter()])]));
    };
    let remover = cross(Derived::new(move || text::REMOVE_MARKET.fill(&[&letter()])), markets > 1, Box::new(remove));
    view! {
        <div class="market" role="group" aria-label=name.live()>
            <header>{caption("", name)} {remover}</header>
            <div class="rows">{headings(place.market == 0)} {rows(place)}</div>
            {extras(place)}
        </div>
    }
    .into_any()
}

/// Only the first market's explain themselves, to spare the keyboard a stop in every other.
fn headings(are_explained: bool) -> [AnyView; 5] {
    let plain = |words: Text| caption("", words.into());
    let explained = |words: Text, meaning: Text| if are_explained { term(words, meaning) } else { plain(words) };
    [
        plain(Text::same("")),
        explained(race::CHANCE, text::CHANCE_MEANING),
        plain(text::ODDS),
        explained(text::SIDE, text::SIDE_MEANING),
        plain(Text::same("")),
    ]
}

fn rows(place: OutcomePlace) -> AnyView {
    let count = Derived::new(move || place.read(|market| market.picks.len()).unwrap_or_default());
    let is_fixed = Derived::new(move || place.holds(is_pair));
    live(move || {
        let count = count.get();
        let can_remove = count > 1 && !is_fixed.get();
        untrack(|| {
            (0..count).flat_map(|outcome| row(OutcomePlace { outcome, ..place }, can_remove)).collect::<Vec<_>>()
        })
    })
}

fn is_pair(market: &Market) -> bool {
    market.correlation.is_some()
}

/// The boxes for the market as a whole, and the buttons that add to it.
fn extras(place: OutcomePlace) -> Vec<AnyView> {
    let has_commission = move || place.holds(|market| market.commission != Number::ZERO);
    let has_room = move || place.holds(|market| !is_pair(market) && market.picks.len() < fields::MOST_OUTCOMES);
    let correlation = move || {
        let control = setting(place, text::CORRELATION, fields::CORRELATION, CORRELATION, format::exact);
        control.explained(text::CORRELATION_MEANING).view()
    };
    let commission = move || {
        let control = setting(place, text::COMMISSION, fields::COMMISSION, COMMISSION, percentage);
        control.explained(text::COMMISSION_MEANING).view()
    };
    let add_outcome = move || place.adjust(&|market| market.picks.push(OUTSIDER));
    let add_commission = move || place.adjust(&|market| market.commission = USUAL_COMMISSION);
    vec![
        live_if(move || place.holds(is_pair), correlation),
        live_if(has_commission, commission),
        ways(vec![
            live_if(has_room, move || button(text::ADD_OUTCOME, add_outcome)),
            live_if(move || !has_commission(), move || button(text::ADD_COMMISSION, add_commission)),
        ]),
    ]
}

fn percentage(share: Number) -> String {
    format::entry(share, Unit::Percent)
}

fn setting(place: OutcomePlace, label: Text, field: Field, part: MarketNumber, word: fn(Number) -> String) -> Control {
    let shown = Derived::new(move || place.read(|market| word((part.get)(market, 0))).unwrap_or_default());
    place.control(label.into(), Dial::from(field).into(), part).shown_as(shown)
}

fn row(place: OutcomePlace, can_remove: bool) -> [AnyView; 6] {
    let editor = place.slip.markets.editor;
    let odds = Derived::new(move || fields::PAYS.with_unit(Unit::Odds(editor.choice(&fields::ODDS))).into());
    let side = select(
        text::SIDE,
        None,
        || [Side::Back, Side::Lay],
        |side| if side == Side::Lay { text::LAY } else { text::BACK },
        move || place.read(|market| market.picks[place.outcome].side),
        move |side| place.adjust(&|market| market.picks[place.outcome].side = side),
    );
    let remove = move || {
        let name = text::OUTCOME.fill(&[&place.name()]);
        place.adjust(&|market| _ = market.picks.remove(place.outcome));
        editor.tell_of_loss(text::WAS_REMOVED.fill(&[&name]));
    };
    [
        caption("", Derived::new(move || place.name())),
        place.cell(race::CHANCE, Dial::from(fields::CHANCE).into(), CHANCE),
        place.cell(text::ODDS, odds, PAYS),
        side,
        cross(Derived::new(move || text::REMOVE_OUTCOME.fill(&[&place.name()])), can_remove, Box::new(remove)),
        caption("stake", Derived::new(move || advice(place).unwrap_or_default())),
    ]
}

/// The stake, under the bet that it is for.
fn advice(place: OutcomePlace) -> Option<String> {
    if place.slip.markets.editor.problem().is_some() {
        return None;
    }
    let report = &place.slip.answer.get()?.report;
    let line = report.markets.get(place.market)?.get(place.outcome).filter(|line| line.stake > 0.0)?;
    let stake = round_amount(report, line.stake).in_digits();
    Some(match line.backer_stake() {
        Some(backed) => text::LAY_THIS.fill(&[&amount(report, backed).in_digits(), &stake]),
        None => text::BET_THIS.fill(&[&stake]),
    })
}

fn caption(class: &'static str, words: Derived<String>) -> AnyView {
    view! { <span class=class>{words.live()}</span> }.into_any()
}

/// A button that removes something. Where that cannot be done, it only keeps its place.
fn cross(label: Derived<String>, is_enabled: bool, remove: Box<dyn Fn()>) -> AnyView {
    view! { <button class="plain" aria-label=label.live() disabled=!is_enabled on:click=move |_| untrack(&remove)>"×"</button> }
        .into_any()
}
