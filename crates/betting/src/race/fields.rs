//! The keys of `#/race`. Their ranges and defaults are part of link format 1.
//!
//! A key whose value is one of the race's own types is declared with that type, as `NAMES`.

use edgewise_core::Number;
use edgewise_core::contest::fields::TRIALS_KEY;
pub use edgewise_core::contest::fields::{FOCUS, MOST_STRATEGIES, ODDS, SCALE, SEED, STRATEGIES, TRIAL};
use edgewise_core::link::{Choice, FILE, Field, OddsFormat, Unit};

/// The longest list of outcomes.
pub const MOST_OUTCOMES: usize = 64;
/// The most rows in a step table, and entries in a Labouchere line.
pub const MOST_STEPS: usize = 64;
/// The largest starting bankroll, in chips. A float holds every whole number up to nine times this.
pub const MOST_CHIPS: Number = Number::whole(1_000_000_000_000_000);

const SMALLEST_CHIP: Number = Number::new(1, 100_000_000);
const MONEY: [Number; 2] = [SMALLEST_CHIP, Number::whole(1_000_000_000_000_000_000)];

/// The chance of a win.
pub const WIN: Field = Field::new("win", Unit::Chance, [Number::ZERO, Number::ONE], Number::new(52, 100));
/// The net gain of a win, for each unit staked.
pub const PAYS: Field = Field::new(
    "pays",
    Unit::Odds(OddsFormat::Decimal),
    [Number::new(1, 10_000), Number::whole(1_000_000_000)],
    Number::ONE,
);

/// In place of `win` and `pays`: a list of `chance:net`.
pub const OUTCOMES: &str = "outcomes";
/// An outcome's chance.
pub const CHANCE: Field = Field::new(OUTCOMES, Unit::Percent, [Number::ZERO, Number::ONE], Number::ZERO);
/// An outcome's gain for each unit staked, or below 0 its loss.
pub const NET: Field = Field::new(OUTCOMES, Unit::Multiple, [Number::whole(-1_000_000_000), PAYS.max], Number::ONE);
/// Whether the outcomes stand for a round of blackjack. It changes no result, and the page states that model's limits.
pub const IS_BLACKJACK: Choice<bool> = Choice { key: "game", options: &[("any", false), ("blackjack", true)] };
/// Where the outcomes are a slip's day, the share of the bankroll that the slip stakes. It only names the strategies.
pub const SLIP: Field = Field::new("slip", Unit::Percent, [Number::new(1, 1_000_000_000), Number::ONE], Number::ONE);
/// In place of `win`: past wins and losses, as `55-45`.
pub const RECORD: &str = "record";
pub(super) const GAMES: Field = Field::count(RECORD, [0, 1_000_000], 0);
/// In place of any other bet: a bettor's own results, as `count:net,…`.
pub const LOG: &str = "log";

/// In place of any bet but a log: a cash game's win rate, in big blinds per 100 hands.
pub const BB_100: Field =
    Field::new("bb100", Unit::Amount, [Number::whole(-1000), Number::whole(1000)], Number::whole(5));
/// A cash game's standard deviation, in big blinds per 100 hands.
pub const SD_100: Field = Field::new("sd100", Unit::Amount, [Number::ONE, Number::whole(10_000)], Number::whole(90));
/// In place of any bet but a log or a cash game: a tournament's entrants.
pub const FIELD: Field = Field::count("field", [2, 1_000_000], 1000);
/// A tournament's places paid. The entrants narrow its range.
pub const PAID: Field = Field::count("paid", [1, 1_000_000], 150);
/// The share of a buy-in that stays out of the prize pool.
pub const FEE: Field = Field::new("fee", Unit::Percent, [Number::ZERO, Number::new(1, 2)], Number::new(1, 10));
/// The mean gain, as a share of the buy-in. The prizes narrow its range.
pub const ROI: Field = Field::new("roi", Unit::Percent, [Number::whole(-1), Number::whole(10)], Number::new(1, 5));

/// Every key that spells the bet, or says where it came from.
pub(super) const BET_KEYS: [&str; 14] = [
    WIN.key,
    PAYS.key,
    OUTCOMES,
    IS_BLACKJACK.key,
    SLIP.key,
    RECORD,
    LOG,
    FILE,
    BB_100.key,
    SD_100.key,
    FIELD.key,
    PAID.key,
    FEE.key,
    ROI.key,
];

/// The table's smallest stake.
pub const MIN: Field = Field::new("min", Unit::Amount, [Number::ZERO, MONEY[1]], Number::ZERO);
/// The table's largest stake.
pub const MAX: Field = Field::new("max", Unit::Amount, MONEY, MONEY[1]);
/// Play ends at or above this bankroll.
pub const TARGET: Field = Field::new("target", Unit::Amount, MONEY, MONEY[1]);
/// A target beyond which nothing is paid.
pub const CEILING: Field = Field::new("ceiling", Unit::Amount, MONEY, MONEY[1]);
/// Play ends at or below this bankroll.
pub const STOP: Field = Field::new("stop", Unit::Amount, [Number::ZERO, MONEY[1]], Number::ZERO);
/// Play ends this far below the highest bankroll so far.
pub const TRAIL: Field = Field::new("trail", Unit::Amount, MONEY, MONEY[1]);
/// The most that a day may lose.
pub const DAY_LOSS: Field = Field::new("day_loss", Unit::Amount, MONEY, MONEY[1]);
/// How many rounds make a day.
pub const DAY_ROUNDS: Field = Field::count("day_rounds", [1, 1_000_000], 10).quiet();

/// The days on which a challenge asks for a trade. Token trades fill them once the target is met, so they change no chance.
pub const LEAST_DAYS: Field = Field::count("least_days", [0, 1_000_000], 0).quiet();

/// The money that each strategy starts with.
pub const BANKROLL: Field = Field::new("bankroll", Unit::Amount, MONEY, Number::whole(10_000)).limit();
/// The smallest amount of money.
pub const CHIP: Field =
    Field::new("chip", Unit::Amount, [SMALLEST_CHIP, Number::whole(1_000_000_000)], Number::ONE).quiet();
/// The most bets in a trial.
pub const ROUNDS: Field = Field::count("rounds", [1, 1_000_000], 1_000).limit();
/// How many times the race is run.
pub const TRIALS: Field = Field::count(TRIALS_KEY, [1, 1_000_000_000], 20_000).limit();

/// Whether every trial has the same number of wins.
pub const MODEL: Choice<bool> = Choice { key: "model", options: &[("independent", false), ("fixed-count", true)] };
/// Whether the wins are shuffled as NumPy would.
pub const RNG: Choice<bool> = Choice { key: "rng", options: &[("xoshiro", false), ("numpy", true)] };

pub(super) const BASE_STAKE: Field = Field::new(STRATEGIES, Unit::Amount, MONEY, Number::ONE);
pub(super) const FRACTION: Field =
    Field::new(STRATEGIES, Unit::Percent, [Number::ZERO, Number::ONE], Number::new(1, 100));
pub(super) const KELLY_MULTIPLE: Field =
    Field::new(STRATEGIES, Unit::Multiple, [Number::ZERO, Number::whole(1000)], Number::ONE);

/// What a Martingale multiplies a lost stake by. This key only names its control.
pub const FACTOR: Field = Field::new("factor", Unit::Multiple, [Number::ONE, Number::whole(1000)], Number::whole(2));

pub(super) const PAROLI_WINS: Field = Field::count(STRATEGIES, [1, 64], 3);
/// An entry of a Labouchere line or of a step table.
pub const UNITS: Field = Field::count(STRATEGIES, [0, 1_000_000], 1);

// These choose what is shown, and change no result.

/// Whether to look for the exact distributions.
pub const EXACT: Choice<bool> = Choice::on("exact");
/// A typed sequence for the ledger.
pub const RESULTS: &str = "results";
/// The ledger's first round.
pub const FROM: Field = Field::count("from", [1, 1_000_000], 1).quiet();

/// The share of the starting bankroll whose loss counts as a deep fall.
pub const FALL: Field =
    Field::new("fall", Unit::Percent, [Number::new(1, 100), Number::ONE], Number::new(1, 2)).quiet();
/// The highest chance to accept of a deep fall, or of running out.
pub const RISK: Field =
    Field::new("risk", Unit::Percent, [Number::new(1, 1000), Number::ONE], Number::new(1, 20)).quiet();

/// The bankroll at which the best player is asked for its stake. Without it, that is the start.
pub const NOW: Field = Field::new("now", Unit::Amount, [Number::ZERO, MONEY[1]], Number::ZERO);
/// The rounds then to go. Without it, that is all of them.
pub const LEFT: Field = Field::count("left", [1, 1_000_000], 1);
/// The highest bankroll by then.
pub const PEAK: Field = NOW.with_key("peak");
/// The bankroll that that day began with.
pub const OPENED: Field = NOW.with_key("opened");

/// The folds that `show` can open.
pub const SECTIONS: &[&str] =
    &["bet", "limits", "luck", "statistics", "need", "reach", "size", "duels", "ledger", "method", "challenge", "coin"];

/// The steps that `lesson` can name.
pub const LESSON_STEPS: &[&str] = &[
    "martingale-ahead",
    "martingale-broke",
    "martingale-average",
    "martingale-richer",
    "stake-modest",
    "stake-more",
    "stake-best",
    "stake-half",
];
