//! The keys of `#/table`, beside the rules. Their ranges and defaults are part of link format 1.

use edgewise_core::Number;
use edgewise_core::link::{Choice, Field, Unit};

use super::COUNTS;

pub const PENETRATION: Field = Field::new("penetration", Unit::Percent, [Number::ZERO, Number::ONE], Number::new(3, 4));
pub const TAGS: &str = "tags";
/// The running count at a fresh shoe.
pub const START_COUNT: Field = Field::count("start_count", [-100, 100], 0).quiet();
pub const INDICES: &str = "indices";
pub const PLAY: &str = "play";
pub const MOST_PLAYS: usize = 300;
pub const INSURE: &str = "insure";
pub const RAMP: &str = "ramp";
/// A count, and a bet in units, within those values.
pub const COUNT: Field = Field::count("count", [*COUNTS.start() as i64, *COUNTS.end() as i64], 0);
pub const BET: Field = Field::new("bet", Unit::Amount, [Number::ZERO, Number::whole(10_000)], Number::ONE);

/// What a bad value is told to look like. The page knows each, and adds the rule that it stands for.
pub const TAGS_EXAMPLE: &str = "hilo, -1,1,1,1,1,1,0,0,0,-1";
pub const RAMP_EXAMPLE: &str = "0:1,2:4,4:12";
pub const BET_EXAMPLES: &str = "0, 1, 2.5";
pub const PAIR_AND_TOTAL_EXAMPLES: &str = "5,5v6:split:3, 10v6:double:-9";

/// The rounds of the long run.
pub const TRIALS: Field = Field::count("trials", [1, 4_000_000_000], 20_000_000).limit();
pub const SEED: Field = Field::SEED;

const MONEY: [Number; 2] = [Number::new(1, 100_000_000), Number::whole(1_000_000_000_000)];
pub const UNIT: Field = Field::new("unit", Unit::Amount, MONEY, Number::whole(25));
pub const BANKROLL: Field = Field::new("bankroll", Unit::Amount, MONEY, Number::whole(500));
pub const ROUNDS: Field = Field::count("rounds", [1, 100_000], 210).limit();
pub const VISITS: Field = Field::count("visits", [1, 100_000_000], 50_000).limit();
/// The table's maximum, in money.
pub const MAX: Field = Field::new("max", Unit::Amount, MONEY, MONEY[1]);
/// The other players, who set the pace and change no card.
pub const OTHERS: Field = Field::count("others", [0, 6], 4).quiet();
/// For each number of them, from the casino figures that Michael Shackleford (Wizard of Odds) quotes.
pub const ROUNDS_AN_HOUR: [u32; 7] = [209, 139, 105, 84, 70, 60, 52];

/// What the best ramp is found for.
pub const SPREAD: Field = Field::count("spread", [1, 1000], 12).quiet();
pub const RISK: Field =
    Field::new("risk", Unit::Percent, [Number::new(1, 10_000), Number::new(9, 10)], Number::new(1, 20)).quiet();
pub const SIT_OUT: Choice<bool> = Choice::off("sit_out");

/// The query of a second game, to set beside this one.
pub const VERSUS: &str = "versus";

pub const SECTIONS: &[&str] =
    &["rules", "unusual", "dealt", "luck", "count", "best", "indices", "versus", "statistics", "method"];
