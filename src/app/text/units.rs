//! The visitor's own currency, and their name for a round. Both are words only, and change no figure.

use std::cell::Cell;

use edgewise::contest::{Currency, RoundName};
use edgewise_headless::figure::Figure;
use leptos::prelude::on_cleanup;

use super::{Shown, Text};
use crate::live::Derived;

super::texts! {
    CURRENCY = "Currency", "通貨";
    NO_CURRENCY = "None", "なし";
    YEN_SIGN = "¥", "円";
    BLINDS_NAME = "Big blinds", "ビッグブラインド";
    ROUND_NAME = "A round is a", "1 回の呼び方";

    ROUND = "Round", "ラウンド";
    ROUNDS = "Rounds", "ラウンド数";
    ONE_ROUND = "1 round", "1 ラウンド";
    MANY_ROUNDS = "{0} rounds", "{0} ラウンド";
    BET = "Bet", "ベット";
    SPIN = "Spin", "スピン";
    HAND = "Hand", "ハンド";
    TRADE = "Trade", "トレード";
    DAY = "Day", "日";
    DAYS = "Days", "日数";
    ONE_DAY = "1 day", "1 日";
    MANY_DAYS = "{0} days", "{0} 日";
    BETS = "Bets", "ベット数";
    SPINS = "Spins", "スピン数";
    HANDS = "Hands", "ハンド数";
    TRADES = "Trades", "トレード数";
    ONE_BET = "1 bet", "1 回";
    ONE_SPIN = "1 spin", "1 スピン";
    ONE_HAND = "1 hand", "1 ハンド";
    ONE_TRADE = "1 trade", "1 トレード";
    MANY_BETS = "{0} bets", "{0} 回";
    MANY_SPINS = "{0} spins", "{0} スピン";
    MANY_HANDS = "{0} hands", "{0} ハンド";
    MANY_TRADES = "{0} trades", "{0} トレード";
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Units {
    pub currency: Currency,
    /// `None` where a round is many hands, and so has no name of its own.
    pub round: Option<RoundName>,
}

thread_local! {
    // A context would not reach the header, which makes the panel's files.
    static IN_USE: Cell<Option<Derived<Units>>> = const { Cell::new(None) };
    static OTHER_CURRENCY: Cell<Option<Currency>> = const { Cell::new(None) };
}

impl Units {
    /// All words follow these for as long as the calling panel lives.
    pub fn follow(units: Derived<Self>) {
        IN_USE.set(Some(units));
        on_cleanup(move || IN_USE.set(IN_USE.get().filter(|in_use| !in_use.is(units))));
    }

    fn current() -> Self {
        IN_USE.get().and_then(Derived::try_get).unwrap_or_default()
    }
}

/// That of the panel on show.
pub fn currency() -> Currency {
    OTHER_CURRENCY.get().unwrap_or_else(|| Units::current().currency)
}

/// Words the money of a scenario that is not the one on show.
pub fn in_currency<T>(currency: Currency, words: impl FnOnce() -> T) -> T {
    let earlier = OTHER_CURRENCY.replace(Some(currency));
    let worded = words();
    OTHER_CURRENCY.set(earlier);
    worded
}

pub fn currency_name(currency: Currency) -> Text {
    match currency {
        Currency::None => NO_CURRENCY,
        Currency::Dollar => Text::same("$"),
        Currency::Euro => Text::same("€"),
        Currency::Pound => Text::same("£"),
        Currency::Yen => YEN_SIGN,
        Currency::BigBlind => BLINDS_NAME,
    }
}

/// The forms of a round's name.
pub struct RoundWords {
    /// "Spin", as in "Spin 7 of 200".
    pub name: Text,
    /// "Spins", for a box or an axis.
    pub title: Text,
    one: Text,
    many: Text,
}

impl RoundWords {
    pub fn of(round: RoundName) -> Self {
        let [name, title, one, many] = match round {
            RoundName::Bet => [BET, BETS, ONE_BET, MANY_BETS],
            RoundName::Spin => [SPIN, SPINS, ONE_SPIN, MANY_SPINS],
            RoundName::Hand => [HAND, HANDS, ONE_HAND, MANY_HANDS],
            RoundName::Trade => [TRADE, TRADES, ONE_TRADE, MANY_TRADES],
            RoundName::Day => [DAY, DAYS, ONE_DAY, MANY_DAYS],
        };
        Self { name, title, one, many }
    }

    pub fn current() -> Self {
        match Units::current().round {
            Some(round) => Self::of(round),
            None => Self { name: ROUND, title: ROUNDS, one: ONE_ROUND, many: MANY_ROUNDS },
        }
    }
}

/// "200 spins".
pub fn rounds(count: u32) -> String {
    let words = RoundWords::current();
    if count == 1 { words.one.fill(&[]) } else { words.many.fill(&[&Figure::count(count).in_words()]) }
}
