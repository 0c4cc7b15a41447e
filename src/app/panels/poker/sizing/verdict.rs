//! The answer in words.

use edgewise::sizing::{Advice, Report, Verdict};
use leptos::prelude::*;

use super::curves;
use super::text::{self, chips, rough_chips};
use crate::panels::frame::{self, figure};
use crate::panels::poker::spoken;
use crate::term::term;
use crate::text::Shown;

pub fn view(report: &Report) -> AnyView {
    let Verdict { advice, value_lost } = Verdict::of(report);
    let model = term(text::MODEL_GAME, text::MODEL_MEANING);
    let outcome = |value: f64| match value_lost {
        Some(lost) => text::COSTS.weave([figure(chips(report.pot * report.geometric)), figure(rough_chips(lost))]),
        None => text::WINS.weave([share(value)]),
    };
    let sentences = match advice {
        Advice::GiveUp => vec![text::GIVE_UP_VERDICT.weave([model])],
        Advice::AnyBet => vec![text::ANY_BET_VERDICT.weave([model])],
        Advice::Check { value } => vec![text::CHECK_VERDICT.weave([model]), outcome(value)],
        Advice::BetEverything { bet, .. } => vec![text::SATURATED_VERDICT.weave([model, figure(chips(bet))])],
        Advice::Mix { bet, bluff, value, .. } => {
            vec![text::MIX_VERDICT.weave([model, figure(chips(bet)), share(bluff)]), outcome(value)]
        }
    };
    (frame::verdict(sentences), curves::equally_good(report).map(frame::note)).into_any()
}

fn share(share: f64) -> AnyView {
    figure(spoken::share(share).in_words())
}
