//! The table's two files.

use std::sync::Arc;

use edgewise_core::contest::{Staking, Standings};
use edgewise_core::export::Export;
use edgewise_core::plan::Reports;
use serde_json::{Map, Value, json};

use super::{
    AtPenetration, BestRamp, Betting, Ending, Game, IndexGenerator, Indices, LongRun, Penetrations, Playbook,
    Prospects, Settings, Setup, Tally, Visits, When, best_ramp,
};
use crate::Analysis;

/// What has been found of one game so far.
struct Found {
    game: Game,
    indices: Option<Indices>,
    tally: Option<Arc<Tally>>,
}

impl Found {
    fn of(setup: &Setup, wants_indices: bool, reports: &mut impl Reports) -> Option<Self> {
        let grid = reports.of::<Analysis>(setup.table.rules)?;
        let effects = reports.if_asked::<IndexGenerator>(wants_indices.then(|| setup.table.counted()));
        let indices = effects.map(|effects| Indices::new(&setup.table, &grid, &effects));
        let game = setup.game(&grid, indices.as_ref())?;
        Some(Self { tally: reports.of::<LongRun>(setup.run(game.clone())), game, indices })
    }
}

impl Setup {
    /// The tally of this game's long run, by way of its basic strategy and any indices that it plays.
    pub fn long_run(&self, reports: &mut impl Reports) -> Option<Arc<Tally>> {
        Found::of(self, self.skills.need_indices(), reports)?.tally
    }
}

impl<S: Staking> Settings<S> {
    /// How the visits of each way of betting end, by way of the same game as the long run.
    pub fn endings(&self, reports: &mut impl Reports) -> Option<Vec<Ending>> {
        let Found { game, .. } = Found::of(&self.setup, self.setup.skills.need_indices(), reports)?;
        Some(reports.of::<Standings<_>>(Visits { game, trip: self.trip.clone() })?.endings)
    }
}

impl<S: Staking> Export for Settings<S> {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let Found { game, indices, tally } = Found::of(&self.setup, true, reports)?;
        let in_play = indices_in(&game.playbook);
        let deepest = self.setup.deepest_run(game.clone()).filter(|_| self.compares_penetrations);
        let cuts = reports.if_asked::<Penetrations>(deepest).map(|cuts| self.setup.by_penetration(&cuts));
        let visits = reports.of::<Standings<_>>(Visits { game, trip: self.trip.clone() })?;
        let mut endings: Vec<_> = self.trip.bettings.iter().zip(&visits.endings).map(ending).collect();
        let visit = endings.remove(0);
        Some(json!({
            "simulated": tally.as_ref().map(|tally| simulated(&self.setup, tally)),
            "indices": in_play,
            "betting_correlation": indices.map(|indices| indices.betting_correlation),
            "insurance_correlation": self.setup.table.tags.insurance_correlation(),
            "best_ramp": tally.as_ref().and_then(|tally| best_ramp(tally, self.ramp_limits)).map(|ramp| ramp.to_string()),
            "best": tally.map(|tally| best(&self.setup, BestRamp::of(&tally, self.ramp_limits))),
            "by_penetration": cuts.map(|cuts| cuts.iter().map(at_penetration).collect::<Vec<_>>()),
            "visit": visit,
            "progressions": endings,
            "versus": null,
        }))
    }

    fn pinned_json(&self, reports: &mut impl Reports) -> Option<Value> {
        let tally = self.setup.long_run(reports)?;
        Some(simulated(&self.setup, &tally))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let tally = self.setup.long_run(reports)?;
        let record = |count| {
            let mut record = json!({ "count": count, "bet": self.setup.bets().units(count).to_f64() });
            record.as_object_mut()?.append(at_count(&tally, count)?.as_object_mut()?);
            Some(record)
        };
        tally.counts().map(record).collect()
    }
}

pub(crate) fn indices_in(playbook: &Playbook) -> Map<String, Value> {
    let mut all = Map::new();
    if let Some(count) = playbook.insuring.0 {
        all.insert("insure".into(), count.into());
    }
    for index in &playbook.indices {
        let suffix = if matches!(index.when, When::Below(_)) { ":below" } else { "" };
        all.insert(format!("{}{suffix}", index.question), index.when.count().into());
    }
    all
}

fn at_count(tally: &Tally, count: i32) -> Option<Value> {
    let at = tally.at(count..count + 1)?;
    Some(json!({ "share": at.share.value, "share_error": at.share.error, "ev": at.ev.value, "ev_error": at.ev.error }))
}

fn simulated(setup: &Setup, tally: &Tally) -> Value {
    let prospects = Prospects::of(tally, &setup.bets());
    let by_count: Map<_, _> = tally.counts().map(|count| (count.to_string(), json!(at_count(tally, count)))).collect();
    let hourly = setup.hourly_win(&prospects);
    json!({
        "trials": tally.rounds(),
        "ev": prospects.win.value,
        "ev_error": prospects.win.error,
        "sd": prospects.sd,
        "average_bet": prospects.average_bet,
        "walks": prospects.walks,
        "hourly": hourly.value,
        "hourly_error": hourly.error,
        "n0": prospects.n0(),
        "score": prospects.score(),
        "ruin_for_ever": prospects.ruin(setup.bankroll / setup.unit),
        "by_count": by_count,
    })
}

fn best(setup: &Setup, best: BestRamp) -> Value {
    match best {
        BestRamp::Found(bets) => {
            let hourly = bets.hourly_win(setup);
            json!({ "unit": bets.unit.to_f64(), "hourly": hourly.value, "hourly_error": hourly.error })
        }
        BestRamp::BankrollTooSmall { needed } => json!({ "bankroll_needed": needed }),
        BestRamp::NoneWins => Value::Null,
    }
}

fn at_penetration(AtPenetration { penetration, hourly, prospects }: &AtPenetration) -> Value {
    json!({
        "penetration": penetration,
        "hourly": hourly.value,
        "hourly_error": hourly.error,
        "score": prospects.score(),
        "score_range": prospects.score_range(),
    })
}

fn ending<S: Staking>((betting, ending): (&Betting<S>, &Ending)) -> Value {
    let Ending { summary, ruin, profit, rounds, walks } = ending;
    json!({
        "betting": match betting {
            Betting::Ramp(ramp) => ramp.to_string(),
            Betting::Progression(staking) => staking.to_string(),
        },
        "visits": ruin.trials,
        "mean": summary.mean,
        "mean_error": summary.errors.mean,
        "sd": summary.sd,
        "q25": summary.q25,
        "median": summary.median,
        "q75": summary.q75,
        "ruin": ruin,
        "ruin_error": ruin.error(),
        "profit": profit,
        "profit_error": profit.error(),
        "rounds": rounds.value,
        "walks": walks.value,
    })
}
