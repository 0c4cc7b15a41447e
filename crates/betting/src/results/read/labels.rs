//! The columns of text that a log's bets can be grouped by.

use super::Role;
use super::money::Placed;
use super::rows::BetRows;
use crate::results::Label;

pub(super) fn of(source: &BetRows<'_, '_>, bets: &[Placed]) -> Vec<Label> {
    let mut labels: Vec<Label> = Vec::new();
    for column in source.roles.column(Role::Symbol).into_iter().chain(source.roles.columns(Role::Label)) {
        let mut heading = source.roles.profiles[column].heading.text.to_owned();
        if heading.is_empty() || labels.iter().any(|label| label.heading == heading) {
            heading = format!("{heading} ({})", column + 1).trim_start().to_owned();
        }
        labels.push(Label::new(heading, bets.iter().map(|placed| source.rows[placed.index].cell(column).text)));
    }
    labels
}
