//! The controls that every panel is built from. They read and change the link through the panel's editor.

mod choice;
mod control;
mod dial;
mod fold;
mod number;
mod outcome;
mod presets;
mod rows;
mod text_box;
mod undo;

use edgewise::link::Link;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

pub use self::choice::{checkbox, choice_list, segments, select, shortcuts, switch};
pub use self::control::{Control, Ladder};
pub use self::dial::Dial;
pub use self::fold::{fold, group, renamed_fold};
pub use self::number::{nearest, seed};
pub use self::outcome::Outcome;
pub use self::presets::{Preset, chosen_preset, presets};
pub use self::rows::Rows;
pub use self::undo::loss_note;
use crate::address;
use crate::address::Address;
use crate::browser;
use crate::live::Derived;
use crate::text::Text;

pub fn button(label: Text, act: impl Fn() + 'static) -> AnyView {
    let act: Box<dyn Fn()> = Box::new(act);
    let press = move |event: MouseEvent| {
        browser::keep_the_focus_near(event_target(&event));
        untrack(&act);
    };
    view! { <button class="small" on:click=press>{label.live()}</button> }.into_any()
}

/// A way to another panel.
pub fn link(label: Text, target: Derived<Option<Link>>) -> AnyView {
    let address = expect_context::<Address>();
    let href = move || target.get().map(|link| address::veiled(&link).to_string());
    let leave = move |_| {
        address.flush();
        // The other panel's answer, and any caution with it, is at the top.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    view! { <a class="button" href=href on:click=leave>{label.live()}</a> }.into_any()
}

/// A line of explanation under a control.
pub fn hint(words: Text) -> AnyView {
    view! { <p class="hint">{words.live()}</p> }.into_any()
}

/// A control at the right of its name.
pub fn labelled(label: Text, control: AnyView) -> AnyView {
    view! { <div class="row"><span>{label.live()}</span> {control}</div> }.into_any()
}

/// A new id, to tie a label or a message to its control.
fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static ISSUED: AtomicU32 = AtomicU32::new(0);
    format!("control-{}", ISSUED.fetch_add(1, Ordering::Relaxed))
}
