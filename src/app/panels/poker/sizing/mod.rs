//! The bet-sizing panel. It is all closed form, so it needs no worker.

mod controls;
mod curves;
mod defenders;
mod drill;
mod frequencies;
mod pin;
mod plan;
mod premise;
mod problem;
pub mod text;
mod verdict;

use edgewise::link::Link;
use edgewise::sizing::{Advice, Defenders, Report, Settings, Verdict};
use leptos::prelude::*;

use crate::controls::fold;
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, shared};
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;

/// A share of the pot this small is what floats leave over.
const ROUNDING: f64 = 1e-9;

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
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: premise::PREMISE,
        verdict: live(move || report.get().map(|report| verdict::view(&report))),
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
