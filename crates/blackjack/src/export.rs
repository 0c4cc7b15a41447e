//! The files of the two panels.

use edgewise_core::export::{Export, records_of};
use edgewise_core::plan::{Reports, Single};
use serde_json::{Map, Value, json};

use super::{
    Analysis, DealerRequest, DealerSettings, DealerSimulation, HabitCost, Rank, Removals, Request, RoundSimulation,
    RuleChanges, Settings, Sweep, Thresholds,
};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let request = Request::of(self);
        let report = reports.of::<Analysis>(self.rules)?;
        let removal = reports.if_asked::<Sweep<Removals>>(request.removal).map(|sweep| {
            let mut named = Map::new();
            for (rank, outcome) in sweep {
                named.insert(rank.to_string(), outcome.change.into());
            }
            named
        });
        let changes = reports.if_asked::<Sweep<RuleChanges>>(request.changes).map(|sweep| {
            let mut named = Map::new();
            for (rule, outcome) in sweep {
                named.insert(format!("{}={}", rule.key, rule.value), outcome.change.into());
            }
            named
        });
        Some(json!({
            "ev": report.ev,
            "hand": reports.of::<Single<_>>(self.hand.clone()),
            "habits": reports.if_asked::<HabitCost>(request.habits),
            "removal": removal,
            "changes": changes,
            "simulated": reports.if_asked::<RoundSimulation>(self.simulation),
            "grid": report.grid,
            "longer_grids": report.longer_grids,
        }))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        records_of(&reports.of::<Analysis>(self.rules)?.grid)
    }
}

impl Export for DealerSettings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let tables = reports.of::<Single<_>>(self.tables.clone())?;
        let mut file = Value::from(self.tables.export(&tables));
        file["thresholds"] = Value::Null;
        if let Some(sweep) = reports.if_asked::<Sweep<Thresholds>>(DealerRequest::of(self).thresholds) {
            let mut named = Map::new();
            for (stand, outcome) in sweep {
                named
                    .insert(stand.to_string(), json!({ "bust": outcome.bust, "player_return": outcome.player_return }));
            }
            file["thresholds"] = named.into();
        }
        file["simulated"] = Value::Null;
        if let Some(simulation) = self.simulation
            && let Some(dealt) = reports.of::<DealerSimulation>(simulation)
        {
            file["simulated"] = dealt.export(&simulation);
        }
        Some(file)
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let tables = reports.of::<Single<_>>(self.tables.clone())?;
        let file = Value::from(self.tables.export(&tables));
        let mut records = Vec::new();
        for up in Rank::ace_high() {
            if tables.upcards[up.index()].is_some() {
                records.push(json!({ "up": up.to_string(), "ends": file["upcards"][up.to_string()] }));
            }
        }
        records.push(json!({ "up": "overall", "ends": file["overall"] }));
        Some(records)
    }
}
