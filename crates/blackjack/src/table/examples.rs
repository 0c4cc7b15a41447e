//! The queries of the page's examples. They are here so that tests can hold each to its lesson.

macro_rules! counter {
    ($query:literal) => {
        concat!($query, "&unit=10&bankroll=10000&min=10&chip=5&rounds=2100&visits=5000&show=count")
    };
}

/// A flat bet at a good table, which still loses.
pub const EVENING: &str = "";
/// The same at a table that pays 6:5 and hits a soft 17.
pub const SIX_TO_FIVE: &str = "soft17=hit&natural=6/5";
/// A bankroll of six bets.
pub const SHORT_OF_MONEY: &str = "bankroll=150";
/// Three progressions beside the flat bet, none of which turns the edge.
pub const PROGRESSIONS: &str = "unit=10&max=500&visits=20000&s=martingale:1&s=paroli:1&s=oscar:1";
/// A Hi-Lo counter who spreads from 1 to 12 on six decks.
pub const HI_LO: &str = counter!("indices=18&ramp=0:1,1:2,2:4,3:8,4:12");
/// A spread from 1 to 8 on two decks.
pub const DOUBLE_DECK: &str = counter!("decks=2&soft17=hit&penetration=0.6&indices=18&ramp=0:1,1:2,2:4,3:6,4:8");
/// An unbalanced count, which needs no division.
pub const KO: &str = counter!("tags=ko&start_count=-20&indices=18&ramp=-5:1,-2:2,1:6,4:12");
/// A counter who sits out until the count is 1.
pub const BACK_COUNTING: &str = counter!("indices=18&ramp=0:0,1:2,2:4,3:8,4:12");
/// A counter who plays two hands at good counts, and walks away from bad ones.
pub const TWO_HANDS: &str = counter!("indices=18&ramp=0:1,1:2,2:3,3:6,4:9&two_from=2&leave=-2");
