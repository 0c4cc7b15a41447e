//! The blackjack panel.

mod grid;
mod grid_picture;
mod hand;
mod simulation;
mod worth;

use edgewise::blackjack::{Analysis, HandTask, Page, Removals, RoundSimulation, RuleChanges, Sweep};
use edgewise::export;
use edgewise::link::Link;
use edgewise::plan::Single;
use leptos::prelude::*;
use serde_json::{Map, json};

use super::frame::{self, Frame, Pinned, figure};
use super::table_rules as rules;
use crate::controls::{fold, group};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::pool::{self, Latest};
use crate::text::{blackjack as text, format};

/// One pocket in 37 is the house's.
const ROULETTE_EDGE: f64 = 1.0 / 37.0;

/// What the panel's views draw from.
#[derive(Clone, Copy)]
struct Game {
    page: Derived<Option<Page>>,
    analysis: Latest<Analysis>,
    hand: Latest<Single<HandTask>>,
    changes: Latest<Sweep<RuleChanges>>,
    removal: Latest<Sweep<Removals>>,
    simulation: Latest<RoundSimulation>,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let page = Editor::provide::<Page>(link);
    let table_rules = move || Some(page.get()?.rules);
    let if_open =
        move |section| move || page.get().filter(|page| page.sections.contains(&section)).map(|page| page.rules);
    let game = Game {
        page,
        analysis: pool::compute(table_rules),
        hand: pool::compute(move || Some(page.get()?.hand)),
        removal: pool::compute(if_open("removal")),
        changes: pool::compute(if_open("changes")),
        simulation: pool::compute(move || page.get()?.simulation),
    };
    frame::offer_files(
        move |link| json_file(game, link),
        move |link| Some(export::csv(link, &game.analysis.current()?.report.grid)),
    );

    Frame {
        pinned: Pinned::Verdict,
        verdict: live(move || game.analysis.get().map(|answer| verdict(answer.report.ev))),
        lead: vec![grid::card(game), hand::card(game)],
        controls: vec![
            rules::presets(),
            rules::shoe(),
            group(text::THE_DEALER, [rules::soft_total(), rules::naturals()]),
            group(text::THE_PLAYER, [rules::player()]),
            fold("unusual", text::UNUSUAL, || [rules::unusual(), rules::threshold()].into_any()),
            rules::dealt(Derived::new(table_rules)),
        ],
        cards: Vec::new(),
        folds: vec![
            fold("changes", text::CHANGES, move || worth::of_rules(game)),
            fold("removal", text::REMOVAL, move || worth::of_cards(game)),
            fold("simulation", text::SIMULATION, move || simulation::view(game)),
            frame::method(&[text::METHOD_VALUES, text::METHOD_GRID, text::METHOD_SPLITS]),
        ],
    }
    .view()
}

fn verdict(ev: f64) -> AnyView {
    let figures = [
        figure(format::percent(1.0 + ev, 3)),
        figure(format::fixed(100.0 * ev.abs(), 2)),
        format::fixed(100.0 * ROULETTE_EDGE, 2).into_any(),
    ];
    let sentence = if ev > 0.0 { text::PLAYER_WINS } else { text::HOUSE_WINS }.weave(figures);
    (
        frame::verdict([sentence]),
        frame::note(if ev < 0.0 { text::NO_SYSTEM_HELPS } else { text::EXACT_FOR_THIS_SHOE }.fill(&[])),
    )
        .into_any()
}

fn json_file(game: Game, link: &Link) -> frame::File {
    let report = &game.analysis.current()?.report;
    let removal = game.removal.current().map(|answer| {
        answer.report.iter().map(|(rank, outcome)| (rank.to_string(), outcome.change.into())).collect::<Map<_, _>>()
    });
    let changes = game.changes.current().map(|answer| {
        let entries =
            answer.report.iter().map(|(rule, outcome)| (format!("{}={}", rule.key, rule.value), outcome.change.into()));
        entries.collect::<Map<_, _>>()
    });
    let file = json!({
        "ev": report.ev,
        "hand": game.hand.current().map(|answer| answer.report.clone()),
        "removal": removal,
        "changes": changes,
        "simulated": game.simulation.current().map(|answer| answer.report.clone()),
        "grid": report.grid,
    });
    Some(export::json(link, &file))
}
