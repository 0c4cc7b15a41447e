//! The panels, and the layout that they share.

mod frame;
mod race;

use edgewise::link::{Link, Subject};
use leptos::prelude::*;

use crate::text::{self, Text};

pub struct Panel {
    pub name: &'static str,
    pub title: Text,
    pub view: fn(Signal<Link>) -> AnyView,
    /// Spells every setting out, so that the link means the same to whoever gets it.
    pub link_to_share: fn(&Link) -> Link,
}

impl Panel {
    const fn new<S: Subject>(title: Text, view: fn(Signal<Link>) -> AnyView) -> Self {
        Self { name: S::PANEL, title, view, link_to_share: |link| S::from_link(link).link }
    }
}

/// The first is the home page.
pub const PANELS: [Panel; 1] = [Panel::new::<edgewise::race::Page>(text::race::TITLE, race::panel)];
