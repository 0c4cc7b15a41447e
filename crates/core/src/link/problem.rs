//! What can be wrong with input. The app words these in each language; `Display` is for programs and logs.

use thiserror::Error;

use super::Unit;
use crate::Number;

/// Why one value was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("not a number")]
    NotANumber,
    #[error("could mean {0} or {1}")]
    Ambiguous(String, String),
    #[error("more digits than can be kept exactly")]
    TooPrecise,
    #[error("not a whole number")]
    NotWhole,
    #[error("outside {min} to {max}")]
    OutOfRange { unit: Unit, min: Number, max: Number },
    #[error("American odds are +100 or more, or -100 or less")]
    NotAmericanOdds,
    #[error("not one of {}", .0.join(", "))]
    NotOneOf(Vec<&'static str>),
    #[error("not of the form {0}")]
    NotLike(&'static str),
    #[error("step {row} points to step {to}, and there are {rows}")]
    StepToNowhere { row: u32, to: u32, rows: u32 },
    #[error("not a card")]
    NotACard,
    /// The tags of a counting system are too fine, or tell no cards apart.
    #[error("tags are a system's name, or ten whole or half numbers that are not all alike")]
    NotTags,
    /// A counter's bets are misspelled, out of order, or all 0.
    #[error("a ramp needs rising counts, and some bet above 0")]
    NotARamp,
    /// A step of a ramp bets between 0 and 1 unit.
    #[error("a bet is at least 1 unit, or 0 to sit the hand out")]
    PartOfAUnit,
    /// A counter's index is for a decision that its row never makes.
    #[error("only a pair can split, and it doubles or stands by its total's row")]
    NeverAsked,
    #[error("{found} entries, where {min} to {max} belong")]
    WrongLength { found: usize, min: usize, max: usize },
}

/// Something in a link that was set aside. The rest of the link stands.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Notice {
    #[error("{key}={value}: {fault}")]
    BadValue { key: &'static str, value: String, fault: Fault },
    #[error("{key} is given more than once; the last value is used")]
    Repeated { key: &'static str },
    #[error("{key} is not used, since {by} is given")]
    Overridden { key: &'static str, by: &'static str },
    #[error("unknown keys: {}", .0.join(", "))]
    UnknownKeys(Vec<String>),
}

/// A link that is not whole, or asks for more than this version does, whatever its subject.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkProblem {
    #[error("link format {0} is newer than this version")]
    NewerVersion(String),
    #[error("the link has been cut short")]
    CutShort,
    #[error("{key}={value} is past the limit of {limit}")]
    PastLimit { key: &'static str, value: String, limit: Number },
    #[error("{key} is given {count} times; the limit is {limit}")]
    TooMany { key: &'static str, count: usize, limit: usize },
}

/// Why a link has no result at all. `P` is its subject's own problem.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Refusal<P> {
    #[error(transparent)]
    Link(LinkProblem),
    #[error(transparent)]
    Whole(#[from] P),
}

/// The start of a text from a link, short enough to show in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
