//! The rounds of the exact engine, whichever space holds its states.
//!
//! Where the chance of a win depends on the wins so far, each count of wins is a layer of its own. The count changes no
//! stake, so a space never hears of it.

use std::mem;

use rustc_hash::FxHashMap;

use super::distribution::{ExactDistribution, Final};
use super::outlook::{Load, Outlook};
use crate::race::Scenario;
use crate::race::chip_race::ChipRace;
use crate::race::chips::OFF_THE_SCALE;
use crate::race::endings::Exit;
use crate::race::simulate::roller::RollModel;

const MOST_ENDINGS: usize = 400_000;
/// A state is dropped when its chance is below this, even weighted by its squared gain, as the variance weighs it.
const NEGLIGIBLE: f64 = 2e-17;
const MOST_DROPPED: f64 = 1e-10;

/// A way to hold the chances of one strategy's states.
pub(super) trait Space {
    /// Some states, with their chances.
    type Layer: Default;

    fn opening(&self) -> Self::Layer;

    /// Takes out the states that are negligible or can play no more. `None` if there is no room to go on.
    fn sift(&mut self, layer: &mut Self::Layer, gone: &mut Gone) -> Option<()>;

    /// Where sifted layers go on these outcomes, with equal states merged. `None` if there is no room for it.
    fn merge(&mut self, inflows: &[Inflow<'_, Self::Layer>]) -> Option<Self::Layer>;

    /// What a round of these sifted layers costs. `None` if they cannot be made to fit.
    fn make_room(&mut self, layers: &mut [Self::Layer]) -> Option<Load>;

    fn is_empty(layer: &Self::Layer) -> bool;

    /// Lists the states of a layer that has had all of its rounds.
    fn finish(&mut self, layer: Self::Layer, finals: &mut Vec<Final>);
}

/// A layer's share that meets one outcome.
pub(super) struct Inflow<'a, Layer> {
    pub from: &'a Layer,
    pub outcome: usize,
    pub chance: f64,
}

/// The probability that has left play.
pub(super) struct Gone {
    start: f64,
    round: u32,
    /// By bankroll, with its telling bits brought low for the hash, and by way out.
    ended: FxHashMap<(u64, Exit), f64>,
    /// The rounds that those trials played, weighted by their chances.
    rounds_played: f64,
    dropped: f64,
}

impl Gone {
    pub fn end(&mut self, bankroll: f64, exit: Exit, mass: f64) {
        *self.ended.entry((bankroll.to_bits().swap_bytes(), exit)).or_default() += mass;
        self.rounds_played += mass * f64::from(self.round);
    }

    /// Drops a state if it is negligible, and says whether it did.
    #[inline]
    pub fn drops(&mut self, mass: f64, bankroll: impl FnOnce() -> f64) -> bool {
        if mass >= NEGLIGIBLE {
            return false;
        }
        let gain = bankroll() / self.start;
        if mass * gain * gain >= NEGLIGIBLE {
            return false;
        }
        self.dropped += mass;
        true
    }
}

/// Where all of the probability is, after some rounds.
struct Flow<S: Space> {
    space: S,
    /// One for each count of wins from `fewest_wins` up, or a single one where wins change no chance.
    layers: Vec<S::Layer>,
    fewest_wins: u32,
    gone: Gone,
    roll_model: RollModel,
    fixed_chances: Vec<f64>,
}

impl<S: Space> Flow<S> {
    // A browser optimises a hot function only from its next call, so a round must not become part of one long call.
    #[inline(never)]
    fn sift(&mut self, round: u32) -> Option<Load> {
        self.gone.round = round;
        for layer in &mut self.layers {
            self.space.sift(layer, &mut self.gone)?;
        }
        if self.gone.ended.len() > MOST_ENDINGS || self.gone.dropped >= MOST_DROPPED {
            return None;
        }
        while self.layers.last().is_some_and(S::is_empty) {
            self.layers.pop();
        }
        let empty = self.layers.iter().take_while(|layer| S::is_empty(layer)).count();
        self.layers.drain(..empty);
        self.fewest_wins += empty as u32;
        self.space.make_room(&mut self.layers)
    }

    #[inline(never)]
    fn play(&mut self, round: u32) -> Option<()> {
        if self.roll_model.chance_after(0, || 0).is_some() {
            return self.play_by_wins(round);
        }
        let mut inflows = Vec::new();
        for (outcome, &chance) in self.fixed_chances.iter().enumerate() {
            inflows.push(Inflow { from: &self.layers[0], outcome, chance });
        }
        inflows.retain(|inflow| inflow.chance > 0.0);
        self.layers[0] = self.space.merge(&inflows)?;
        Some(())
    }

    /// Only the first two outcomes can then happen, and the first counts as the win.
    fn play_by_wins(&mut self, round: u32) -> Option<()> {
        let mut before = mem::take(&mut self.layers).into_iter();
        let mut below = S::Layer::default();
        let mut below_wins = 0.0;
        for wins in self.fewest_wins..=self.fewest_wins + before.len() as u32 {
            let (level, level_wins) = match before.next() {
                Some(layer) => (layer, self.roll_model.chance_after(round, || wins)?),
                None => (S::Layer::default(), 1.0),
            };
            let mut inflows = vec![
                Inflow { from: &below, outcome: 0, chance: below_wins },
                Inflow { from: &level, outcome: 1, chance: 1.0 - level_wins },
            ];
            inflows.retain(|inflow| inflow.chance > 0.0);
            self.layers.push(self.space.merge(&inflows)?);
            below = level;
            below_wins = level_wins;
        }
        Some(())
    }

    fn into_distribution(mut self, race: &ChipRace, rounds: u32) -> Option<ExactDistribution> {
        let mut finals = Vec::new();
        for layer in self.layers {
            self.space.finish(layer, &mut finals);
        }
        drop(self.space);
        let unfinished: f64 = finals.iter().map(|end| end.mass).sum();
        let rounds = self.gone.rounds_played + unfinished * f64::from(rounds);
        for ((bits, exit), mass) in self.gone.ended {
            finals.push(Final { chips: f64::from_bits(bits.swap_bytes()), exit, mass });
        }
        finals.sort_unstable_by_key(|end| (end.chips.to_bits(), end.exit, end.mass.to_bits()));

        // A bankroll that was held at the top of the scale is not the true one.
        if finals.last()?.chips >= OFF_THE_SCALE {
            return None;
        }
        Some(ExactDistribution::of(race, &finals, rounds, self.gone.dropped))
    }
}

/// The distribution of the race's first player. `None` if it is out of reach.
pub(super) fn push_forward<S: Space>(scenario: &Scenario, race: &ChipRace, space: S) -> Option<ExactDistribution> {
    let mut flow = Flow {
        layers: vec![space.opening()],
        space,
        fewest_wins: 0,
        gone: Gone { start: race.start, round: 0, ended: FxHashMap::default(), rounds_played: 0.0, dropped: 0.0 },
        roll_model: RollModel::new(scenario),
        fixed_chances: scenario.bet.outcomes.iter().map(|outcome| outcome.chance.to_f64()).collect(),
    };
    let mut outlook = Outlook::new(scenario, race);
    for round in 0..scenario.rounds {
        let load = flow.sift(round)?;
        if flow.layers.is_empty() {
            break;
        }
        if !outlook.can_afford(load) {
            return None;
        }
        flow.play(round)?;
    }
    flow.into_distribution(race, scenario.rounds)
}
