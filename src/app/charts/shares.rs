//! A whole, cut into parts. Their names go under the bar, where even a thin part has room.

use edgewise_headless::format;
use leptos::prelude::*;

use crate::ink::Ink;

pub struct Part {
    pub name: String,
    pub share: f64,
    pub ink: Ink,
}

pub fn shares(parts: impl IntoIterator<Item = Part>) -> AnyView {
    boxed_shares(parts.into_iter().filter(|part| part.share >= 5e-4).collect())
}

fn boxed_shares(parts: Vec<Part>) -> AnyView {
    let piece =
        |part: &Part| view! { <span style=format!("{}; flex-grow: {}", part.ink.style(), 100.0 * part.share) /> };
    let name = |part: &Part| view! { <span>{format!("{} {}", part.name, format::short_percent(part.share))}</span> };
    view! {
        <div class="shares">
            <div class="shares-bar" aria-hidden="true">{parts.iter().map(piece).collect_view()}</div>
            <div class="shares-names">{parts.iter().map(name).collect_view()}</div>
        </div>
    }
    .into_any()
}
