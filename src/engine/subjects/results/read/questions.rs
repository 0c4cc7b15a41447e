//! What can be read in more than one way. The visitor's word settles it, or else the file's evidence, or else nothing.

use super::{Alternatives, Choices, Setting, Unreadable};
use crate::sheet::Row;

pub(super) struct Questions<'a> {
    choices: &'a Choices,
    pub alternatives: Vec<Alternatives>,
    /// The first that nothing settles.
    pub open: Option<Unreadable>,
}

/// The cell that raises a question.
#[derive(Clone, Copy)]
pub(super) struct Witness<'a> {
    pub row: Row<'a>,
    pub column: usize,
}

impl<'a> Questions<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self { choices, alternatives: Vec::new(), open: None }
    }

    /// There are at least two ways. With no answer it gives the first, so that the other questions are found too.
    pub fn settle<T: Copy + PartialEq>(
        &mut self,
        ways: &[T],
        setting: fn(T) -> Setting,
        evident: Option<T>,
        witness: Witness<'_>,
    ) -> T {
        let settings: Vec<_> = ways.iter().map(|way| setting(*way)).collect();
        let chosen = settings.iter().position(|setting| self.choices.has(setting));
        let in_use = chosen.or(ways.iter().position(|way| Some(*way) == evident));
        if in_use.is_none() {
            let value = witness.row.cell(witness.column).text.to_owned();
            self.open.get_or_insert(Unreadable::InDoubt { topic: settings[0].topic(), row: witness.row.number, value });
        }
        self.alternatives.push(Alternatives { settings, in_use });
        ways[in_use.unwrap_or_default()]
    }
}
