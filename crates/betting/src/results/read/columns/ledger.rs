//! A statement whose amounts have no sign, where a word in each row says whether the money went out or came in.

use super::Roles;
use crate::results::read::Role;
use crate::results::read::vocabulary::Marker;

/// The column of those amounts.
pub fn amounts(roles: &Roles<'_>) -> Option<usize> {
    let says = |column: usize, marker| roles.profiles[column].ever(|cell| Marker::of(cell.text) == Some(marker));
    let is_directions = |column: &usize| {
        let profile = &roles.profiles[*column];
        profile.mostly(|cell| Marker::of(cell.text).is_some())
            && says(*column, Marker::Debit)
            && says(*column, Marker::Credit)
    };
    roles.free().filter(|column| !roles.profiles[*column].is_numbers).find(is_directions)?;
    roles.free().find(|column| {
        let profile = &roles.profiles[*column];
        profile.is_numbers && !profile.has_negatives && profile.heading.names(Role::Stake)
    })
}
