//! A table, with all that its player has learnt.

use serde::{Deserialize, Serialize};

use super::playbook::{Basic, ByLength};
use super::{Generated, HowMany, Index, Insuring, Playbook, Table};
use crate::Report;

/// Which indices a counter plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skills {
    /// How many of the generated ones.
    pub generated: HowMany,
    /// Each overrides a generated index, and any earlier one of these. One that the rules forbid is not played.
    pub own: Vec<Index>,
    /// `None` leaves insurance to the generated indices.
    pub insuring: Option<Insuring>,
}

impl Skills {
    /// Whether any generated index is played, so that they must be found first.
    pub fn need_indices(&self) -> bool {
        self.generated != HowMany::NONE
    }
}

/// The counts at which a player takes a second hand, and gives up a shoe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// From this count up there are two hands, each with the ramp's bet.
    pub two_from: Option<i32>,
    /// At or below this count, before a deal, the player goes to a fresh shoe.
    pub leave: Option<i32>,
}

impl Seating {
    /// How many hands are played in a round that begins at this count.
    pub fn hands_at(self, count: i32) -> u8 {
        1 + u8::from(self.two_from.is_some_and(|from| count >= from))
    }
}

/// All that decides how a round is dealt and played. It comes from [`Setup::game`](super::Setup::game).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// How the cards come.
    pub table: Table,
    /// What is done with them.
    pub playbook: Playbook,
    /// How many hands are played, and how long a shoe is stayed with.
    pub seating: Seating,
}

impl Game {
    /// `grid` is that of the table's rules, and `generated` its indices, the most valuable first.
    pub(crate) fn new(table: Table, skills: &Skills, grid: &Report, generated: &[Generated]) -> Self {
        let mut playbook = Playbook {
            basic: Basic::new(grid),
            by_length: ByLength::new(grid, &table.rules),
            indices: Vec::new(),
            insuring: Insuring(None),
        };
        for generated in generated.iter().take(skills.generated.0) {
            match generated.question {
                Some(question) => playbook.indices.push(Index { question, when: generated.when }),
                None => playbook.insuring = Insuring(Some(generated.when.count())),
            }
        }
        for index in skills.own.iter().filter(|index| index.question.is_open_under(&table.rules)) {
            playbook.indices.retain(|other| other.question != index.question);
            playbook.indices.push(*index);
        }
        playbook.insuring = skills.insuring.unwrap_or(playbook.insuring);
        Self { table, playbook, seating: Seating::default() }
    }
}
