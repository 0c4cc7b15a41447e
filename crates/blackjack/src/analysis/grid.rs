//! The strategy grid: the exact values of single hands, averaged into the totals that players learn.

use serde::{Deserialize, Serialize};

use super::solution::{Reached, Solution};
use crate::action::ActionValues;
use crate::{Action, CardList, Rank, Row};

const MOST_EXCEPTIONS_NAMED: usize = 3;

/// One row against one up-card, averaged over the first two cards that make it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// The action with the highest average.
    pub best: Action,
    /// What to do where `best` is a double or a surrender that is not allowed.
    pub fallback: Option<Action>,
    /// That of `best`. With a peek, it is given that the dealer has no natural.
    pub value: f64,
    /// The action with the next highest average.
    pub second_best: Action,
    /// What the second-best action loses.
    pub cost: f64,
    /// The likeliest two cards that play as the cell says.
    pub example: CardList,
    /// The likeliest hands of this total, of any length, that play otherwise.
    pub exceptions: Vec<Exception>,
    /// How often a player who holds this total holds any such hand.
    pub exception_share: f64,
}

/// A hand whose own cards call for another play than its cell does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exception {
    /// Aces first, then from the highest.
    pub cards: CardList,
    /// The play for these very cards.
    pub best: Action,
}

/// The cells of one up-card for hands of `len` cards, in the order of [`Row::all`]. A row that never comes up has none.
pub(crate) fn column(solution: &Solution, reached: &[Reached], len: u8) -> Vec<Option<Cell>> {
    let mut held = Vec::new();
    for reached in reached {
        let chance = reached.chance * solution.survival(&reached.solved.shoe);
        // A Charlie has won, and has no play to make.
        let has_a_play = chance > 0.0 && !solution.rules.is_charlie(reached.hand.len);
        // The first grid also answers for the longer hands of each total.
        if has_a_play && (len == 2 || reached.hand.len == len) {
            held.push(Held { reached, row: reached.hand.row(), chance });
        }
    }

    let mut cells = Vec::new();
    for row in Row::all() {
        let mut hands: Vec<_> = held.iter().filter(|held| held.row == row).collect();
        hands.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        cells.push(cell(solution, &hands, len));
    }
    cells
}

/// A hand with a play to make.
struct Held<'a> {
    reached: &'a Reached,
    row: Row,
    /// The chance of holding it once any peek is over.
    chance: f64,
}

impl Held<'_> {
    fn best(&self) -> Action {
        self.reached.solved.values.best().0
    }

    /// Whether its best play is the one that `average` advises among those that it is allowed.
    fn follows(&self, average: &ActionValues) -> bool {
        let advised = average.best_of(|action| self.reached.solved.values.get(action).is_some());
        advised.is_some_and(|(action, _)| action == self.best())
    }

    /// Aces first, then from the highest.
    fn cards(&self) -> CardList {
        let mut ranks: Vec<_> = self.reached.hand.cards.ranks().rev().collect();
        ranks.sort_by_key(|rank| *rank != Rank::ACE);
        CardList(ranks)
    }
}

/// Averages those of `hands` that have `len` cards. They come likeliest first.
fn cell(solution: &Solution, hands: &[&Held<'_>], len: u8) -> Option<Cell> {
    let averaged: Vec<_> = hands.iter().filter(|held| held.reached.hand.len == len).collect();
    let weight: f64 = averaged.iter().map(|held| held.chance).sum();
    let mut average = ActionValues::default();
    for held in &averaged {
        average.add(&held.reached.solved.values, held.reached.chance / weight);
    }
    let (best, value) = average.best_of(|_| true)?;
    let (second_best, second_value) = average.best_of(|action| action != best)?;
    let (basic, _) = average.best_of(|action| !matches!(action, Action::Double | Action::Surrender))?;
    let example = averaged.iter().find(|held| held.follows(&average)).or(averaged.first())?;

    let mut exceptions = Vec::new();
    let mut exceptional = 0.0;
    for held in hands.iter().filter(|held| !held.follows(&average)) {
        exceptional += held.chance;
        if exceptions.len() < MOST_EXCEPTIONS_NAMED {
            exceptions.push(Exception { cards: held.cards(), best: held.best() });
        }
    }
    Some(Cell {
        best,
        fallback: (basic != best).then_some(basic),
        value: if best == Action::Surrender { solution.shown_surrender(value) } else { value },
        second_best,
        cost: value - second_value,
        example: example.cards(),
        exceptions,
        exception_share: exceptional / hands.iter().map(|held| held.chance).sum::<f64>(),
    })
}
