//! The bet-sizing panel. It is all closed form, so it needs no worker.

mod controls;
mod curves;
mod defenders;
mod drill;
mod frequencies;
mod plan;
mod premise;
mod problem;
pub mod text;

use edgewise::link::Link;
use edgewise::sizing::{Advice, Defenders, Report, Settings, Verdict};
use edgewise_headless::format::short_percent;
use leptos::prelude::*;

use self::text::chips;
use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, shared};
use crate::panels::frame::{self, Frame, Sticky, figure};

type Sizing = Shared<Report>;

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let scenario = Derived::new(move || Some(settings.get()?.scenario));
    let report: Sizing = shared(move || Some(Report::new(&scenario.get()?)));
    let defenders = Derived::new(move || {
        let (count, report) = (settings.get()?.defenders, report.get()?);
        let is_bet = matches!(Verdict::of(&report).advice, Advice::Mix { .. } | Advice::BetEverything { .. });
        (count > 1 && is_bet).then(|| Defenders::new(&report, count))
    });
    Frame {
        pin: None,
        sticky: Sticky::Lead,
        premise: premise::PREMISE,
        verdict: live(move || report.get().map(|report| verdict(&report, defenders.get()))),
        lead: vec![plan::growth_card(report)],
        controls: controls::view(report),
        cards: vec![defenders::card(defenders), plan::equilibrium_card(report), curves::size_card(report)],
        folds: vec![
            fold("frequencies", text::FREQUENCIES, move || frequencies::view(report)),
            fold("shortcut", text::SHORTCUT, move || curves::shortcut(report)),
            fold("saturation", text::SATURATION, move || curves::saturation(report)),
            fold("drill", text::DRILL, move || drill::view(settings)),
            frame::method(&[text::METHOD_GAME, text::METHOD_FORMULAS, text::METHOD_GEOMETRIC]),
        ],
    }
    .view()
}

fn verdict(report: &Report, defenders: Option<Defenders>) -> AnyView {
    let verdict = Verdict::of(report);
    let share = |share: f64| figure(short_percent(share));
    let mix = if defenders.is_some() { text::MULTIWAY_VERDICT } else { text::VERDICT };
    let plan = match verdict.advice {
        Advice::GiveUp => text::GIVE_UP_VERDICT.weave([]),
        Advice::AnyBet => text::ANY_BET_VERDICT.weave([]),
        Advice::Check { value } => text::CHECK_VERDICT.weave([share(value)]),
        Advice::BetEverything { bet, size } => text::SATURATED_VERDICT.weave([
            figure(chips(bet)),
            short_percent(size).into_any(),
            figure(text::WHOLE_POT.fill(&[])),
        ]),
        Advice::Mix { bet, size, bluff, call, value } => {
            mix.weave([figure(chips(bet)), short_percent(size).into_any(), share(bluff), share(call), share(value)])
        }
    };
    let mut sentences = vec![plan];
    if let (Advice::Mix { .. }, Some(defenders)) = (verdict.advice, defenders) {
        sentences.push(text::EACH_DEFENDS.weave([share(defenders.each)]));
    }
    if let Some(lost) = verdict.value_lost {
        sentences.push(text::COSTS.weave([figure(chips(report.pot * report.geometric)), figure(chips(lost))]));
    }
    (frame::verdict(sentences), curves::equally_good(report).map(frame::note)).into_any()
}
