//! The drills, and the questions of the counter's two.

use edgewise_core::stats::Dice;

use super::deal::{Card, Deal, MOST_TRIES};
use crate::analysis::hands::HANDS;
use crate::table::{Game, Index, Tags, When};
use crate::{Action, CardList, Rank, Row, Rules};

/// A count is asked about this near its index.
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
    },
}

impl IndexQuestion {
    /// `None` if the game has no index that a first two cards can use.
    pub fn new(game: &Game, dice: &mut Dice) -> Option<Self> {
        (0..MOST_TRIES).find_map(|_| Self::attempt(game, dice))
    }

    fn attempt(game: &Game, dice: &mut Dice) -> Option<Self> {
        let playbook = &game.playbook;
        let shift = dice.below(2 * NEAR as usize) as i32 - NEAR;
        let index = playbook.indices.get(dice.below(playbook.indices.len() + 1));
        let Some(&Index { question, when }) = index else {
            let from = playbook.insuring.0?;
            let deal = deal(game, Row::Hard(12 + dice.below(8) as u8), Rank::ACE, dice)?;
            return Some(Self { deal, count: from + shift, when: When::From(from), asked: Asked::Insurance });
        };
        let deal = deal(game, question.row, question.up, dice)?;
        let right_at = |count| playbook.action(question.row, question.up, count, &deal.allowed());
        // An earlier question, such as surrender, may leave the index nothing to decide.
        if right_at(when.count()) == right_at(when.count() - 1) {
            return None;
        }
        let count = when.count() + shift;
        let asked = Asked::Play { indexed: question.action, right: right_at(count) };
        Some(Self { deal, count, when, asked })
    }
}

fn deal(game: &Game, row: Row, up: Rank, dice: &mut Dice) -> Option<Deal> {
    let hands: Vec<_> =
        HANDS.iter().take_while(|hand| hand.len <= 2).filter(|hand| hand.len == 2 && hand.row() == row).collect();
    let cards = CardList(hands.get(dice.below(hands.len()))?.cards.ranks().rev().collect());
    Deal::new(&game.table.rules(), dice.fork(), Some((&cards, up)))
}
