//! How often the dealer goes over 21, in words. That is not always a bust, since a 22 may push.

use edgewise::blackjack::dealer::Busts;
use edgewise::blackjack::{DealerReport, DealerTask};
use edgewise_headless::figure::Chance;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::panels::blackjack::text;
use crate::panels::frame::{self, figure};
use crate::text::Shown;

pub fn view(task: &DealerTask, report: &DealerReport) -> AnyView {
    let sentences = match Busts::of(report) {
        Busts::Never => vec![text::NEVER_BUSTS.weave([])],
        Busts::Alike(chance) => vec![how_often(chance), text::BUSTS_ALIKE.weave([])],
        Busts::Varies { overall, most, least } => {
            let ends = [least, most].map(|end| [figure(as_said(end.value)), text::any_of(&end.at).into_any()]);
            vec![how_often(overall), text::BUSTS_VARY.weave(ends.into_iter().flatten())]
        }
    };
    let pushes = report.overall.total(22);
    let has_pushes = task.rules().push_22() && pushes > 0.0;
    let note = has_pushes.then(|| frame::note(text::STILL_A_BUST.fill(&[&as_said(pushes)])));
    (frame::verdict(sentences), note).into_any()
}

fn how_often(chance: f64) -> AnyView {
    if chance < 0.5 { text::SELDOM_BUSTS } else { text::OFTEN_BUSTS }.weave([figure(as_said(chance))])
}

/// In whole percent, as the bars have it, unless that would make it impossible or certain.
fn as_said(chance: f64) -> String {
    if (0.01..=0.99).contains(&chance) { format::percent(chance, 0) } else { Chance::exact(chance).in_words() }
}
