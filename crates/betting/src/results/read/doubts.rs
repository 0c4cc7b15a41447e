//! What can be read in more than one way. The visitor's word settles it, or else the file's evidence, or else nothing.

use edgewise_sheet::Row;

use super::{Alternatives, Choices, Correction, Doubt, Meaning, Setting};

pub(super) struct Doubts<'a> {
    pub choices: &'a Choices,
    pub alternatives: Vec<Alternatives>,
    /// In the order in which they are to be asked about.
    pub open: Vec<Open>,
}

pub(super) struct Open {
    pub doubt: Doubt,
    pub answers: Vec<Vec<Correction>>,
}

/// The cell that raises a doubt.
#[derive(Clone, Copy)]
pub(super) struct Witness<'a> {
    pub row: Row<'a>,
    pub column: usize,
}

impl<'a> Doubts<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self { choices, alternatives: Vec::new(), open: Vec::new() }
    }

    pub fn raise(&mut self, doubt: Doubt, answers: Vec<Vec<Correction>>) {
        self.open.push(Open { doubt, answers });
    }

    /// A doubt about the rows with this text in this column.
    pub fn raise_meanings(&mut self, doubt: Doubt, column: usize, text: &str, meanings: &[Meaning]) {
        let answer = |meaning: &Meaning| vec![Correction::Means { column, text: text.to_owned(), meaning: *meaning }];
        self.raise(doubt, meanings.iter().map(answer).collect());
    }

    /// One of at least two ways, or `None` if that is left to a question.
    pub fn settle<T: Copy + PartialEq>(
        &mut self,
        ways: &[T],
        setting: fn(T) -> Setting,
        evident: Option<T>,
        witness: Witness<'_>,
    ) -> Option<T> {
        let settings: Vec<_> = ways.iter().copied().map(setting).collect();
        let topic = settings[0].topic();
        let chosen = ways.iter().copied().find(|way| self.choices.setting(topic) == Some(setting(*way)));
        let in_use = chosen.or(evident.filter(|way| ways.contains(way)));
        if in_use.is_none() {
            let text = witness.row.cell(witness.column).text.to_owned();
            let answers = settings.iter().map(|setting| vec![Correction::Set(*setting)]).collect();
            self.raise(Doubt::Cell { topic, row: witness.row.number, text }, answers);
        }
        self.alternatives.push(Alternatives { settings, in_use: in_use.map(setting) });
        in_use
    }
}
