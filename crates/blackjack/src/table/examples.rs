//! The queries of the page's examples. They are here so that tests can hold each to its lesson.

macro_rules! counter {
    ($query:literal) => {
        concat!($query, "&unit=10&bankroll=10000&rounds=2100&visits=5000&show=count")
    };
}

pub const EVENING: &str = "";
pub const SIX_TO_FIVE: &str = "soft17=hit&natural=6/5";
pub const SHORT_OF_MONEY: &str = "bankroll=150";
pub const PROGRESSIONS: &str = "unit=10&max=500&visits=20000&s=martingale:1&s=paroli:1&s=oscar:1";
pub const HI_LO: &str = counter!("indices=18&ramp=0:1,1:2,2:4,3:8,4:12");
pub const DOUBLE_DECK: &str = counter!("decks=2&soft17=hit&penetration=0.6&indices=18&ramp=0:1,1:2,2:4,3:6,4:8");
pub const KO: &str = counter!("tags=ko&start_count=-20&indices=18&ramp=-5:1,-2:2,1:6,4:12");
pub const BACK_COUNTING: &str = counter!("indices=18&ramp=0:0,1:2,2:4,3:8,4:12");
