//! How several players share the defence.

use edgewise::sizing::Defenders;
use leptos::prelude::*;

use super::text;
use crate::charts::{Part, shares};
use crate::controls::hint;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::frame;

pub fn card(defenders: Derived<Option<Defenders>>) -> AnyView {
    let parts = move || {
        let Defenders { callers, together, .. } = defenders.get()?;
        let caller = |(place, share): (usize, f64)| Part {
            name: text::DEFENDER_CALLS.fill(&[&(place + 1).to_string()]),
            share,
            ink: Ink::Named("call"),
        };
        let all_fold = Part { name: text::ALL_FOLD.into(), share: 1.0 - together, ink: Ink::Named("fold") };
        Some(shares(callers.into_iter().enumerate().map(caller).chain([all_fold])))
    };
    let card = move || {
        let contents = [live(parts), hint(text::SHARING_HINT)].into_any();
        frame::card(text::SHARING, text::SHARING_SUBTITLE.live().into_any(), vec![], contents)
    };
    live_if(move || defenders.with(Option::is_some), card)
}
