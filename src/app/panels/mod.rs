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
mod titles;

use edgewise::blackjack::fields::RULE_KEYS;
use edgewise::link::{Link, Subject};
use leptos::prelude::*;

use crate::live::Derived;
use crate::text::{self, Text};

pub struct Panel {
    pub name: &'static str,
    pub title: Text,
    pub view: fn(Derived<Link>) -> AnyView,
    /// Spells every setting out, so that the link means the same to whoever gets it.
    pub link_to_share: fn(&Link) -> Link,
    /// The scenario in a few words, for the title of the page.
    pub describe: fn(&Link) -> String,
    /// Panels with the same list keep these keys in step.
    pub shared_keys: &'static [&'static str],
}

impl Panel {
    const fn new<S: Subject>(title: Text, view: fn(Derived<Link>) -> AnyView, describe: fn(&Link) -> String) -> Self {
        Self { name: S::PANEL, title, view, describe, link_to_share: |link| S::from_link(link).link, shared_keys: &[] }
    }
}

/// The first is the home page.
pub const PANELS: [Panel; 6] = [
    Panel::new::<edgewise::race::Page>(text::race::TITLE, race::panel, titles::race),
    Panel {
        shared_keys: RULE_KEYS,
        ..Panel::new::<edgewise::blackjack::DealerPage>(text::blackjack::DEALER_TITLE, dealer::panel, titles::table)
    },
    Panel {
        shared_keys: RULE_KEYS,
        ..Panel::new::<edgewise::blackjack::Page>(text::blackjack::TITLE, blackjack::panel, titles::table)
    },
    Panel::new::<edgewise::sizing::Page>(text::sizing::TITLE, sizing::panel, titles::sizing),
    Panel::new::<edgewise::solver::Page>(text::solver::TITLE, solver::panel, titles::solver),
    Panel::new::<edgewise::invest::Page>(text::invest::TITLE, invest::panel, titles::invest),
];
