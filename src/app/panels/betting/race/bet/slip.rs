//! A day of the visitor's slip in place of the bet.

use edgewise::link::FromLink;
use edgewise::race::{Strategy, System, fields};
use edgewise::slip;
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::address::Address;
use crate::controls;
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::betting::race::{Race, text};
use crate::text::Shown;

/// A strategy by what it does with the slip, if the race is on one.
pub fn name(editor: Editor, strategy: &Strategy) -> Option<String> {
    editor.value(fields::SLIP.key)?;
    let multiple = strategy.size().to_f64() / editor.number(&fields::SLIP).to_f64();
    match strategy.system() {
        System::Fraction if (multiple - 1.0).abs() < 1e-3 => Some(text::MY_SLIP.into()),
        System::Fraction => Some(text::TIMES_MY_SLIP.fill(&[&(format::significant(multiple, 2) + "×")])),
        System::Flat => Some(text::EVERY_DAY.fill(&[&Money::rounded(strategy.size().to_f64(), 3).in_digits()])),
        _ => None,
    }
}

/// A day has nothing to edit here, so its controls are the ways out.
pub fn view(race: Race) -> AnyView {
    let editor = Editor::current();
    let address = expect_context::<Address>();
    let summary = move || {
        let edge = race.settings.get()?.scenario.bet().edge();
        Some(text::BET_IS_SLIP.fill(&[&format::signed_percent(edge)]))
    };
    let my_slip = Derived::new(move || Some(address.resume(slip::Settings::PANEL)));
    let drop_slip = move || editor.adjust(|link| link.remove(fields::OUTCOMES));
    let ways = [controls::link(text::BACK_TO_SLIP, my_slip), controls::button(text::ORDINARY_BET, drop_slip)];
    view! { <p class="hint">{live(summary)}</p> <div class="ways">{ways}</div> }.into_any()
}
