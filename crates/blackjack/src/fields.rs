//! The keys of `#/blackjack` and `#/dealer`. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Field, OddsFormat, Unit};

use super::{Colouring, Decks, Doubling, Surrender, Values};

pub const DECKS: &str = "decks";
pub const DEFAULT_DECKS: Decks = Decks::Count(6);
pub const MOST_DECKS: u8 = 12;
pub(super) const DECK_COUNT: Field = Field::count(DECKS, [1, MOST_DECKS as i64], 6);
/// Ten counts in place of `decks`.
pub const SHOE: &str = "shoe";
/// Ten counts that are already gone.
pub const DEALT: &str = "dealt";

pub const SOFT_17: Choice<bool> = Choice { key: "soft17", options: &[("stand", false), ("hit", true)] };
pub const STAND: Field = Field::count("stand", [12, 21], 17).quiet();
pub const PEEK: Choice<bool> = Choice::on("peek");
pub const NATURAL: Field =
    Field::new("natural", Unit::Odds(OddsFormat::Fractional), [Number::ZERO, Number::whole(1000)], Number::new(3, 2))
        .quiet();
pub const TIE_21: Choice<bool> = Choice::off("tie21");
pub const DOUBLE: Choice<Doubling> = Choice {
    key: "double",
    options: &[
        ("any", Doubling::AnyTwo),
        ("9-11", Doubling::NineToEleven),
        ("10-11", Doubling::TenOrEleven),
        ("anytime", Doubling::Anytime),
        ("none", Doubling::Never),
    ],
};
pub const DOUBLE_AFTER_SPLIT: Choice<bool> = Choice::on("das");
pub const HANDS: Choice<u8> = Choice { key: "hands", options: &[("4", 4), ("3", 3), ("2", 2), ("1", 1)] };
pub(super) const HAND_COUNT: Field = Field::count(HANDS.key, [1, 4], 4);
pub const RESPLIT_ACES: Choice<bool> = Choice::off("rsa");
pub const HIT_SPLIT_ACES: Choice<bool> = Choice::off("hsa");
pub const SURRENDER: Choice<Surrender> = Choice {
    key: "surrender",
    options: &[
        ("none", Surrender::Never),
        ("late", Surrender::Late),
        ("early", Surrender::Early),
        ("anytime", Surrender::Anytime),
    ],
};
pub const EARLY_TEN: Choice<bool> = Choice::off("early_ten");
pub const CHARLIE: Choice<Option<u8>> =
    Choice { key: "charlie", options: &[("none", None), ("7", Some(7)), ("6", Some(6)), ("5", Some(5))] };
pub(super) const CHARLIE_CARDS: Field = Field::count(CHARLIE.key, [5, 7], 5);
pub const PUSH_22: Choice<bool> = Choice::off("push22");

/// The keys that both panels share.
pub const RULE_KEYS: &[&str] = &[
    DECKS,
    SHOE,
    DEALT,
    SOFT_17.key,
    STAND.key,
    PEEK.key,
    NATURAL.key,
    TIE_21.key,
    DOUBLE.key,
    DOUBLE_AFTER_SPLIT.key,
    HANDS.key,
    RESPLIT_ACES.key,
    HIT_SPLIT_ACES.key,
    SURRENDER.key,
    EARLY_TEN.key,
    CHARLIE.key,
    PUSH_22.key,
];

pub const TRIALS: Field = Field::count("trials", [0, 1_000_000_000], 0).limit().quiet();
pub const SEED: Field = Field::SEED.quiet();

pub const MOST_HABITS: usize = 400;
pub const HAND: &str = "hand";
pub const UP: &str = "up";
pub const COLOUR: Choice<Colouring> = Choice {
    key: "colour",
    options: &[("play", Colouring::Play), ("value", Colouring::Value), ("cost", Colouring::Cost)],
};
pub const VALUES: Choice<Values> =
    Choice { key: "values", options: &[("net", Values::Net), ("return", Values::Return)] };
pub const LESSON_STEPS: &[&str] = &["dealer-sooner", "dealer-social"];
pub const SECTIONS: &[&str] = &["unusual", "dealt", "habits", "changes", "removal", "simulation", "method"];

/// The cards that the dealer holds.
pub const CARDS: &str = "cards";
pub const DEALER_SECTIONS: &[&str] = &["player", "dealt", "thresholds", "simulation", "method"];
pub const DEALER_LESSON_STEPS: &[&str] = &["dealer-busts", "dealer-totals"];
