//! Where the rows that share a value always have the same amounts, wins among them, they may be the legs of one bet.

use super::Roles;
use crate::results::read::doubts::Doubts;
use crate::results::read::{Correction, Doubt, Role};

/// Fewer than so many runs of equal rows are chance.
const FEWEST_BETS: usize = 3;

pub fn raise(roles: &Roles<'_>, doubts: &mut Doubts<'_>) {
    let is_known = |column: usize| roles.is_chosen(column) || roles.profiles[column].heading.names_clearly(Role::Id);
    if roles.column(Role::Id).is_some_and(is_known) {
        return;
    }
    let may_name_bets = |column: &usize| {
        let is_whole = roles.profiles[*column].numbers().all(|value| value.fract() == 0.0);
        is_whole && matches!(roles.of(*column), Role::Unused | Role::Label | Role::Id)
    };
    let columns = (0..roles.profiles.len()).filter(may_name_bets);
    let best = columns.filter_map(|column| Some((further_legs(column, roles)?, std::cmp::Reverse(column)))).max();
    if let Some((_, std::cmp::Reverse(column))) = best.filter(|(_, column)| !roles.is_chosen(column.0)) {
        let answers = [Role::Id, Role::Unused].map(|role| vec![Correction::Columns(role, vec![column])]);
        doubts.raise(Doubt::Legs { column }, answers.into());
    }
}

/// How many of the sample's rows repeat the one above, if the column can name the bets.
fn further_legs(column: usize, roles: &Roles<'_>) -> Option<usize> {
    let amounts = &roles.profiles[roles.amount_column()?].values;
    let money = |row: usize| (amounts[row], roles.profile(Role::Stake).and_then(|stakes| stakes.values[row]));
    let cells = &roles.profiles[column].cells;
    let legs: Vec<_> =
        (1..cells.len()).filter(|row| cells[*row] == cells[row - 1] && !cells[*row].is_blank()).collect();
    let bets = legs.chunk_by(|one, next| one + 1 == *next).count();
    // A column of results has runs of equal amounts too, but each of its words comes back.
    let runs = cells.len() - legs.len();
    let is_name = 5 * roles.profiles[column].kinds >= 4 * runs;
    let are_alike = legs.iter().all(|row| money(*row) == money(row - 1));
    let has_win = legs.iter().any(|row| amounts[*row] > Some(0.0));
    (bets >= FEWEST_BETS && is_name && are_alike && has_win).then_some(legs.len())
}
