//! The player's hand and the dealer's as state machines, whose tables are filled in by asking the [`Seat`].
//!
//! A state that wants no card ignores any that it is fed.

use crate::cards::{BEST_TOTAL, Total};
use crate::settlement::{DealerHand, ENDINGS, Finished};
use crate::table::seat::{Hand, Opening, Seat, Spot, total_of};
use crate::{Action, Rank, Rules};

pub(super) const STATES: usize = 256;

/// The low bits of a state, which hold a total.
const ACE: u8 = 32;
const TOTALS: u8 = 2 * ACE;

fn bits_of(total: Total) -> u8 {
    total.hard + ACE * u8::from(total.has_ace)
}

fn total_in(state: u8) -> Total {
    Total { hard: state % ACE, has_ace: state & ACE != 0 }
}

/// The player's hand. The two high bits say what it does next, and the rest are its total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Player(pub u8);

impl Player {
    /// Its play depends on the count.
    const ASKS: u8 = 0;
    /// Its total is then its best, or one of those below. A doubled hand has [`Self::DOUBLED`] more.
    const OVER: u8 = TOTALS;
    const HITS: u8 = 2 * TOTALS;
    const DOUBLES: u8 = 3 * TOTALS;

    const DOUBLED: u8 = ACE;
    const BUST: u8 = Self::OVER + BEST_TOTAL + 1;
    const SURRENDERED: u8 = Self::BUST + 1;
    const NATURAL: u8 = Self::BUST + 2;
    /// For a split or insurance. It asks with a total that no hand has.
    pub const LEFT_TO_THE_SEAT: Self = Self(Self::ASKS);

    pub fn opening(seat: &Seat, spot: Spot, cards: [Rank; 2], dealer_has_natural: bool) -> Self {
        match seat.open(spot, cards, dealer_has_natural, true) {
            _ if spot.up == Rank::ACE && spot.count >= seat.insures_from => Self::LEFT_TO_THE_SEAT,
            Opening::Over(Hand::Natural) => Self(Self::NATURAL),
            Opening::Over(Hand::Surrendered) => Self(Self::SURRENDERED),
            Opening::Over(Hand::Finished(_)) => Self(Self::BUST),
            Opening::Plays(action) => Self::playing(total_of(cards), action),
        }
    }

    fn playing(total: Total, action: Action) -> Self {
        match action {
            Action::Stand => Self(Self::OVER + total.best()),
            Action::Hit => Self(Self::HITS + bits_of(total)),
            Action::Double => Self(Self::DOUBLES + bits_of(total)),
            Action::Split => Self::LEFT_TO_THE_SEAT,
            Action::Surrender => Self(Self::SURRENDERED),
        }
    }

    /// 1 if it takes the next card.
    #[inline(always)]
    pub fn cards_wanted(self) -> usize {
        usize::from(self.0 / Self::HITS)
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.0.wrapping_sub(Self::OVER) < TOTALS
    }

    /// After a card, and before any decision on it.
    pub fn fed(self, card: Rank) -> Self {
        let total = total_in(self.0).with(card);
        let doubled = if self.0 >= Self::DOUBLES { Self::DOUBLED } else { 0 };
        match total.hard {
            _ if self.cards_wanted() == 0 => self,
            hard if hard > BEST_TOTAL => Self(Self::BUST + doubled),
            _ if doubled > 0 => Self(Self::OVER + doubled + total.best()),
            _ => Self(Self::ASKS + bits_of(total)),
        }
    }

    /// After its decision, if it has one to make.
    pub fn decided(self, seat: &Seat, spot: Spot) -> Self {
        let total = total_in(self.0);
        let asks = self.0 < Self::OVER && self != Self::LEFT_TO_THE_SEAT && total.hard <= BEST_TOTAL;
        if asks { Self::playing(total, seat.go_on(spot, total, 3, false)) } else { self }
    }

    /// `None` until it is over.
    pub fn hand(self) -> Option<Hand> {
        let stake = 1 + i32::from(self.0 & Self::DOUBLED != 0);
        match self.0 & !Self::DOUBLED {
            total @ Self::OVER..Self::BUST => {
                Some(Hand::Finished(Finished::Standing { stake, total: total - Self::OVER }))
            }
            Self::BUST => Some(Hand::Finished(Finished::Bust { stake })),
            Self::SURRENDERED => Some(Hand::Surrendered),
            Self::NATURAL => Some(Hand::Natural),
            _ => None,
        }
    }
}

/// The dealer's hand, which is fed two cards at a time. The two high bits are how many of the last two it took before
/// it ended, and the rest are its ending; or they are 3 while it draws, and the rest are its total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dealer(pub u8);

impl Dealer {
    const DRAWS: u8 = 3 * TOTALS;

    pub fn holding(hand: DealerHand, taken: u8) -> Self {
        match hand {
            DealerHand::Draws(total) => Self(Self::DRAWS + bits_of(total)),
            DealerHand::Ends(ending) => Self(taken * TOTALS + (ending % ENDINGS) as u8),
        }
    }

    pub fn fed(self, rules: &Rules, [first, second]: [Rank; 2]) -> Self {
        if !self.draws() {
            return Self(self.0 % TOTALS);
        }
        match DealerHand::holding(rules, total_in(self.0).with(first)) {
            DealerHand::Draws(total) => Self::holding(DealerHand::holding(rules, total.with(second)), 2),
            ended => Self::holding(ended, 1),
        }
    }

    #[inline(always)]
    pub fn draws(self) -> bool {
        self.0 >= Self::DRAWS
    }

    #[inline(always)]
    pub fn cards_taken(self) -> usize {
        usize::from(self.0 / TOTALS).min(2)
    }

    #[inline(always)]
    pub fn ending(self) -> usize {
        usize::from(self.0) % ENDINGS
    }
}
