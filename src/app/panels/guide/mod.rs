//! Ways in for a newcomer: questions that lead to their answers, and lessons that ask for a guess first.

mod lesson;
mod lessons;
mod offers;
mod questions;
mod way;

pub use self::lesson::Progress;
pub use self::offers::{next_questions, questions_on};
pub use self::way::{Sight, way};
