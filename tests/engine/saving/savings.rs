//! Saving and spending, against closed forms, each other, and figures from another program.

use std::sync::Arc;

use edgewise::Number;
use edgewise::job::{Cache, Work};
use edgewise::link::{FromLink, Link};
use edgewise::savings::{
    Begun, Fate, Findings, Needs, Overflow, Prices, Problem, Report, SavingsTask, Scenario, Settings,
};
use edgewise::subjects::{self, ExportError, Invalid};
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close};

pub(super) fn link(query: &str) -> Link {
    Link::parse(&format!("#/savings?{query}"))
}

fn outcome(query: &str) -> Result<Arc<Report>, Overflow> {
    let reading = Settings::from_link(&link(query));
    assert_eq!(reading.notices, []);
    reading.settings.unwrap().task(None).unwrap().run(&mut Cache::default())
}

pub(super) fn report(query: &str) -> Arc<Report> {
    outcome(query).unwrap()
}

pub(super) fn findings(query: &str) -> Findings {
    Settings::from_link(&link(query)).settings.unwrap().search(None).unwrap().findings()
}

fn needs(query: &str) -> Needs {
    findings(&format!("{query}&show=need")).needs.unwrap()
}

/// Prices whose months grow by these factors, in turn.
pub(super) fn prices(months: usize, growth: &[f64]) -> String {
    let mut levels = vec![100.0];
    for month in 0..months {
        levels.push(levels[month] * growth[month % growth.len()]);
    }
    format!("prices=2000-01:{}&stocks=1", levels.iter().map(f64::to_string).collect::<Vec<_>>().join(","))
}

/// From NumPy, on Shiller's series.
#[test]
fn the_four_percent_rule_has_its_known_figures() {
    let report = report("start=1000000&saving=0&spending=30&fee=0&s=amount:0.04&s=share:0.04");
    let safe = report.safe.unwrap();
    assert_eq!((report.starts.len(), safe.start.unwrap().to_string()), (1467, "1966-01".into()));
    assert_close(safe.rate, 0.037841888, 1e-8);
    assert_close(report.outcomes[0].lasted, 1437.0 / 1467.0, 1e-3);
    assert_close(report.outcomes[0].left.median, 1_925_432.69, 0.1);
    assert_close(report.outcomes[1].left.median, 1_604_905.23, 0.1);
    assert_eq!(report.span.map(|month| month.to_string()), ["1871-01", "2023-03"]);
}

#[test]
fn steady_growth_gives_the_annuities() {
    let plan = "start=1000&monthly=100&saving=3&spending=2&fee=0.01&s=share:0.12&goal=9000&income=200&spread=6";
    let report = report(&format!("{plan}&show=need,lump&{}", prices(70, &[1.01])));
    let growth = 1.01 * 0.99f64.powf(1.0 / 12.0);
    let of_one_a_month = |months| growth * (growth.powi(months) - 1.0) / (growth - 1.0);
    let saved = 1000.0 * growth.powi(36) + 100.0 * of_one_a_month(36);
    let cost_of_one_a_month = (1.0 - growth.powi(-24)) / (1.0 - 1.0 / growth);
    assert_eq!(report.starts.len(), 11);
    assert!(report.starts_agree());
    assert_close(report.at_retirement.median, saved, 1e-8);
    assert_close(report.starts[3].safe_rate.unwrap(), 12.0 / cost_of_one_a_month, 1e-12);
    assert_close(report.outcomes[0].left.median, saved * (0.99 * growth).powi(24), 1e-8);
    assert_close(report.outcomes[0].lowest_income.min, (0.99 * growth).powi(23), 1e-12);

    let needs = needs(&format!("{plan}&{}", prices(70, &[1.01])));
    let monthly_for = |sum: f64| (sum - 1000.0 * growth.powi(36)) / of_one_a_month(36);
    assert_close(needs.goal.all, monthly_for(9000.0), 1e-9);
    assert_close(needs.income.unwrap().half, monthly_for(200.0 * cost_of_one_a_month), 1e-9);
    let spreading = report.spreading.as_ref().unwrap();
    assert_close(spreading.lead.median, 6.0 * growth.powi(6) / of_one_a_month(6) - 1.0, 1e-12);
    assert_eq!(spreading.wins as usize, spreading.leads.len());
}

#[test]
fn a_fixed_amount_lasts_just_up_to_the_safe_rate() {
    let plan = "saving=7&spending=35&stocks=0.5";
    let first = report(&format!("{plan}&show=rates&s=amount:0.05"));
    let rates = first.rates.as_ref().unwrap();
    let place = rates.rates.iter().position(|rate| *rate == 0.05).unwrap();
    assert_close(rates.lasted[2][place], first.outcomes[0].lasted, 1e-12);
    assert!(rates.lasted.iter().all(|lasted| lasted[0] == 1.0 && lasted[lasted.len() - 1] < 0.5));

    let safe = report(plan).safe.unwrap().rate;
    let report = report(&format!("{plan}&s=amount:{:.8}&s=amount:{:.8}", safe - 1e-7, safe + 1e-7));
    assert_eq!(
        report.outcomes.iter().map(Fate::of).collect::<Vec<_>>(),
        [Fate::Lasts, Fate::RunsOut { after: 84 + 419 }]
    );
    assert_eq!(report.starts[report.outcomes[1].extremes.worst].month, report.safe.unwrap().start);
}

#[test]
fn the_saving_that_is_found_is_just_enough() {
    let plan = "start=200000&saving=12&spending=0&goal=5000000&show=need";
    let need = needs(plan).goal;
    assert_close(report(&format!("{plan}&monthly={:.6}", need.all)).at_retirement.min, 5e6, 1e-2);
    let report = report(&format!("{plan}&monthly={:.6}", need.nine_in_ten + 1e-5));
    let enough = report.starts.iter().filter(|start| start.at_retirement >= 5e6).count();
    assert_eq!(enough, (9 * report.starts.len()).div_ceil(10));
}

#[test]
fn bounds_make_a_share_into_either_of_the_others() {
    let report = report("s=amount:0.05&s=bounded:0.05:1:1&s=share:0.05&s=bounded:0.05:0:100&s=bounded:0.02:0.9:1.1");
    let [amount, pinned, share, free, bounded] = &report.outcomes[..] else { panic!() };
    assert_eq!((amount.lasted, amount.left), (pinned.lasted, pinned.left));
    assert_eq!((share.lasted, share.left), (free.lasted, free.left));
    assert!(matches!(Fate::of(bounded), Fate::Shrinks { to } if (to - 0.9).abs() < 1e-12));
    assert!(bounded.income.iter().all(|income| income.max <= 1.1 + 1e-12));
}

#[test]
fn money_that_is_spent_to_the_last_coin_has_lasted() {
    let flat = format!("start=1200&saving=0&spending=10&fee=0&{}", prices(120, &[1.0]));
    let report = report(&format!("{flat}&s=amount:0.1&s=amount:0.125"));
    assert_eq!(report.outcomes.iter().map(Fate::of).collect::<Vec<_>>(), [Fate::Lasts, Fate::NeverLasts { after: 96 }]);
    assert_eq!(report.outcomes[1].survival[7..], [1.0, 1.0, 0.0, 0.0]);
}

/// Any twelve months of these 24 hold the one good month with a chance of a half, so the doublings are binomial.
#[test]
fn a_short_history_is_drawn_in_blocks_that_favour_no_month() {
    let mut growth = [1.0; 24];
    growth[0] = 2.0;
    let query = format!("start=1&monthly=0&saving=16&spending=0&fee=0&{}", prices(24, &growth));
    let drawn = report(&query);
    assert!(drawn.is_drawn && drawn.starts[0].month.is_none());
    let doublings: Vec<_> = drawn.starts.iter().map(|start| start.at_retirement.log2()).collect();
    let count = doublings.len() as f64;
    assert_close(doublings.iter().sum::<f64>() / count, 8.0, ALLOWED_ERRORS * 2.0 / count.sqrt());
    let variance = doublings.iter().map(|doublings| (doublings - 8.0).powi(2)).sum::<f64>() / count;
    assert_close(variance, 4.0, ALLOWED_ERRORS * 4.0 * (2.0 / count).sqrt());
    assert_ne!(report(&format!("{query}&seed=2")).starts, drawn.starts);
}

#[test]
fn impossible_plans_are_refused_with_their_cause() {
    let refusal = |query| subjects::export(&link(query)).map(drop).map_err(|error: ExportError| error.to_string());
    assert_eq!(refusal("saving=0&spending=0"), Err(Problem::NoYears.to_string()));
    assert_eq!(refusal("saving=0"), Err(Problem::NoMoney.to_string()));
    assert_eq!(refusal("saving=500"), Err("saving=500 is past the limit of 100".into()));
    assert_eq!(outcome(&prices(12, &[7.0])), Err(Overflow));
    assert_eq!(Scenario::builder().build().unwrap(), Settings::from_link(&link("")).settings.unwrap().scenario);
    assert!(matches!(Scenario::builder().stocks(Number::whole(2)).build(), Err(Invalid::Value { key: "stocks", .. })));
}

#[test]
fn a_task_is_built_as_its_link_asks() {
    let builder = || SavingsTask::builder(Scenario::builder().build().unwrap());
    let asked = |query: &str| Settings::from_link(&link(query)).settings.unwrap().task(None);
    assert_eq!(builder().build().ok(), asked(""));

    let built = builder().focus(2).wants_rates(true).ledger(Some(Begun::Worst)).spread(Some(6)).build();
    assert_eq!(built.ok(), asked("focus=3&goal=5&income=1&spread=6&show=rates,years,lump"));

    let rows: String = (0..13).map(|month| format!("{}-{:02}-28,100\n", 2000 + month / 12, month % 12 + 1)).collect();
    let fund = Prices::from_file(format!("Date,Close\n{rows}").as_bytes()).unwrap();
    let query = format!("prices={fund}");
    assert_eq!(builder().prices(Some(fund.into())).build().ok(), asked(&query));

    for (builder, expected) in [(builder().focus(3), "focus"), (builder().spread(Some(0)), "spread")] {
        assert!(matches!(builder.build(), Err(Invalid::Value { key, .. }) if key == expected), "{expected}");
    }
}

#[test]
fn every_example_is_on_the_history_itself() {
    use edgewise::savings::examples::*;
    let in_money = [WITH_A_PENSION, SAVER_IN_JAPAN, RETIREE_IN_THE_US];
    for query in
        [SAVE_THEN_SPEND, FOUR_PERCENT, EARLY_RETIREMENT, SAVING_ONLY, DEAR_FUND, WINDFALL].into_iter().chain(in_money)
    {
        assert!(!report(query).is_drawn);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn every_report_is_whole(saving in 0..60u32, spending in 1..100u32, stocks in 0..=100, rate in 1..=2000, spread in 2..120) {
        let query = format!("start=1&saving={saving}&spending={spending}&stocks={stocks}/100&s=bounded:{rate}/1000");
        let report = report(&format!("{query}&spread={spread}&show=rates,need,lump"));
        let paths = &report.paths;
        prop_assert_eq!((paths.points - 1) * paths.step, 12 * (saving + spending) as usize);
        prop_assert!(paths.wealth.iter().all(|wealth| wealth.is_finite() && *wealth >= 0.0));
        let outcome = &report.outcomes[0];
        prop_assert_eq!(outcome.survival[spending as usize], outcome.lasted);
        let spreading = report.spreading.as_ref().unwrap();
        let ahead: f64 = spreading.bars().iter().filter(|bar| bar.from >= 0.0).map(|bar| bar.share).sum();
        assert_close(ahead, f64::from(spreading.wins) / spreading.leads.len() as f64, 1e-9);
    }
}

#[test]
fn a_longer_retirement_is_never_safer_and_never_needs_less() {
    let plans = [30, 40, 50, 60, 70].map(|years| format!("spending={years}"));
    let plans = plans.map(|plan| (report(&plan), needs(&plan).income.unwrap()));
    for [(shorter, less), (longer, more)] in plans.array_windows() {
        assert!(longer.outcomes[0].lasted < shorter.outcomes[0].lasted);
        assert!(longer.safe.unwrap().rate < shorter.safe.unwrap().rate);
        assert!(longer.outcomes[1].lowest_income.min <= shorter.outcomes[1].lowest_income.min);
        assert!(less.half < more.half && less.nine_in_ten < more.nine_in_ten && less.all <= more.all);
    }
}

/// Thirteen level months, of which the last but one takes nearly everything. A payment is a hundredth of the sum.
#[test]
fn a_start_that_is_cut_short_counts_while_it_is_seen() {
    let mut growth = [1.0; 13];
    growth[11] = 1e-6;
    let report = report(&format!("start=100&saving=0&spending=1&fee=0&s=amount:0.12&{}", prices(13, &growth)));
    // Start 11 fails first, among the 12 that are seen for two months. Each month after, one more of the rest does.
    assert_eq!((report.starts.len(), report.outcomes[0].ran_out.unwrap().month), (2, 1));
    let product: f64 = (2..=12).map(|solvent| 1.0 - 1.0 / f64::from(solvent)).product();
    assert_close(report.outcomes[0].lasted, product, 1e-12);
}
