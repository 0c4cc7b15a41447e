//! Sections, open or folded.

use leptos::prelude::*;
use web_sys::HtmlDetailsElement;

use crate::editor::Editor;
use crate::live::live;
use crate::text::Text;

pub fn group(title: Text, controls: impl IntoIterator<Item = AnyView>) -> AnyView {
    let controls: Vec<_> = controls.into_iter().collect();
    view! { <fieldset><legend>{title.live()}</legend>{controls}</fieldset> }.into_any()
}

/// A section that the link's `show` opens. Its contents exist, and cost anything, only while it is open.
pub fn fold(name: &'static str, title: Text, contents: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    boxed_fold(name, title, Box::new(contents))
}

fn boxed_fold(name: &'static str, title: Text, contents: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let editor = Editor::current();
    let is_open = Memo::new(move |_| editor.is_open(name));
    let follow = move |event: web_sys::Event| {
        let is_now_open = event_target::<HtmlDetailsElement>(&event).open();
        if is_open.try_get_untracked() == Some(!is_now_open) {
            editor.set_open(name, is_now_open);
        }
    };
    view! {
        <details class="fold" data-section=name prop:open=is_open on:toggle=follow>
            <summary>{title.live()}</summary>
            {live(move || is_open.get().then(|| untrack(&contents)))}
        </details>
    }
    .into_any()
}
