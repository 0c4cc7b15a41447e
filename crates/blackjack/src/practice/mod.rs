//! Practice, `#/practice`: hands to play, cards to count, and indices to recall. `docs/reference/practice.md` gives the
//! rules.

mod deal;
mod drills;
mod export;
pub mod fields;
mod judgement;
mod link;
mod progress;

pub use deal::{Card, Deal, DealtHand, is_bust, is_soft, total_of};
pub use drills::{Asked, CountQuestion, Drill, IndexQuestion, Recall};
pub use judgement::{Judgement, insurance_mistake};
pub use link::Settings;
pub use progress::{Owed, Progress, Score};
