//! The counter's controls: the system, the cut card, the indices, the ramp, and when to add a hand or leave.

use edgewise::Number;
use edgewise::blackjack::table::{RampStep, Setup, Tags, fields};
use edgewise::link::{Link, share_as_meant};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Dealt, text};
use crate::controls::{Control, Dial, hint, segments};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::blackjack::rules::counting::{system_list, tags};
use crate::panels::blackjack::rules::explained;
use crate::text::Text;

const PENETRATION: Dial = Dial::stepped(fields::PENETRATION, 100, &[[25, 95, 1]]);
const BET: Dial = Dial::stepped(fields::BET, 1, &[[0, 16, 1], [18, 32, 2]]);
const WALK: Dial = Dial::stepped(fields::WALK, 1, &[[0, 20, 1]]);
const USUAL_AMOUNTS: [(&str, Text); 3] =
    [("none", text::NO_INDICES), ("18", Text::same("18")), ("all", text::EVERY_INDEX)];

pub(super) fn view(dealt: Dealt) -> AnyView {
    let editor = Editor::current();
    let shown = move |key: &'static str| move || editor.value(key).unwrap_or_default();
    let chosen = move || {
        let value = editor.value(fields::INDICES)?;
        USUAL_AMOUNTS.into_iter().map(|(amount, _)| amount).find(|amount| *amount == value)
    };
    let choose = move |amount| editor.adjust(|link| link.set(fields::INDICES, amount));
    let amounts = segments(text::INDICES, USUAL_AMOUNTS, chosen, choose);
    let walks = move || editor.value(fields::LEAVE.key).or(editor.value(fields::WALK.key)).is_some();
    vec![
        system(dealt),
        Control::number(text::PENETRATION, PENETRATION)
            .respelled(|typed| share_as_meant(typed, Number::ONE))
            .explained(text::PENETRATION_MEANING)
            .view(),
        explained(text::INDICES, text::INDICES_MEANING, amounts),
        hint(text::RAMP_TITLE),
        ramp(dealt),
        Control::text(text::RAMP, fields::RAMP, shown(fields::RAMP)).explained(text::RAMP_MEANING).wide().view(),
        Control::optional_number(text::TWO_FROM, fields::TWO_FROM).explained(text::TWO_FROM_MEANING).view(),
        Control::optional_number(text::LEAVE, fields::LEAVE).explained(text::LEAVE_MEANING).view(),
        live_if(walks, || Control::number(text::WALK, WALK).explained(text::WALK_MEANING).view()),
    ]
    .into_any()
}

fn system(dealt: Dealt) -> AnyView {
    let editor = Editor::current();
    let spelled_out = move || tags(editor).map(Tags::spelled_out).unwrap_or_default();
    let goes_by_running_count =
        move || tags(editor).is_some_and(|tags| !tags.is_balanced()) || editor.value(fields::START_COUNT.key).is_some();
    let correlations = move || {
        let tags = tags(editor)?;
        let betting = dealt.indices.get().map_or("…".into(), |indices| format::fixed(indices.betting_correlation, 2));
        let insurance = format::fixed(tags.insurance_correlation(), 2);
        Some(text::CORRELATIONS.fill(&[&betting, &insurance, text::basis(tags).get()]))
    };
    let meaning = Derived::new(move || correlations().unwrap_or_default());
    [
        system_list(),
        Control::text(text::TAGS, fields::TAGS, spelled_out).explained(meaning).wide().view(),
        live_if(goes_by_running_count, || Control::number(text::START_COUNT, fields::START_COUNT).view()),
    ]
    .into_any()
}

fn set_ramp(link: &mut Link, steps: impl Iterator<Item = RampStep>) {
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
    let slider = move |count: i32, words: Text, named: i32| {
        let label = Derived::new(move || words.fill(&[&text::count(named)]));
        let write = move |link: &mut Link, units: Number| {
            let step = |from| RampStep { from, units: if from == count { units } else { untrack(|| units_at(from)) } };
            set_ramp(link, counts.get_untracked().into_iter().map(step));
        };
        Control::number_within(label, BET.into(), Derived::new(move || units_at(count)), write).view()
    };
    let sliders = move || {
        let counts = counts.get();
        // The first bet serves every count under the second's.
        let labelled_slider = |(index, &count): (usize, &i32)| match (index, counts.get(1)) {
            (0, Some(second)) => slider(count, text::UP_TO_COUNT, second - 1),
            _ => slider(count, text::FROM_COUNT, count),
        };
        untrack(|| counts.iter().enumerate().map(labelled_slider).collect_view())
    };
    view! { <div class="ramp">{live(sliders)}</div> }.into_any()
}
