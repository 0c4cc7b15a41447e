//! Fixing the frequencies of the decision on show, for one rank or for all.

use std::iter::once;

use edgewise::Number;
use edgewise::link::Link;
use edgewise::solver::{Decision, Game, Lock, Path, Range, locked_mix, proved_mix};
use leptos::prelude::*;

use super::{Solver, text};
use crate::controls;
use crate::live::Derived;
use crate::panels::poker::lock::{self, Locking, rounded};

pub fn view(solver: Solver) -> AnyView {
    let ranks = Derived::new(move || ranks(solver));
    // No rank stands for every hand.
    let wished = RwSignal::new(None);
    let rank = move || wished.get().filter(|rank| ranks.get().contains(rank));
    let hands = controls::select(
        text::HAND,
        None,
        move || once(None).chain(ranks.get().into_iter().map(Some)),
        move |rank| whose(solver, rank),
        move || Some(rank()),
        move |rank| wished.set(rank),
    );
    Locking {
        hands,
        choices: Derived::new(move || decision(solver).map(|decision| decision.choices).unwrap_or_default()),
        mix: Derived::new(move || mix(solver, rank()).unwrap_or_default()),
        listed: Derived::new(move || solver.settings.get().map(|settings| listed(&settings.game)).unwrap_or_default()),
        write: move |link: &mut Link, weights| add(link, Lock { path: path(solver), rank: rank(), weights }),
        unlock: move |link: &mut Link| remove_at(link, &path(solver)),
    }
    .view()
}

fn decision(solver: Solver) -> Option<Decision> {
    solver.walk.get()?.decision.clone()
}

fn path(solver: Solver) -> Path {
    solver.settings.get().map(|settings| settings.node).unwrap_or_default()
}

/// Those that the player to act can hold.
fn ranks(solver: Solver) -> Vec<u8> {
    decision(solver).into_iter().flat_map(|decision| decision.hands).map(|hand| hand.rank).collect()
}

fn whose(solver: Solver, rank: Option<u8>) -> String {
    rank.map_or(text::EVERY_HAND.into(), |rank| solver.rank_name(rank))
}

/// The lock's mix if there is one, and else the solution's.
fn mix(solver: Solver, rank: Option<u8>) -> Option<Vec<Number>> {
    if let Some(mix) = locked_mix(&solver.settings.get()?.game, &path(solver), rank) {
        return Some(mix);
    }
    let decision = decision(solver)?;
    let Some(hand) = decision.hands.iter().find(|hand| Some(hand.rank) == rank) else {
        return Some(decision.choices.iter().map(|choice| rounded(choice.frequency)).collect());
    };
    let proved = proved_mix(&solver.solution.get()?.report, hand);
    Some(proved.unwrap_or_else(|| hand.frequencies.iter().copied().map(rounded).collect()))
}

/// Each of a game's locks, in words.
pub fn listed(game: &Game) -> Vec<String> {
    let in_words = |lock: &Lock| {
        let whose = lock.rank.map_or(text::EVERY_HAND.into(), |rank| Range::name(rank, game.highest_rank()));
        lock::in_words(&whose, game.choices_along(&lock.path), &lock.weights)
    };
    game.locks().iter().map(in_words).collect()
}

/// A lock on every hand replaces all those at its decision.
fn add(link: &mut Link, new: Lock) {
    lock::edit(link, |locks: &mut Vec<Lock>| {
        locks.retain(|other| other.path != new.path || (new.rank.is_some() && other.rank != new.rank));
        locks.push(new);
    });
}

fn remove_at(link: &mut Link, path: &Path) {
    lock::edit(link, |locks: &mut Vec<Lock>| locks.retain(|lock| lock.path != *path));
}
