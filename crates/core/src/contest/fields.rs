//! The keys that every race has. Their ranges and defaults are part of link format 1.

use super::{Currency, PLAYERS, RoundName, Scale, View};
use crate::link::{Choice, Field, OddsFormat};

/// Repeated, once for each strategy.
pub const STRATEGIES: &str = "s";
/// The largest field that a race takes.
pub const MOST_STRATEGIES: usize = 12;
/// Each race has its own range for it.
pub const TRIALS_KEY: &str = "trials";
/// With a trial's index, it decides that trial's luck.
pub const SEED: Field = Field::SEED;

// These choose what is shown, and change no result.

/// The axis of money.
pub const SCALE: Choice<Scale> = Choice { key: "scale", options: &[("log", Scale::Log), ("linear", Scale::Linear)] };
/// The one trial to draw, counting from 1; 0 draws them all.
pub const TRIAL: Field = Field::count("trial", [0, 1_000_000_000], 0).quiet();
/// The strategy whose bands are drawn, counting from 1.
pub const FOCUS: Field = Field::count("focus", [1, MOST_STRATEGIES as i64], 1).quiet();
/// The lead picture.
pub const VIEW: Choice<View> =
    Choice { key: "view", options: &[("players", View::Players), ("medians", View::Medians)] };
/// The player whose path is picked out, counting from 1; 0 picks none.
pub const FOLLOW: Field = Field::count("follow", [0, PLAYERS as i64], 0).quiet();
/// The round at which the players' picture stands. Without it, that is the last.
pub const AT: Field = Field::count("at", [0, 1_000_000], 0);
/// The sign on amounts. Nothing is converted.
pub const CURRENCY: Choice<Currency> = Choice {
    key: "currency",
    options: &[
        ("none", Currency::None),
        ("usd", Currency::Dollar),
        ("eur", Currency::Euro),
        ("gbp", Currency::Pound),
        ("jpy", Currency::Yen),
        ("bb", Currency::BigBlind),
    ],
};
/// Only the panels that have odds read this.
pub const ODDS: Choice<OddsFormat> = Choice {
    key: "odds",
    options: &[
        ("decimal", OddsFormat::Decimal),
        ("fractional", OddsFormat::Fractional),
        ("american", OddsFormat::American),
    ],
};
/// Only a race of bets reads this.
pub const ROUND: Choice<RoundName> = Choice {
    key: "round",
    options: &[
        ("bet", RoundName::Bet),
        ("spin", RoundName::Spin),
        ("hand", RoundName::Hand),
        ("trade", RoundName::Trade),
        ("day", RoundName::Day),
    ],
};

/// The keys above that only choose a view or a word.
pub const VIEW_KEYS: &[&str] =
    &[SCALE.key, TRIAL.key, FOCUS.key, VIEW.key, FOLLOW.key, AT.key, CURRENCY.key, ROUND.key];
