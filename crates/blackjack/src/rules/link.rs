//! The rules, as every blackjack panel's link spells them.

use edgewise_core::link::Reader;

use super::{Problem, Rules, fields};

impl Rules {
    pub(crate) fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let shoe = match reader.optional(fields::SHOE, str::parse) {
            Some(counts) => {
                reader.set_aside(fields::DECKS, fields::SHOE);
                Self::builder().shoe(counts)
            }
            None => Self::builder().decks(reader.value(fields::DECKS, str::parse, fields::DEFAULT_DECKS)),
        };
        shoe.dealt(reader.optional(fields::DEALT, str::parse).unwrap_or_default())
            .hits_soft(reader.choice(&fields::SOFT_17))
            .stand(reader.whole(&fields::STAND) as u8)
            .peek(reader.choice(&fields::PEEK))
            .natural(reader.number(&fields::NATURAL))
            .all_21s_tie(reader.choice(&fields::TIE_21))
            .doubling(reader.choice(&fields::DOUBLE))
            .double_after_split(reader.choice(&fields::DOUBLE_AFTER_SPLIT))
            .most_hands(reader.choice(&fields::HANDS))
            .resplit_aces(reader.choice(&fields::RESPLIT_ACES))
            .hit_split_aces(reader.choice(&fields::HIT_SPLIT_ACES))
            .surrender(reader.choice(&fields::SURRENDER))
            .early_ten(reader.choice(&fields::EARLY_TEN))
            .charlie(reader.choice(&fields::CHARLIE))
            .push_22(reader.choice(&fields::PUSH_22))
            .assemble()
    }
}
