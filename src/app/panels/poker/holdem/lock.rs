//! Fixing the frequencies of the decision on show: for every hand, for the chosen class, or for a kind of hand.

use edgewise::Number;
use edgewise::holdem::{Class, Covered, Game, Group, Holding, Kind, Lock, Range, View};
use edgewise::link::Link;
use edgewise::poker::mix_of;
use leptos::prelude::*;

use super::{Holdem, text};
use crate::controls::{self, hint};
use crate::live::{Derived, live_if};
use crate::panels::poker::lock::{self, Locking, rounded};
use crate::panels::poker::solver::text as solver;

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

    fn among(self, view: &View) -> Vec<Holding> {
        acting(view).iter().filter(|holding| self.covers(holding)).cloned().collect()
    }

    fn name(self) -> String {
        match self {
            Self::Every => solver::EVERY_HAND.into(),
            Self::Class(class) => text::CHOSEN_CLASS.fill(&[&class.to_string()]),
            Self::Kind(kind) => text::kind(kind).into(),
        }
    }
}

/// The range of the player to act.
fn acting(view: &View) -> &[Holding] {
    view.decision().map_or(&[], |decision| &view.ranges[decision.player as usize])
}

/// Every hand, the chosen class if the range has it, and each kind of hand in the range.
fn options(view: &View, chosen: Option<Class>) -> Vec<Whose> {
    let mut options = vec![Whose::Every];
    options.extend(chosen.map(Whose::Class).filter(|class| !class.among(view).is_empty()));
    let mut kinds: Vec<_> = acting(view).iter().map(|holding| holding.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    options.extend(kinds.into_iter().map(Whose::Kind));
    options
}

fn lock_at(view: &View, whose: Whose, weights: Vec<Number>) -> Lock {
    let hands = match whose {
        Whose::Every => Covered::Every,
        Whose::Class(class) => Covered::Range(Range::of(class.combos())),
        Whose::Kind(kind) => Covered::Kind(kind),
    };
    Lock { path: view.point.path.clone(), cards: view.point.cards.clone(), hands, weights }
}

pub fn view(holdem: Holdem) -> AnyView {
    let can_lock = Derived::new(move || {
        let (Some(settings), Some(view)) = (holdem.settings.get(), holdem.view.get()) else { return true };
        view.decision().is_none() || settings.can_lock(&view.point.path)
    });
    [live_if(can_lock.live(), move || controls(holdem)), live_if(move || !can_lock.get(), || hint(text::NO_LOCK_HERE))]
        .into_any()
}

fn controls(holdem: Holdem) -> AnyView {
    let options = Derived::new(move || match holdem.view.get() {
        Some(view) => options(&view, holdem.chosen.get().map(Class::at)),
        None => vec![Whose::Every],
    });
    let wished = RwSignal::new(Whose::Every);
    let whose = move || Some(wished.get()).filter(|whose| options.get().contains(whose)).unwrap_or(Whose::Every);

    let mix = move || {
        let (view, settings) = (holdem.view.get()?, holdem.settings.get()?);
        view.decision()?;
        let wanted = lock_at(&view, whose(), Vec::new());
        match settings.game.locks().iter().rfind(|lock| lock.is_like(&wanted)) {
            Some(lock) => Some(mix_of(&lock.weights)),
            None => Some(Group::of(&whose().among(&view)).frequencies.into_iter().map(rounded).collect()),
        }
    };
    let write = move |link: &mut Link, weights| {
        let Some(view) = holdem.view.get() else { return };
        let new = lock_at(&view, whose(), weights);
        lock::edit(link, |locks: &mut Vec<Lock>| {
            locks.retain(|earlier| !new.replaces(earlier));
            locks.push(new);
        });
    };
    let unlock = move |link: &mut Link| {
        let Some(view) = holdem.view.get() else { return };
        lock::edit(link, |locks: &mut Vec<Lock>| locks.retain(|lock| !lock.is_at(&view.point)));
    };
    let wish = move |whose| wished.set(whose);
    let hands = controls::select(solver::HAND, None, options.live(), Whose::name, move || Some(whose()), wish);
    let choices = move || Some(holdem.view.get()?.decision()?.choices.clone());
    let choices = Derived::new(move || choices().unwrap_or_default());
    let listed = Derived::new(move || holdem.settings.get().map(|settings| listed(&settings.game)).unwrap_or_default());
    let locking =
        Locking { hands, choices, mix: Derived::new(move || mix().unwrap_or_default()), listed, write, unlock };
    locking.view()
}

/// Each of a game's locks, in words.
pub fn listed(game: &Game) -> Vec<String> {
    game.locks().iter().map(|lock| in_words(game, lock)).collect()
}

fn in_words(game: &Game, lock: &Lock) -> String {
    let hands = match &lock.hands {
        Covered::Every => solver::EVERY_HAND.into(),
        Covered::Range(range) => range.to_string(),
        Covered::Kind(kind) => text::kind(*kind).into(),
    };
    let whose = [hands, text::signs(&lock.cards.0)].join(" ");
    lock::in_words(whose.trim(), game.choices_along(&lock.path), &lock.weights)
}
