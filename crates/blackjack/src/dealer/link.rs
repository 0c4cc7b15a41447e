//! The panel's link, and what it asks to have computed.

use edgewise_core::link::{FromLink, Reader};

use super::fields;
use super::tables::DealerTask;
use super::thresholds::Thresholds;
use crate::cards::{BEST_TOTAL, Cards};
use crate::{CardList, Problem, Rank, Rules, Simulation};

const FOUR: Rank = Rank::ALL[3];

/// All of `#/dealer`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The game that is dealt.
    pub rules: Rules,
    /// With the cards that the dealer holds.
    pub tables: DealerTask,
    /// `None` unless the link asks for trials.
    pub simulation: Option<Simulation>,
    /// The folds that are open.
    pub sections: Vec<&'static str>,
}

/// The input of the plan that runs only when it is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// For a sweep of [`Thresholds`].
    pub thresholds: Option<Rules>,
}

impl Request {
    /// The sweep is instant for an infinite deck, and otherwise waits until its fold is opened.
    pub fn of(settings: &Settings) -> Self {
        let is_wanted = settings.rules.shoe.is_infinite || settings.sections.contains(&"thresholds");
        Self { thresholds: is_wanted.then(|| Thresholds::base(settings.rules)) }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "dealer";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = Rules::read(reader);
        let cards = reader.optional(fields::CARDS, str::parse);
        let simulation = Simulation::read(reader, rules.as_ref().ok());
        reader.pin::<Self>();
        let sections = reader.sections(fields::SECTIONS);
        reader.lesson(fields::LESSON_STEPS);

        let rules = rules?;
        let cards = cards.unwrap_or_else(|| rules.shoe.nearest_to(&[Rank::ACE, FOUR], Cards::default()));
        let tables = dealers_hand(rules, cards);
        if tables.is_err() {
            reader.forget(&[fields::CARDS]);
        }
        Ok(Self { rules, tables: tables?, simulation, sections })
    }
}

fn dealers_hand(rules: Rules, cards: CardList) -> Result<DealerTask, Problem> {
    let task = DealerTask::new(rules, cards)?;
    check_dealers_draws(&rules, task.cards())?;
    Ok(task)
}

/// Refuses cards that go on after the dealer would have stopped. They are taken in the order in which they were named.
fn check_dealers_draws(rules: &Rules, hand: &CardList) -> Result<(), Problem> {
    let ranks = hand.ranks();
    for count in 2..ranks.len() {
        let held = &ranks[..count];
        let total = Cards::of(held).total();
        let is_natural = count == 2 && total.best() == BEST_TOTAL;
        if is_natural || !rules.dealer_draws(total) {
            return Err(Problem::DrawsTooMany { finished: CardList(held.to_vec()), named: ranks.len() });
        }
    }
    Ok(())
}
