//! Parts of the page, and values, that follow the signals that they read.
//!
//! Leptos compiles a few kilobytes of plumbing for each closure and each type that it is given. These wrappers hand it
//! one boxed closure and one erased type, so the download holds that plumbing once.

mod derived;
mod erased;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

pub use self::derived::{Derived, Shared, shared};
pub use self::erased::Erased;

/// A view that is drawn again when the signals that it reads change.
pub fn live<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    boxed_live(Box::new(move || view().into_any()))
}

#[inline(never)]
fn boxed_live(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let view = move || {
        unsubscribe_at_end();
        view()
    };
    view.into_any()
}

/// A view that exists while `is_wanted` holds. It is built once each time, so its controls keep the focus.
pub fn live_if(
    is_wanted: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    boxed_live_if(Derived::new(is_wanted), Box::new(view))
}

fn boxed_live_if(is_wanted: Derived<bool>, view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    live(move || is_wanted.get().then(|| untrack(&view)))
}

/// Runs now, and again when the signals that it reads change.
pub fn effect(act: impl Fn() + 'static) {
    boxed_effect(Box::new(act));
}

#[inline(never)]
fn boxed_effect(act: Box<dyn Fn()>) {
    Effect::new(move || {
        unsubscribe_at_end();
        act();
    });
}

/// Leptos leaves a reader on its signals' lists when its view goes, so a signal that outlives the panels would keep a
/// little of each one for ever. The wrappers here call this, and so must the getter of such a signal if bare closures use it.
pub fn unsubscribe_at_end() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}
