//! The editor of the markets.

use edgewise::Number;
use edgewise::link::{Fault, Field, Link, Unit};
use edgewise::slip::{Market, Pick, Side, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Slip;
use super::text::{self, amount};
use crate::controls::{Control, Dial, button, hint, select};
use crate::editor::{Editor, Refusal};
use crate::live::{Derived, live, live_if};
use crate::panels::betting::race::text as race;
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

impl Markets {
    pub fn follow() -> Self {
        let editor = Editor::current();
        let all = move || editor.link().all(fields::MARKETS).iter().filter_map(|text| text.parse().ok()).collect();
        Self { editor, all: Derived::new(all) }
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

pub(super) fn editor(slip: Slip) -> [AnyView; 3] {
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
        ])
    };
    [live(list), live_if(move || count.get() < fields::MOST_MARKETS, adders), hint(text::MARKETS_HINT)]
}

pub(super) fn ways(buttons: Vec<AnyView>) -> AnyView {
    view! { <div class="ways">{buttons}</div> }.into_any()
}

fn market(place: OutcomePlace, markets: usize) -> AnyView {
    let number = move || (place.market + 1).to_string();
    let name =
        Derived::new(move || place.read(|market| text::market_name(market).fill(&[&number()])).unwrap_or_default());
    let remove = move || {
        place.slip.markets.adjust(&|all| _ = all.remove(place.market));
        place.slip.markets.editor.tell_of_loss(text::WAS_REMOVED.fill(&[&text::MARKET.fill(&[&number()])]));
    };
    let remover = cross(Derived::new(move || text::REMOVE_MARKET.fill(&[&number()])), markets > 1, Box::new(remove));

    let is_pair = Derived::new(move || place.holds(|market| market.correlation.is_some()));
    let count = Derived::new(move || place.read(|market| market.picks.len()).unwrap_or_default());
    let rows = move || {
        let count = count.get();
        let can_remove = count > 1 && !is_pair.get();
        let mut cells = Vec::new();
        for heading in [Text::same(""), race::CHANCE, text::ODDS, text::SIDE, Text::same("")] {
            cells.push(caption("", heading.into()));
        }
        cells.extend(untrack(|| {
            (0..count).flat_map(|outcome| row(OutcomePlace { outcome, ..place }, can_remove)).collect::<Vec<_>>()
        }));
        cells
    };

    let has_commission = move || place.holds(|market| market.commission != Number::ZERO);
    let extras = vec![
        live_if(is_pair.live(), move || {
            setting(place, text::CORRELATION, fields::CORRELATION, CORRELATION, format::exact)
        }),
        live_if(has_commission, move || setting(place, text::COMMISSION, fields::COMMISSION, COMMISSION, percentage)),
        ways(vec![
            live_if(
                move || !is_pair.get() && count.get() < fields::MOST_OUTCOMES,
                move || button(text::ADD_OUTCOME, move || place.adjust(&|market| market.picks.push(OUTSIDER))),
            ),
            live_if(
                move || !has_commission(),
                move || {
                    button(text::ADD_COMMISSION, move || place.adjust(&|market| market.commission = USUAL_COMMISSION))
                },
            ),
        ]),
    ];
    view! {
        <div class="market" role="group" aria-label=name.live()>
            <header>{caption("", name)} {remover}</header>
            <div class="rows">{live(rows)}</div>
            {extras}
        </div>
    }
    .into_any()
}

fn percentage(share: Number) -> String {
    format::entry(share, Unit::Percent)
}

/// A box for the market as a whole.
fn setting(place: OutcomePlace, label: Text, field: Field, part: MarketNumber, word: fn(Number) -> String) -> AnyView {
    let shown = Derived::new(move || place.read(|market| word((part.get)(market, 0))).unwrap_or_default());
    place.control(label.into(), Dial::from(field).into(), part).shown_as(shown).view()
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
    let stake = amount(report, line.stake).in_digits();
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
