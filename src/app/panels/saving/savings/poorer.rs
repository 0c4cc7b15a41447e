//! What if the future is poorer than the history?

use edgewise::savings::{HAIRCUTS, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::verdict::how_often;
use super::{Savings, text};
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::{Control, Dial, hint};
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame::figure;

const HAIRCUT: Dial = Dial::stepped(fields::HAIRCUT, 1000, &[[0, 50, 1]]);

pub fn view(savings: Savings) -> AnyView {
    let sentence = move || {
        let figures = savings.figures()?;
        let haircut = format::entry(figures.task.scenario.haircut(), fields::HAIRCUT.unit);
        Some(text::HAIRCUT_ADVICE.weave([figure(haircut), how_often(&figures, figures.outcome()?.lasted)]))
    };
    view! {
        <div class="thirds">{Control::number(text::HAIRCUT, HAIRCUT).view()}</div>
        <p class="advice">{live(sentence)}</p>
        {savings.if_spending(move || chart(text::answer::POORER, move || plot(savings)))}
        {hint(text::HAIRCUT_HINT)}
    }
    .into_any()
}

fn plot(savings: Savings) -> Option<Plot> {
    let lasted = savings.search.get()?.report.haircuts.clone()?;
    let figures = savings.figures()?;
    let points: Vec<_> = HAIRCUTS.iter().zip(lasted).map(|(haircut, lasted)| [haircut.to_f64(), lasted]).collect();
    let x = Axis::spanning(text::HAIRCUT.get(), &points, format::short_percent);
    let y = Axis::linear(text::LASTED_AXIS.get(), [0.0, 1.08], text::share_of_starts);
    let own = [figures.task.scenario.haircut().to_f64(), figures.outcome()?.lasted];
    let is_in_view = own[0] <= x.range[1];
    let plot = Plot::of_curves(x, y, [Curve { name: None, ink: Ink::Series(figures.task.focus), points }]);
    Some(if is_in_view { plot.with_marker(own) } else { plot })
}
