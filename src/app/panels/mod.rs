//! The panels, and the layout that they share.

mod blackjack;
mod contest;
mod dealer;
mod frame;
mod invest;
mod race;
mod sizing;
mod solver;
mod table_rules;

use edgewise::blackjack::fields::RULE_KEYS;
use edgewise::link::{Link, Subject};
use leptos::prelude::*;

use crate::text::{self, Text};

pub struct Panel {
    pub name: &'static str,
    pub title: Text,
    pub view: fn(Signal<Link>) -> AnyView,
    /// Spells every setting out, so that the link means the same to whoever gets it.
    pub link_to_share: fn(&Link) -> Link,
    /// Panels with the same list keep these keys in step.
    pub shared_keys: &'static [&'static str],
}

impl Panel {
    const fn new<S: Subject>(title: Text, view: fn(Signal<Link>) -> AnyView) -> Self {
        Self { name: S::PANEL, title, view, link_to_share: |link| S::from_link(link).link, shared_keys: &[] }
    }
}

/// The first is the home page.
pub const PANELS: [Panel; 6] = [
    Panel::new::<edgewise::race::Page>(text::race::TITLE, race::panel),
    Panel {
        shared_keys: RULE_KEYS,
        ..Panel::new::<edgewise::blackjack::DealerPage>(text::blackjack::DEALER_TITLE, dealer::panel)
    },
    Panel {
        shared_keys: RULE_KEYS,
        ..Panel::new::<edgewise::blackjack::Page>(text::blackjack::TITLE, blackjack::panel)
    },
    Panel::new::<edgewise::sizing::Page>(text::sizing::TITLE, sizing::panel),
    Panel::new::<edgewise::solver::Page>(text::solver::TITLE, solver::panel),
    Panel::new::<edgewise::invest::Page>(text::invest::TITLE, invest::panel),
];
