//! Which stake a search's results allow to be advised.

use edgewise_core::Number;
use edgewise_core::contest::Score;

use crate::race::chip_race::{ChipRace, Player};
use crate::race::report::rounded_edge;
use crate::race::sound::MOST_KELLYS;
use crate::race::{Obstacle, Search, SizeResult};

/// What a search allows to be said of the size to stake.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// No size gets to bet.
    OverAtOnce(Obstacle),
    /// No size tried is a first stake that the table takes.
    NothingFits,
    /// A size is safe enough.
    Stake(Stake),
    /// This size may be safe enough, and the trials are too few to show it.
    Unproven(SizeResult),
    /// Every size that the table takes is too risky. This one is the least so.
    TooRisky {
        /// The size with the lowest danger.
        safest: SizeResult,
        /// Whether rounding to whole chips shapes its results.
        is_rounded: bool,
    },
}

/// The largest size whose danger, error included, is within the limit.
#[derive(Clone, Debug, PartialEq)]
pub struct Stake {
    /// How that size did.
    pub result: SizeResult,
    /// The table's maximum, if it is what rules out the next size.
    pub binding_max: Option<Number>,
    /// The largest smaller size that is surely over the limit. Without one, this size is a ceiling.
    pub risky_below: Option<Number>,
    /// The Kelly stake as a share of the bankroll, if this size is more than that. With no edge, it is 0.
    pub past_kelly: Option<f64>,
    /// Whether rounding to whole chips shapes the advice.
    pub is_rounded: bool,
}

/// A size that the table takes.
struct Candidate<'a> {
    result: &'a SizeResult,
    /// Its first stake, as a share of the bankroll.
    share: f64,
    danger: Score,
    is_rounded: bool,
}

impl Advice {
    /// `results` are the search's own, and `limit` is the highest chance of [`SizeResult::danger`] to accept.
    pub fn new(search: &Search, results: &[SizeResult], limit: f64) -> Self {
        let race = ChipRace::new(&search.scenario);
        if let Some(obstacle) = Obstacle::of(&race) {
            return Self::OverAtOnce(obstacle);
        }
        let mut candidates = Vec::new();
        let mut is_cut_by_max = false;
        for (player, result) in race.players.iter().zip(results) {
            let wish = race.first_wish(player);
            if wish > race.table.max {
                is_cut_by_max = true;
            } else if wish >= race.table.min.max(1.0) && race.first_stake(player) > 0.0 {
                let is_rounded = is_rounded(search, &race, player);
                candidates.push(Candidate {
                    result,
                    share: wish / race.start,
                    danger: result.danger().into(),
                    is_rounded,
                });
            }
        }

        let is_safe = |candidate: &Candidate<'_>| candidate.danger.high.min(1.0) <= limit;
        let Some(place) = candidates.iter().rposition(is_safe) else { return Self::none_safe(&candidates, limit) };
        let chosen = &candidates[place];
        let risky_below = candidates[..place].iter().rfind(|smaller| smaller.danger.low > limit);
        let is_at_max = is_cut_by_max && place + 1 == candidates.len();
        Self::Stake(Stake {
            result: chosen.result.clone(),
            binding_max: search.scenario.limits.max.filter(|_| is_at_max),
            risky_below: risky_below.map(|smaller| smaller.result.size),
            past_kelly: Some(search.scenario.bet.kelly()).filter(|kelly| chosen.share > MOST_KELLYS * kelly),
            is_rounded: chosen.is_rounded || risky_below.is_some_and(|smaller| smaller.is_rounded),
        })
    }

    fn none_safe(candidates: &[Candidate<'_>], limit: f64) -> Self {
        match candidates.iter().min_by(|one, other| one.danger.value.total_cmp(&other.danger.value)) {
            None => Self::NothingFits,
            Some(safest) if safest.danger.value <= limit => Self::Unproven(safest.result.clone()),
            Some(safest) => Self::TooRisky { safest: safest.result.clone(), is_rounded: safest.is_rounded },
        }
    }
}

/// Whether this size's results are visibly rounded down, or its stake rounds to nothing before it has fallen deep.
fn is_rounded(search: &Search, race: &ChipRace, player: &Player) -> bool {
    let stalls_first = player.floors.stalled > player.floors.lost.max(search.deep_level(race) + 1.0);
    stalls_first || rounded_edge(&search.scenario, race, race.first_stake(player)).is_some()
}
