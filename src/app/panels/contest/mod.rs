//! The views that any race between strategies has, whether of bets or of investments.

mod film;
mod lines;
mod over_time;
mod players;
mod standings;
mod strategies;
mod trials;
mod units;

pub use lines::Lines;
pub use over_time::{Followed, OverTime, focus_list};
pub use standings::{Board, Contestant, chance, duels_table, is_too_few, money, standings_card, statistics};
pub use strategies::{Catalogue, Listed, edit_list, replace_entry, strategy_list};
pub use trials::trials_box;
pub use units::{currency_list, follow_units, money_list, odds_list, round_name_list};

use crate::data_table::Cell;
use crate::ink::Ink;

/// Each strategy's name, with its dot.
pub fn name_cells(names: &[String]) -> impl Iterator<Item = Cell> {
    names.iter().enumerate().map(|(index, name)| Cell::series(name.clone(), Ink::Series(index)))
}
