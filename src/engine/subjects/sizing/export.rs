//! The sizing panel's two files. It is all closed form, so no plan runs.

use serde_json::{Value, json};

use super::{Defenders, Page, Report};
use crate::foundation::export::{Export, records_of};
use crate::foundation::plan::Reports;

impl Export for Page {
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
