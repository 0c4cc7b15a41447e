//! Bringing in a log, and taking it on to the race.

use edgewise::contest::fields::CURRENCY;
use edgewise::handover;
use edgewise::link::{FILE, Link, SHOW};
use edgewise::results::{Report, fields};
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
    let own_log = [intake(LIBRARY), hint(text::WHAT_FILES), own_file::kept(LIBRARY), what_links_carry(study)];
    vec![
        presets(EXAMPLES, VIEW_KEYS),
        group(text::YOUR_LOG, own_log),
        study.showing(|_| true, ways_on),
        currency_list(),
    ]
}

fn what_links_carry(study: Study) -> AnyView {
    let editor = Editor::current();
    let of_the_log = move || {
        let has_rows = study.for_others.get()?.get(fields::ROWS).is_some();
        Some(hint(if has_rows { text::LINK_CARRIES_ROWS } else { text::LINK_CARRIES_SUMMARY }))
    };
    let of_the_pin = live_if(move || editor.link().pinned_file().is_some(), || hint(text::LINK_CARRIES_PIN));
    (live(of_the_log), of_the_pin).into_any()
}

fn ways_on(study: Study) -> AnyView {
    let editor = Editor::current();
    let is_level = RwSignal::new(false);
    let way = |label: Text, section: Option<&'static str>| {
        link(label, Derived::new(move || Some(race_on(&*study.report.get()?, is_level.get(), section, editor))))
    };
    let ways =
        vec![way(text::RACE_IT, None), way(text::FIND_SIZE, Some("size")), way(text::FIND_BANKROLL, Some("need"))];
    let stakes_vary = move || study.report.get().is_some_and(|report| report.level_returns.is_some());
    let level = live_if(stakes_vary, move || {
        let set = Callback::new(move |is_on| is_level.set(is_on));
        checkbox(text::AT_LEVEL_STAKES, Derived::new(move || is_level.get()), set)
    });
    group(text::WHAT_TO_STAKE, [view! { <div class="ways">{ways}</div> }.into_any(), level])
}

fn race_on(report: &Report, is_level: bool, section: Option<&str>, editor: Editor) -> Link {
    let level = report.level_returns.as_ref().filter(|_| is_level);
    let mut race = handover::results_race(report, level.unwrap_or(&report.returns));
    race.set_all(CURRENCY.key, editor.value(CURRENCY.key));
    race.set_all(FILE, LIBRARY.on_show(editor).map(|listed| listed.id));
    race.set_all(SHOW, section);
    race
}
