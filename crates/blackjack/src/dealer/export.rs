//! The panel's two files, in which each final total stands under its own name.

use std::ops::RangeInclusive;

use edgewise_core::export::Export;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Value, json};

use super::link::{Request, Settings};
use super::simulation::{DealerSimulation, SimulatedDealer, SimulatedFinals};
use super::thresholds::Thresholds;
use crate::cards::BEST_TOTAL;
use crate::settlement::NATURAL;
use crate::{ByRank, Finals, Outcome, Rank, Sweep};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let tables = reports.of::<Single<_>>(self.tables.clone())?;
        let sweep = reports.if_asked::<Sweep<Thresholds>>(Request::of(self).thresholds);
        let dealt = reports.if_asked::<DealerSimulation>(self.simulation);
        let stand = self.rules.stand;
        let standing = |finals: Finals| exact(&finals, stand..=BEST_TOTAL);
        Some(json!({
            "upcards": ByRank(tables.upcards.map(|finals| finals.map(standing))),
            "overall": standing(tables.overall),
            "hand": exact(&tables.hand, stand..=stand + 9),
            "thresholds": sweep.map(|sweep| thresholds(&sweep)),
            "simulated": dealt.map(|dealt| simulated(&dealt, stand)),
        }))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let tables = reports.of::<Single<_>>(self.tables.clone())?;
        let record = |up: &str, finals| json!({ "up": up, "ends": exact(&finals, self.rules.stand..=BEST_TOTAL) });
        let mut records = Vec::new();
        for up in Rank::ace_high() {
            if let Some(finals) = tables.upcards[up.index()] {
                records.push(record(&up.to_string(), finals));
            }
        }
        records.push(record("overall", tables.overall));
        Some(records)
    }
}

fn exact(finals: &Finals, totals: RangeInclusive<u8>) -> Value {
    endings(totals, |total| finals.total(total), finals.natural(), finals.bust())
}

fn thresholds(sweep: &[(u8, Outcome)]) -> Value {
    let figures = |outcome: &Outcome| json!({ "bust": outcome.bust, "player_return": outcome.player_return });
    sweep.iter().map(|(stand, outcome)| (stand.to_string(), figures(outcome))).collect()
}

fn simulated(dealt: &SimulatedDealer, stand: u8) -> Value {
    let named = |finals: SimulatedFinals| {
        let bust = finals.bust();
        if bust.trials == 0 {
            return Value::Null;
        }
        let share = |total: u8| finals.ending(total.into());
        let mut named = endings(stand..=BEST_TOTAL, share, finals.ending(NATURAL), bust.value());
        named["bust_error"] = bust.error().into();
        named
    };
    json!({ "trials": dealt.trials, "upcards": ByRank(dealt.upcards.0.map(named)), "overall": named(dealt.overall) })
}

fn endings(totals: RangeInclusive<u8>, chance: impl Fn(u8) -> f64, natural: f64, bust: f64) -> Value {
    let totals = totals.map(|total| (total.to_string(), chance(total)));
    totals.chain([("natural".into(), natural), ("bust".into(), bust)]).collect()
}
