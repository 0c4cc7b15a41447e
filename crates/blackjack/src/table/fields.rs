//! The keys of `#/table`, beside the rules. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Fault, Field, Unit};

use super::counting::tags::COUNTS;

/// The share of the shoe in front of the cut card.
pub const PENETRATION: Field = Field::new("penetration", Unit::Percent, [Number::ZERO, Number::ONE], Number::new(3, 4));
/// A system's name, or its ten tags.
pub const TAGS: &str = "tags";
/// The running count at a fresh shoe.
pub const START_COUNT: Field = Field::count("start_count", [-100, 100], 0).quiet();
/// How many of the generated indices are played.
pub const INDICES: &str = "indices";
/// One of the counter's own indices. It may be repeated.
pub const PLAY: &str = "play";
pub(super) const MOST_PLAYS: usize = 300;
/// The count from which insurance is taken, or `never`.
pub const INSURE: &str = "insure";
/// The bet from each count up: `0:1,2:4`.
pub const RAMP: &str = "ramp";
pub(super) const MOST_STEPS: usize = 64;
/// A count within a ramp or an index.
pub const COUNT: Field = Field::count("count", [*COUNTS.start() as i64, *COUNTS.end() as i64], 0);
/// A bet within a ramp, in units.
pub const BET: Field = Field::new("bet", Unit::Amount, [Number::ZERO, Number::whole(10_000)], Number::ONE);
/// The count from which two hands are played.
pub const TWO_FROM: Field = COUNT.with_key("two_from");
/// The count at or below which the player goes to a fresh shoe.
pub const LEAVE: Field = COUNT.with_key("leave");
/// The minutes that it takes to find that shoe.
pub const WALK: Field = Field::count("walk", [0, 120], 3).quiet();

/// The rounds of the long run.
pub const TRIALS: Field = Field::count("trials", [1, 4_000_000_000], 20_000_000).limit();
/// It serves the long run and the visits alike.
pub const SEED: Field = Field::SEED;

const MONEY: [Number; 2] = [Number::new(1, 100_000_000), Number::whole(1_000_000_000_000)];
/// The smallest bet, in money.
pub const UNIT: Field = Field::new("unit", Unit::Amount, MONEY, Number::whole(25));
/// What a visit starts with, in money.
pub const BANKROLL: Field = Field::new("bankroll", Unit::Amount, MONEY, Number::whole(500));
/// How long a visit lasts.
pub const ROUNDS: Field = Field::count("rounds", [1, 100_000], 210).limit();
/// How many visits are played.
pub const VISITS: Field = Field::count("visits", [1, 100_000_000], 50_000).limit();
/// The table's maximum, in money.
pub const MAX: Field = Field::new("max", Unit::Amount, MONEY, MONEY[1]);
/// The table's minimum, in money.
pub const MIN: Field = Field::new("min", Unit::Amount, MONEY, MONEY[0]);
/// The smallest chip, of which every first bet is a whole number.
pub const CHIP: Field = Field::new("chip", Unit::Amount, MONEY, MONEY[0]);
/// The other players, who set the pace and change no card.
pub const OTHERS: Field = Field::count("others", [0, 6], 4).quiet();
/// For each number of them, from the casino figures that Michael Shackleford (Wizard of Odds) quotes.
pub const ROUNDS_AN_HOUR: [u32; 7] = [209, 139, 105, 84, 70, 60, 52];

/// What the best ramp is found for.
pub const SPREAD: Field = Field::count("spread", [1, 1000], 12).quiet();
/// The chance of ever losing the bankroll that the best ramp's unit may run.
pub const RISK: Field =
    Field::new("risk", Unit::Percent, [Number::new(1, 10_000), Number::new(9, 10)], Number::new(1, 20)).quiet();
/// Whether the best ramp may bet nothing at a poor count.
pub const SIT_OUT: Choice<bool> = Choice::off("sit_out");

/// The section that holds the best ramp.
pub const BEST_SECTION: &str = "best";
/// The section whose opening asks for the long run at other penetrations.
pub const PENETRATION_SECTION: &str = "penetration";
pub(super) const SECTIONS: &[&str] = &[
    "rules",
    "unusual",
    "dealt",
    "luck",
    "count",
    BEST_SECTION,
    PENETRATION_SECTION,
    "indices",
    "versus",
    "statistics",
    "method",
];

pub(super) fn parse_count(text: &str) -> Result<i32, Fault> {
    Ok(COUNT.parse(text)?.numerator() as i32)
}
