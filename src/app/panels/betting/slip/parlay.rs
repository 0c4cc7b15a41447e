//! What a parlay should pay.

use edgewise::link::OddsFormat;
use edgewise::slip::{Parlay, Pick, Prices, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::figures::{self, near_odds};
use super::{Slip, text};
use crate::controls::{Control, fold, hint};
use crate::editor::Editor;
use crate::live::live;
use crate::panels::frame::figure;

const SECTION: &str = "parlay";
const ODDS_DIGITS: i32 = 3;

pub(super) fn section(slip: Slip) -> AnyView {
    fold(SECTION, text::IS_PARLAY_FAIR, move || {
        view! {
            <p class="advice">{live(move || slip.read(|report| at_margin(report.parlay, slip.odds())))}</p>
            <div class="halves">
                {legs_box(slip)}
                {Control::number(text::LEG_MARGIN, fields::LEG_MARGIN).explained(text::LEG_MARGIN_MEANING).view()}
            </div>
            {hint(text::PARLAY_HINT)}
        }
        .into_any()
    })
}

/// Opens the section on these legs.
pub(super) fn show(editor: Editor, legs: &Prices) {
    editor.adjust(|link| link.set(fields::LEGS, legs));
    editor.set_open(SECTION, true);
}

fn legs_box(slip: Slip) -> AnyView {
    let shown = move || {
        let legs = slip.markets.editor.value(fields::LEGS).and_then(|legs| legs.parse().ok());
        figures::legs(&legs.unwrap_or_else(Prices::example_legs), slip.odds())
    };
    let respell = move |typed: &str| {
        let odds = untrack(|| slip.odds());
        Ok(Prices::multiplied(typed, odds).unwrap_or_else(|| Prices::typed(typed, odds))?.to_string())
    };
    Control::text(text::LEGS, fields::LEGS, shown).respelled(respell).wide().view()
}

fn paid_and_fair(parlay: Parlay, odds: OddsFormat) -> [String; 2] {
    [parlay.price, parlay.chance.recip()].map(|price| near_odds(price, odds, ODDS_DIGITS))
}

fn at_margin(parlay: Parlay, odds: OddsFormat) -> AnyView {
    let kept = [parlay.edge, parlay.edge_as_singles].map(|edge| format::significant(100.0 * edge.abs(), 3));
    text::PARLAY_COSTS.weave(paid_and_fair(parlay, odds).into_iter().chain(kept).map(figure))
}

pub(super) fn at_own_chances(legs: &[Pick], odds: OddsFormat) -> String {
    let parlay = Parlay::of(legs);
    let [paid, fair] = paid_and_fair(parlay, odds);
    let [edge, as_singles] = [parlay.edge, parlay.edge_as_singles].map(format::signed_percent);
    text::OWN_PARLAY.fill(&[&paid, &fair, &edge, &as_singles])
}
