//! Cards and rules that do not fit together.

use thiserror::Error;

use crate::Rules;
use crate::cards::{BEST_TOTAL, CardList, Cards, Rank};
use crate::shoe::Shoe;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    #[error("that takes more cards of rank {rank} than the {held} in the shoe")]
    TooFew { rank: Rank, held: u32 },
    #[error("the shoe has {points} points, and a round could take {needed}")]
    ShoeTooSmall { points: u32, needed: u32 },
    #[error("a hand of {total} is bust")]
    Bust { total: u8 },
    #[error("a player's hand has at least two cards")]
    OneCard,
    #[error("the dealer stops at {finished}, and never holds these {named} cards")]
    DrawsTooMany { finished: CardList, named: usize },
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

/// Refuses cards that go on after the dealer would have stopped. They are taken in the order in which they were named.
pub(crate) fn check_dealers_draws(rules: &Rules, hand: &CardList) -> Result<(), Problem> {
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
