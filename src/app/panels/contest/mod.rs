//! The views that any race between strategies has, whether of bets or of investments.

mod film;
mod headings;
mod lines;
mod over_time;
mod players;
mod standings;
mod strategies;
mod trials;
mod units;
mod view_menu;

pub use self::headings::{NOTABLE_LOSS, rounded_chance};
pub use self::lines::Lines;
pub use self::over_time::{Followed, OverTime, focus_list};
pub use self::standings::{Board, Contestant, Wealth, chance, duels_table, simulated_fall, standings_card, statistics};
pub use self::strategies::{Catalogue, Listed, edit_list, replace_entry, strategy_list};
pub use self::trials::trials_box;
pub use self::units::{currency_list, follow_units, money_list, odds_list, round_name_list};
use crate::data_table::Cell;
use crate::ink::Ink;

/// Each strategy's name, with its dot.
pub fn name_cells(names: &[String]) -> impl Iterator<Item = Cell> {
    names.iter().enumerate().map(|(index, name)| Cell::series(name.clone(), Ink::Series(index)))
}
