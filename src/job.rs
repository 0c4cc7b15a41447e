//! Tasks as messages, for a program that shares a [`Run`](crate::plan::Run) among threads or machines.

pub use edgewise_core::job::{Cache, Garbled, Handler, Work, dispatch};

use crate::bands::BandsTask;
use crate::{blackjack, holdem, invest, race, results, savings, slip, solver};

/// The tasks of the first page's workers.
pub const RACE: &[&[Handler]] = &[race::TASKS];
/// The tasks of the workers for a log's luck, today's bets and investing.
pub const SIDE: &[&[Handler]] = &[results::TASKS, slip::TASKS, invest::TASKS];
/// The tasks of the workers for blackjack and poker.
pub const CARDS: &[&[Handler]] =
    &[blackjack::TASKS, &blackjack::table::tasks::<race::Strategy>(), solver::TASKS, holdem::TASKS];
/// The tasks of the worker that holds the history of the markets.
pub const SAVINGS: &[&[Handler]] = &[savings::TASKS];
/// The tasks of the worker that reads files.
pub const FILES: &[&[Handler]] = &[results::read::TASKS, savings::read::TASKS];
/// No panel draws these, so no worker carries them.
const BANDS: &[&[Handler]] =
    &[&[Handler::of::<BandsTask<race::Scenario>>(), Handler::of::<BandsTask<invest::Scenario>>()]];

/// Answers any task that a [`Run`](crate::plan::Run) hands out.
pub fn answer(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    dispatch(&[RACE, SIDE, CARDS, SAVINGS, FILES, BANDS].concat(), request, cache)
}
