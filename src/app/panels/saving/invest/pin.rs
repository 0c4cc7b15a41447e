//! Two markets, or two plans, side by side.

use edgewise::contest::fields::{SEED, STRATEGIES};
use edgewise::contest::{Score, Timeline};
use edgewise::invest::{Request, Scenario, Settings, Standings, StrategyReport, fields, is_sure};
use edgewise::link::{Field, Link};
use edgewise::plan::{Reports, Single};
use edgewise::stats::Estimate;

use super::{standings, text};
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::{Text, common};

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

const RATES: &[(Field, Text)] = &[(fields::DRIFT, text::DRIFT), (fields::INTEREST, text::INTEREST)];
const NUMBERS: &[(Field, Text)] = &[
    (fields::VOLATILITY, text::VOLATILITY),
    (fields::PERIODS, text::PERIODS),
    (fields::PER_YEAR, text::PER_YEAR),
    (fields::BUDGET, text::BUDGET),
    (fields::FEE, text::FEE),
    (fields::TRIALS, common::TRIALS),
    (SEED, common::SEED),
];

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    if key == STRATEGIES {
        return Some(Line::new(text::WAYS, standings::names(&settings.scenario).join(text::BETWEEN_NAMES.get())));
    }
    let Some((field, name)) = RATES.iter().find(|(field, _)| field.key == key) else {
        return Line::of_number(link, key, NUMBERS);
    };
    let rate = link.get(key).and_then(|rate| field.parse(rate).ok()).unwrap_or(field.default);
    Some(Line::new(*name, text::yearly_rate(rate)))
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let scenario = &settings.scenario;
    let report = reports.of::<Standings>(scenario.clone());
    // The export holds these too.
    reports.of::<Timeline<Scenario>>(scenario.clone());
    reports.if_asked::<Single<_>>(Request::of(settings).trial);

    let report = report?;
    let mut lines = Vec::new();
    for (entry, name) in report.strategies.iter().zip(standings::names(scenario)) {
        lines.push(Line::new(text::TYPICAL_END.fill(&[&name]), standings::median(scenario, entry)));
        lines.push(Line::new(text::TYPICAL_FALL.fill(&[&name]), standings::fall(scenario, entry)));
    }
    let multiples = report.strategies.iter().map(|entry| typical_multiple(scenario, entry));
    let best = multiples.reduce(|one, other| Score {
        value: one.value.max(other.value),
        low: one.low.max(other.low),
        high: one.high.max(other.high),
    });
    let merit = best.map(|score| Merit { score, if_better: text::ENDS_HIGHER, if_level: text::ENDS_ALIKE });
    Some(Figures { lines, merit })
}

/// Of the budget, so that a larger one is not the better for that alone.
fn typical_multiple(scenario: &Scenario, entry: &StrategyReport) -> Score {
    let Estimate { value, error } = entry.simulated.summary.median_estimate();
    let value = value / scenario.budget();
    if is_sure(scenario, entry.strategy) {
        return Score::exact(value);
    }
    Estimate { value, error: error.map(|error| error / scenario.budget()) }.into()
}
