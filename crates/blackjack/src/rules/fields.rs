//! The keys that the blackjack panels share: the rules, and a simulation. Their ranges and defaults are part of link
//! format 1.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Field, OddsFormat, Unit};

use super::{Decks, Doubling, Surrender};
use crate::shoe::CARDS_OF_A_RANK;

/// A number of decks, or `inf`.
pub const DECKS: &str = "decks";
/// The shoe of a link that names none.
pub const DEFAULT_DECKS: Decks = Decks::Count(6);
/// A larger shoe is given card by card.
pub const MOST_DECKS: u8 = 12;
pub(super) const DECK_COUNT: Field = Field::count(DECKS, [1, MOST_DECKS as i64], 6);
/// Ten counts in place of `decks`.
pub const SHOE: &str = CARDS_OF_A_RANK.key;
/// Ten counts that are already gone.
pub const DEALT: &str = "dealt";

/// Whether the dealer draws on a soft total equal to the threshold.
pub const SOFT_17: Choice<bool> = Choice { key: "soft17", options: &[("stand", false), ("hit", true)] };
/// The threshold: the dealer draws until reaching it.
pub const STAND: Field = Field::count("stand", [12, 21], 17).quiet();
/// Whether the dealer looks for a natural before the hands are played.
pub const PEEK: Choice<bool> = Choice::on("peek");
/// The net win of a natural.
pub const NATURAL: Field =
    Field::new("natural", Unit::Odds(OddsFormat::Fractional), [Number::ZERO, Number::whole(1000)], Number::new(3, 2))
        .quiet();
/// Whether a natural only ties with a 21 of more cards.
pub const TIE_21: Choice<bool> = Choice::off("tie21");
/// Which hands may double.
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
/// Whether a split hand may double too.
pub const DOUBLE_AFTER_SPLIT: Choice<bool> = Choice::on("das");
/// How many hands splitting may lead to; 1 forbids it.
pub const HANDS: Choice<u8> = Choice { key: "hands", options: &[("4", 4), ("3", 3), ("2", 2), ("1", 1)] };
pub(super) const HAND_COUNT: Field = Field::count(HANDS.key, [1, 4], 4);
/// Whether aces may be split more than once.
pub const RESPLIT_ACES: Choice<bool> = Choice::off("rsa");
/// Whether a split ace may take more than one card.
pub const HIT_SPLIT_ACES: Choice<bool> = Choice::off("hsa");
/// When a hand may be given up.
pub const SURRENDER: Choice<Surrender> = Choice {
    key: "surrender",
    options: &[
        ("none", Surrender::Never),
        ("late", Surrender::Late),
        ("early", Surrender::Early),
        ("anytime", Surrender::Anytime),
    ],
};
/// Early surrender against a ten, whatever is allowed against the other up-cards.
pub const EARLY_TEN: Choice<bool> = Choice::off("early_ten");
/// How many cards win at once if they are not bust.
pub const CHARLIE: Choice<Option<u8>> =
    Choice { key: "charlie", options: &[("none", None), ("7", Some(7)), ("6", Some(6)), ("5", Some(5))] };
pub(super) const CHARLIE_CARDS: Field = Field::count(CHARLIE.key, [5, 7], 5);
/// Whether a dealer's 22 pushes.
pub const PUSH_22: Choice<bool> = Choice::off("push22");

/// Every key of the rules, which a link keeps from one blackjack panel to the next.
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

/// How many rounds to deal as a check on the exact figures; 0 deals none.
pub const TRIALS: Field = Field::count("trials", [0, 1_000_000_000], 0).limit().quiet();
/// The same seed deals the same cards.
pub const SEED: Field = Field::SEED.quiet();
