//! The counter's controls: the system, the cut card, the indices and the ramp.

use edgewise::foundation::Number;
use edgewise::foundation::link::{Link, Subject};
use edgewise::subjects::TablePage;
use edgewise::subjects::blackjack::table::{Setup, Step, Tags, fields};
use leptos::prelude::*;

use super::Dealt;
use crate::controls::{Control, Dial, hint, labelled, segments, select};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::{Text, format, table as text};

const PENETRATION: Dial = Dial::stepped(fields::PENETRATION, 100, &[[25, 95, 1]]);
const BET: Dial = Dial::stepped(fields::BET, 1, &[[0, 16, 1], [18, 32, 2]]);
const USUAL_AMOUNTS: [&str; 3] = ["none", "18", "all"];

pub(super) fn view(dealt: Dealt) -> AnyView {
    let editor = Editor::current();
    let shown = move |key: &'static str| move || editor.value(key).unwrap_or_default();
    let amounts = segments(
        text::INDICES,
        &[text::NO_INDICES, Text::same("18"), text::EVERY_INDEX],
        move || USUAL_AMOUNTS.iter().position(|amount| Some(*amount) == editor.value(fields::INDICES).as_deref()),
        move |index| editor.adjust(|link| link.set(fields::INDICES, USUAL_AMOUNTS[index])),
    );
    vec![
        hint(text::COUNTING_HINT),
        system(dealt),
        Control::number(text::PENETRATION, PENETRATION).view(),
        hint(text::PENETRATION_HINT),
        labelled(text::INDICES, amounts),
        hint(text::INDICES_HINT),
        ramp(dealt),
        Control::text(text::RAMP, fields::RAMP, shown(fields::RAMP)).wide().view(),
        hint(text::RAMP_HINT),
    ]
    .into_any()
}

fn system(dealt: Dealt) -> AnyView {
    let editor = Editor::current();
    let tags = move || editor.value(fields::TAGS)?.parse::<Tags>().ok();
    let named = Tags::NAMED.options;
    let list = select(
        text::SYSTEM,
        Some(text::OWN_TAGS),
        || named.iter().map(|(_, tags)| text::system_name(*tags)).collect(),
        move || named.iter().position(|(_, option)| Some(*option) == tags()),
        move |index| change_system(editor, dealt.setup.get_untracked(), named[index].1),
    );
    let correlations = move || {
        let betting = dealt.indices.get().map_or("…".into(), |indices| format::fixed(indices.betting_correlation, 2));
        let basis = if tags()?.is_balanced() { text::TRUE_COUNT } else { text::RUNNING_COUNT };
        Some(text::CORRELATIONS.fill(&[&betting, &format::fixed(tags()?.insurance_correlation(), 2), basis.get()]))
    };
    [
        labelled(text::SYSTEM, list),
        Control::text(text::TAGS, fields::TAGS, move || tags().map(Tags::spelled_out).unwrap_or_default())
            .wide()
            .view(),
        view! { <p class="hint">{live(correlations)}</p> }.into_any(),
    ]
    .into_any()
}

/// A count means something else in another system, so the ramp moves to the counts that match.
fn change_system(editor: Editor, before: Option<Setup>, tags: Tags) {
    let mut has_moved = false;
    editor.adjust(|link| {
        link.set(fields::TAGS, tags);
        let (Some(before), Ok(after)) = (before, TablePage::from_link(link).subject) else { return };
        let [old, new] = [before.table, after.setup.table].map(|table| table.telling_counts());
        if old != new && !before.ramp.is_flat() {
            set_ramp(link, new.into_iter().zip(old).map(|(from, old)| Step { from, units: before.ramp.units(old) }));
            has_moved = true;
        }
    });
    if has_moved {
        editor.tell_of_loss(text::RAMP_MOVED);
    }
}

fn set_ramp(link: &mut Link, steps: impl Iterator<Item = Step>) {
    link.set(fields::RAMP, steps.map(|step| step.to_string()).collect::<Vec<_>>().join(","));
}

/// The counts that get a slider: the telling ones, and any other at which the bet changes.
fn slider_counts(setup: &Setup) -> Vec<i32> {
    let mut counts = setup.table.telling_counts();
    let changes = &setup.ramp.steps()[1..];
    if let Some(first) = changes.first().filter(|first| counts.first().is_none_or(|lowest| first.from <= *lowest)) {
        counts.push(first.from - 1);
    }
    counts.extend(changes.iter().map(|step| step.from));
    counts.sort_unstable();
    counts.dedup();
    counts
}

fn ramp(dealt: Dealt) -> AnyView {
    let counts = Derived::new(move || dealt.setup.get().as_ref().map(slider_counts).unwrap_or_default());
    let units_at = move |count: i32| dealt.setup.get().map_or(Number::ONE, |setup| setup.ramp.units(count));
    let slider = move |count: i32, words: Text| {
        let label = Derived::new(move || words.fill(&[&text::count(count)]));
        let write = move |link: &mut Link, units: Number| {
            let step = |from| Step { from, units: if from == count { units } else { untrack(|| units_at(from)) } };
            set_ramp(link, counts.get_untracked().into_iter().map(step));
        };
        Control::number_within(label, BET.into(), Derived::new(move || units_at(count)), write).view()
    };
    let sliders = move || {
        let counts = counts.get();
        let words = |index: usize| if index == 0 { text::UP_TO_COUNT } else { text::FROM_COUNT };
        untrack(|| counts.iter().enumerate().map(|(index, count)| slider(*count, words(index))).collect_view())
    };
    view! { <div class="ramp">{live(sliders)}</div> }.into_any()
}
