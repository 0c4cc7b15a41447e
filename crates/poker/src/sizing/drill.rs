//! Practice at naming the first of two bets.

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::akq::AkqGame;
use super::{Problem, Shortcut};

/// Each is a pot and a stack.
const WORKED_EXAMPLES: [[u32; 2]; 3] = [[1500, 6000], [2400, 3600], [1500, 7800]];
/// With a quarter of nuts, two streets never run out of bluffs, so every error costs something.
const NUTS: f64 = 0.25;

/// One question: what is the first of two bets, for this pot and stack?
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// In chips, before the first bet.
    pub pot: u32,
    /// The chips that each player has behind.
    pub stack: u32,
    /// Whether the next question is a worked example too.
    pub has_example_next: bool,
    /// `None` until there is an answer.
    pub marking: Option<Marking>,
}

/// How good an answer was. Amounts are chips.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    /// The first bet that was named.
    pub guess: f64,
    /// What it gives up against the geometric bet.
    pub value_lost: f64,
    /// What the table shortcut would have given.
    pub shortcut: Shortcut,
}

impl Drill {
    /// Past the worked examples, the question's number is the seed of its pot and stack.
    pub(super) fn new(number: u32, guess: Option<f64>) -> Result<Self, Problem> {
        let [pot, stack] = WORKED_EXAMPLES.get(number as usize - 1).copied().unwrap_or_else(|| {
            let mut generator = SplitMix64::seed_from_u64(number.into());
            let hundreds = 4 + generator.next_u32() % 57;
            [100 * hundreds, 100 * (hundreds + generator.next_u32() % (8 * hundreds))]
        });
        if guess.is_some_and(|guess| guess > stack.into()) {
            return Err(Problem::GuessExceedsStack { stack });
        }
        let (chips, game) =
            (f64::from(pot), AkqGame { spr: f64::from(stack) / f64::from(pot), streets: 2, nuts: NUTS });
        let mark = |guess| {
            let value_lost = chips * (game.best_value() - game.value_after(guess / chips)).max(0.0);
            Marking { guess, value_lost, shortcut: Shortcut::new(chips, game) }
        };
        Ok(Self { pot, stack, has_example_next: (number as usize) < WORKED_EXAMPLES.len(), marking: guess.map(mark) })
    }
}
