//! The investing race's two files.

use edgewise_core::contest::{self, Timeline};
use edgewise_core::export::Export;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Value, json};

use super::{Request, Scenario, Settings, Standings};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let mut file = json!(reports.of::<Standings>(self.scenario.clone())?);
        file["bands"] = json!(reports.of::<Timeline<Scenario>>(self.scenario.clone()).map(|report| report.bands()));
        file["trial"] = json!(reports.if_asked::<Single<_>>(Request::of(self).trial));
        Some(file)
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let report = reports.of::<Standings>(self.scenario.clone())?;
        contest::records(&report.strategies, report.trials)
    }
}
