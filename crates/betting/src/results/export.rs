//! The two files of a bettor's results.

use std::sync::Arc;

use edgewise_core::export::{self, Export};
use edgewise_core::link::Link;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Map, Value, json};

use super::{Finding, Group, Log, LuckTask, Name, Report, Settings, Source, Verdict};

impl Settings {
    fn log(&self, reports: &impl Reports) -> Option<Arc<Log>> {
        self.source.log(reports.data_set().and_then(|data| data.downcast().ok()))
    }

    /// The report of the log on show, once its file is read and its luck is in.
    pub fn report(&self, reports: &mut impl Reports) -> Option<Report> {
        if let Source::Summary(report) = &self.source {
            return Some(Report::clone(report));
        }
        let log = self.log(reports)?;
        let mut report = Report::of(&log);
        if let Some(task) = LuckTask::of(&log) {
            report.luck = Some(reports.of::<Single<_>>(task)?);
        }
        Some(report)
    }
}

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let report = self.report(reports)?;
        let Report { totals, level, falls, closing, luck, .. } = &report;
        let (finding, more_bets) = match Verdict::of(&report).finding {
            Finding::TooFew => ("too_few", None),
            Finding::Edge => ("edge", None),
            Finding::Losing => ("losing", None),
            Finding::Open { more_bets } => ("open", more_bets),
        };
        let groups = self.log(reports).and_then(|log| Some(self.by.within(&log)?.groups(&log)));
        Some(json!({
            "bets": totals.bets,
            "left_out": report.left_out,
            "staked": totals.staked,
            "profit": totals.profit,
            "yield": totals.rate.value,
            "yield_error": totals.rate.error,
            "level_yield": level.map(|level| level.value),
            "level_yield_error": level.and_then(|level| level.error),
            "worst_fall": falls.worst,
            "longest_fall": falls.longest_stretch.bets(),
            "closing_value": closing.map(|closing| closing.value.value),
            "closing_value_error": closing.and_then(|closing| closing.value.error),
            "luck": luck.map(|luck| luck.as_well().value()),
            "luck_error": luck.and_then(|luck| luck.as_well().error()),
            "finding": finding,
            "more_bets": more_bets,
            "groups": groups.map(|groups| groups.iter().map(group).collect::<Vec<_>>()),
        }))
    }

    /// A summary has no bets, so its rows are the points of its path.
    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let report = self.report(reports)?;
        Some(report.path.iter().map(|point| json!({ "bet": point.bets, "running_profit": point.profit })).collect())
    }

    fn csv(&self, link: &Link, reports: &mut impl Reports) -> Option<String> {
        match self.log(reports) {
            Some(log) => Some(export::csv_of_many(link, &|| Box::new(bets(&log)))),
            None => export::csv(link, &self.records(reports)?).ok(),
        }
    }
}

fn bets(log: &Log) -> impl Iterator<Item = Value> {
    let mut running = 0.0;
    log.bets.iter().enumerate().map(move |(index, bet)| {
        running += bet.profit;
        let mut labels = Map::new();
        for label in &log.labels {
            labels.insert(label.heading.clone(), label.names[label.of_bet[index] as usize].as_str().into());
        }
        json!({
            "bet": index + 1,
            "date": bet.date.map(|date| date.to_string()),
            "stake": bet.stake,
            "odds": bet.odds,
            "closing_odds": bet.closing_odds,
            "profit": bet.profit,
            "running_profit": running,
            "text": labels,
        })
    })
}

fn group(Group { name, totals }: &Group) -> Value {
    let name = match name {
        Name::Odds { from, to: Some(to) } => Some(format!("{from} to {to}")),
        Name::Odds { from, to: None } => Some(format!("{from} and over")),
        Name::Month { year, month } => Some(format!("{year}-{month:02}")),
        Name::Year(year) => Some(year.to_string()),
        Name::Text(text) => Some(text.clone()),
        Name::Others => Some("others".into()),
        Name::Unknown => None,
    };
    json!({
        "name": name,
        "bets": totals.bets,
        "staked": totals.staked,
        "profit": totals.profit,
        "yield": totals.rate.value,
        "yield_error": totals.rate.error,
    })
}
