//! Dragging a frequency away from equilibrium, and what the opponent does about it.

use edgewise::Number;
use edgewise::link::{Field, Link, share_as_meant};
use edgewise::sizing::{Arrival, Leak, Leaks, Report, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, chips};
use super::{ROUNDING, Sizing};
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::{self, Control, Dial, hint};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::panels::frame::{self, figure};
use crate::text::{Text, common};

#[derive(Clone, Copy)]
struct Side {
    label: Text,
    field: Field,
    leak: fn(Leaks) -> Leak,
    opponents_value: Text,
    /// The opponent's option that puts chips in.
    active: Text,
    passive: Text,
}

const SIDES: [Side; 2] = [
    Side {
        label: text::LOSERS_BLUFF,
        field: fields::BLUFF,
        leak: |leaks| leaks.bluffing,
        opponents_value: text::KINGS_VALUE,
        active: text::CALL,
        passive: text::FOLD,
    },
    Side {
        label: text::OPPONENT_CALLS,
        field: fields::CALL,
        leak: |leaks| leaks.calling,
        opponents_value: text::QUEENS_VALUE,
        active: text::BLUFF,
        passive: text::GIVE_UP,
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

fn half(report: Sizing, side: Side) -> AnyView {
    let leak = move || report.get()?.leaks.clone().map(side.leak);
    let chosen = Derived::new(move || Number::near(leak().map_or(0.0, |leak| leak.chosen)));
    let sentence = move || side.advice(&*report.get()?, &leak()?);
    let picture = chart(side.opponents_value, move || leak().map(|leak| side.plot(leak)));
    view! { <div>{side.control(chosen)} {picture} <p class="advice">{live(sentence)}</p></div> }.into_any()
}

impl Side {
    fn control(self, chosen: Derived<Number>) -> AnyView {
        let editor = Editor::current();
        let key = self.field.key;
        let write = move |link: &mut Link, value| link.set(key, value);
        let reset = controls::button(text::RESET, move || editor.adjust(|link| link.remove(key)));
        Control::number_within(self.label.into(), Dial::by_percent(self.field).into(), chosen, write)
            .respelled(|typed| share_as_meant(typed, Number::ONE))
            .beside_label(reset)
            .view()
    }

    fn advice(self, report: &Report, leak: &Leak) -> Option<AnyView> {
        if leak.advantage.abs() < ROUNDING * report.pot {
            return Some(text::INDIFFERENT.weave([figure(self.active.into()), figure(self.passive.into())]));
        }
        let [better, worse] =
            if leak.advantage > 0.0 { [self.active, self.passive] } else { [self.passive, self.active] };
        let gain = chips(leak.advantage.abs()).into_any();
        let reply = text::EXPLOITED.weave([figure(better.into()), worse.weave([]), gain, better.weave([])]);
        Some((reply, common::BETWEEN_SENTENCES.get(), price(report, leak.cost)?).into_any())
    }

    fn plot(self, Leak { curve, chosen, advantage, .. }: Leak) -> Plot {
        let values = curve.iter().map(|&[_, value]| value).chain([0.0]);
        let x = Axis::linear(self.label.get(), [0.0, 1.0], format::short_percent);
        let y = Axis::around(self.opponents_value.get(), values, chips);
        let zeros = curve.iter().map(|&[frequency, _]| [frequency, 0.0]).collect();
        let level = Curve { name: Some(self.passive.into()), ink: Ink::Muted, points: zeros };
        let sloped = Curve { name: Some(self.active.into()), ink: Ink::Series(0), points: curve };
        Plot::of_curves(x, y, [sloped, level]).with_marker([chosen, advantage])
    }
}

/// What a leak costs, and how often play gets to it.
fn price(report: &Report, cost: f64) -> Option<AnyView> {
    let chance = Arrival::at_each_street(report)[report.leaks.as_ref()?.street - 1].chance;
    let amount = figure(chips(cost));
    Some(match chance {
        _ if cost < ROUNDING * report.pot => text::LEAK_IS_FREE.weave([]),
        1.0 => text::LEAK_COSTS.weave([amount]),
        0.0 => text::LEAK_NEVER_MET.weave([amount]),
        _ => text::LEAK_COSTS_HERE.weave([amount, format::short_percent(chance).into_any()]),
    })
}
