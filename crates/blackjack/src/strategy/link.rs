//! The panel's link, and what it asks to have computed.

use edgewise_core::link::{FromLink, Reader};

use super::fields;
use super::habits::{Habit, Habitual};
use crate::cards::Cards;
use crate::{CardList, HandTask, Problem, Rank, Rules, Simulation};

const SIX: Rank = Rank::ALL[5];

/// What the grid's colours show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// The best action.
    Play,
    /// What the best action is worth.
    Value,
    /// The cost of the second-best play.
    Cost,
}

/// How the page shows the value of a play. Reports and exports are always net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// The mean win, so that a surrender is worth −0.5.
    Net,
    /// With the first bet included, so that a surrender is worth 0.5.
    Return,
}

impl Values {
    /// A net value, as it is shown.
    pub fn of(self, net: f64) -> f64 {
        match self {
            Self::Net => net,
            Self::Return => 1.0 + net,
        }
    }
}

/// All of `#/blackjack`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The game to solve.
    pub rules: Rules,
    /// The one hand whose every play is valued.
    pub hand: HandTask,
    /// `None` unless the link asks for trials.
    pub simulation: Option<Simulation>,
    /// It changes no result.
    pub colouring: Colouring,
    /// The folds that are open.
    pub sections: Vec<&'static str>,
    /// A later one overrides an earlier.
    pub habits: Vec<Habit>,
}

/// The input of each plan that runs only when it is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// For a sweep of [`Removals`](crate::Removals).
    pub removal: Option<Rules>,
    /// For a sweep of [`RuleChanges`](crate::RuleChanges).
    pub changes: Option<Rules>,
    /// For [`HabitCost`](crate::HabitCost).
    pub habits: Option<Habitual>,
}

impl Request {
    /// A sweep is asked for by opening its fold, and the cost of habits by having any.
    pub fn of(settings: &Settings) -> Self {
        let if_open = |section| settings.sections.contains(&section).then_some(settings.rules);
        let habits =
            (!settings.habits.is_empty()).then(|| Habitual { rules: settings.rules, habits: settings.habits.clone() });
        Self { removal: if_open("removal"), changes: if_open("changes"), habits }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "blackjack";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = Rules::read(reader);
        let cards = reader.optional(fields::HAND, str::parse);
        let up = reader.optional(fields::UP, str::parse);
        let habits = reader.list(Habit::NAMED.key, fields::MOST_HABITS, str::parse, &[]);
        let simulation = Simulation::read(reader, rules.as_ref().ok());
        let colouring = reader.choice(&fields::COLOUR);
        reader.choice(&fields::VALUES);
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);
        reader.lesson(fields::LESSON_STEPS);

        let rules = rules?;
        let hand = players_hand(rules, cards, up);
        if hand.is_err() {
            reader.forget(&[fields::HAND, fields::UP]);
        }
        Ok(Self { rules, hand: hand?, simulation, colouring, sections, habits })
    }
}

fn players_hand(rules: Rules, cards: Option<CardList>, up: Option<Rank>) -> Result<HandTask, Problem> {
    let cards = cards.unwrap_or_else(|| rules.shoe.nearest_to(&[Rank::TEN, SIX], Cards::of(up.as_slice())));
    let up = up.unwrap_or_else(|| rules.shoe.nearest_to(&[Rank::TEN], cards.cards()).0[0]);
    HandTask::new(rules, cards, up)
}
