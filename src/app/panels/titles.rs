//! Each panel's scenario in a few words, for tabs, bookmarks and the history.

use edgewise::link::{Field, FromLink, Link};
use edgewise::{Number, blackjack, invest, race, savings, sizing, slip, solver};
use edgewise_headless::format;

use crate::text::common as text;

fn number(link: &Link, field: Field) -> Number {
    link.get(field.key).and_then(|value| field.parse(value).ok()).unwrap_or(field.default)
}

fn shown(link: &Link, field: Field) -> String {
    format::entry(number(link, field), field.unit)
}

pub fn race(link: &Link) -> String {
    let words = |race::Settings { scenario, .. }| {
        text::RACE_TITLE.fill(&[&format::signed_percent(scenario.bet().edge()), &format::count(scenario.rounds())])
    };
    race::Settings::from_link(link).settings.map(words).unwrap_or_default()
}

pub fn slip(link: &Link) -> String {
    crate::panels::betting::slip::text::markets(slip::Settings::from_link(link).link.all(slip::fields::MARKETS).len())
}

pub fn table(link: &Link) -> String {
    let decks = blackjack::strategy::Settings::from_link(link)
        .link
        .get(blackjack::fields::DECKS)
        .map_or("–".into(), crate::panels::blackjack::text::decks);
    text::TABLE_TITLE.fill(&[&decks, &format::ratio(number(link, blackjack::fields::NATURAL))])
}

pub fn sizing(link: &Link) -> String {
    text::SIZING_TITLE.fill(&[&shown(link, sizing::fields::POT), &shown(link, sizing::fields::STACK)])
}

pub fn solver(link: &Link) -> String {
    let [oop, ip] = solver::fields::RANGES
        .map(|key| link.get(key).and_then(|range| range.parse().ok()).unwrap_or_else(solver::Range::ten_cards));
    text::SOLVER_TITLE.fill(&[&oop.to_string(), &ip.to_string()])
}

pub fn holdem(link: &Link) -> String {
    let settings = edgewise::holdem::Settings::from_link(link).settings;
    settings.map(|settings| crate::panels::poker::holdem::text::signs(settings.game.board())).unwrap_or_default()
}

pub fn invest(link: &Link) -> String {
    let drift = crate::panels::saving::invest::text::yearly_rate(number(link, invest::fields::DRIFT));
    text::INVEST_TITLE.fill(&[&drift, &shown(link, invest::fields::VOLATILITY)])
}

pub fn savings(link: &Link) -> String {
    text::SAVINGS_TITLE.fill(&[&shown(link, savings::fields::SAVING), &shown(link, savings::fields::SPENDING)])
}
