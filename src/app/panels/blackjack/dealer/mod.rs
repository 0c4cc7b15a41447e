//! The dealer panel.

mod endings;
mod simulation;
mod thresholds;

use edgewise::blackjack::dealer::{Busts, Request, Settings};
use edgewise::blackjack::{DealerReport, DealerSimulation, DealerTask, Finals, Rank, Sweep, Thresholds};
use edgewise::link::Link;
use edgewise::plan::Single;
use edgewise_headless::figure::Chance;
use leptos::prelude::*;

use super::{rules, text};
use crate::controls::{fold, group, hint};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame::{self, Frame, Sticky, figure};
use crate::pool::{self, Latest};
use crate::text::Shown;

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
        pin: None,
        sticky: Sticky::Lead,
        premise: rules::PREMISE,
        verdict: live(move || dealer.tables.get().map(|answer| verdict(&answer.input, &answer.report))),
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

fn verdict(task: &DealerTask, report: &DealerReport) -> AnyView {
    let sentence = match Busts::of(report) {
        Busts::Never => text::NEVER_BUSTS.weave([]),
        Busts::Alike(chance) => text::BUSTS_ALIKE.weave([figure(Chance::exact(chance).in_digits())]),
        Busts::Varies { overall, most, least } => text::DEALER_VERDICT.weave([
            figure(Chance::exact(overall).in_digits()),
            figure(text::any_of(&most.at)),
            Chance::exact(most.value).in_digits().into_any(),
            figure(text::any_of(&least.at)),
            Chance::exact(least.value).in_digits().into_any(),
        ]),
    };
    let pushes = report.overall.total(22);
    let has_pushes = task.rules().push_22() && pushes > 0.0;
    let note = has_pushes.then(|| frame::note(text::STILL_A_BUST.fill(&[&Chance::exact(pushes).in_digits()])));
    (frame::verdict([sentence]), note).into_any()
}
