//! The keys of `#/race`. Their ranges and defaults are part of link format 1.

use super::{Over, Scale, Strategy, System};
use crate::Number;
use crate::link::{Choice, NumberField, OddsFormat, Slider, Unit};

pub const STRATEGIES: &str = "s";
pub const MOST_STRATEGIES: usize = 12;
pub const MOST_OUTCOMES: usize = 64;
pub const MOST_STEPS: usize = 64;
pub const MOST_CHIPS: Number = Number::whole(1_000_000_000_000_000);

const SMALLEST_CHIP: Number = Number::new(1, 100_000_000);
const MONEY: [Number; 2] = [SMALLEST_CHIP, Number::whole(1_000_000_000_000_000_000)];

pub const WIN: NumberField = NumberField::new("win", Unit::Chance, [Number::ZERO, Number::ONE], Number::new(52, 100))
    .with_slider(Slider::Steps { per: 1000, stretches: &[[10, 390, 10], [400, 600, 1], [610, 990, 10]] });
pub const PAYS: NumberField = NumberField::new(
    "pays",
    Unit::Odds(OddsFormat::Decimal),
    [Number::new(1, 10_000), Number::whole(1_000_000_000)],
    Number::ONE,
)
.with_slider(Slider::Steps { per: 100, stretches: &[[5, 75, 5], [80, 120, 1], [125, 300, 5], [400, 3600, 100]] });

/// In place of `win` and `pays`: a list of these two.
pub const OUTCOMES: &str = "outcomes";
pub const CHANCE: NumberField = NumberField::new(OUTCOMES, Unit::Percent, [Number::ZERO, Number::ONE], Number::ZERO);
pub const NET: NumberField =
    NumberField::new(OUTCOMES, Unit::Multiple, [Number::whole(-1_000_000_000), PAYS.max], Number::ONE);
/// In place of `win`: two of these.
pub const RECORD: &str = "record";
pub(super) const GAMES: NumberField = NumberField::count(RECORD, [0, 1_000_000], 0);

pub const MIN: NumberField = NumberField::new("min", Unit::Amount, [Number::ZERO, MONEY[1]], Number::ZERO);
pub const MAX: NumberField = NumberField::new("max", Unit::Amount, MONEY, MONEY[1]);
pub const OVER: Choice<Over> =
    Choice { key: "over", options: &[("cap", Over::Cap), ("reset", Over::Reset), ("stop", Over::Stop)] };
pub const TARGET: NumberField = NumberField::new("target", Unit::Amount, MONEY, MONEY[1]);
pub const STOP: NumberField = NumberField::new("stop", Unit::Amount, [Number::ZERO, MONEY[1]], Number::ZERO);

pub const BANKROLL: NumberField = NumberField::new("bankroll", Unit::Amount, MONEY, Number::whole(10_000)).limit();
pub const CHIP: NumberField =
    NumberField::new("chip", Unit::Amount, [SMALLEST_CHIP, Number::whole(1_000_000_000)], Number::ONE).quiet();
pub const ROUNDS: NumberField = NumberField::count("rounds", [1, 1_000_000], 1_000).limit();
pub const TRIALS: NumberField = NumberField::count("trials", [1, 1_000_000_000], 20_000).limit();
pub const SEED: NumberField = NumberField::SEED;

/// Whether every trial has the same number of wins.
pub const MODEL: Choice<bool> = Choice { key: "model", options: &[("independent", false), ("fixed-count", true)] };
/// Whether the wins are shuffled as NumPy would.
pub const RNG: Choice<bool> = Choice { key: "rng", options: &[("xoshiro", false), ("numpy", true)] };

pub(super) const BASE_STAKE: NumberField = NumberField::new(STRATEGIES, Unit::Amount, MONEY, Number::ONE);
pub(super) const FRACTION: NumberField =
    NumberField::new(STRATEGIES, Unit::Percent, [Number::ZERO, Number::ONE], Number::new(1, 100))
        .with_slider(Slider::Round { grain: Number::new(1, 1000), to: Number::ONE });
pub(super) const KELLY_MULTIPLE: NumberField =
    NumberField::new(STRATEGIES, Unit::Multiple, [Number::ZERO, Number::whole(1000)], Number::ONE)
        .with_slider(Slider::Steps { per: 20, stretches: &[[1, 60, 1]] });

pub(super) const PAROLI_WINS: NumberField = NumberField::count(STRATEGIES, [1, 64], 3);
/// An entry of a Labouchere line or of a step table.
pub const UNITS: NumberField = NumberField::count(STRATEGIES, [0, 1_000_000], 1);

pub(super) const DEFAULT_STRATEGIES: [Strategy; 4] = [
    Strategy::plain(System::Kelly, Number::ONE),
    Strategy::plain(System::Fraction, Number::new(1, 100)),
    Strategy::plain(System::Flat, Number::whole(300)),
    Strategy::plain(System::Martingale, Number::whole(10)),
];

// These choose what is shown, and change no result.

pub const ODDS: Choice<OddsFormat> = Choice {
    key: "odds",
    options: &[
        ("decimal", OddsFormat::Decimal),
        ("fractional", OddsFormat::Fractional),
        ("american", OddsFormat::American),
    ],
};
pub const SCALE: Choice<Scale> = Choice { key: "scale", options: &[("log", Scale::Log), ("linear", Scale::Linear)] };
/// The one trial to draw, counting from 1; 0 draws them all.
pub const TRIAL: NumberField = NumberField::count("trial", [0, 1_000_000_000], 0).quiet();
/// The strategy whose bands are drawn, counting from 1.
pub const FOCUS: NumberField = NumberField::count("focus", [1, MOST_STRATEGIES as i64], 1).quiet();
pub const EXACT: Choice<bool> = Choice::on("exact");
/// A typed sequence for the ledger.
pub const RESULTS: &str = "results";
/// The ledger's first round.
pub const FROM: NumberField = NumberField::count("from", [1, 1_000_000], 1).quiet();

/// The kind of stake to find a size for, the loss that counts as a deep fall, and the highest chance of one to accept.
pub const STAKE: Choice<System> =
    Choice { key: "stake", options: &[("fraction", System::Fraction), ("flat", System::Flat)] };
pub const FALL: NumberField =
    NumberField::new("fall", Unit::Percent, [Number::new(1, 100), Number::ONE], Number::new(1, 2))
        .with_slider(Slider::Steps { per: 20, stretches: &[[1, 20, 1]] })
        .quiet();
pub const RISK: NumberField =
    NumberField::new("risk", Unit::Percent, [Number::new(1, 1000), Number::ONE], Number::new(1, 20))
        .with_slider(Slider::Steps { per: 100, stretches: &[[1, 50, 1]] })
        .quiet();

pub const SECTIONS: &[&str] = &["bet", "limits", "luck", "statistics", "size", "duels", "ledger", "method"];
