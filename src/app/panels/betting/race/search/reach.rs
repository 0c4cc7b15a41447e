//! The chance of reaching the target, against the stake.

use edgewise::Number;
use edgewise::link::Unit;
use edgewise::race::{Reach, Search, SizeResult, System};
use edgewise_headless::figure::Chance;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls;
use crate::data_table::Cell;
use crate::ink::Ink;
use crate::live::{live, live_if};
use crate::panels::betting::race::{Race, search, text, verdict};
use crate::panels::frame::figure;

pub fn view(race: Race) -> AnyView {
    let advice = move || match race.sizes.current() {
        Some(answer) => advice(&answer.input, &answer.report),
        None => text::SIZE_PENDING.weave([]),
    };
    let has_stop = move || {
        let limits = race.settings.get().map(|settings| *settings.scenario.limits()).unwrap_or_default();
        limits.max.is_none() && limits.stop.or(limits.trail).or(limits.day_loss).is_some()
    };
    let kinds = controls::switch(text::STAKE, System::SIZED, &[text::FRACTION, text::FLAT]);
    view! {
        <div class="inline-controls">{controls::labelled(text::STAKE, kinds)}</div>
        <p class="advice">{live(advice)}</p>
        {live_if(has_stop, || controls::hint(text::STOPS_CUT_NO_STAKE))}
        {chart(text::REACH_BY_STAKE, move || race.sizes.get().map(|answer| plot(&answer.input, &answer.report)))}
    }
    .into_any()
}

fn advice(search: &Search, sizes: &[SizeResult]) -> AnyView {
    let unit = if search.system() == System::Flat { Unit::Amount } else { Unit::Percent };
    let stake = |size: Number| figure(format::entry(size, unit));
    let chance = |result: &SizeResult| Cell::worded(Chance::seen_or_tallied(result.target())).view();
    match Reach::new(search, sizes) {
        Reach::OverAtOnce(obstacle) => verdict::over_at_once(search.scenario(), obstacle),
        Reach::NeverSeen => text::NEVER_REACHED.weave([]),
        Reach::Best(best) => text::BEST_REACH.weave([stake(best.size), chance(&best)]),
        Reach::Level { best, smallest, largest } => {
            text::LEVEL_REACH.weave([stake(smallest), stake(largest), stake(best.size), chance(&best)])
        }
    }
}

fn plot(search: &Search, sizes: &[SizeResult]) -> Plot {
    let points = search::points(sizes, |sized| sized.target().value());
    let y = Axis::linear(text::REACHES_TARGET.get(), [0.0, 1.0], format::short_percent);
    let curve = Curve { name: None, ink: Ink::Series(0), points };
    search::curves_plot(search, sizes, y, vec![curve], |sized| vec![Chance::seen(sized.target()).into()])
}
