//! The panel's two files.

use edgewise_core::export::{Export, records_of};
use edgewise_core::plan::{Reports, Single};
use serde_json::{Map, Value, json};

use super::habits::HabitCost;
use super::link::{Request, Settings};
use super::simulation::RoundSimulation;
use super::variations::{Removals, RuleChanges};
use crate::{Analysis, Sweep};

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
