//! The two files of a savings plan.

use std::sync::Arc;

use edgewise_core::Number;
use edgewise_core::export::Export;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Value, json};

use super::{
    HAIRCUTS, Ledger, Levers, Month, Outcome, Prices, Report, SHARES_IN_STOCKS, SavingsTask, Searching, Settings,
    Spreading, Start, Year,
};

fn file_of(reports: &impl Reports) -> Option<Arc<Prices>> {
    reports.data_set()?.downcast().ok()
}

impl Settings {
    fn report(&self, reports: &mut impl Reports) -> Option<Arc<Report>> {
        reports.of::<Single<SavingsTask>>(self.task(file_of(reports))?)?.ok()
    }

    /// A ledger's years as records, each with its year of the plan and the saver's age as it begins.
    pub fn year_records(&self, ledger: &Ledger) -> Vec<Value> {
        let record = |(number, year): (u32, &Year)| {
            json!({
                "year": number,
                "age": self.age.map(|age| age + number),
                "paid_in": year.paid_in,
                "income": year.income,
                "spent": year.spent,
                "tax": year.tax,
                "growth": year.growth,
                "left": year.left,
            })
        };
        (0..).zip(&ledger.years).map(record).collect()
    }

    fn ledger(&self, ledger: &Ledger) -> Value {
        json!({
            "start": spelled(ledger.month),
            "draw": ledger.month.is_none().then_some(ledger.start + 1),
            "ran_out": ledger.ran_out,
            "cut_short": ledger.is_cut_short,
            "years": self.year_records(ledger),
        })
    }

    fn levers(&self, Levers { spend, save, stop }: Levers) -> Value {
        let [spend, save] = [spend, save].map(|amount| amount.map(Number::to_f64));
        json!({ "safety": self.safety.to_f64(), "need": spend, "monthly": save, "saving": stop })
    }

    fn strategy(&self, report: &Report, outcome: &Outcome) -> Value {
        let ran_out = outcome.ran_out.map(|ran_out| ran_out.month);
        json!({
            "strategy": outcome.way.to_string(),
            "lasted": outcome.lasted,
            "lasted_error": report.drawn_share(outcome.lasted).map(|lasted| lasted.error()),
            "shortest": ran_out.map(|month| month.saturating_sub(self.scenario.saving_months())),
            "ran_out": ran_out,
            "median": outcome.left.median,
            "median_error": outcome.left.median_error,
            "first_income": outcome.first_income,
            "spent": outcome.spent,
            "lowest_income": outcome.lowest_income,
        })
    }
}

fn spelled(month: Option<Month>) -> Option<String> {
    month.map(|month| month.to_string())
}

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let report = self.report(reports)?;
        let findings = reports.if_asked::<Searching>(self.search(file_of(reports))).unwrap_or_default();
        let poorer =
            findings.haircuts.map(|lasted| json!({ "haircuts": HAIRCUTS.map(Number::to_f64), "lasted": lasted }));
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
            "lasted_while_saving": report.lasted_while_saving,
            "safe_rate": report.safe.map(|safe| safe.rate),
            "worst_start": spelled(report.safe.and_then(|safe| safe.start)),
            "strategies": report.outcomes.iter().map(|outcome| self.strategy(&report, outcome)).collect::<Vec<_>>(),
            "rates": rates,
            "need": findings.needs,
            "levers": findings.levers.map(|levers| self.levers(levers)),
            "poorer": poorer,
            "followed": report.ledger.as_ref().map(|ledger| self.ledger(ledger)),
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

fn lump_sum(spreading: &Spreading) -> Value {
    json!({
        "months": spreading.months,
        "starts": spreading.leads.len(),
        "wins": f64::from(spreading.wins) / spreading.leads.len() as f64,
        "lead": spreading.lead,
    })
}
