//! How a shoe is dealt and counted.

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use super::Seating;
use super::counting::scale::CountScale;
use super::counting::tags::{Counted, Tags};
use super::dealing::fresh_count;
use super::problem::{FEWEST_BEHIND_THE_CUT, MOST_IMBALANCE, Problem};
use crate::Rules;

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
    pub(crate) fn new(rules: Rules, penetration: Number, tags: Tags, start_count: i32) -> Result<Self, Problem> {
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
        Ok(Self { rules, cut, tags, start_count })
    }

    /// Refuses a second hand that could use up the shoe, and a player who would never sit down.
    pub(super) fn admit(&self, Seating { two_from, leave }: Seating) -> Result<(), Problem> {
        if two_from.is_some() {
            self.rules.check_shoe_for(2)?;
        }
        let fresh = fresh_count(self.tags, &self.rules.shoe, self.start_count);
        match leave {
            Some(leave) if leave >= fresh => Err(Problem::LeavesAtOnce { leave, fresh }),
            _ => Ok(()),
        }
    }

    /// The running count at a fresh shoe.
    pub fn start_count(&self) -> i32 {
        self.start_count
    }

    /// The input of the [`Analysis`](crate::Analysis) that finds its grid.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The system that counts it.
    pub fn tags(&self) -> Tags {
        self.tags
    }

    /// The input of the [`IndexGenerator`](super::IndexGenerator).
    pub fn counted(&self) -> Counted {
        Counted { rules: self.rules, tags: self.tags }
    }

    /// The counts that are worth a step of a ramp.
    pub fn telling_counts(&self) -> Vec<i32> {
        CountScale::of(self.tags, &self.rules.shoe, self.start_count).telling_counts()
    }

    /// How far a generated index may lie from the true one, and so from a book's: one Hi-Lo count, or its equal.
    pub fn index_error(&self) -> i32 {
        CountScale::of(self.tags, &self.rules.shoe, self.start_count).whole_stride()
    }
}
