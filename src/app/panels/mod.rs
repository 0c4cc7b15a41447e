//! The panels, and the layout that they share.

mod at_the_table;
mod blackjack;
mod contest;
mod dealer;
mod frame;
mod guide;
mod invest;
mod practice;
mod premise;
mod progress;
mod race;
mod results;
mod sizing;
mod slip;
mod solver;
mod table_rules;
mod titles;

use edgewise::foundation::link::{Link, Subject};
use edgewise::subjects;
use edgewise::subjects::blackjack::fields::RULE_KEYS;
use leptos::prelude::*;

use crate::address::Route;
use crate::live::Derived;
use crate::text::{self, Text};

/// A subject in the navigation, which holds one or more panels.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Betting,
    Blackjack,
    Poker,
    Saving,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Betting, Self::Blackjack, Self::Poker, Self::Saving];

    pub fn name(self) -> Text {
        match self {
            Self::Betting => text::guide::BETTING,
            Self::Blackjack => text::guide::BLACKJACK,
            Self::Poker => text::guide::POKER,
            Self::Saving => text::guide::SAVING,
        }
    }
}

pub struct Panel {
    pub route: Route,
    pub topic: Topic,
    pub title: Text,
    pub view: fn(Derived<Link>) -> AnyView,
    /// The scenario in a few words, for the title of the page.
    pub describe: fn(&Link) -> String,
}

impl Panel {
    const fn new<S: Subject>(
        topic: Topic,
        title: Text,
        view: fn(Derived<Link>) -> AnyView,
        describe: fn(&Link) -> String,
    ) -> Self {
        let route = Route { name: S::PANEL, link_to_share: |link| S::from_link(link).link, shared_keys: &[] };
        Self { route, topic, title, view, describe }
    }

    const fn sharing(mut self, keys: &'static [&'static str]) -> Self {
        self.route.shared_keys = keys;
        self
    }
}

/// In the order of their tabs. The first is the home page.
pub const PANELS: [Panel; 10] = [
    Panel::new::<subjects::race::Page>(Topic::Betting, text::race::TITLE, race::panel, titles::race),
    Panel::new::<subjects::results::Page>(Topic::Betting, text::results::TITLE, results::panel, |_| String::new()),
    Panel::new::<subjects::slip::Page>(Topic::Betting, text::slip::TITLE, slip::panel, titles::slip),
    Panel::new::<subjects::blackjack::Page>(Topic::Blackjack, text::blackjack::TITLE, blackjack::panel, titles::table)
        .sharing(RULE_KEYS),
    Panel::new::<subjects::TablePage>(Topic::Blackjack, text::table::TITLE, at_the_table::panel, titles::table)
        .sharing(RULE_KEYS),
    Panel::new::<subjects::blackjack::practice::Page>(
        Topic::Blackjack,
        text::practice::TITLE,
        practice::panel,
        titles::table,
    )
    .sharing(RULE_KEYS),
    Panel::new::<subjects::blackjack::DealerPage>(
        Topic::Blackjack,
        text::blackjack::DEALER_TITLE,
        dealer::panel,
        titles::table,
    )
    .sharing(RULE_KEYS),
    Panel::new::<subjects::sizing::Page>(Topic::Poker, text::sizing::TITLE, sizing::panel, titles::sizing),
    Panel::new::<subjects::solver::Page>(Topic::Poker, text::solver::TITLE, solver::panel, titles::solver),
    Panel::new::<subjects::invest::Page>(Topic::Saving, text::invest::TITLE, invest::panel, titles::invest),
];
