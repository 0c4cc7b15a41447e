//! A part of the page that redraws when the signals that it reads change.

use std::sync::Arc;

use leptos::prelude::*;

/// Leptos takes a bare closure too, but then compiles a few kilobytes of plumbing for each one. This has one copy.
pub fn live<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    erased(Box::new(move || view().into_any()))
}

#[inline(never)]
fn erased(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    view.into_any()
}

/// Runs now, and again when the signals that it reads change. It is boxed for the same reason.
pub fn effect(act: impl Fn() + 'static) {
    Effect::new(Box::new(act) as Box<dyn Fn()>);
}

/// A value that is worked out once for all of its readers, and counts as changed whenever it is worked out again.
pub fn derived<T: Send + Sync + 'static>(
    value: impl Fn() -> Option<T> + Send + Sync + 'static,
) -> Signal<Option<Arc<T>>> {
    Memo::new_with_compare(move |_| value().map(Arc::new), |_, _| true).into()
}
