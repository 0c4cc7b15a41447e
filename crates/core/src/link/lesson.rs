//! The keys that put a step of a lesson above a panel's answer. They change nothing that is computed.

use super::{Fault, Field, Link, Reader, SHOW};

/// Names the step. A name, unlike a number, still means the same when a lesson gains a step.
pub const LESSON: &str = "lesson";
/// Which of the step's choices the visitor has guessed, counting from 1.
pub const PICK: Field = Field::count("pick", [0, 3], 0).quiet();

/// The keys that say what the visitor is reading, on any panel, and are no settings.
pub const READING_KEYS: [&str; 3] = [SHOW, LESSON, PICK.key];

impl Link {
    /// The same scenario, with no step above its answer.
    #[must_use]
    pub fn without_lesson(mut self) -> Self {
        self.remove(LESSON);
        self.remove(PICK.key);
        self
    }
}

impl Reader<'_> {
    /// `steps` names those that take place on this panel.
    pub fn lesson(&mut self, steps: &'static [&'static str]) {
        let find = |text: &str| steps.iter().find(|step| **step == text).ok_or_else(|| Fault::NotOneOf(steps.to_vec()));
        let step = self.optional(LESSON, find);
        self.number(&PICK);
        if step.is_none() {
            self.forget(&[PICK.key]);
        }
    }
}
