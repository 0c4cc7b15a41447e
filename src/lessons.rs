//! The steps of the page's lessons. They are here so that tests can hold each answer to what the engine finds.

use crate::link::{FromLink, LESSON, Link};
use crate::{blackjack, holdem, race};

/// A scenario, and a figure of it to guess.
#[derive(Debug, PartialEq)]
pub struct Step {
    /// The value of `lesson`, which its panel lists in its `fields`.
    pub name: &'static str,
    /// The pieces of its link.
    scenario: &'static [&'static str],
    /// Links hold a guess by its place here, so the order stays.
    pub choices: [f64; 3],
    /// The index of the right choice.
    pub right: usize,
}

impl Step {
    /// The link that opens the step, with no guess made.
    pub fn link(&self) -> Link {
        let mut link = Link::parse(&self.scenario.concat());
        link.set(LESSON, self.name);
        link
    }

    /// The right choice.
    pub fn answer(&self) -> f64 {
        self.choices[self.right]
    }

    /// Whether the link still has the step's scenario, however it is shown.
    pub fn is_true_of(&self, link: &Link) -> bool {
        let own = self.link();
        match own.panel() {
            race::Settings::PANEL => agree(&own, link, |settings: race::Settings| settings.scenario),
            blackjack::strategy::Settings::PANEL if own.get(blackjack::strategy::fields::HAND).is_some() => {
                agree(&own, link, |settings: blackjack::strategy::Settings| settings.hand)
            }
            blackjack::strategy::Settings::PANEL => {
                agree(&own, link, |settings: blackjack::strategy::Settings| settings.rules)
            }
            blackjack::dealer::Settings::PANEL => {
                agree(&own, link, |settings: blackjack::dealer::Settings| settings.rules)
            }
            holdem::Settings::PANEL => agree(&own, link, |settings: holdem::Settings| (settings.game, settings.point)),
            _ => false,
        }
    }
}

fn agree<S: FromLink, T: PartialEq>(one: &Link, other: &Link, essence: fn(S) -> T) -> bool {
    let read = |link| S::from_link(link).settings.ok().map(essence);
    read(one) == read(other)
}

/// The chance of being ahead after 20 spins of Martingale.
pub const MARTINGALE_AHEAD: Step = Step {
    name: "martingale-ahead",
    scenario: &["#/race?win=18/37&bankroll=1000&rounds=20&scale=linear&s=martingale:5"],
    choices: [0.35, 0.49, 0.88],
    right: 2,
};
/// The chance of ruin within 200 spins.
pub const MARTINGALE_BROKE: Step = Step {
    name: "martingale-broke",
    scenario: &["#/race?win=18/37&bankroll=1000&rounds=200&scale=linear&s=martingale:5"],
    choices: [0.05, 0.38, 0.75],
    right: 1,
};
/// The average profit of those 200 spins.
pub const MARTINGALE_AVERAGE: Step = Step {
    name: "martingale-average",
    scenario: &["#/race?win=18/37&bankroll=1000&rounds=200&scale=linear&s=martingale:5&s=flat:5"],
    choices: [-92.0, -27.0, 120.0],
    right: 0,
};
/// The chance of ruin with ten times the money and the spins.
pub const MARTINGALE_RICHER: Step = Step {
    name: "martingale-richer",
    scenario: &["#/race?win=18/37&bankroll=10000&rounds=2000&scale=linear&exact=0&s=martingale:5"],
    choices: [0.04, 0.15, 0.42],
    right: 2,
};

const GOOD_COIN: &str = "#/race?win=0.6&bankroll=1000&chip=0.01&rounds=100&exact=0&";

/// The median end of staking 10% on a 60% coin.
pub const STAKE_MODEST: Step = Step {
    name: "stake-modest",
    scenario: &[GOOD_COIN, "s=fraction:0.1"],
    choices: [1200.0, 2000.0, 4500.0],
    right: 2,
};
/// The median end of staking 40%.
pub const STAKE_MORE: Step = Step {
    name: "stake-more",
    scenario: &[GOOD_COIN, "s=fraction:0.1&s=fraction:0.4"],
    choices: [780.0, 4500.0, 18_000.0],
    right: 0,
};
/// The share whose median end is highest.
pub const STAKE_BEST: Step = Step {
    name: "stake-best",
    scenario: &[GOOD_COIN, "s=fraction:0.1&s=fraction:0.2&s=fraction:0.3"],
    choices: [0.1, 0.2, 0.3],
    right: 1,
};
/// The chance that staking half ends behind.
pub const STAKE_HALF: Step = Step {
    name: "stake-half",
    scenario: &[GOOD_COIN, "s=fraction:0.2&s=fraction:0.5"],
    choices: [0.18, 0.4, 0.76],
    right: 2,
};

/// How often the dealer busts.
pub const DEALER_BUSTS: Step =
    Step { name: "dealer-busts", scenario: &["#/dealer?decks=inf"], choices: [0.12, 0.28, 0.45], right: 1 };
/// What the player gets back if the dealer stands on 16.
pub const DEALER_SOONER: Step = Step {
    name: "dealer-sooner",
    scenario: &["#/blackjack?decks=inf&stand=16"],
    choices: [0.95, 0.98, 1.009],
    right: 2,
};
/// How many of the dealer's thresholds favour the house.
pub const DEALER_TOTALS: Step = Step {
    name: "dealer-totals",
    scenario: &["#/dealer?decks=inf&show=thresholds"],
    choices: [1.0, 3.0, 6.0],
    right: 0,
};
/// What a 16 against a ten gets back, in a game among friends.
pub const DEALER_SOCIAL: Step = Step {
    name: "dealer-social",
    scenario: &["#/blackjack?decks=inf&peek=0&natural=1&hands=1&surrender=early&hand=10,6&up=10&values=return"],
    choices: [0.42, 0.58, 0.77],
    right: 0,
};

/// The bet that a polar range likes best, as a percentage of the pot.
pub const POLAR_SIZE: Step = Step {
    name: "polar-size",
    scenario: &["#/holdem?node=x&", holdem::examples::POLAR_SPOT],
    choices: [33.0, 75.0, 200.0],
    right: 2,
};
/// How often that bet is called.
pub const POLAR_CALL: Step = Step {
    name: "polar-call",
    scenario: &["#/holdem?node=x-b3&", holdem::examples::POLAR_SPOT],
    choices: [0.1, 0.3, 0.6],
    right: 1,
};
/// How often the stronger range bets a dry flop.
pub const RANGE_BET: Step = Step {
    name: "range-bet",
    scenario: &["#/holdem?", holdem::examples::RANGE_BET],
    choices: [0.3, 0.6, 1.0],
    right: 2,
};
/// How often the weaker range folds to that bet.
pub const RANGE_FOLD: Step = Step {
    name: "range-fold",
    scenario: &["#/holdem?node=b1&", holdem::examples::RANGE_BET],
    choices: [0.2, 0.5, 0.8],
    right: 0,
};

/// Every step of every lesson.
pub const STEPS: [&Step; 16] = [
    &MARTINGALE_AHEAD,
    &MARTINGALE_BROKE,
    &MARTINGALE_AVERAGE,
    &MARTINGALE_RICHER,
    &STAKE_MODEST,
    &STAKE_MORE,
    &STAKE_BEST,
    &STAKE_HALF,
    &DEALER_BUSTS,
    &DEALER_SOONER,
    &DEALER_TOTALS,
    &DEALER_SOCIAL,
    &POLAR_SIZE,
    &POLAR_CALL,
    &RANGE_BET,
    &RANGE_FOLD,
];
