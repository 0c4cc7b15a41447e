//! Marking figures as old.
//!
//! The last answer stays up while the next is computed. Whatever part of the page reads it is noted here, so that this
//! part can say so for as long as the answer belongs to earlier settings.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::Timer;
use crate::live::{Derived, effect, live_if};
use crate::text::common as text;

/// Most answers come sooner. Dimming for them would flicker, and restyle the whole page twice.
const PATIENCE: Duration = Duration::from_millis(300);

/// A part of the page, with whether each answer that it has read is old.
#[derive(Clone, Copy)]
pub struct Region(RwSignal<Vec<Derived<bool>>>);

impl Region {
    /// Answers that are read from here down belong to the new region.
    pub fn provide() -> Self {
        let region = Self(RwSignal::default());
        provide_context(region);
        region
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// The region is old while this holds.
    pub fn note_reading(is_old: Derived<bool>) {
        let Some(Self(read)) = use_context() else { return };
        if read.try_with_untracked(|read| !read.iter().any(|known| known.is(is_old))) == Some(true) {
            read.update(|read| read.push(is_old));
        }
    }

    fn is_old(self) -> bool {
        self.0.get().into_iter().any(Derived::get)
    }

    /// Whether it has been old for long enough to be dimmed.
    pub fn is_dimmed(self) -> impl Fn() -> bool + Copy {
        let is_old = Derived::new(move || self.is_old());
        let is_dimmed = RwSignal::new(false);
        let wait = StoredValue::new_local(None);
        effect(move || {
            wait.set_value(is_old.get().then(|| Timer::new(PATIENCE, move || _ = is_dimmed.try_set(true))));
            if is_dimmed.get_untracked() {
                is_dimmed.set(false);
            }
        });
        move || is_dimmed.get()
    }

    /// It is in the page at once, for downloads to go by. The style sheet holds it back until the dimming.
    pub fn mark(self) -> AnyView {
        live_if(move || self.is_old(), || view! { <p class="old-mark">{text::OLD_FIGURES.live()}</p> }.into_any())
    }
}
