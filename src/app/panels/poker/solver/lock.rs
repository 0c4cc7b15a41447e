//! Fixing the frequencies of the decision on show, for one rank or for all.

use edgewise::link::Link;
use edgewise::solver::{Lock, locked_mix, proved_mix};
use leptos::prelude::*;

use super::{Solver, text};
use crate::controls;
use crate::live::Derived;
use crate::panels::poker::lock::{self, Locking, rounded};

pub fn view(solver: Solver) -> AnyView {
    let wished = RwSignal::new(None::<u8>);
    let decision = move || solver.walk.get()?.decision.clone();
    let ranks = Derived::new(move || {
        decision().map(|decision| decision.hands.iter().map(|hand| hand.rank).collect::<Vec<_>>()).unwrap_or_default()
    });
    let rank = move || wished.get().filter(|rank| ranks.get().contains(rank));
    let path = move || solver.settings.get().map(|settings| settings.node).unwrap_or_default();

    let mix = move || {
        if let Some(mix) = locked_mix(&solver.settings.get()?.game, &path(), rank()) {
            return Some(mix);
        }
        let decision = decision()?;
        let Some(hand) = decision.hands.iter().find(|hand| Some(hand.rank) == rank()) else {
            return Some(decision.choices.iter().map(|choice| rounded(choice.frequency)).collect());
        };
        let proved = proved_mix(&solver.solution.get()?.report, hand);
        Some(proved.unwrap_or_else(|| hand.frequencies.iter().copied().map(rounded).collect()))
    };
    let write = move |link: &mut Link, weights| {
        let new = Lock { path: path(), rank: rank(), weights };
        lock::edit(link, |locks: &mut Vec<Lock>| {
            locks.retain(|other| other.path != new.path || (new.rank.is_some() && other.rank != new.rank));
            locks.push(new);
        });
    };
    let names = move || {
        let names = ranks.get().into_iter().map(|rank| solver.rank_name(rank));
        [text::EVERY_HAND.into()].into_iter().chain(names).collect()
    };
    let hands = controls::select(
        text::HAND,
        None,
        names,
        move || Some(ranks.get().iter().position(|held| Some(*held) == rank()).map_or(0, |index| index + 1)),
        move |index| wished.set(index.checked_sub(1).and_then(|index| ranks.get_untracked().get(index).copied())),
    );
    Locking {
        hands,
        choices: Derived::new(move || decision().map(|decision| decision.choices).unwrap_or_default()),
        mix: Derived::new(move || mix().unwrap_or_default()),
        listed: Derived::new(move || {
            let Some(settings) = solver.settings.get() else { return Vec::new() };
            let in_words = |lock: &Lock| {
                let whose = lock.rank.map_or(text::EVERY_HAND.into(), |rank| solver.rank_name(rank));
                lock::in_words(&whose, settings.game.choices_along(&lock.path), &lock.weights)
            };
            settings.game.locks().iter().map(in_words).collect()
        }),
        write,
        unlock: move |link: &mut Link| {
            lock::edit(link, |locks: &mut Vec<Lock>| locks.retain(|lock| lock.path != path()))
        },
    }
    .view()
}
