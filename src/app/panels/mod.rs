//! The panels, and the layout that they share.

mod betting;
mod blackjack;
mod chunks;
mod code;
mod completions;
mod contest;
mod exports;
mod frame;
pub mod guide;
mod own_file;
mod pin;
mod playing_card;
mod poker;
mod premise;
mod progress;
mod saving;
mod titles;

use edgewise::blackjack::fields::RULE_KEYS;
use edgewise::link::{FromLink, Link};
use edgewise::subjects;

pub use self::chunks::Chunks;
use self::code::Code;
use crate::address::{Address, Route};
use crate::chunk::{Source, on_demand};
use crate::text::{Text, header, tabs};

/// A heading in the navigation, which holds one or more panels.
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
            Self::Betting => tabs::BETTING,
            Self::Blackjack => tabs::BLACKJACK,
            Self::Poker => tabs::POKER,
            Self::Saving => tabs::SAVING,
        }
    }

    pub fn panels(self) -> impl Iterator<Item = &'static Panel> {
        PANELS.iter().filter(move |panel| panel.topic == self)
    }

    const fn manual_page(self) -> &'static str {
        match self {
            Self::Betting => "betting",
            Self::Blackjack => "blackjack",
            Self::Poker => "poker",
            Self::Saving => "saving",
        }
    }
}

pub struct Panel {
    pub route: Route,
    pub topic: Topic,
    pub title: Text,
    /// Under its topic's name, where a phone has room for few letters.
    pub tab: Text,
    /// The name of its file in `docs/manual`.
    pub manual_page: &'static str,
    /// What its links give away, for whoever copies one.
    pub link_caution: Option<Text>,
    source: Source<Code>,
}

impl Panel {
    /// The one on show.
    pub fn at(address: Address) -> Option<&'static Self> {
        address.panel().map(|index| &PANELS[index])
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        PANELS.iter().find(|panel| panel.name() == name)
    }

    /// As a link spells it.
    pub fn name(&self) -> &'static str {
        self.route.name
    }

    const fn new<S: FromLink>(topic: Topic, tab: Text, source: Source<Code>) -> Self {
        let route = Route {
            name: S::PANEL,
            link_to_share: |link| S::from_link(link).link,
            shared_keys: &[],
            opening: "",
            complete: |_, _| None,
        };
        Self { route, topic, title: tab, tab, manual_page: topic.manual_page(), link_caution: None, source }
    }

    const fn titled(mut self, title: Text) -> Self {
        self.title = title;
        self
    }

    const fn explained_in(mut self, manual_page: &'static str) -> Self {
        self.manual_page = manual_page;
        self
    }

    const fn cautioning(mut self, link_caution: Text) -> Self {
        self.link_caution = Some(link_caution);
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

/// A panel whose code is in the chunk of its topic, from its module, its settings and its words.
macro_rules! panel {
    ($topic:ident, $folder:ident::$module:ident, $settings:ty, $tab:expr, $describe:expr) => {{
        let source = on_demand!($topic, $module: Code = Code::of::<$settings>($folder::$module::panel, $describe));
        Panel::new::<$settings>(Topic::$topic, $tab, source)
    }};
}

/// The one panel that comes with the first download.
const HOME: Panel = {
    let code = Code::of::<edgewise::race::Settings>(betting::race::panel, titles::race);
    Panel::new::<edgewise::race::Settings>(Topic::Betting, tabs::RACE, Source::Here(code))
        .completing(completions::cents)
};

/// In the order of their tabs. The first is the home page.
pub static PANELS: [Panel; 12] = [
    HOME,
    panel!(Betting, betting::results, edgewise::results::Settings, tabs::RESULTS, |_| String::new())
        .explained_in("files"),
    panel!(Betting, betting::slip, edgewise::slip::Settings, tabs::SLIP, titles::slip)
        .explained_in("slip")
        .opening_on(betting::slip::FIRST_SLIP),
    panel!(Blackjack, blackjack::strategy, edgewise::blackjack::strategy::Settings, tabs::STRATEGY, titles::table)
        .titled(tabs::STRATEGY_TITLE)
        .sharing(RULE_KEYS),
    panel!(Blackjack, blackjack::table, subjects::TableSettings, tabs::TABLE, titles::table)
        .titled(tabs::TABLE_TITLE)
        .sharing(RULE_KEYS)
        .completing(completions::counts_and_chips),
    panel!(Blackjack, blackjack::practice, edgewise::blackjack::practice::Settings, tabs::PRACTICE, titles::table)
        .titled(tabs::PRACTICE_TITLE)
        .sharing(RULE_KEYS)
        .completing(completions::counts),
    panel!(Blackjack, blackjack::dealer, edgewise::blackjack::dealer::Settings, tabs::DEALER, titles::table)
        .sharing(RULE_KEYS),
    panel!(Poker, poker::sizing, edgewise::sizing::Settings, tabs::SIZING, titles::sizing).titled(tabs::SIZING_TITLE),
    panel!(Poker, poker::solver, edgewise::solver::Settings, tabs::SOLVER, titles::solver).titled(tabs::SOLVER_TITLE),
    panel!(Poker, poker::holdem, edgewise::holdem::Settings, tabs::HOLDEM, titles::holdem),
    panel!(Saving, saving::invest, edgewise::invest::Settings, tabs::INVEST, titles::invest)
        .titled(tabs::INVEST_TITLE)
        .opening_on(edgewise::invest::examples::AT_ONCE_OR_NOT),
    panel!(Saving, saving::savings, edgewise::savings::Settings, tabs::SAVINGS, titles::savings)
        .titled(tabs::SAVINGS_TITLE)
        .cautioning(header::LINK_HOLDS_SUMS)
        .opening_on(edgewise::savings::examples::WITH_A_PENSION),
];
