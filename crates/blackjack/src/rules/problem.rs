//! Cards and rules that do not fit together.

use thiserror::Error;

use crate::cards::{BEST_TOTAL, CardList, Rank};
use crate::shoe::Shoe;

/// Why cards and rules that are each valid cannot be played together.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// More cards of a rank are dealt than the shoe has.
    #[error("that takes more cards of rank {rank} than the {held} in the shoe")]
    TooFew {
        /// The first rank that runs short.
        rank: Rank,
        /// How many of it the shoe has.
        held: u32,
    },
    /// The shoe could run out in mid-round.
    #[error("the shoe has {points} points, and a round could take {needed}")]
    ShoeTooSmall {
        /// What its cards add up to, with every ace as 1.
        points: u32,
        /// The most that one round can take.
        needed: u32,
    },
    /// The hand is over 21 already.
    #[error("a hand of {total} is bust")]
    Bust {
        /// With every ace as 1.
        total: u8,
    },
    /// The player's hand has not been dealt in full.
    #[error("a player's hand has at least two cards")]
    OneCard,
    /// The dealer's cards go on after the dealer would have stopped.
    #[error("the dealer stops at {finished}, and never holds these {named} cards")]
    DrawsTooMany {
        /// The cards on which the dealer stops.
        finished: CardList,
        /// How many were given.
        named: usize,
    },
}

impl Problem {
    pub(crate) fn too_few(shoe: &Shoe, rank: Rank) -> Self {
        Self::TooFew { rank, held: shoe.counts[rank.index()] }
    }
}

/// Refuses a hand that is bust, or that the shoe cannot deal together with the card `beside` it.
pub(crate) fn check_hand(shoe: &Shoe, hand: &CardList, beside: Option<Rank>) -> Result<(), Problem> {
    let cards = hand.cards();
    let dealt = match beside {
        Some(rank) => cards.with(rank, 1),
        None => cards,
    };
    if let Err(rank) = shoe.without(&dealt) {
        return Err(Problem::too_few(shoe, rank));
    }
    let total = cards.total().hard;
    if total > BEST_TOTAL {
        return Err(Problem::Bust { total });
    }
    Ok(())
}
