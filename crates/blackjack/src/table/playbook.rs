//! How a counter plays: the grid by totals, with indices laid over it.

use serde::{Deserialize, Serialize};

use super::{COUNTS, Index, Insuring, QUESTIONS, Question, When};
use crate::cards::{BEST_TOTAL, RANKS};
use crate::{Action, Rank, Report, Row, Rules};

/// The questions that are answered yes, or that may be asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Questions(u8);

impl Questions {
    pub const NONE: Self = Self(0);

    /// A question that is asked earlier has a lower bit.
    #[inline]
    pub const fn only(action: Action) -> Self {
        Self(match action {
            Action::Surrender => 1,
            Action::Split => 2,
            Action::Double => 4,
            Action::Stand => 8,
            Action::Hit => 0,
        })
    }

    #[inline(always)]
    pub fn with(self, action: Action, is_in: bool) -> Self {
        let bit = Self::only(action).0;
        Self(if is_in { self.0 | bit } else { self.0 & !bit })
    }

    #[inline(always)]
    pub fn has(self, action: Action) -> bool {
        self.0 & Self::only(action).0 != 0
    }

    /// The first of these that is also allowed.
    #[inline(always)]
    pub fn first_of(self, allowed: Self) -> Action {
        const IN_ORDER: [Action; 5] = [Action::Surrender, Action::Split, Action::Double, Action::Stand, Action::Hit];
        const HIT: u8 = 16;
        IN_ORDER[(self.0 & allowed.0 | HIT).trailing_zeros() as usize]
    }
}

/// Hard totals have their own numbers, and soft ones and pairs follow.
const SOFT: usize = 12;
const PAIRS: usize = SOFT + BEST_TOTAL as usize + 1;
const PLACES: usize = 64;

pub(super) fn place_of(row: Row) -> usize {
    match row {
        Row::Hard(total) => total.into(),
        Row::Soft(total) => SOFT + usize::from(total),
        Row::Pair(rank) => PAIRS + rank.index(),
    }
}

fn total_of_two(rank: Rank) -> Row {
    Row::of_total(Row::Pair(rank).total())
}

/// The grid's answers, for each up-card and row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Basic(Vec<Questions>);

impl Basic {
    pub fn new(grid: &Report) -> Self {
        let mut answers = vec![Questions::NONE; RANKS * PLACES];
        for (up, column) in Rank::ALL.into_iter().zip(answers.chunks_exact_mut(PLACES)) {
            // A row that the first two cards cannot make may still be drawn to.
            for row in (17..=BEST_TOTAL).map(Row::Hard).chain((19..=BEST_TOTAL).map(Row::Soft)) {
                column[place_of(row)] = Questions::only(Action::Stand);
            }
            for row in Row::all() {
                let Some(cell) = grid.cell(row, up) else { continue };
                let unsplit = if cell.best == Action::Split { cell.second_best } else { cell.best };
                let answers = |action| Questions::only(action).with(cell.fallback.unwrap_or(Action::Hit), true);
                column[place_of(row)] = answers(cell.best);
                // Only a pair makes these totals of two cards.
                if let Row::Pair(rank) = row
                    && !total_of_two(rank).is_listed()
                {
                    column[place_of(total_of_two(rank))] = answers(unsplit);
                }
            }
        }
        Self(answers)
    }

    pub fn answers(&self, row: Row, up: Rank) -> Questions {
        self.0[up.index() * PLACES + place_of(row)]
    }
}

/// Under a Charlie rule, the answers for hands of three cards and more, where they are not those for two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ByLength(Vec<Option<Questions>>);

impl ByLength {
    const SHORTEST: u8 = 3;

    pub fn new(grid: &Report, rules: &Rules) -> Self {
        let Some(charlie) = rules.charlie else { return Self(Vec::new()) };
        let basic = Basic::new(grid);
        let mut answers = vec![None; Self::place(charlie, Rank::ALL[0], 0)];
        for (cards, up) in (Self::SHORTEST..charlie).flat_map(|cards| Rank::ALL.map(|up| (cards, up))) {
            for row in Row::all() {
                let Some(cell) = grid.cell_for_length(cards, row, up) else { continue };
                let own = Questions::only(cell.best).with(cell.fallback.unwrap_or(Action::Hit), true);
                let differs = own.has(Action::Stand) != basic.answers(row, up).has(Action::Stand);
                answers[Self::place(cards, up, place_of(row))] = differs.then_some(own);
            }
            // No grid has a soft 21, which one more card turns into a sure win.
            if cards + 1 == charlie {
                answers[Self::place(cards, up, place_of(Row::Soft(BEST_TOTAL)))] =
                    Some(Questions::only(Action::Double));
            }
        }
        Self(answers)
    }

    #[inline]
    fn place(cards: u8, up: Rank, place: usize) -> usize {
        (usize::from(cards - Self::SHORTEST) * RANKS + up.index()) * PLACES + place
    }

    #[inline(always)]
    pub fn at(&self, cards: u8, up: Rank, place: u8) -> Option<Questions> {
        *self.0.get(Self::place(cards, up, place.into()))?
    }
}

/// A play on a counter's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    /// Never a hit, which is what is left when no play holds.
    pub action: Action,
    /// `None` for every count.
    pub when: Option<When>,
}

/// All that a counter has learnt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playbook {
    pub(super) basic: Basic,
    pub(super) by_length: ByLength,
    /// No two have the same question.
    pub indices: Vec<Index>,
    /// The count from which insurance is taken.
    pub insuring: Insuring,
}

impl Playbook {
    /// What it does with a hand of this row at this count, given what is allowed.
    pub fn action(&self, row: Row, up: Rank, count: i32, allowed: &[Action]) -> Action {
        let allowed = allowed.iter().fold(Questions::NONE, |all, action| all.with(*action, true));
        self.columns_at(count)[up.index()][place_of(row)].first_of(allowed)
    }

    /// A cell of the card. The first play that holds and is allowed is made, and with none the hand is hit.
    pub fn plays(&self, row: Row, up: Rank) -> Vec<Play> {
        let mut plays = Vec::new();
        for &(_, action) in QUESTIONS.options {
            let is_left_to_total = matches!(action, Action::Double | Action::Stand);
            let row = if is_left_to_total { Row::of_total(row.total()) } else { row };
            let question = Question { row, up, action };
            if let Some(index) = self.indices.iter().find(|index| index.question == question) {
                plays.push(Play { action, when: Some(index.when) });
            } else if self.basic.answers(row, up).has(action) {
                plays.push(Play { action, when: None });
                if action == Action::Split {
                    break;
                }
            }
        }
        plays
    }

    fn columns_at(&self, count: i32) -> Vec<[Questions; PLACES]> {
        let mut columns = self.basic.0.as_chunks::<PLACES>().0.to_vec();
        for Index { question, when } in &self.indices {
            let answers = &mut columns[question.up.index()][place_of(question.row)];
            *answers = answers.with(question.action, when.holds(count));
        }
        for column in &mut columns {
            leave_the_rest_to_totals(column);
        }
        columns
    }
}

/// A playbook's answers at every count, so that a decision is one look-up.
pub(super) struct Answers(Vec<[Questions; PLACES]>);

impl Answers {
    pub fn new(playbook: &Playbook) -> Self {
        Self(COUNTS.flat_map(|count| playbook.columns_at(count)).collect())
    }

    #[inline(always)]
    pub fn at(&self, count: i32, up: Rank, place: u8) -> Questions {
        self.0[(count - COUNTS.start()) as usize * RANKS + up.index()][usize::from(place) % PLACES]
    }
}

/// A pair's own row answers only for surrender and splitting.
fn leave_the_rest_to_totals(column: &mut [Questions; PLACES]) {
    for rank in Rank::ALL {
        let total = column[place_of(total_of_two(rank))];
        let pair = &mut column[place_of(Row::Pair(rank))];
        *pair = pair.with(Action::Double, total.has(Action::Double)).with(Action::Stand, total.has(Action::Stand));
    }
}
