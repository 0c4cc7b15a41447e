//! The dealer panel.

mod endings;
mod pin;
mod simulation;
mod thresholds;
mod verdict;

use edgewise::blackjack::dealer::{Request, Settings};
use edgewise::blackjack::{DealerReport, DealerSimulation, DealerTask, Finals, Rank, Sweep, Thresholds};
use edgewise::link::Link;
use edgewise::plan::Single;
use leptos::prelude::*;

use super::{rules, text};
use crate::controls::{fold, group, hint};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Dealer {
    settings: Derived<Option<Settings>>,
    tables: Latest<Single<DealerTask>>,
    thresholds: Latest<Sweep<Thresholds>>,
    simulation: Latest<DealerSimulation>,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let dealer = Dealer {
        settings,
        tables: pool::compute(move || Some(settings.get()?.tables)),
        thresholds: pool::compute(move || Request::of(&settings.get()?).thresholds),
        simulation: pool::compute(move || settings.get()?.simulation),
    };

    let other_rules =
        || [hint(text::OTHER_RULES_HINT), rules::naturals(), rules::player(), rules::unusual()].into_any();
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: rules::PREMISE,
        verdict: live(move || dealer.tables.get().map(|answer| verdict::view(&answer.input, &answer.report))),
        lead: vec![endings::bust_card(dealer)],
        controls: vec![
            rules::presets(),
            rules::shoe(),
            group(text::THE_DEALER, [rules::threshold(), rules::soft_total()]),
            fold("player", text::OTHER_RULES, other_rules),
            rules::dealt(Derived::new(move || Some(settings.get()?.rules))),
        ],
        cards: vec![endings::totals_card(dealer), endings::held_card(dealer)],
        folds: vec![
            fold("thresholds", text::THRESHOLDS, move || thresholds::view(dealer)),
            fold("simulation", text::SIMULATION, move || simulation::view(dealer)),
            frame::method(&[text::METHOD_DEALER, text::METHOD_SIMULATION]),
        ],
    }
    .view()
}

/// The up-cards that the shoe has, from 2 to the ace.
fn up_cards(report: &DealerReport) -> impl Iterator<Item = (Rank, Finals)> {
    Rank::ace_high().filter_map(|up| Some((up, report.upcards[up.index()]?)))
}
