//! A scenario made ready to play: its amounts in whole chips, and a rule for each strategy.

use std::mem;
use std::sync::Arc;

use edgewise_core::job::Cache;
use edgewise_core::number::{Number, approximate};
use edgewise_core::stats::Lattice;
use num_traits::{One, Signed};

use super::best::policy::Policy;
use super::bet::payouts::Payouts;
use super::endings::{Endings, Exit};
use super::floors::Floors;
use super::rate::Rate;
use super::round::{DayLimit, Seat, TableLimits, Today, Turn};
use super::staking::any_rule::{AnyRule, Memory};
use super::staking::machine::Rule;
use super::staking::rules::{Flat, Fraction};
use super::{Breach, Over, Scenario, Short, Strategy, System};

/// One strategy's state in one trial, in exact arithmetic.
pub(super) type ExactSeat = Seat<f64, Memory>;

/// A strategy, with the table as it applies to it.
pub(super) struct Player {
    pub rule: AnyRule,
    /// The best player's stakes, once [`ChipRace::planned`] has found them. They take the place of its rule.
    pub policy: Option<Arc<Policy>>,
    pub table: TableLimits,
    pub floors: Floors,
}

impl Player {
    /// How a seat that has had all of its rounds left the table.
    pub fn last_exit(&self, seat: &ExactSeat) -> Exit {
        if self.is_stopped_out(seat) { Exit::StoppedOut } else { Exit::AfterLastRound }
    }

    fn is_stopped_out(&self, seat: &ExactSeat) -> bool {
        let has_failed = |day: DayLimit| day.breach == Breach::Fail && !seat.today.is_within(&day, seat.bankroll);
        self.table.trail.is_some_and(|trail| !seat.is_within(trail)) || self.table.day.is_some_and(has_failed)
    }

    /// How a seat that can play no more left the table. The maximum is met before the bankroll is.
    pub fn early_exit(&self, seat: &ExactSeat) -> Exit {
        if self.is_stopped_out(seat) {
            return Exit::StoppedOut;
        }
        let TableLimits { max, over, short, .. } = self.table;
        let is_over_the_max = || over == Over::Stop && self.rule.stake(&seat.memory, seat.bankroll) > max;
        if short == Short::Stop && !is_over_the_max() { Exit::Short } else { Exit::Early }
    }
}

/// A [`Scenario`] in whole chips.
pub(super) struct ChipRace {
    pub start: f64,
    pub table: TableLimits,
    pub payouts: Payouts,
    pub players: Vec<Player>,
    /// Whether the faster, open round will do.
    pub is_open: bool,
    chip: Number,
}

impl ChipRace {
    /// Ready to be played. Planning for a best player takes a while, so only a worker may call this.
    pub fn planned(scenario: &Scenario, cache: &mut Cache) -> Self {
        let mut race = Self::new(scenario);
        for (index, strategy) in scenario.strategies.iter().enumerate() {
            if let Strategy::Best { aim } = *strategy {
                race.players[index].policy = Some(Policy::of(scenario, &race, aim, cache));
            }
        }
        race
    }

    /// With no plan yet for a best player, who then stakes the least that the table takes.
    pub fn new(scenario: &Scenario) -> Self {
        let limits = &scenario.limits;
        let exposure = scenario.bet.exposure();
        let chips = |amount: Option<Number>, unset| amount.map_or(unset, |amount| scenario.chips(amount));
        let least_stake = limits.min.unwrap_or(Number::ZERO).max(scenario.chip).big() / scenario.chip.big();
        let table = TableLimits {
            min: chips(limits.min, 0.0),
            max: chips(limits.max, f64::INFINITY),
            over: limits.over,
            short: limits.short,
            target: chips(limits.goal(), f64::INFINITY),
            ceiling: limits.ceiling.map(|ceiling| scenario.chips(ceiling.max(scenario.bankroll))),
            stop: chips(limits.stop, f64::NEG_INFINITY),
            trail: limits.trail.map(|trail| scenario.chips(trail)),
            day: limits.day_loss.map(|loss| DayLimit {
                loss: scenario.chips(loss),
                rounds: limits.day_rounds.into(),
                breach: limits.day_breach,
            }),
            solvent: approximate(&(least_stake * &exposure).ceil()),
            affordable: (!exposure.is_one()).then(|| Rate::new(&exposure.recip())),
        };
        let has_edge = scenario.bet.exact_edge().is_positive();
        let start = scenario.chips(scenario.bankroll);
        let player = |strategy: &Strategy| {
            let rule = AnyRule::new(scenario, strategy);
            // With no edge Kelly never bets, whatever the minimum.
            let table =
                if strategy.system() == System::Kelly && !has_edge { TableLimits { min: 0.0, ..table } } else { table };
            Player { floors: Floors::new(&rule, &table, start), rule, policy: None, table }
        };
        Self {
            start,
            table,
            payouts: Payouts::new(&scenario.bet),
            players: scenario.strategies.iter().map(player).collect(),
            is_open: !limits.has_any() && scenario.bet.lone_win().is_some(),
            chip: scenario.chip,
        }
    }

    pub fn opening_seat(&self, player: &Player) -> ExactSeat {
        Seat {
            bankroll: self.start,
            memory: player.rule.opening(),
            peak: self.start,
            trough: 1.0,
            low: self.start,
            rounds: 0.0,
            today: Today { opening: self.start, rounds: 0.0 },
        }
    }

    /// One round in exact arithmetic: what the kernel is tested against.
    pub fn play(&self, player: &Player, seat: &mut ExactSeat, roll: f32) -> Turn<f64> {
        match &player.policy {
            Some(policy) => self.play_stake(player, seat, policy.stake(seat), roll),
            None => seat.play(&player.rule, &player.table, &self.payouts, roll.into()),
        }
    }

    /// The same with this stake wanted, whatever the player's rule.
    pub fn play_stake(&self, player: &Player, seat: &mut ExactSeat, stake: f64, roll: f32) -> Turn<f64> {
        let mut bare = seat.with_memory([0.0; 2]);
        let turn = bare.play(&Flat { stake }, &player.table, &self.payouts, roll.into());
        *seat = bare.with_memory(mem::take(&mut seat.memory));
        turn
    }

    pub fn first_stake(&self, player: &Player) -> f64 {
        self.play(player, &mut self.opening_seat(player), 1.0).stake
    }

    /// The first stake that the rule names, before any limit.
    pub fn first_wish(&self, player: &Player) -> f64 {
        player.rule.stake(&player.rule.opening(), self.start)
    }

    /// Dividing last gives the nearest float to, say, 7 chips of 0.01.
    pub fn money(&self, chips: f64) -> f64 {
        chips * self.chip.numerator() as f64 / self.chip.denominator() as f64
    }

    /// What one more win is worth under this rule, where that is the same for all trials.
    pub fn lattice(&self, player: &Player) -> Lattice {
        match (&player.rule, self.payouts.lone_win.filter(|_| self.table.max == f64::INFINITY)) {
            (AnyRule::Flat(Flat { stake }), Some(pays)) => Lattice { fixed: stake * (1.0 + pays.value), relative: 0.0 },
            (AnyRule::Fraction(Fraction { share }), Some(pays)) if share.value < 1.0 => {
                let ratio = (1.0 + share.value * pays.value) / (1.0 - share.value);
                Lattice { fixed: 0.0, relative: 2.0 * (ratio - 1.0) / (ratio + 1.0) }
            }
            _ => Lattice::default(),
        }
    }

    /// What can be said of a trial that ended on this bankroll.
    pub fn endings(&self, player: &Player, bankroll: f64, exit: Exit) -> Endings<bool> {
        let TableLimits { solvent, target, stop, .. } = self.table;
        let ruin = bankroll < solvent;
        let target = bankroll >= target;
        let stopped = !ruin && (bankroll <= stop || exit == Exit::StoppedOut);
        let could_go_on = !(ruin || target || stopped);
        let lost = bankroll < player.floors.lost;
        Endings {
            ruin,
            lost,
            stalled: !(lost || stopped) && bankroll < player.floors.stalled,
            loss: bankroll < self.start,
            profit: bankroll > self.start,
            target,
            stopped,
            over_the_max: could_go_on && exit == Exit::Early,
            unfinished: could_go_on && exit == Exit::AfterLastRound,
            short: could_go_on && exit == Exit::Short,
        }
    }
}
