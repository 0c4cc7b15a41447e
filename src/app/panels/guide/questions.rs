//! The questions that the panels answer, and which of them follow from each panel.

use edgewise::blackjack::fields::RULE_KEYS;
use edgewise::blackjack::{dealer, practice, strategy, table};
use edgewise::link::{FromLink, Link, SHOW};
use edgewise::subjects::TableSettings;
use edgewise::{holdem, invest, race, results, savings, sizing, slip, solver};

use super::way::Sight;
use crate::panels::betting::race::text as betting;
use crate::panels::betting::slip::text as bets;
use crate::text::{Text, guide as text};

pub struct Question {
    pub words: Text,
    pub hint: Text,
    pub panel: &'static str,
    /// From the settings that the visitor last had in the panel, to those that answer it.
    pub start: fn(Link) -> Link,
    pub sight: Sight,
}

impl Question {
    const fn answered_by<S: FromLink>(words: Text, hint: Text) -> Self {
        Self { words, hint, panel: S::PANEL, start: |own| own, sight: Sight::Answer }
    }

    const fn starting(mut self, start: fn(Link) -> Link) -> Self {
        self.start = start;
        self
    }

    const fn at(mut self, sight: Sight) -> Self {
        self.sight = sight;
        self
    }
}

const WHAT_STAKE: Question = Question::answered_by::<race::Settings>(text::WHAT_STAKE, text::WHAT_STAKE_HINT)
    .starting(|own| with_section(own, "size"))
    .at(Sight::Part("[data-section=size]"));
const WHAT_BANKROLL: Question = Question::answered_by::<race::Settings>(text::WHAT_BANKROLL, text::WHAT_BANKROLL_HINT)
    .starting(|own| with_section(on_a_fixed_stake(own), "need"))
    .at(Sight::Part("[data-section=need]"));
const BEST_CHANCE: Question =
    Question::answered_by::<race::Settings>(betting::BEST_CHANCE_QUESTION, betting::BEST_CHANCE_HINT).starting(|own| {
        race_or_example(own, |race| race.scenario.limits().goal().is_some(), race::examples::ROULETTE_TARGET)
    });
const WILL_I_PASS: Question =
    Question::answered_by::<race::Settings>(betting::CHALLENGE_QUESTION, betting::CHALLENGE_HINT).starting(|own| {
        with_section(race_or_example(own, |race| race.is_challenge, race::examples::TRADING_CHALLENGE), "challenge")
    });
const BEAT_THE_COIN: Question = Question::answered_by::<race::Settings>(betting::COIN_QUESTION, betting::COIN_HINT)
    .starting(|_| race_example(race::examples::COIN_BY_HAND))
    .at(Sight::Part("[data-section=coin]"));
const IS_EDGE_REAL: Question = Question::answered_by::<results::Settings>(text::IS_EDGE_REAL, text::IS_EDGE_REAL_HINT);
const WHAT_ON_EACH: Question = Question::answered_by::<slip::Settings>(text::WHAT_ON_EACH, text::WHAT_ON_EACH_HINT);
const HOW_TO_HEDGE: Question = Question::answered_by::<slip::Settings>(bets::HEDGE_QUESTION, bets::HEDGE_HINT)
    .starting(|own| slip::examples::holding(own, false));
const FREE_BET_WORTH: Question = Question::answered_by::<slip::Settings>(bets::FREE_QUESTION, bets::FREE_HINT)
    .starting(|own| slip::examples::holding(own, true));
const IS_PARLAY_FAIR: Question =
    Question::answered_by::<slip::Settings>(bets::IS_PARLAY_FAIR, bets::PARLAY_QUESTION_HINT)
        .starting(|own| with_section(own, "parlay"))
        .at(Sight::Part("[data-section=parlay]"));
const HOW_TO_SPLIT: Question = Question::answered_by::<slip::Settings>(bets::ARBITRAGE_QUESTION, bets::ARBITRAGE_HINT)
    .starting(|own| with_section(slip::examples::with_prices_to_split(own), "arbitrage"))
    .at(Sight::Part("[data-section=arbitrage]"));

const WHAT_PLAY: Question =
    Question::answered_by::<strategy::Settings>(text::WHAT_PLAY, text::WHAT_PLAY_HINT).at(Sight::HAND);
const WHAT_NIGHT: Question = Question::answered_by::<TableSettings>(text::WHAT_NIGHT, text::WHAT_NIGHT_HINT);
const WHAT_HABITS: Question = Question::answered_by::<strategy::Settings>(text::WHAT_HABITS, text::WHAT_HABITS_HINT)
    .starting(|own| with_section(own, "habits"))
    .at(Sight::GRID);
const WHAT_RAMP: Question = Question::answered_by::<TableSettings>(text::WHAT_RAMP, text::WHAT_RAMP_HINT)
    .starting(|own| counter_with(own, table::fields::BEST_SECTION))
    .at(Sight::Part("[data-section=best]"));
const WHAT_CUT: Question = Question::answered_by::<TableSettings>(text::WHAT_CUT, text::WHAT_CUT_HINT)
    .starting(|own| counter_with(own, table::fields::PENETRATION_SECTION))
    .at(Sight::Part("[data-section=penetration]"));
const WHAT_CARD: Question = Question::answered_by::<TableSettings>(text::WHAT_CARD, text::WHAT_CARD_HINT)
    .starting(|own| counter_with(own, "indices"))
    .at(Sight::Part("[data-section=indices]"));
const CAN_I_PLAY: Question = Question::answered_by::<practice::Settings>(text::CAN_I_PLAY, text::CAN_I_PLAY_HINT);
const DEALER_BUST: Question = Question::answered_by::<dealer::Settings>(text::DEALER_BUST, text::DEALER_BUST_HINT);

const WHAT_POKER_BET: Question =
    Question::answered_by::<sizing::Settings>(text::WHAT_POKER_BET, text::WHAT_POKER_BET_HINT);
const WHEN_TO_BLUFF: Question =
    Question::answered_by::<solver::Settings>(text::WHEN_TO_BLUFF, text::WHEN_TO_BLUFF_HINT);
const WHY_THIS_PLAY: Question =
    Question::answered_by::<holdem::Settings>(text::WHY_THIS_PLAY, text::WHY_THIS_PLAY_HINT);
const GRADE_MY_HAND: Question =
    Question::answered_by::<holdem::Settings>(text::GRADE_MY_HAND, text::GRADE_MY_HAND_HINT)
        .starting(|own| with_section(own, "hand"))
        .at(Sight::Part("[data-section=hand]"));

const WILL_IT_LAST: Question = Question::answered_by::<savings::Settings>(text::WILL_IT_LAST, text::WILL_IT_LAST_HINT);
const WHAT_TO_SAVE: Question = Question::answered_by::<savings::Settings>(text::WHAT_TO_SAVE, text::WHAT_TO_SAVE_HINT)
    .starting(|own| with_section(plan_that_saves(own), "need"))
    .at(Sight::Part("[data-section=need]"));
const LUMP_OR_SPREAD: Question =
    Question::answered_by::<savings::Settings>(text::LUMP_OR_SPREAD, text::LUMP_OR_SPREAD_HINT)
        .starting(|own| with_section(own, "lump"))
        .at(Sight::Part("[data-section=lump]"));
const HOW_TO_BUY: Question = Question::answered_by::<invest::Settings>(text::HOW_TO_BUY, text::HOW_TO_BUY_HINT);

/// In the order of the menu.
pub const QUESTIONS: &[Question] = &[
    WHAT_STAKE,
    WHAT_BANKROLL,
    BEST_CHANCE,
    WILL_I_PASS,
    IS_EDGE_REAL,
    WHAT_ON_EACH,
    HOW_TO_HEDGE,
    FREE_BET_WORTH,
    IS_PARLAY_FAIR,
    HOW_TO_SPLIT,
    BEAT_THE_COIN,
    WHAT_PLAY,
    WHAT_HABITS,
    WHAT_NIGHT,
    WHAT_RAMP,
    WHAT_CUT,
    WHAT_CARD,
    CAN_I_PLAY,
    DEALER_BUST,
    WHAT_POKER_BET,
    WHEN_TO_BLUFF,
    WHY_THIS_PLAY,
    GRADE_MY_HAND,
    WILL_IT_LAST,
    WHAT_TO_SAVE,
    LUMP_OR_SPREAD,
    HOW_TO_BUY,
];

/// The three that each panel ends with.
pub const FOLLOWING: &[(&str, [Question; 3])] = &[
    (race::Settings::PANEL, [WHAT_STAKE, WHAT_BANKROLL, IS_EDGE_REAL]),
    (results::Settings::PANEL, [WHAT_STAKE, WHAT_BANKROLL, WHAT_ON_EACH]),
    (slip::Settings::PANEL, [HOW_TO_HEDGE, FREE_BET_WORTH, IS_EDGE_REAL]),
    (strategy::Settings::PANEL, [WHAT_NIGHT, CAN_I_PLAY, DEALER_BUST]),
    (TableSettings::PANEL, [WHAT_PLAY, WHAT_RAMP, WHAT_CUT]),
    (practice::Settings::PANEL, [WHAT_PLAY, WHAT_NIGHT, DEALER_BUST]),
    (dealer::Settings::PANEL, [WHAT_PLAY, WHAT_NIGHT, CAN_I_PLAY]),
    (sizing::Settings::PANEL, [WHEN_TO_BLUFF, WHY_THIS_PLAY, IS_EDGE_REAL]),
    (solver::Settings::PANEL, [WHY_THIS_PLAY, WHAT_POKER_BET, IS_EDGE_REAL]),
    (holdem::Settings::PANEL, [GRADE_MY_HAND, WHAT_POKER_BET, WHEN_TO_BLUFF]),
    (invest::Settings::PANEL, [LUMP_OR_SPREAD, WILL_IT_LAST, WHAT_TO_SAVE]),
    (savings::Settings::PANEL, [WHAT_TO_SAVE, LUMP_OR_SPREAD, HOW_TO_BUY]),
];

fn with_section(mut link: Link, section: &str) -> Link {
    let open = link.all(SHOW).join(",");
    let others = open.split(',').filter(|name| !name.is_empty() && *name != section);
    link.set(SHOW, others.chain([section]).collect::<Vec<_>>().join(","));
    link
}

fn race_example(query: &str) -> Link {
    Link::parse(&format!("#/{}?{query}", race::Settings::PANEL))
}

/// The visitor's own race, if it is of the kind that the question is about.
fn race_or_example(own: Link, is_of_the_kind: fn(race::Settings) -> bool, example: &str) -> Link {
    if race::Settings::from_link(&own).settings.is_ok_and(is_of_the_kind) { own } else { race_example(example) }
}

/// A share of the bankroll needs no bankroll, so the question is put to the race's first fixed amount, if it has one.
fn on_a_fixed_stake(mut own: Link) -> Link {
    let Ok(race::Settings { scenario, focus, .. }) = race::Settings::from_link(&own).settings else { return own };
    let systems: Vec<_> = scenario.strategies().iter().map(race::Strategy::system).collect();
    if systems.get(focus).is_some_and(|system| system.follows_the_bankroll())
        && let Some(flat) = systems.iter().position(|system| *system == race::System::Flat)
    {
        own.set(race::fields::FOCUS.key, flat + 1);
    }
    own
}

/// The visitor's own counter, or else the example's under the visitor's rules, with a section open.
fn counter_with(own: Link, section: &str) -> Link {
    let mut counter = own.clone();
    if !TableSettings::from_link(&own).settings.is_ok_and(|settings| settings.setup.is_counting()) {
        counter = Link::parse(&format!("#/{}?{}", TableSettings::PANEL, table::examples::HI_LO));
        for key in RULE_KEYS {
            counter.set_all(key, own.get(key));
        }
    }
    let mut link = with_section(counter.clone(), section);
    table::assume_chips(&counter, &mut link);
    link
}

/// A plan that only spends has no amount to find, so the usual one stands in for it.
fn plan_that_saves(own: Link) -> Link {
    let saves = savings::Settings::from_link(&own).settings.is_ok_and(|settings| settings.scenario.saving_years() > 0);
    if saves { own } else { Link::new(savings::Settings::PANEL) }
}
