//! The strategy race.

mod advice;
mod best;
mod casino;
mod depth;
mod log;
mod need;
mod notebook;
mod players;
mod poker;
mod sound;
mod stakes;
mod stops;
mod verdict;
