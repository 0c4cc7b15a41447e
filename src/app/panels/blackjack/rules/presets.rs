//! Common games.

use edgewise::blackjack::{dealer, fields, strategy};
use leptos::prelude::*;

use crate::controls::{self, Preset};
use crate::panels::blackjack::text;

const PRESETS: &[Preset] = &[
    Preset { name: text::SIX_DECKS, query: "" },
    Preset { name: text::LIBERAL, query: "surrender=late&rsa=1" },
    Preset { name: text::EIGHT_DECKS, query: "decks=8&soft17=hit" },
    Preset { name: text::SIX_TO_FIVE, query: "soft17=hit&natural=6/5" },
    Preset { name: text::DOUBLE_DECK, query: "decks=2&soft17=hit&das=0" },
    Preset { name: text::SINGLE_DECK, query: "decks=1&soft17=hit&natural=6/5&das=0" },
    Preset { name: text::EUROPEAN, query: "peek=0&double=9-11&hands=2" },
    Preset { name: text::SIX_CARD_CHARLIE, query: "charlie=6" },
    Preset { name: text::SOCIAL_EVEN, query: "decks=inf&peek=0&natural=1&hands=1&surrender=early" },
    Preset { name: text::SOCIAL_BONUS, query: "decks=inf&peek=0&tie21=1&hands=1&surrender=early" },
];

pub fn presets() -> AnyView {
    const NOT_RULES: &[&str] = &[
        strategy::fields::HAND,
        strategy::fields::UP,
        dealer::fields::CARDS,
        strategy::fields::COLOUR.key,
        strategy::fields::VALUES.key,
        fields::TRIALS.key,
        fields::SEED.key,
    ];
    controls::presets(PRESETS, NOT_RULES)
}
