//! A table's rules without a link.

use edgewise_core::Number;
use edgewise_core::builder::Invalid;
use edgewise_core::setters;

use super::{Decks, Doubling, Problem, Rules, Surrender, fields};
use crate::shoe::{CARDS_OF_A_RANK, Counts, Shoe};

/// Starts from the defaults of a link: six decks, a peek, 3:2, and doubling on any two cards.
#[derive(Clone, Debug)]
pub struct RulesBuilder {
    draft: Rules,
    dealt: Counts,
}

/// The rules of a link that names none.
impl Default for Rules {
    fn default() -> Self {
        Self {
            decks: Some(fields::DEFAULT_DECKS),
            shoe: fields::DEFAULT_DECKS.shoe(),
            hits_soft: fields::SOFT_17.default(),
            stand: fields::STAND.whole_default() as u8,
            peek: fields::PEEK.default(),
            natural: fields::NATURAL.default,
            all_21s_tie: fields::TIE_21.default(),
            doubling: fields::DOUBLE.default(),
            double_after_split: fields::DOUBLE_AFTER_SPLIT.default(),
            most_hands: fields::HANDS.default(),
            resplit_aces: fields::RESPLIT_ACES.default(),
            hit_split_aces: fields::HIT_SPLIT_ACES.default(),
            surrender: fields::SURRENDER.default(),
            early_ten: fields::EARLY_TEN.default(),
            charlie: fields::CHARLIE.default(),
            push_22: fields::PUSH_22.default(),
        }
    }
}

impl Rules {
    /// Starts from the defaults of a link.
    pub fn builder() -> RulesBuilder {
        RulesBuilder { draft: Self::default(), dealt: Counts::default() }
    }
}

impl RulesBuilder {
    setters! { draft:
        /// Whether the dealer draws on a soft total equal to the threshold.
        hits_soft: bool,
        /// The dealer draws until reaching this.
        stand: u8,
        /// Whether the dealer looks for a natural before the hands are played, so that it takes only the first bet.
        peek: bool,
        /// The net win of a natural.
        natural: Number,
        /// Whether a natural only ties with a 21 of more cards, on either side.
        all_21s_tie: bool,
        /// Which hands may double.
        doubling: Doubling,
        /// Whether a split hand may double too.
        double_after_split: bool,
        /// How many hands splitting may lead to; 1 forbids it.
        most_hands: u8,
        /// Whether aces may be split more than once.
        resplit_aces: bool,
        /// Whether a split ace may take more than one card.
        hit_split_aces: bool,
        /// When a hand may be given up for half of its bet.
        surrender: Surrender,
        /// Early surrender against a ten, whatever is allowed against the other up-cards.
        early_ten: bool,
        /// So many cards without busting, from 5 to 7, win even money at once.
        charlie: Option<u8>,
        /// Whether a dealer's 22 pushes every hand that is still in play.
        push_22: bool,
    }

    /// A shoe of whole decks, in place of any that was given card by card.
    #[must_use]
    pub fn decks(mut self, decks: Decks) -> Self {
        self.draft.decks = Some(decks);
        self.draft.shoe = decks.shoe();
        self
    }

    /// A shoe card by card, in place of whole decks.
    #[must_use]
    pub fn shoe(mut self, counts: Counts) -> Self {
        self.draft.decks = None;
        self.draft.shoe = Shoe { counts: counts.0, is_infinite: false };
        self
    }

    /// Cards that are already gone from the shoe.
    #[must_use]
    pub fn dealt(mut self, dealt: Counts) -> Self {
        self.dealt = dealt;
        self
    }

    /// Refuses what a link's reader would, and so any shoe that could run out in mid-round.
    pub fn build(self) -> Result<Rules, Invalid<Problem>> {
        let draft = &self.draft;
        if let Some(Decks::Count(count)) = draft.decks {
            Invalid::unless_in_range(&fields::DECK_COUNT, u32::from(count))?;
        }
        for count in draft.shoe.counts {
            Invalid::unless_in_range(&CARDS_OF_A_RANK, count)?;
        }
        Invalid::unless_in_range(&fields::STAND, u32::from(draft.stand))?;
        Invalid::unless_in_range(&fields::NATURAL, draft.natural)?;
        Invalid::unless_in_range(&fields::HAND_COUNT, u32::from(draft.most_hands))?;
        if let Some(cards) = draft.charlie {
            Invalid::unless_in_range(&fields::CHARLIE_CARDS, u32::from(cards))?;
        }
        Ok(self.assemble()?)
    }

    /// For values that are known to be in range.
    pub(crate) fn assemble(self) -> Result<Rules, Problem> {
        let mut rules = self.draft;
        if self.dealt != Counts::default() && !rules.shoe.is_infinite {
            rules.decks = None;
        }
        rules.shoe = rules.shoe.less(&self.dealt).map_err(|rank| Problem::too_few(&rules.shoe, rank))?;
        rules.checked()
    }
}
