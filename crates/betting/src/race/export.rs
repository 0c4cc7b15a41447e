//! The race's two files.

use edgewise_core::contest::{self, Timeline};
use edgewise_core::export::Export;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Value, json};

use super::{Best, Entry, Laws, Needs, Report, Request, Scenario, Settings, SizeCurve, SizeResult, Standings};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let request = Request::of(self);
        let ledger = reports.if_asked::<Single<_>>(request.ledger.clone());
        let report = full_report(&self.scenario, &request, ledger.as_deref(), reports)?;
        let sizes = reports.if_asked::<SizeCurve>(request.search);

        let mut file = json!(report);
        file["bands"] = json!(reports.of::<Timeline<Scenario>>(self.scenario.clone()).map(|report| report.bands()));
        file["trial"] = json!(reports.if_asked::<Single<_>>(request.trial));
        file["ledger"] = json!(ledger);
        file["streaks"] = json!(reports.if_asked::<Single<_>>(request.streaks));
        file["sizes"] = sizes.map(|sizes| sizes.iter().map(size_record).collect::<Value>()).into();
        let reach = reports.if_asked::<SizeCurve>(request.reach);
        file["reach"] = reach.map(|sizes| sizes.iter().map(reach_record).collect::<Value>()).into();
        file["need"] = json!(reports.if_asked::<Needs>(request.need));
        file["best"] = json!(reports.if_asked::<Best>(request.best));
        file["best_now"] = json!(reports.if_asked::<Best>(request.best_now));
        let challenge = reports.if_asked::<SizeCurve>(request.challenge);
        file["challenge"] = challenge.map(|sizes| sizes.iter().map(reach_record).collect::<Value>()).into();
        Some(file)
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let request = Request::of(self);
        let ledger = reports.if_asked::<Single<_>>(request.ledger.clone());
        let report = full_report(&self.scenario, &request, ledger.as_deref(), reports)?;
        contest::records(&report.strategies, report.trials)
    }
}

/// The standings, with the exact distributions and the stakes on any typed results.
fn full_report(
    scenario: &Scenario,
    request: &Request,
    ledger: Option<&[Vec<Entry>]>,
    reports: &mut impl Reports,
) -> Option<Report> {
    let mut report = reports.of::<Standings>(scenario.clone())?;
    if let Some(laws) = reports.if_asked::<Laws>(request.laws.clone()) {
        report.add_laws(&laws);
    }
    if let Some(ledger) = ledger
        && request.ledger.as_ref().is_some_and(|task| task.is_typed())
    {
        report.add_stakes(ledger);
    }
    Some(report)
}

fn reach_record(sized: &SizeResult) -> Value {
    json!({ "size": sized.size.to_f64(), "target": sized.target(), "error": sized.target().error() })
}

fn size_record(sized: &SizeResult) -> Value {
    json!({
        "size": sized.size.to_f64(),
        "median": sized.median,
        "ruin": sized.ruin(),
        "deep_fall": sized.deep_fall(),
        "lost": sized.lost(),
        "danger": sized.danger(),
    })
}
