//! The panels, and the layout that they share.

mod betting;
mod blackjack;
mod chunks;
mod code;
mod completions;
mod contest;
mod exports;
mod frame;
mod guide;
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
use self::code::{Code, Source, on_demand};
use crate::address::Route;
use crate::text::{self, Text};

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
    const fn new<S: FromLink>(topic: Topic, title: Text, source: Source) -> Self {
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

/// A panel whose code is in the chunk of its topic, from its module, its settings and its words.
macro_rules! panel {
    ($topic:ident, $folder:ident::$module:ident, $settings:ty, $title:expr, $describe:expr) => {{
        let source = on_demand!($topic, $module, Code::of::<$settings>($folder::$module::panel, $describe));
        Panel::new::<$settings>(Topic::$topic, $title, source)
    }};
}

/// The one panel that comes with the first download.
const HOME: Panel = {
    let code = Code::of::<edgewise::race::Settings>(betting::race::panel, titles::race);
    Panel::new::<edgewise::race::Settings>(Topic::Betting, betting::race::text::TITLE, Source::Here(code))
        .completing(completions::cents)
};

/// In the order of their tabs. The first is the home page.
pub static PANELS: [Panel; 12] = [
    HOME,
    panel!(Betting, betting::results, edgewise::results::Settings, betting::results::text::TITLE, |_| String::new()),
    panel!(Betting, betting::slip, edgewise::slip::Settings, betting::slip::text::TITLE, titles::slip)
        .opening_on(betting::slip::FIRST_SLIP),
    panel!(
        Blackjack,
        blackjack::strategy,
        edgewise::blackjack::strategy::Settings,
        blackjack::text::TITLE,
        titles::table
    )
    .tabbed(text::guide::STRATEGY_TAB)
    .sharing(RULE_KEYS),
    panel!(Blackjack, blackjack::table, subjects::TableSettings, blackjack::table::text::TITLE, titles::table)
        .sharing(RULE_KEYS)
        .completing(completions::counts),
    panel!(
        Blackjack,
        blackjack::practice,
        edgewise::blackjack::practice::Settings,
        blackjack::practice::text::TITLE,
        titles::table
    )
    .sharing(RULE_KEYS)
    .completing(completions::counts),
    panel!(
        Blackjack,
        blackjack::dealer,
        edgewise::blackjack::dealer::Settings,
        blackjack::text::DEALER_TITLE,
        titles::table
    )
    .sharing(RULE_KEYS),
    panel!(Poker, poker::sizing, edgewise::sizing::Settings, poker::sizing::text::TITLE, titles::sizing)
        .tabbed(text::guide::SIZING_TAB),
    panel!(Poker, poker::solver, edgewise::solver::Settings, poker::solver::text::TITLE, titles::solver)
        .tabbed(text::guide::SOLVER_TAB),
    panel!(Poker, poker::holdem, edgewise::holdem::Settings, poker::holdem::text::TITLE, titles::holdem),
    panel!(Saving, saving::invest, edgewise::invest::Settings, saving::invest::text::TITLE, titles::invest),
    panel!(Saving, saving::savings, edgewise::savings::Settings, saving::savings::text::TITLE, titles::savings)
        .opening_on(edgewise::savings::examples::WITH_A_PENSION),
];
