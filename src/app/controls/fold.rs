//! Sections, open or folded.

use leptos::prelude::*;
use web_sys::HtmlDetailsElement;

use crate::editor::Editor;
use crate::live::{Derived, live_if};
use crate::pool::Region;
use crate::text::Text;

pub fn group(title: Text, controls: impl Into<Vec<AnyView>>) -> AnyView {
    listed_group(title, controls.into())
}

fn listed_group(title: Text, controls: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{title.live()}</legend>{controls}</fieldset> }.into_any()
}

/// A section that the link's `show` opens. Its contents exist, and cost anything, only while it is open.
pub fn fold(name: &'static str, title: Text, contents: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    boxed_fold(Derived::new(move || name), title, Box::new(contents))
}

/// The same for a section that has several names in a link, one at a time.
pub fn renamed_fold(
    name: Derived<&'static str>,
    title: Text,
    contents: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    boxed_fold(name, title, Box::new(contents))
}

fn boxed_fold(name: Derived<&'static str>, title: Text, contents: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let editor = Editor::current();
    let is_open = Derived::new(move || editor.is_open(name.get()));
    let follow = move |event: web_sys::Event| {
        let is_now_open = event_target::<HtmlDetailsElement>(&event).open();
        if untrack(|| is_open.try_get()) == Some(!is_now_open) {
            editor.set_open(name.get_untracked(), is_now_open);
        }
    };
    view! {
        <details class="fold" data-section=name.live() prop:open=is_open.live() on:toggle=follow>
            <summary>{title.live()}</summary>
            {live_if(is_open.live(), move || region(&contents))}
        </details>
    }
    .into_any()
}

/// A section's figures may be old while the panel's are new, since its work comes later.
fn region(contents: &dyn Fn() -> AnyView) -> AnyView {
    let region = Region::provide();
    view! { <div class="region" class:old=region.is_dimmed()>{contents()} {region.mark()}</div> }.into_any()
}
