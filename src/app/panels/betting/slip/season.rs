//! The way to a race of many such days.

use edgewise::contest::fields::CURRENCY;
use edgewise::handover;
use edgewise::slip::Report;
use leptos::prelude::*;

use super::{Slip, text};
use crate::controls::link;
use crate::live::{Derived, live};
use crate::panels::frame;

pub(super) fn view(slip: Slip) -> AnyView {
    let editor = slip.markets.editor;
    let race = Derived::new(move || {
        let mut race = handover::slip_race(&slip.answer.current()?.report)?;
        race.set_all(CURRENCY.key, editor.value(CURRENCY.key));
        Some(race)
    });
    vec![link(text::RACE_IT, race), live(move || slip.read(remark))].into_any()
}

fn remark(report: &Report) -> AnyView {
    let words = if report.outline.is_exact { text::RACE_EXACT } else { text::RACE_OUTLINED };
    frame::note(words.fill(&[&handover::DAYS_IN_A_SEASON.to_string(), &report.outline.outcomes.len().to_string()]))
}
