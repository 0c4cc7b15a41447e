//! Bringing in a log, and taking it on to the race.

use edgewise::contest::fields::CURRENCY;
use edgewise::handover;
use edgewise::link::{FILE, SHOW};
use edgewise::results::fields;
use leptos::prelude::*;

use super::{LIBRARY, Study, text};
use crate::controls::{Preset, checkbox, group, hint, link, presets};
use crate::editor::Editor;
use crate::files::intake;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::currency_list;
use crate::panels::own_file;
use crate::text::Text;

pub const VIEW_KEYS: &[&str] = &[SHOW, fields::BY];
const EXAMPLES: &[Preset] = &[
    Preset { name: text::EXAMPLE_BETS, query: "" },
    Preset { name: text::EXAMPLE_TRADES, query: "source=trades" },
    Preset { name: text::EXAMPLE_NIGHTS, query: "source=nights" },
];

pub fn view(study: Study) -> Vec<AnyView> {
    let carried = move || {
        let has_rows = study.for_others.get()?.get(fields::ROWS).is_some();
        Some(hint(if has_rows { text::LINK_CARRIES_ROWS } else { text::LINK_CARRIES_SUMMARY }))
    };
    let own_log = [intake(LIBRARY), hint(text::WHAT_FILES), own_file::kept(LIBRARY), live(carried), currency_list()];
    vec![presets(EXAMPLES, VIEW_KEYS), group(text::YOUR_LOG, own_log), study.showing(|_| true, ways_on)]
}

fn ways_on(study: Study) -> AnyView {
    let editor = Editor::current();
    let is_level = RwSignal::new(false);
    let way = |label: Text, section: Option<&'static str>| {
        let target = Derived::new(move || {
            let report = study.report.get()?;
            let level = report.level_returns.as_ref().filter(|_| is_level.get());
            let mut race = handover::results_race(&report, level.unwrap_or(&report.returns));
            race.set_all(CURRENCY.key, editor.value(CURRENCY.key));
            race.set_all(FILE, LIBRARY.on_show(editor).map(|listed| listed.id));
            race.set_all(SHOW, section);
            Some(race)
        });
        link(label, target)
    };
    let ways =
        vec![way(text::RACE_IT, None), way(text::FIND_SIZE, Some("size")), way(text::FIND_BANKROLL, Some("need"))];
    let level = live_if(
        move || study.report.get().is_some_and(|report| report.level_returns.is_some()),
        move || {
            checkbox(
                text::AT_LEVEL_STAKES,
                Derived::new(move || is_level.get()),
                Callback::new(move |is_on| is_level.set(is_on)),
            )
        },
    );
    group(text::WHAT_TO_STAKE, [view! { <div class="ways">{ways}</div> }.into_any(), level, hint(text::RACE_HINT)])
}
