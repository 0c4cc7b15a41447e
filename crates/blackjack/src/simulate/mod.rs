//! Rounds dealt from a shuffled shoe, as a check on the exact values and for what they cannot give.

pub(crate) mod automaton;
pub(crate) mod blocks;
pub(crate) mod deck;
pub(crate) mod round;
pub(crate) mod rounds;
