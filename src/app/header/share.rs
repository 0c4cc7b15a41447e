//! "Copy link", which a phone calls "Share".

use std::time::Duration;

use leptos::prelude::*;
use leptos::{html, task};

use super::by_width;
use crate::address::{self, Address};
use crate::browser::{self, Timer};
use crate::live::{Derived, live};
use crate::panels::Panel;
use crate::text::{Text, common, header as text};

const COPIED_LIFE: Duration = Duration::from_secs(2);
const CAUTION_LIFE: Duration = Duration::from_secs(8);

/// What came of the last press.
#[derive(Clone)]
enum Outcome {
    Copied,
    /// The clipboard refused this address.
    Refused(String),
}

pub fn button(address: Address) -> AnyView {
    let outcome = RwSignal::new(None);
    let fading = StoredValue::new_local(None);
    let caution = Derived::new(move || Panel::at(address)?.link_caution);
    let copy = move |_| {
        let Some(link) = untrack(|| address.link_for_others()) else { return };
        let link = address::absolute(&link);
        let life = if caution.get_untracked().is_some() { CAUTION_LIFE } else { COPIED_LIFE };
        task::spawn_local(async move {
            let is_copied = browser::copy(&link).await;
            outcome.set(Some(if is_copied { Outcome::Copied } else { Outcome::Refused(link) }));
            fading.set_value(is_copied.then(|| Timer::new(life, move || outcome.set(None))));
        });
    };
    let label = move |usual: Text, copied: Text| {
        Derived::new(move || if matches!(outcome.get(), Some(Outcome::Copied)) { copied } else { usual }.into())
    };
    let note = move || {
        let caution = caution.get().map(|words| view! { <p>{words.live()}</p> });
        Some(match outcome.get()? {
            Outcome::Copied => view! { <div class="popup caution">{caution?}</div> }.into_any(),
            Outcome::Refused(link) => view! { <div class="popup">{caution} {by_hand(link, outcome)}</div> }.into_any(),
        })
    };
    view! {
        <div class="share">
            <button class="primary" aria-live="polite" title=move || caution.get().map(Text::get) on:click=copy>
                {by_width(label(common::COPY_LINK, common::COPIED), label(text::SHARE, text::COPIED))}
            </button>
            <div aria-live="polite">{live(note)}</div>
        </div>
    }
    .into_any()
}

fn by_hand(link: String, outcome: RwSignal<Option<Outcome>>) -> AnyView {
    let input = NodeRef::<html::Input>::new();
    input.on_load(|input| request_animation_frame(move || input.select()));
    view! {
        <label>{common::COPY_BY_HAND.live()} <input type="url" readonly prop:value=link node_ref=input /></label>
        <button on:click=move |_| outcome.set(None)>{common::CLOSE.live()}</button>
    }
    .into_any()
}
