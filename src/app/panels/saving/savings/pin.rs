//! Two plans side by side.

use edgewise::contest::Score;
use edgewise::link::{Field, Link};
use edgewise::plan::{Reports, Single};
use edgewise::savings::{SavingsTask, Searching, Settings, Source, Way, fields};
use edgewise_headless::format;

use super::plan::{Clock, Period};
use super::text::{self, answer, plan};
use super::ways;
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::{Text, common, pin};

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] = &[
    (fields::AGE, plan::AGE),
    (fields::START, plan::START),
    (fields::MONTHLY, plan::ADD_MONTHLY),
    (fields::STOCKS, text::STOCKS),
    (fields::FEE, text::FEE),
    (fields::TAX, text::TAX),
    (fields::SHELTERED, text::SHELTERED),
    (fields::HAIRCUT, text::HAIRCUT),
    (fields::INFLATION, text::INFLATION),
    (fields::SEED, common::SEED),
];

fn clock(Settings { scenario, age, .. }: &Settings) -> Clock {
    Clock { age: *age, saving: scenario.saving_years(), spending: scenario.spending_years() }
}

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    let clock = clock(settings);
    let years = |years: u32, end: u32| match clock.age {
        Some(_) => answer::YEARS_TO_AGE.fill(&[&text::years(years.into()), &clock.name(end).to_string()]),
        None => text::years(years.into()),
    };
    let flows = |is_once: bool| {
        let flows = settings.scenario.flows().iter().filter(|flow| flow.span.is_once() == is_once);
        listed(flows.map(|flow| plan::flow_in_words(flow, clock, Period::Month)))
    };
    Some(match key {
        fields::STRATEGIES => Line::new(text::WAYS, listed(settings.scenario.ways().iter().copied().map(way_in_full))),
        fields::FLOWS => Line::new(answer::MONTHLY_FLOWS, flows(false)),
        fields::ONCE => Line::new(answer::ONE_OFFS, flows(true)),
        _ if key == fields::PRICES || key == fields::SOURCE.key => {
            Line::new(answer::HISTORY, history(&settings.source))
        }
        _ if key == fields::SAVING.key => Line::new(plan::SAVING, years(clock.saving, clock.saving)),
        _ if key == fields::SPENDING.key => Line::new(plan::SPENDING, years(clock.spending, clock.years())),
        _ if key == fields::BLOCKS.key => {
            Line::new(text::BLOCKS, if link.get(key).is_some() { common::ALLOWED } else { common::FORBIDDEN })
        }
        _ => return Line::of_number(link, key, NUMBERS),
    })
}

fn listed(items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    if items.is_empty() { pin::NOT_SET.into() } else { items.join(answer::BETWEEN_FLOWS.get()) }
}

fn way_in_full(way: Way) -> String {
    let Way::Bounded { floor, ceiling, .. } = way else { return text::name(way) };
    let [floor, ceiling] = [floor, ceiling].map(|end| format::entry(end, fields::FLOOR.unit));
    format!("{} ({})", text::name(way), common::SPAN.fill(&[&floor, &ceiling]))
}

fn history(source: &Source) -> String {
    match source {
        Source::UnitedStates => answer::UNITED_STATES.into(),
        Source::File => answer::YOUR_FILE.into(),
        Source::Prices(prices) => {
            let [first, last] = prices.span().map(text::month);
            answer::A_FUND.fill(&[&first, &last, &format::signed_percent(prices.yearly_growth())])
        }
    }
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let file = reports.data_set().and_then(|data| data.downcast().ok());
    let report = reports.if_asked::<Single<SavingsTask>>(settings.task(file.clone()));
    // The export holds the levers too.
    reports.if_asked::<Searching>(settings.search(file));

    let report = report?.ok()?;
    let mut lines = vec![Line::new(answer::AT_RETIREMENT, ways::median(report.at_retirement))];
    let Some(outcome) = report.outcomes.get(settings.focus) else { return Some(Figures { lines, merit: None }) };
    if report.outcomes.len() > 1 {
        lines.push(Line::new(text::WAY, text::name(outcome.way)));
    }
    lines.extend([
        Line::new(text::LASTED, ways::lasted(&settings.scenario, &report, outcome)),
        Line::new(text::SHORTEST, ways::ran_out(outcome, clock(settings))),
        Line::new(text::LOWEST_INCOME, text::share_of_first(outcome.lowest_income.min)),
        Line::new(text::LEFT, ways::median(outcome.left)),
    ]);
    let error = report.drawn_share(outcome.lasted).map_or(0.0, |share| share.error());
    let score = Score::within(outcome.lasted, error);
    Some(Figures { lines, merit: Some(Merit { score, if_better: answer::LASTS_MORE, if_level: answer::LAST_ALIKE }) })
}
