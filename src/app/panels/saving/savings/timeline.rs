//! Each flow as a bar over the plan's years.

use edgewise::savings::Flow;
use leptos::prelude::*;

use super::plan::{Clock, Period, flows_of};
use super::text::{self, plan::flow_in_words};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};

pub fn view() -> AnyView {
    let editor = Editor::current();
    let flows = Derived::new(move || flows_of(&editor.link()));
    let clock = Derived::new(move || Clock::of(editor));
    let period = Derived::new(move || Period::of(editor));
    let lanes = move || flows.get().iter().map(|flow| lane(flow, clock.get(), period.get())).collect_view();
    live_if(
        move || flows.with(|flows| !flows.is_empty()),
        move || {
            view! { <ul class="timeline" tabindex="0" aria-label=text::TIMELINE.live()>{live(lanes)}</ul> }.into_any()
        },
    )
}

fn lane(flow: &Flow, clock: Clock, period: Period) -> AnyView {
    let first = flow.span.first_year();
    let end = if flow.span.is_once() { first } else { flow.span.end().unwrap_or(u32::MAX) };
    let [from, to] = [first, end].map(|year| f64::from(year.min(clock.years())) / f64::from(clock.years().max(1)));
    let ink = Ink::Named(if flow.is_cost() { "loss" } else { "gain" });
    let style = format!("{}; --from: {from}; --to: {to}", ink.style());
    view! { <li style=style>{flow_in_words(flow, clock, period)}</li> }.into_any()
}
