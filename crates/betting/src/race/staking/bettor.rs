//! The race's systems, lent to games that deal their own rounds.

use edgewise_core::contest::{self, Staking};
use edgewise_core::link::Fault;

use super::any_rule::{AnyRule, Memory};
use super::machine::{Rule, SettledBet};
use crate::race::{Scenario, Strategy, System};

/// A strategy's rule with its memory.
pub struct Bettor {
    rule: AnyRule,
    memory: Memory,
}

impl Staking for Strategy {
    type Bettor = Bettor;

    fn parse(text: &str) -> Result<Self, Fault> {
        let strategy: Self = text.parse()?;
        if strategy.system().needs_the_race() {
            let others = System::NAMES.options.iter().filter(|(_, system)| !system.needs_the_race());
            return Err(Fault::NotOneOf(others.map(|(word, _)| *word).collect()));
        }
        if strategy.base_stake().is_some_and(|units| !units.is_whole()) {
            return Err(Fault::NotWhole);
        }
        Ok(strategy)
    }

    fn bettor(&self) -> Bettor {
        // The usual race is at even money, in chips of 1.
        let rule = AnyRule::new(&Scenario::usual(), self);
        Bettor { memory: rule.opening(), rule }
    }
}

impl contest::Bettor for Bettor {
    fn restart(&mut self) {
        self.memory = self.rule.opening();
    }

    #[inline]
    fn wants(&self, bankroll: f64) -> f64 {
        self.rule.stake(&self.memory, bankroll.floor())
    }

    #[inline]
    fn learn(&mut self, asked: f64, placed: f64, change: f64) {
        let played = SettledBet { asked, placed, change, won: change > 0.0 };
        self.rule.learn(&mut self.memory, Some(change != 0.0), played);
    }
}
