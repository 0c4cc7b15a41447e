//! The two files of a savings plan.

use std::sync::Arc;

use edgewise_core::export::Export;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Value, json};

use super::{Month, Outcome, Report, SHARES_IN_STOCKS, SavingsTask, Settings, Spreading, Start};

impl Settings {
    fn report(&self, reports: &mut impl Reports) -> Option<Arc<Report>> {
        let task = self.task(reports.data_set().and_then(|data| data.downcast().ok()))?;
        reports.of::<Single<SavingsTask>>(task)?.ok()
    }
}

fn spelled(month: Option<Month>) -> Option<String> {
    month.map(|month| month.to_string())
}

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let report = self.report(reports)?;
        let rates = report.rates.as_ref().map(|rates| {
            json!({ "stocks": SHARES_IN_STOCKS, "rates": rates.rates, "lasted": rates.lasted, "safe_rates": rates.safe_rates })
        });
        Some(json!({
            "history": report.span.map(|month| month.to_string()),
            "drawn": report.is_drawn,
            "starts": report.starts.len(),
            "paid_in": self.scenario.paid_in(usize::MAX),
            "at_retirement": report.at_retirement,
            "behind": report.share(report.behind).value(),
            "safe_rate": report.safe.map(|safe| safe.rate),
            "worst_start": spelled(report.safe.and_then(|safe| safe.start)),
            "strategies": report.outcomes.iter().map(|outcome| strategy(&report, outcome)).collect::<Vec<_>>(),
            "rates": rates,
            "need": report.needs,
            "lump_sum": report.spreading.as_ref().map(lump_sum),
        }))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let record = |start: &Start| {
            let ways = (1..).zip(&self.scenario.ways).map(|(number, way)| format!("{number}:{way}"));
            json!({
                "start": spelled(start.month),
                "at_retirement": start.at_retirement,
                "safe_rate": start.safe_rate,
                "left": ways.zip(start.left.clone()).collect::<Value>(),
            })
        };
        Some(self.report(reports)?.starts.iter().map(record).collect())
    }
}

fn strategy(report: &Report, outcome: &Outcome) -> Value {
    json!({
        "strategy": outcome.way.to_string(),
        "lasted": outcome.lasted,
        "lasted_error": report.drawn_share(outcome).map(|lasted| lasted.error()),
        "shortest": outcome.shortest,
        "median": outcome.left.median,
        "median_error": outcome.left.median_error,
        "spent": outcome.spent,
        "lowest_income": outcome.lowest_income,
    })
}

fn lump_sum(spreading: &Spreading) -> Value {
    json!({
        "months": spreading.months,
        "starts": spreading.leads.len(),
        "wins": f64::from(spreading.wins) / spreading.leads.len() as f64,
        "lead": spreading.lead,
    })
}
