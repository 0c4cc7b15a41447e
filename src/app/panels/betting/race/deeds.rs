//! A strategy in a sentence: what its player does, and then the name that it goes by.

use edgewise::Number;
use edgewise::race::{Poker, Progression, Strategy, System};
use edgewise_headless::figure::{Figure, Money};
use leptos::prelude::*;

use super::{Results, names, text};
use crate::ink::Ink;
use crate::live::Derived;
use crate::term::term;
use crate::text::Shown;

/// The part that a strategy has in the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The visitor may follow it, so its stake is always given.
    Leader,
    /// The same, after the words that open its sentence.
    LeaderWithin,
    /// It starts a sentence of its own.
    Warning,
    /// It stands within the leader's sentence.
    WarningWithin,
}

impl Results {
    /// "Betting 4% of your money each time (Kelly)", in the strategy's colour.
    pub(super) fn deed(&self, index: usize, role: Role) -> AnyView {
        let mut words = self.deed_in_words(index, role);
        if matches!(role, Role::Leader | Role::Warning)
            && let Some(first_letter) = words.get_mut(..1)
        {
            first_letter.make_ascii_uppercase();
        }
        let deed = view! { <strong class="deed" style=Ink::Series(index).style()>{words}</strong> }.into_any();
        let (_, rule) = text::system(self.scenario.strategies()[index].system());
        match self.byname(index) {
            Some(name) => text::WITH_DETAIL.weave([deed, term(Derived::new(move || name.clone()), rule)]),
            None => deed,
        }
    }

    /// Whether even a warning must give its size.
    pub(super) fn deed_has_a_figure(&self, index: usize) -> bool {
        has_a_figure(&(self.deed_in_words(index, Role::Warning) + &self.byname(index).unwrap_or_default()))
    }

    fn deed_in_words(&self, index: usize, role: Role) -> String {
        let strategy = &self.scenario.strategies()[index];
        let size = strategy.size();
        let first_stake = self.report.strategies[index].first_stake;
        let habit = match strategy.system() {
            System::Kelly | System::Fraction | System::Flat if first_stake == 0.0 => {
                return text::BETTING_NOTHING.into();
            }
            System::Kelly => return self.staking_a_share(size.to_f64() * self.report.kelly),
            System::Fraction => return self.staking_a_share(size.to_f64()),
            System::Flat => return self.staking(size.to_f64(), &Money::exact(size).in_words()),
            System::Bold => return text::BOLD_DEED.into(),
            System::Martingale if doubles(strategy) => text::MARTINGALE_DEED,
            System::Martingale => text::RAISING_DEED,
            System::Recover => text::RECOVER_DEED,
            System::Paroli => text::PAROLI_DEED,
            System::DAlembert => text::DALEMBERT_DEED,
            System::Fibonacci | System::Cocomo => text::FIBONACCI_DEED,
            System::Labouchere | System::MonteCarlo => text::LABOUCHERE_DEED,
            System::Grand => text::GRAND_DEED,
            System::Best => text::BEST_DEED,
            System::Oscar => text::OSCAR_DEED,
            System::Steps => text::STEPS_DEED,
        };
        if matches!(role, Role::Leader | Role::LeaderWithin) && first_stake > 0.0 {
            text::STARTING_AT.fill(&[&Money::in_full(first_stake).in_words(), habit.get()])
        } else {
            habit.into()
        }
    }

    fn staking_a_share(&self, share: f64) -> String {
        // Nobody may borrow.
        let share = share.min(1.0);
        let first_wish = share * self.scenario.bankroll().to_f64();
        self.staking(first_wish, &text::OF_YOUR_MONEY.fill(&[&stake_share(share).in_words()]))
    }

    /// The table may not take the stake that is wished for.
    fn staking(&self, first_wish: f64, stake: &str) -> String {
        let limits = self.scenario.limits();
        let is_held = limits.min.is_some_and(|min| first_wish < min.to_f64())
            || limits.max.is_some_and(|max| first_wish > max.to_f64());
        let words = match Poker::of(self.scenario.bet()) {
            Some(Poker::Cash(_)) => text::PLAYING_BLINDS,
            Some(Poker::Tournament(_)) => text::BUYING_IN,
            None if is_held => text::BETTING_WITHIN_LIMITS,
            None => text::BETTING_EACH_TIME,
        };
        words.fill(&[stake])
    }

    /// Its name, unless that says no more than the deed. It is given in full where the system's alone would mislead.
    fn byname(&self, index: usize) -> Option<String> {
        let strategies = self.scenario.strategies();
        let strategy = &strategies[index];
        let system = strategy.system();
        let name = names(&self.scenario).swap_remove(index);
        let has_a_twin = strategies.iter().filter(|other| other.system() == system).count() > 1;
        match system {
            System::Fraction | System::Flat => Some(name).filter(|name| !name.starts_with(&text::name(strategy))),
            System::Kelly => Some(name),
            _ if has_a_twin => Some(name),
            System::Steps => None,
            _ => Some(text::system(system).0.into()),
        }
    }
}

pub fn has_a_figure(words: &str) -> bool {
    words.contains(|letter: char| letter.is_ascii_digit())
}

/// 4%, 5.5% or 12.5%.
pub fn stake_share(share: f64) -> Figure {
    Figure::significant_percent(share, if share < 0.1 { 2 } else { 3 })
}

fn doubles(strategy: &Strategy) -> bool {
    Progression::of(strategy).is_some_and(|progression| progression.factor == Number::whole(2))
}
