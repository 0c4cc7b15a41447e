//! Dragging a frequency away from equilibrium, and what the opponent does about it.

use edgewise::Number;
use edgewise::link::{Field, share_as_meant};
use edgewise::sizing::{Arrival, Leak, Leaks, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Sizing;
use super::text::{self, chips};
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::{self, Control, Dial, hint};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::panels::frame::{self, figure};
use crate::text::{Text, common};

/// An advantage this small, as a share of the pot, is rounding.
const EQUAL: f64 = 1e-9;

#[derive(Clone, Copy)]
struct Side {
    label: Text,
    field: Field,
    leak: fn(Leaks) -> Leak,
    opponents_value: Text,
    /// Putting chips in, then not.
    options: [Text; 2],
}

const SIDES: [Side; 2] = [
    Side {
        label: text::BLUFFING,
        field: fields::BLUFF,
        leak: |leaks| leaks.bluffing,
        opponents_value: text::KINGS_VALUE,
        options: [text::CALL, text::FOLD],
    },
    Side {
        label: text::K_CALLS,
        field: fields::CALL,
        leak: |leaks| leaks.calling,
        opponents_value: text::QUEENS_VALUE,
        options: [text::BLUFF, text::GIVE_UP],
    },
];

pub fn view(report: Sizing) -> AnyView {
    let street = Derived::new(move || Some(report.get()?.leaks.as_ref()?.street));
    let has_leaks = Derived::new(move || street.get().is_some());
    let both = move || {
        let intro =
            live(move || street.get().map(|street| frame::note(text::FREQUENCIES_HINT.fill(&[&street.to_string()]))));
        view! { {intro} <div class="halves">{SIDES.map(|side| half(report, side))}</div> }.into_any()
    };
    live(move || if has_leaks.get() { untrack(both) } else { hint(text::NO_FREQUENCIES) })
}

fn half(report: Sizing, Side { label, field, leak, opponents_value, options }: Side) -> AnyView {
    let (editor, leak) = (Editor::current(), move || report.get()?.leaks.clone().map(leak));
    let chosen = Derived::new(move || Number::near(leak().map_or(0.0, |leak| leak.chosen)));
    let control = Control::number_within(label.into(), Dial::by_percent(field).into(), chosen, move |link, value| {
        link.set(field.key, value)
    })
    .respelled(|typed| share_as_meant(typed, Number::ONE))
    .beside_label(controls::button(text::RESET, move || editor.adjust(|link| link.remove(field.key))));
    let sentence = move || {
        let Leak { advantage, cost, .. } = leak()?;
        let [better, worse] =
            if advantage > 0.0 { options } else { [options[1], options[0]] }.map(|option| option.fill(&[]));
        let report = report.get()?;
        if advantage.abs() < EQUAL * report.pot {
            return Some(text::INDIFFERENT.weave(options.map(|option| figure(option.fill(&[])))));
        }
        let reply = text::EXPLOITED.weave([
            figure(better.clone()),
            worse.into_any(),
            chips(advantage.abs()).into_any(),
            better.into_any(),
        ]);
        let chance = Arrival::at_each_street(&report)[report.leaks.as_ref()?.street - 1].chance;
        let price = match chance {
            _ if cost < EQUAL * report.pot => text::LEAK_IS_FREE.weave([]),
            1.0 => text::LEAK_COSTS.weave([figure(chips(cost))]),
            0.0 => text::LEAK_NEVER_MET.weave([figure(chips(cost))]),
            _ => text::LEAK_COSTS_HERE.weave([figure(chips(cost)), format::short_percent(chance).into_any()]),
        };
        Some((reply, common::BETWEEN_SENTENCES.get(), price).into_any())
    };
    let plot = move || {
        let Leak { curve, chosen, advantage, .. } = leak()?;
        let y = Axis::around(opponents_value.get(), curve.iter().map(|point| point[1]).chain([0.0]), chips);
        let level = Curve {
            name: Some(options[1].fill(&[])),
            ink: Ink::Muted,
            points: curve.iter().map(|point| [point[0], 0.0]).collect(),
        };
        let sloped = Curve { name: Some(options[0].fill(&[])), ink: Ink::Series(0), points: curve };
        Some(
            Plot::of_curves(Axis::linear(label.get(), [0.0, 1.0], format::short_percent), y, [sloped, level])
                .with_marker([chosen, advantage]),
        )
    };
    view! { <div>{control.view()} {chart(opponents_value, plot)} <p class="advice">{live(sentence)}</p></div> }
        .into_any()
}
