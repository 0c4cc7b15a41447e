//! The drills, and the questions of the counter's two.

use edgewise_core::stats::Dice;

use super::deal::{Card, Deal, MOST_TRIES};
use crate::analysis::hands::HANDS;
use crate::table::{Game, Index, Skills, Tags, When};
use crate::{Action, CardList, Rank, Row, Rules};

/// A count is asked about this near its index, and further where the index has an error.
const NEAR: i32 = 2;

/// What is practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    /// Basic strategy, in whole rounds.
    Play,
    /// Keeping the running count.
    Count,
    /// Recalling where the count changes a play.
    Indices,
}

/// Some cards from one shoe, and their running count.
#[derive(Clone, Debug, PartialEq)]
pub struct CountQuestion {
    /// In the order in which they are shown.
    pub cards: Vec<Card>,
    /// The sum of their tags.
    pub count: f64,
}

impl CountQuestion {
    /// Draws `length` cards, or as many as the shoe has.
    pub fn new(rules: &Rules, tags: Tags, length: u32, dice: &mut Dice) -> Self {
        let mut shoe = rules.shoe;
        let cards: Vec<_> = (0..length).map_while(|_| Card::draw(&mut shoe, None, dice)).collect();
        Self { count: cards.iter().fold(0.0, |count, card| count + tags.of(card.rank)), cards }
    }
}

/// A hand, at a count near one of its indices.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexQuestion {
    /// The first two cards, against an up-card.
    pub deal: Deal,
    /// The count that the learner is told.
    pub count: i32,
    /// The index that decides the answer.
    pub when: When,
    /// How many counts that index may be off by. One of the learner's own has no error.
    pub error: i32,
    /// The decision to make.
    pub asked: Asked,
}

/// The decision that an [`IndexQuestion`] asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    /// Whether to insure: the answer is whether the index holds.
    Insurance,
    /// How to play the hand.
    Play {
        /// What the index says yes or no to.
        indexed: Action,
        /// The play at the count that is told.
        right: Action,
        /// The plays if the index is off by its whole error, either way.
        within_error: [Action; 2],
    },
}

/// How an [`IndexQuestion`] was answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// As the index says.
    Right,
    /// Otherwise, at a cost that is within the method's own error. That is no mistake.
    ///
    /// A play's cost is a straight line in the count, so this is so where the count is within the index's error.
    TooCloseToCall,
    /// Otherwise, and further from the index than that.
    Wrong,
}

impl Recall {
    fn of<T: PartialEq>(answer: T, right: T, within_error: [T; 2]) -> Self {
        if answer == right {
            Self::Right
        } else if within_error.contains(&answer) {
            Self::TooCloseToCall
        } else {
            Self::Wrong
        }
    }
}

impl IndexQuestion {
    /// `skills` are those that made the game. `None` if it has no index that a first two cards can use.
    pub fn new(game: &Game, skills: &Skills, dice: &mut Dice) -> Option<Self> {
        (0..MOST_TRIES).find_map(|_| match game.playbook.indices.get(dice.below(game.playbook.indices.len() + 1)) {
            Some(index) => Self::about_play(game, skills, *index, dice),
            None => Self::about_insurance(game, skills, dice),
        })
    }

    fn about_insurance(game: &Game, skills: &Skills, dice: &mut Dice) -> Option<Self> {
        let when = When::From(game.playbook.insuring.0?);
        let error = if skills.insuring.is_some() { 0 } else { game.table.index_error() };
        let deal = deal(game, Row::Hard(12 + dice.below(8) as u8), Rank::ACE, dice)?;
        Some(Self { deal, count: count_near(when, error, dice), when, error, asked: Asked::Insurance })
    }

    fn about_play(game: &Game, skills: &Skills, index: Index, dice: &mut Dice) -> Option<Self> {
        let Index { question, when } = index;
        let deal = deal(game, question.row, question.up, dice)?;
        let right_at = |count| game.playbook.action(question.row, question.up, count, &deal.allowed());
        // An earlier question, such as surrender, may leave the index nothing to decide.
        if right_at(when.count()) == right_at(when.count() - 1) {
            return None;
        }
        let error = if skills.own.contains(&index) { 0 } else { game.table.index_error() };
        let count = count_near(when, error, dice);
        let within_error = [count - error, count + error].map(right_at);
        let asked = Asked::Play { indexed: question.action, right: right_at(count), within_error };
        Some(Self { deal, count, when, error, asked })
    }

    /// A play is no answer to an offer of insurance.
    pub fn judge_play(&self, action: Action) -> Recall {
        match self.asked {
            Asked::Play { right, within_error, .. } => Recall::of(action, right, within_error),
            Asked::Insurance => Recall::Wrong,
        }
    }

    /// For a question that asks about insurance.
    pub fn judge_insurance(&self, takes_it: bool) -> Recall {
        let within_error = [self.count - self.error, self.count + self.error].map(|count| self.when.holds(count));
        Recall::of(takes_it, self.when.holds(self.count), within_error)
    }
}

/// As often below the index as not. At most a third are too close to call.
fn count_near(when: When, error: i32, dice: &mut Dice) -> i32 {
    let reach = NEAR.max(3 * error);
    when.count() + dice.below(2 * reach as usize) as i32 - reach
}

fn deal(game: &Game, row: Row, up: Rank, dice: &mut Dice) -> Option<Deal> {
    let hands: Vec<_> =
        HANDS.iter().take_while(|hand| hand.len <= 2).filter(|hand| hand.len == 2 && hand.row() == row).collect();
    let cards = CardList(hands.get(dice.below(hands.len()))?.cards.ranks().rev().collect());
    Deal::new(&game.table.rules(), dice.fork(), Some((&cards, up)))
}
