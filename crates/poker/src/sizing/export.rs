//! The sizing panel's two files. It is all closed form, so no plan runs.

use edgewise_core::export::{Export, records_of};
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::{Defenders, Report, Settings};

impl Export for Settings {
    fn json(&self, _: &mut impl Reports) -> Option<Value> {
        let report = Report::new(&self.scenario);
        let mut file = json!(report);
        if self.defenders > 1 {
            file["defenders"] = json!(Defenders::new(&report, self.defenders));
        }
        Some(file)
    }

    fn records(&self, _: &mut impl Reports) -> Option<Vec<Value>> {
        records_of(&Report::new(&self.scenario).streets)
    }
}
