//! What can be wrong with input. The app words these in each language; `Display` is for programs and logs.

use thiserror::Error;

use super::Unit;
use crate::Number;

/// Why one value was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    /// No form of number fits it.
    #[error("not a number")]
    NotANumber,
    /// It has two readings, which follow as a person would type them.
    #[error("could mean {0} or {1}")]
    Ambiguous(String, String),
    /// Its fraction needs more than 64 bits.
    #[error("more digits than can be kept exactly")]
    TooPrecise,
    /// A count has a fractional part.
    #[error("not a whole number")]
    NotWhole,
    /// It is a number, but not one that the field takes.
    #[error("outside {min} to {max}")]
    OutOfRange {
        /// How to show the two ends.
        unit: Unit,
        /// The least that is taken.
        min: Number,
        /// The most that is taken.
        max: Number,
    },
    /// It lies between −100 and +100.
    #[error("American odds are +100 or more, or -100 or less")]
    NotAmericanOdds,
    /// It is none of these words.
    #[error("not one of {}", .0.join(", "))]
    NotOneOf(Vec<&'static str>),
    /// It is not shaped like this example.
    #[error("not of the form {0}")]
    NotLike(&'static str),
    /// A progression's step leads to one that is not there.
    #[error("step {row} points to step {to}, and there are {rows}")]
    StepToNowhere {
        /// The step at fault, counting from 1.
        row: u32,
        /// Where it leads.
        to: u32,
        /// How many steps there are.
        rows: u32,
    },
    /// It names no rank of blackjack.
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
    /// A pin has a bad value, or values that do not fit together.
    #[error("not a whole scenario of this panel")]
    NotAScenario,
    /// A list is too short or too long.
    #[error("{found} entries, where {min} to {max} belong")]
    WrongLength {
        /// How many entries it has.
        found: usize,
        /// The fewest that are taken.
        min: usize,
        /// The most that are taken.
        max: usize,
    },
}

/// Something in a link that was set aside. The rest of the link stands.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Notice {
    /// A value was refused, and the key's default stands in.
    #[error("{key}={value}: {fault}")]
    BadValue {
        /// The key at fault.
        key: &'static str,
        /// The start of what was given.
        value: String,
        /// Why it was refused.
        fault: Fault,
    },
    /// A key that takes one value has several.
    #[error("{key} is given more than once; the last value is used")]
    Repeated {
        /// The key at fault.
        key: &'static str,
    },
    /// A key was left unread, since another stands in its place.
    #[error("{key} is not used, since {by} is given")]
    Overridden {
        /// The key that was not read.
        key: &'static str,
        /// The key that was.
        by: &'static str,
    },
    /// The first few keys that the panel does not know.
    #[error("unknown keys: {}", .0.join(", "))]
    UnknownKeys(Vec<String>),
}

/// A link that is not whole, or asks for more than this version does, whatever its panel.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkProblem {
    /// The value of `v`.
    #[error("link format {0} is newer than this version")]
    NewerVersion(String),
    /// It is shorter than its `length` says.
    #[error("the link has been cut short")]
    CutShort,
    /// A value bounds the size of the job, and is too large.
    #[error("{key}={value} is past the limit of {limit}")]
    PastLimit {
        /// The key at fault.
        key: &'static str,
        /// The start of what was given.
        value: String,
        /// The most that is taken.
        limit: Number,
    },
    /// A key that may be repeated is repeated too often.
    #[error("{key} is given {count} times; the limit is {limit}")]
    TooMany {
        /// The key at fault.
        key: &'static str,
        /// How often it is given.
        count: usize,
        /// How often it may be.
        limit: usize,
    },
}

/// Why a link has no result at all. `P` is its panel's own problem.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Refusal<P> {
    /// No panel could take it.
    #[error(transparent)]
    Link(LinkProblem),
    /// Its values are each in range, and do not fit together.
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
