//! The visitor's own results in place of the bet.

use edgewise::link::FromLink;
use edgewise::race::{Bet, Log, Scenario, fields};
use edgewise::results;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::address::Address;
use crate::controls::{self, hint};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::betting::race::{Race, bet, text};
use crate::text::{common, rounds};

/// "Your log of 600 results, mean +2.3% a unit", if the bet is one.
pub fn name(bet: &Bet) -> Option<String> {
    let count = Log::of(bet)?.count();
    let words = if count == 1 { text::LOG_OF_ONE } else { text::LOG_OF };
    Some(words.fill(&[&format::count(count), &format::signed_percent(bet.edge())]))
}

/// The premise's first sentence, if the race is on a log.
pub fn opening(scenario: &Scenario, bankroll: &str) -> Option<String> {
    Some(text::PLAYS_LOG.fill(&[bankroll, &rounds(scenario.rounds()), &name(scenario.bet())?]))
}

/// A log has nothing to edit here, so its controls are the ways out.
pub fn view(race: Race) -> AnyView {
    let editor = Editor::current();
    let address = expect_context::<Address>();
    let summary = move || {
        let settings = race.settings.get()?;
        let bet = settings.scenario.bet();
        Some([text::BET_IS_LOG.fill(&[&name(bet)?]), bet::kelly_stake(bet)].join(common::BETWEEN_SENTENCES.get()))
    };
    let drop_log = move || {
        editor.adjust(|link| link.remove(fields::LOG));
        editor.tell_of_loss(text::LOG_DROPPED);
    };
    let my_results = Derived::new(move || Some(address.resume(results::Settings::PANEL)));
    let ways = [controls::link(text::BACK_TO_RESULTS, my_results), controls::button(text::ORDINARY_BET, drop_log)];
    view! { <p class="hint">{live(summary)}</p> {hint(text::LOG_HINT)} <div class="ways">{ways}</div> }.into_any()
}
