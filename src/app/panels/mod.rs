//! The panels, and the layout that they share.

mod at_the_table;
mod blackjack;
mod chunks;
mod code;
mod completions;
mod contest;
mod dealer;
mod exports;
mod frame;
mod guide;
mod holdem;
mod invest;
mod own_file;
mod playing_card;
mod poker;
mod practice;
mod premise;
mod progress;
mod race;
mod results;
mod savings;
mod sizing;
mod slip;
mod solver;
mod table_rules;
mod titles;

pub use chunks::Chunks;
use code::{Code, Source, on_demand};
use edgewise::foundation::link::{Link, Subject};
use edgewise::subjects;
use edgewise::subjects::blackjack::fields::RULE_KEYS;

use crate::address::Route;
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
    /// Under its topic's name, where a phone has room for few letters.
    pub tab: Text,
    source: Source,
}

impl Panel {
    const fn new<S: Subject>(topic: Topic, title: Text, source: Source) -> Self {
        let route = Route {
            name: S::PANEL,
            link_to_share: |link| S::from_link(link).link,
            shared_keys: &[],
            opening: "",
            complete: |_, _| None,
        };
        Self { route, topic, title, tab: title, source }
    }

    const fn tabbed(mut self, tab: Text) -> Self {
        self.tab = tab;
        self
    }

    const fn opening_on(mut self, query: &'static str) -> Self {
        self.route.opening = query;
        self
    }

    const fn completing(mut self, complete: fn(&Link, &mut Link) -> Option<Text>) -> Self {
        self.route.complete = complete;
        self
    }

    const fn sharing(mut self, keys: &'static [&'static str]) -> Self {
        self.route.shared_keys = keys;
        self
    }
}

/// A panel whose code is in the chunk of its topic, from its module, its subject and its words.
macro_rules! panel {
    ($topic:ident, $module:ident, $subject:ty, $title:expr, $describe:expr) => {{
        let source = on_demand!($topic, $module, Code::of::<$subject>($module::panel, $describe));
        Panel::new::<$subject>(Topic::$topic, $title, source)
    }};
}

/// The one panel that comes with the first download.
const HOME: Panel = {
    let code = Code::of::<subjects::race::Page>(race::panel, titles::race);
    Panel::new::<subjects::race::Page>(Topic::Betting, text::race::TITLE, Source::Here(code))
        .completing(completions::cents)
};

/// In the order of their tabs. The first is the home page.
pub static PANELS: [Panel; 12] = [
    HOME,
    panel!(Betting, results, subjects::results::Page, text::results::TITLE, |_| String::new()),
    panel!(Betting, slip, subjects::slip::Page, text::slip::TITLE, titles::slip).opening_on(slip::FIRST_SLIP),
    panel!(Blackjack, blackjack, subjects::blackjack::Page, text::blackjack::TITLE, titles::table)
        .tabbed(text::guide::STRATEGY_TAB)
        .sharing(RULE_KEYS),
    panel!(Blackjack, at_the_table, subjects::TablePage, text::table::TITLE, titles::table)
        .sharing(RULE_KEYS)
        .completing(completions::counts),
    panel!(Blackjack, practice, subjects::blackjack::practice::Page, text::practice::TITLE, titles::table)
        .sharing(RULE_KEYS)
        .completing(completions::counts),
    panel!(Blackjack, dealer, subjects::blackjack::DealerPage, text::blackjack::DEALER_TITLE, titles::table)
        .sharing(RULE_KEYS),
    panel!(Poker, sizing, subjects::sizing::Page, text::sizing::TITLE, titles::sizing).tabbed(text::guide::SIZING_TAB),
    panel!(Poker, solver, subjects::solver::Page, text::solver::TITLE, titles::solver).tabbed(text::guide::SOLVER_TAB),
    panel!(Poker, holdem, subjects::solver::holdem::Page, text::holdem::TITLE, titles::holdem),
    panel!(Saving, invest, subjects::invest::Page, text::invest::TITLE, titles::invest),
    panel!(Saving, savings, subjects::savings::Page, text::savings::TITLE, titles::savings),
];
