//! Boxes that read and write one part of one market.

use edgewise::Number;
use edgewise::link::{Fault, Unit};
use edgewise::slip::{Market, Prices, fields};
use leptos::prelude::*;

use crate::controls::{Control, Dial};
use crate::editor::Refusal;
use crate::live::Derived;
use crate::panels::betting::slip::{Slip, parlay, text};

/// A market and one of its rows, an outcome or a held bet, by their indices. Either may have just been removed.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub slip: Slip,
    pub market: usize,
    pub row: usize,
}

/// A number in a market: how to read it, and how to write it. Each takes the row's index.
#[derive(Clone, Copy)]
pub(super) struct MarketNumber {
    pub get: fn(&Market, usize) -> Option<Number>,
    pub set: fn(&mut Market, usize, Number) -> Option<()>,
}

impl Place {
    pub fn read<T>(self, read: impl FnOnce(&Market) -> T) -> Option<T> {
        self.slip.markets.all.with(|all| all.get(self.market).map(read))
    }

    pub fn holds(self, test: fn(&Market) -> bool) -> bool {
        self.read(test).unwrap_or_default()
    }

    pub fn number(self, part: MarketNumber) -> Option<Number> {
        self.read(|market| (part.get)(market, self.row))?
    }

    pub fn adjust(self, change: &dyn Fn(&mut Market)) {
        self.slip.markets.adjust(&|all| all.get_mut(self.market).into_iter().for_each(change));
    }

    pub fn control(self, label: Derived<String>, dial: Derived<Dial>, part: MarketNumber) -> Control {
        let markets = self.slip.markets;
        let value = Derived::new(move || self.number(part).unwrap_or(Number::ONE));
        let set = move |value| -> Result<(), Refusal> {
            let Some(mut market) = untrack(|| self.number(part).and(self.read(Market::clone))) else { return Ok(()) };
            (part.set)(&mut market, self.row, value).ok_or(Fault::TooPrecise)?;
            markets.editor.edit(|link| markets.write(link, &|all| all[self.market] = market.clone()))
        };
        Control::settable(label, dial, value, Callback::new(set))
    }

    /// It takes a parlay's legs too, and sets them out below with their fair odds.
    pub fn odds_box(self, label: Derived<String>, key: &'static str, pays: MarketNumber) -> AnyView {
        let slip = self.slip;
        let dial = Derived::new(move || fields::PAYS.with_key(key).with_unit(Unit::Odds(slip.odds())).into());
        let multiply = move |typed: &str| {
            let Some(legs) = Prices::multiplied(typed, untrack(|| slip.odds())).transpose()? else {
                return Ok(typed.to_owned());
            };
            let product = legs.product()?;
            untrack(|| parlay::show(slip.markets.editor, &legs));
            Ok(format!("{product}x"))
        };
        self.control(label, dial, pays).respelled(multiply).view()
    }

    /// For one of the market's outcomes, or else for the market itself.
    pub fn name_box(self, outcome: Option<usize>, label: Derived<String>, placeholder: Derived<String>) -> AnyView {
        let markets = self.slip.markets;
        let name_in = move |market: &Market| outcome.map_or(&*market.name, |at| market.outcome_name(at)).to_owned();
        let shown = move || self.read(name_in).unwrap_or_default();
        let write = move |link: &mut _, name: &str| {
            markets.write(link, &|all| {
                all.get_mut(self.market).into_iter().for_each(|market| market.rename(outcome, name.to_owned()));
            });
        };
        Control::text_within(text::NAME, fields::NAMES, shown, write).named(label).with_placeholder(placeholder).view()
    }
}
