//! A game as it is dealt, and as it is played.

use crate as blackjack;
use edgewise_core::Number;
use edgewise_core::contest::NoSuchTrial;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::counting::scale::CountScale;
use super::playbook::{Basic, ByLength};
use super::{Counted, Generated, HowMany, Index, Insuring, Playbook, Tags};
use crate::{Report, Rules};

/// With fewer behind the cut card, ordinary rounds would run out of cards.
pub const FEWEST_BEHIND_THE_CUT: u32 = 10;
/// A running count that ends further from 0 would leave the counts that are told apart.
pub const MOST_IMBALANCE: u32 = 100;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    #[error(transparent)]
    Rules(#[from] blackjack::Problem),
    #[error("an infinite deck has no cut card")]
    InfiniteDeck,
    #[error("{behind} cards behind the cut card are fewer than {FEWEST_BEHIND_THE_CUT}")]
    CutTooDeep { behind: u32 },
    #[error("the tags of this shoe add up to {total}, which is further from 0 than {MOST_IMBALANCE}")]
    TooUnbalanced { total: f64 },
    #[error("a bankroll of {bankroll} is less than one bet of {unit}")]
    BankrollUnderAUnit { bankroll: Number, unit: Number },
    #[error("the maximum of {max} is under one bet of {unit}")]
    MaxUnderAUnit { max: Number, unit: Number },
    #[error(transparent)]
    NoSuchVisit(#[from] NoSuchTrial),
}

/// A shoe that is dealt to a cut card, and counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(super) rules: Rules,
    /// A round starts only while fewer cards than this have been dealt.
    pub(super) cut: u32,
    pub(super) tags: Tags,
    /// The running count at a fresh shoe.
    pub(super) start_count: i32,
}

impl Table {
    /// With a penetration of 0, every round has a fresh shoe.
    pub fn new(rules: Rules, penetration: Number, tags: Tags) -> Result<Self, Problem> {
        if rules.shoe.is_infinite {
            return Err(Problem::InfiniteDeck);
        }
        let cards = rules.shoe.size();
        let cut = ((f64::from(cards) * penetration.to_f64()).round() as u32).clamp(1, cards);
        if cards - cut < FEWEST_BEHIND_THE_CUT {
            return Err(Problem::CutTooDeep { behind: cards - cut });
        }
        let total = tags.total(&rules.shoe);
        if !tags.is_balanced() && total.abs() > f64::from(MOST_IMBALANCE) {
            return Err(Problem::TooUnbalanced { total });
        }
        Ok(Self { rules, cut, tags, start_count: 0 })
    }

    #[must_use]
    pub fn counted_from(self, start_count: i32) -> Self {
        Self { start_count, ..self }
    }

    pub fn start_count(&self) -> i32 {
        self.start_count
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn tags(&self) -> Tags {
        self.tags
    }

    pub fn counted(&self) -> Counted {
        Counted { rules: self.rules, tags: self.tags }
    }

    /// The counts that are worth a step of a ramp.
    pub fn telling_counts(&self) -> Vec<i32> {
        CountScale::of(self.tags, &self.rules.shoe, self.start_count).telling_counts()
    }
}

/// What a link asks of the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skills {
    pub generated: HowMany,
    /// Each overrides a generated index, and any earlier one of these. One that the rules forbid is not played.
    pub own: Vec<Index>,
    pub insuring: Option<Insuring>,
}

impl Skills {
    pub fn need_indices(&self) -> bool {
        self.generated != HowMany::NONE
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub table: Table,
    pub playbook: Playbook,
}

impl Game {
    /// `grid` is that of the table's rules, and `generated` its indices, the most valuable first.
    pub fn new(table: Table, skills: &Skills, grid: &Report, generated: &[Generated]) -> Self {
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
        Self { table, playbook }
    }
}
