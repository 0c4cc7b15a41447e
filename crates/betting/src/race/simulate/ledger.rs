//! Bet by bet: the stakes and bankrolls of one trial, or of a typed sequence of results.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use edgewise_core::job::{Cache, Work};
use edgewise_core::link::{self, Fault};
use serde::{Deserialize, Serialize};

use super::roller::RollModel;
use crate::race::chip_race::ChipRace;
use crate::race::endings::Endings;
use crate::race::{AfterWin, Progression, Scenario, Strategy};

/// How many rounds of a trial the ledger shows at once.
pub const LEDGER_PAGE: u32 = 100;
const LONGEST_SEQUENCE: usize = 1000;

/// Wins, losses and pushes, as `W`, `L` and `P`. Each stands for the likeliest outcome of its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedResults(String);

impl TypedResults {
    fn rolls(&self, scenario: &Scenario, race: &ChipRace) -> Vec<f32> {
        let roll = |letter| match letter {
            'W' => race.payouts.rolls[scenario.bet.likeliest(1)],
            'L' => race.payouts.rolls[scenario.bet.likeliest(-1)],
            _ => 0.0,
        };
        self.0.chars().map(roll).collect()
    }
}

impl FromStr for TypedResults {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let letters = link::normalise(text)
            .replace([' ', ',', '-'], "")
            .replace('勝', "w")
            .replace('負', "l")
            .to_ascii_uppercase();
        match letters.len() {
            _ if letters.contains(|letter| !"WLP".contains(letter)) => Err(Fault::NotLike("LLWPW")),
            1..=LONGEST_SEQUENCE => Ok(Self(letters)),
            found => Err(Fault::WrongLength { found, min: 1, max: LONGEST_SEQUENCE }),
        }
    }
}

impl fmt::Display for TypedResults {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// One bet, in money.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Counting from 1.
    pub round: u32,
    /// What was placed.
    pub stake: f64,
    /// 1 for a win, −1 for a loss and 0 for a push.
    pub result: i8,
    /// The gain, or below 0 the loss.
    pub change: f64,
    /// After the round.
    pub bankroll: f64,
    /// What the bankroll could not cover of the stake that was wanted, within the table's limits.
    pub shortfall: f64,
    /// The part of the wanted stake that a Martingale carried over from the shortfall of its last win.
    pub carried: f64,
    /// Whether the day's loss limit had been reached, so that nothing was staked.
    pub sat_out: bool,
}

/// The typed results that came after a strategy's play was over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unplayed {
    /// How many results were played.
    pub played: u32,
    /// How many were not.
    pub left: u32,
    /// Why play was over.
    pub ending: Endings<bool>,
}

impl Unplayed {
    /// `None` if the strategy at this index played them all, or none were typed. `entries` are its ledger.
    pub fn of(task: &LedgerTask, strategy: usize, entries: &[Entry]) -> Option<Self> {
        let RollSource::Typed(results) = &task.source else { return None };
        let race = ChipRace::new(&task.scenario);
        let player = race.players.get(strategy)?;
        let rolls = results.rolls(&task.scenario, &race);
        let mut seat = race.opening_seat(player);
        for (played, &roll) in (0..).zip(&rolls) {
            let turn = match (&task.scenario.strategies[strategy], entries.get(played as usize)) {
                // Its stakes are read back, since planning them again would hold up the page.
                (Strategy::Best { .. }, Some(entry)) => {
                    race.play_stake(player, &mut seat, (entry.stake / race.money(1.0)).round(), roll)
                }
                _ => race.play(player, &mut seat, roll),
            };
            if !turn.is_played {
                let ending = race.endings(player, seat.bankroll, player.early_exit(&seat));
                return Some(Self { played, left: rolls.len() as u32 - played, ending });
            }
        }
        None
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum RollSource {
    Typed(TypedResults),
    Trial { index: u32, rounds: Range<u32> },
}

/// Lists every strategy's bets, one [`Entry`] a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LedgerTask {
    scenario: Scenario,
    source: RollSource,
}

impl LedgerTask {
    pub(crate) fn of_results(scenario: &Scenario, results: &TypedResults) -> Self {
        Self { scenario: scenario.clone(), source: RollSource::Typed(results.clone()) }
    }

    /// One page of a trial. Both indices count from 0.
    pub(crate) fn of_trial(scenario: &Scenario, index: u32, first_round: u32) -> Self {
        let from = first_round.min(scenario.rounds - 1);
        let rounds = from..scenario.rounds.min(from + LEDGER_PAGE);
        Self { scenario: scenario.clone(), source: RollSource::Trial { index, rounds } }
    }

    /// Whether its results were typed, and are not a trial's.
    pub fn is_typed(&self) -> bool {
        matches!(self.source, RollSource::Typed(_))
    }

    /// The rolls from the first round to the last one shown.
    fn rolls(&self, race: &ChipRace, cache: &mut Cache) -> Vec<f32> {
        match &self.source {
            RollSource::Typed(results) => results.rolls(&self.scenario, race),
            RollSource::Trial { index, rounds } => {
                RollModel::new(&self.scenario).roller(*index, cache).first_trials_rolls(rounds.end)
            }
        }
    }

    /// The bets of the strategy at this index.
    fn entries(&self, race: &ChipRace, index: usize, rolls: &[f32]) -> Vec<Entry> {
        let skipped = match &self.source {
            RollSource::Typed(_) => 0,
            RollSource::Trial { rounds, .. } => rounds.start,
        };
        let strategy = &self.scenario.strategies[index];
        let carries = Progression::of(strategy).is_some_and(|progression| progression.after_win == AfterWin::Carry);
        let base = self.scenario.chips(strategy.size());

        let player = &race.players[index];
        let mut seat = race.opening_seat(player);
        let mut owed: f64 = 0.0;
        let mut entries = Vec::new();
        for (round, &roll) in (1..).zip(rolls) {
            let before = seat.bankroll;
            let turn = race.play(player, &mut seat, roll);
            if !turn.is_played {
                break;
            }
            let shortfall = turn.asked - turn.stake;
            if round > skipped {
                entries.push(Entry {
                    round,
                    stake: race.money(turn.stake),
                    result: (roll as i8).signum(),
                    change: race.money(seat.bankroll - before),
                    bankroll: race.money(seat.bankroll),
                    shortfall: race.money(shortfall),
                    // The table's maximum may have cut it off.
                    carried: race.money(owed.min(turn.asked - base).max(0.0)),
                    sat_out: !turn.is_bet,
                });
            }
            if carries && turn.is_bet && roll != 0.0 {
                owed = if roll > 0.0 { shortfall } else { 0.0 };
            }
        }
        entries
    }
}

impl Work for LedgerTask {
    /// Each strategy's bets, until its trial is over.
    type Part = Vec<Vec<Entry>>;

    fn run(self, cache: &mut Cache) -> Vec<Vec<Entry>> {
        let race = ChipRace::planned(&self.scenario, cache);
        let rolls = self.rolls(&race, cache);
        (0..race.players.len()).map(|index| self.entries(&race, index, &rolls)).collect()
    }
}
