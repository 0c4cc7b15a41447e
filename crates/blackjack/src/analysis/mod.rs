//! Blackjack, solved exactly for any shoe.
//!
//! Each up-card is solved apart. `hands` lists every hand that is not bust, once, as a multiset, and `finals` every way
//! for the dealer to finish. `showdown` values standing in the shoe that each hand leaves, `solution` works back from
//! the fullest hands to the first two cards, and `split` adds the pairs. `grid` averages the hands into totals. An
//! infinite deck is simply a shoe that no card ever leaves.
//!
//! With a peek, every value is carried as value × chance of no natural, and divided only when it is shown.

pub(crate) mod calculator;
pub(crate) mod finals;
pub(crate) mod grid;
pub(crate) mod hands;
pub(crate) mod insurance;
pub(crate) mod plan;
pub(crate) mod report;
mod showdown;
pub(crate) mod solution;
mod split;
mod staged_sum;
pub(crate) mod sweep;
