//! The strategy grid: the exact values of single hands, averaged into the totals that players learn.

use std::fmt;

use edgewise_core::link::Choice;
use serde::{Deserialize, Serialize};

use crate::action::{Action, Values};
use crate::analysis::hands::{HANDS, Hand};
use crate::analysis::solution::{Solution, Solved};
use crate::cards::{CardList, Rank, Total};

const MOST_EXCEPTIONS_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Row {
    Hard(u8),
    Soft(u8),
    Pair(Rank),
}

impl Row {
    pub(crate) fn total(self) -> Total {
        match self {
            Self::Hard(hard) => Total { hard, has_ace: false },
            Self::Soft(best) => Total { hard: best.saturating_sub(10), has_ace: true },
            Self::Pair(rank) => Total::default().with(rank).with(rank),
        }
    }

    /// Every row whose first two cards leave a choice.
    pub fn all() -> impl Iterator<Item = Self> {
        (5..=19).map(Self::Hard).chain((13..=20).map(Self::Soft)).chain(Rank::ace_high().map(Self::Pair))
    }

    pub(crate) fn of(hand: &Hand) -> Self {
        match hand.pair() {
            Some(rank) => Self::Pair(rank),
            None => Self::of_total(hand.total),
        }
    }

    /// The row that a hand goes by once it is not split.
    #[inline(always)]
    pub(crate) fn of_total(total: Total) -> Self {
        if total.is_soft() { Self::Soft(total.best()) } else { Self::Hard(total.hard) }
    }
}

/// As a table heads it: `16`, `A,7` or `8,8`.
impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hard(total) => write!(out, "{total}"),
            Self::Soft(total) => write!(out, "A,{}", total - 11),
            Self::Pair(rank) => write!(out, "{rank},{rank}"),
        }
    }
}

/// The actions, as links spell them.
pub(crate) const ACTIONS: Choice<Action> = Choice {
    key: "",
    options: &[
        ("stand", Action::Stand),
        ("hit", Action::Hit),
        ("double", Action::Double),
        ("split", Action::Split),
        ("surrender", Action::Surrender),
    ],
};

/// Reads `16v10`, `a,8v5` or `10,10v6`.
pub(crate) fn parse_cell(text: &str) -> Option<(Row, Rank)> {
    let (row, up) = text.split_once('v')?;
    let row = match row.split_once(',') {
        None => Row::Hard(row.parse().ok().filter(|total| (4..=20).contains(total))?),
        Some((first, second)) => match [first.parse().ok()?, second.parse().ok()?] {
            [one, other] if one == other => Row::Pair(one),
            [Rank::ACE, other] | [other, Rank::ACE] if other != Rank::TEN => Row::Soft(11 + other.points()),
            _ => return None,
        },
    };
    Some((row, up.parse().ok()?))
}

/// One row against one up-card, averaged over the first two cards that make it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub best: Action,
    /// What to do where `best` is a double or a surrender that is not allowed.
    pub fallback: Option<Action>,
    pub value: f64,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exception {
    pub cards: CardList,
    pub best: Action,
}

/// A hand that best play leads to without a split.
pub(crate) struct Reached {
    /// Its place in `HANDS`.
    pub index: usize,
    pub hand: &'static Hand,
    pub solved: Solved,
    pub chance: f64,
}

/// Every such hand, fewest cards first.
pub(crate) fn reached(solution: &Solution) -> Vec<Reached> {
    let (mut chances, mut reached) = (vec![0.0; HANDS.len()], Vec::new());
    chances[0] = 1.0;
    for (index, hand) in HANDS.iter().enumerate() {
        let chance = chances[index];
        let Some(shoe) = (chance > 0.0).then(|| solution.shoe.without(&hand.cards).ok()).flatten() else { continue };
        let solved = solution.unsplit(index);
        if solved.is_none_or(|solved| solved.values.best().0 == Action::Hit) {
            for (longer, draw) in hand.draws(&shoe) {
                chances[longer] += chance * draw;
            }
        }
        reached.extend(solved.map(|solved| Reached { index, hand, solved, chance }));
    }
    reached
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
            held.push(Held { reached, row: Row::of(reached.hand), chance });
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
    fn follows(&self, average: &Values) -> bool {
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
    let mut average = Values::default();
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
