//! How several players share the defence.

use edgewise::sizing::Defenders;
use edgewise_headless::format;
use leptos::prelude::*;

use super::text;
use crate::charts::{Part, shares};
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::frame::{self, figure};
use crate::term::about;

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
    let advice = move || {
        let Defenders { together, each, .. } = defenders.get()?;
        Some(text::EACH_DEFENDS.weave([together, each].map(|share| figure(format::short_percent(share)))))
    };
    let card = move || {
        let contents = view! { <p class="advice">{live(advice)}</p> {live(parts)} };
        frame::card(text::SHARING, ().into_any(), vec![about(text::SHARING_MEANING)], contents.into_any())
    };
    live_if(move || defenders.with(Option::is_some), card)
}
