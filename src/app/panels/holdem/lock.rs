//! Fixing the frequencies of the decision on show: for every hand, for the chosen class, or for a kind of hand.

use edgewise::foundation::link::Link;
use edgewise::subjects::solver::holdem::{Class, Group, Holding, Kind, Lock, Range};
use edgewise::subjects::solver::mix_of;
use leptos::prelude::*;

use super::Holdem;
use crate::controls;
use crate::live::Derived;
use crate::panels::poker::lock::{self, Locking, rounded};
use crate::text::{holdem as text, solver};

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Every,
    Class(Class),
    Kind(Kind),
}

impl Whose {
    fn covers(self, holding: &Holding) -> bool {
        match self {
            Self::Every => true,
            Self::Class(class) => holding.hand.class() == class,
            Self::Kind(kind) => holding.kind == kind,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Every => solver::EVERY_HAND.into(),
            Self::Class(class) => text::CHOSEN_CLASS.fill(&[&class.to_string()]),
            Self::Kind(kind) => text::kind(kind).into(),
        }
    }
}

pub fn view(holdem: Holdem) -> AnyView {
    let acting = move || {
        let view = holdem.view.get()?;
        Some(view.ranges[view.decision()?.player as usize].clone())
    };
    let options = Derived::new(move || {
        let holdings = acting().unwrap_or_default();
        let mut kinds: Vec<_> = holdings.iter().map(|holding| holding.kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let class = holdem.chosen.get().map(|place| Whose::Class(Class::at(place)));
        let class = class.filter(|class| holdings.iter().any(|holding| class.covers(holding)));
        [Whose::Every].into_iter().chain(class).chain(kinds.into_iter().map(Whose::Kind)).collect::<Vec<_>>()
    });
    let wished = RwSignal::new(Whose::Every);
    let whose = move || Some(wished.get()).filter(|whose| options.get().contains(whose)).unwrap_or(Whose::Every);
    let covered = move || Some(acting()?.into_iter().filter(|holding| whose().covers(holding)).collect::<Vec<_>>());
    // The lock that the sliders stand for, with no weights yet.
    let blank = move || {
        let point = holdem.view.get()?.point.clone();
        let hands = Range::of(covered()?.iter().map(|holding| holding.hand));
        let hands = (whose() != Whose::Every).then_some(hands);
        Some(Lock { path: point.path, cards: point.cards, hands, weights: Vec::new() })
    };
    let is_like = |one: &Lock, other: &Lock| (&one.path, &one.cards) == (&other.path, &other.cards);

    let mix = move || {
        let (blank, page) = (blank()?, holdem.page.get()?);
        match page.game.locks().iter().rfind(|lock| is_like(lock, &blank) && lock.hands == blank.hands) {
            Some(lock) => Some(mix_of(&lock.weights)),
            None => Some(Group::of(&covered()?).frequencies.into_iter().map(rounded).collect()),
        }
    };
    let write = move |link: &mut Link, weights| {
        let Some(blank) = blank() else { return };
        lock::edit(link, |locks: &mut Vec<Lock>| {
            locks.retain(|other| !is_like(other, &blank) || (blank.hands.is_some() && other.hands != blank.hands));
            locks.push(Lock { weights, ..blank });
        });
    };
    let unlock = move |link: &mut Link| {
        let Some(view) = holdem.view.get() else { return };
        lock::edit(link, |locks: &mut Vec<Lock>| locks.retain(|lock| !lock.is_at(&view.point)));
    };
    let hands = controls::select(
        solver::HAND,
        None,
        move || options.get().into_iter().map(Whose::name).collect(),
        move || options.get().iter().position(|option| *option == whose()),
        move |index| wished.set(options.get_untracked().get(index).copied().unwrap_or(Whose::Every)),
    );
    let choices = move || Some(holdem.view.get()?.decision()?.choices.clone());
    let choices = Derived::new(move || choices().unwrap_or_default());
    Locking { hands, choices, mix: Derived::new(move || mix().unwrap_or_default()), write, unlock }.view()
}
