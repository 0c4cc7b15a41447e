//! A plan in money: needs, flows, tax and the levers, against closed forms, a plain oracle and another program.

use edgewise::Number;
use edgewise::link::{FromLink, Link};
use edgewise::savings::{self, Flow, HAIRCUTS, Problem, Scenario, Settings, Span, Way, Year};
use edgewise::subjects::{self, Invalid};
use proptest::prelude::*;

use super::savings::{findings, link, prices, report};
use crate::assert_close;

const SAVER: &str = "start=8000000&monthly=60000&saving=18&spending=35&tax=0.20315&sheltered=0.5&s=need:220000\
    &flow=130000:23&once=-3000000:8";

fn lasted(query: &str) -> f64 {
    report(query).outcomes[0].lasted
}

fn years(query: &str) -> Vec<Year> {
    report(&format!("{query}&show=years")).ledger.clone().unwrap().years
}

/// From NumPy, on Shiller's series.
#[test]
fn plans_in_money_have_their_known_figures() {
    let retiree = "start=1200000&saving=0&spending=33&stocks=0.6&s=need:4333";
    let poorer = "start=500000&monthly=1000&saving=5&stocks=0.8&fee=0&haircut=0.01&s=need:2600&flow=-700:0:10";
    for (query, lasted, left) in [
        (format!("{retiree}&fee=0&flow=2000:5"), 1.0, 2_545_096.52),
        (format!("{retiree}&fee=0.001"), 0.880_012_523_45, 1_193_351.90),
        (SAVER.to_owned(), 0.837_426_705_924, 60_613_717.50),
        (poorer.to_owned(), 0.637_414_905_789, 290_040.02),
    ] {
        let outcome = &report(&query).outcomes[0];
        assert_close(outcome.lasted, lasted, 1e-9);
        assert_close(outcome.left.median, left, 1e-6 * left);
    }
}

/// The price doubles in the first month and then stays, so half of every later sale is gain.
#[test]
fn tax_is_on_the_share_of_a_sale_that_is_gain() {
    let mut growth = [1.0; 24];
    growth[0] = 2.0;
    let plan = format!("start=1000&monthly=0&saving=1&spending=1&fee=0&s=need:90&{}", prices(24, &growth));
    let year = years(&format!("{plan}&tax=0.4&sheltered=0.5&begun=2000-01"))[1];
    assert_close(year.tax, 120.0, 1e-9);
    assert_close(year.left, 800.0, 1e-9);
    assert_eq!(years(&format!("{plan}&tax=0.4&sheltered=1&begun=2000-01"))[1].tax, 0.0);
}

#[test]
fn inflation_and_a_haircut_come_off_each_year() {
    let plan = format!("start=1000&monthly=0&saving=3&spending=0&fee=0&{}", prices(36, &[1.01]));
    let saved = report(&format!("{plan}&inflation=0.02&haircut=0.03")).at_retirement.median;
    assert_close(saved, 1000.0 * (1.01f64.powi(12) * 0.97 / 1.02).powi(3), 1e-8);
    assert_eq!(report("inflation=0.02").at_retirement, report("").at_retirement);
}

#[test]
fn a_cost_can_empty_the_savings_before_they_are_spent_and_nothing_refills_them() {
    let plan = format!("start=100&monthly=10&saving=3&fee=0&s=need:1&once=-231:1&{}", prices(48, &[1.0]));
    let outcome = &report(&format!("{plan}&spending=1&flow=50:2")).outcomes[0];
    assert_eq!((outcome.lasted, outcome.ran_out.unwrap().month, outcome.left.max), (0.0, 12, 0.0));
    assert_eq!(report(&format!("{plan}&spending=0")).lasted_while_saving, 0.0);
    assert_eq!(lasted(&format!("{}&spending=1", plan.replace("-231", "-230"))), 1.0);
}

#[test]
fn spending_by_the_years_that_remain_is_level_at_its_own_return_and_leaves_nothing() {
    let growth = 1.03f64.powf(1.0 / 12.0);
    let plan = format!("start=1000&saving=0&spending=5&fee=0&s=vpw:0.03&once=-100:3&{}", prices(60, &[growth]));
    let outcome = &report(&plan).outcomes[0];
    let payment = (1000.0 - 100.0 / 1.03f64.powi(3)) * (1.0 - 1.0 / growth) / (1.0 - growth.powi(-60));
    assert_close(outcome.first_income, payment, 1e-9);
    assert_close(outcome.lowest_income.min, 1.0, 1e-9);
    assert_close(outcome.left.max, 0.0, 1e-9);
    assert_eq!(lasted("s=vpw:0.04&tax=0.3&flow=500:25"), 1.0);
}

#[test]
fn guardrails_cut_and_raise_by_a_tenth_but_never_cut_late() {
    let spent = |spending: usize, growth: f64| {
        let plan = format!("start=1000&saving=0&spending={spending}&fee=0&s=guardrails:0.05");
        let years = years(&format!("{plan}&begun=2000-01&{}", prices(12 * spending, &[growth])));
        years.iter().take(6).map(|year| (year.spent * 100.0).round() / 100.0).collect::<Vec<_>>()
    };
    // With no growth, 50 is first over 6% of what is left at 800. Then 45 is under 6% of 755.
    assert_eq!(spent(30, 1.0), [50.0, 50.0, 50.0, 50.0, 45.0, 45.0]);
    assert_eq!(spent(19, 1.0), [50.0; 6]);
    assert_eq!(spent(30, 1.03)[..3], [50.0, 55.0, 60.5]);
}

#[test]
fn each_lever_is_just_enough() {
    for (plan, safety) in [(SAVER.to_owned(), 0.95), (format!("{SAVER}&blocks=1"), 0.8), (SAVER.to_owned(), 1.0)] {
        let levers = findings(&format!("{plan}&safety={safety}")).levers.unwrap();
        let is_safe = |from: &str, to: String| lasted(&plan.replace(from, &to)) >= safety - 1e-12;
        let step = |amount: i64| 10i64.pow(amount.ilog10() - 2);
        let [spend, save] = [levers.spend, levers.save].map(|amount| amount.unwrap().numerator());
        let spending = |amount| is_safe("need:220000", format!("need:{amount}"));
        assert!(spending(spend) && !spending(spend + step(spend)));
        let saving = |amount| is_safe("monthly=60000", format!("monthly={amount}"));
        assert!(saving(save) && !saving(save - step(save - 1)));
        let stopping = |years: u32| is_safe("saving=18&spending=35", format!("saving={years}&spending={}", 53 - years));
        assert_eq!((0..53).find(|years| stopping(*years)), levers.stop);
    }
}

#[test]
fn a_lever_that_cannot_help_says_so() {
    let levers = findings("start=100&monthly=0&saving=0&spending=5&s=need:50&once=-1000:0").levers.unwrap();
    assert_eq!((levers.spend, levers.save, levers.stop), (None, None, None));
    assert_eq!(findings("").levers, None);
}

#[test]
fn the_saving_that_is_found_by_trial_agrees_with_the_formula() {
    let plan = "start=200000&saving=12&goal=9000000&s=need:40000&show=need";
    let [formula, trial] = ["", "&flow=0:0"].map(|more| findings(&format!("{plan}{more}")).needs.unwrap());
    for (formula, trial) in [(formula.goal, trial.goal), (formula.income.unwrap(), trial.income.unwrap())] {
        for (exact, round) in
            [(formula.half, trial.half), (formula.nine_in_ten, trial.nine_in_ten), (formula.all, trial.all)]
        {
            assert!(exact <= round && round < 1.011 * exact, "{exact} {round}");
        }
    }
}

#[test]
fn the_curve_of_haircuts_is_the_plan_with_each() {
    let curve = findings(&format!("{SAVER}&haircut=0.04&show=poorer")).haircuts.unwrap();
    for place in [0, 3, 10] {
        assert_eq!(curve[place], lasted(&format!("{SAVER}&haircut={}", HAIRCUTS[place])));
    }
}

#[test]
fn a_ledger_adds_up_and_ends_where_its_start_does() {
    for begun in ["worst", "1871-01", "1990-06"] {
        let mut left = 8e6;
        for year in years(&format!("{SAVER}&begun={begun}")) {
            assert_close(year.left, left + year.paid_in + year.income + year.growth - year.spent - year.tax, 1e-5);
            left = year.left;
        }
    }
    let worst = report(&format!("{SAVER}&show=years"));
    assert_eq!(worst.ledger.as_ref().unwrap().years.len(), worst.outcomes[0].ran_out.unwrap().month / 12 + 1);
    assert_eq!(years(&format!("{SAVER}&begun=1871-01"))[52].left, worst.starts[0].left[0]);
    let ledger = |begun: &str| report(&format!("{SAVER}&show=years&begun={begun}")).ledger.clone();
    assert!(ledger("1990-06").unwrap().is_cut_short);
    assert_eq!(["1870-12", "2023-03", "5"].map(ledger), [None, None, None]);
}

#[test]
fn the_builder_takes_what_a_link_does_and_refuses_the_same() {
    let pension = |to| Flow { amount: Number::whole(9), span: Span::Monthly { from: 20, to }, name: "Mine".into() };
    let builder = |to| Scenario::builder().flows(vec![pension(to)]).ways(vec![Way::Need { amount: Number::whole(7) }]);
    let half = Number::new(1, 2);
    let built = builder(None).tax(half).sheltered(half).haircut(Number::new(1, 100)).inflation(half).build();
    let query = "flow=9:20::Mine&s=need:7&tax=0.5&sheltered=0.5&haircut=0.01&inflation=0.5";
    assert_eq!(built.unwrap(), Settings::from_link(&link(query)).settings.unwrap().scenario);
    assert_eq!(builder(Some(20)).build(), Err(Problem::EndsBeforeItStarts(pension(Some(20))).into()));
    assert!(matches!(builder(Some(201)).build(), Err(Invalid::Value { key: "flow", .. })));
    assert!(subjects::export(&link("flow=1000:20:10")).is_err());
}

#[test]
fn the_mix_comes_back_with_the_history_of_the_united_states() {
    let spelled = |link: &Link| Settings::from_link(link).link;
    let before = spelled(&link("stocks=0.4&fee=0.01"));
    let mut link = before.clone();
    savings::show_file(&mut link);
    let mut link = spelled(&link);
    assert_eq!([link.get("stocks"), link.get("fee")], [Some("1"), Some("0")]);
    savings::show_united_states(&mut link);
    assert_eq!(spelled(&link), before);
}

/// Two years of saving and three of spending, as the reference words them.
struct Oracle {
    need: f64,
    pension: f64,
    once: f64,
    tax: f64,
    inflation: f64,
}

impl Oracle {
    /// What is left, or the month that could not be paid.
    fn follow(&self, growth: &[f64]) -> Result<f64, usize> {
        let (mut wealth, mut basis) = (1000.0, 1000.0);
        for (month, growth) in growth.iter().enumerate().take(60) {
            let mut cash = if month < 24 { 10.0 } else { -self.need };
            cash += if (36..48).contains(&month) { self.pension } else { 0.0 };
            cash += if month == 12 { self.once } else { 0.0 };
            if cash >= 0.0 {
                wealth += cash;
                basis += cash;
            } else {
                let sold = -cash / (1.0 - self.tax * (1.0f64 - basis / wealth).max(0.0));
                if sold > wealth {
                    return Err(month);
                }
                basis *= 1.0 - sold / wealth;
                wealth -= sold;
            }
            let prices = (1.0 + self.inflation).powf(1.0 / 12.0);
            wealth *= growth / prices;
            basis /= prices;
        }
        Ok(wealth)
    }

    fn lasted(&self, growth: &[f64]) -> f64 {
        let ends: Vec<_> = (0..growth.len()).map(|start| self.follow(&growth[start..]).err()).collect();
        let through = |month: usize| {
            let seen = &ends[..growth.len() - month];
            let solvent = seen.iter().filter(|end| end.is_none_or(|end| end >= month)).count();
            let failed = seen.iter().filter(|end| **end == Some(month)).count();
            1.0 - failed as f64 / solvent.max(1) as f64
        };
        (0..60).map(through).product()
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn every_start_follows_the_oracle(
        growth in prop::collection::vec(0.9..1.13f64, 90),
        need in 1..90, pension in -30..90, once in -1400..500, tax in 0..=60, inflation in 0..=10,
    ) {
        let plan = format!("start=1000&monthly=10&saving=2&spending=3&fee=0&s=need:{need}&flow={pension}:3:4&once={once}:1");
        let report = report(&format!("{plan}&tax={tax}/100&inflation={inflation}/100&{}", prices(90, &growth)));
        let [need, pension, once, tax, inflation] = [need, pension, once, tax, inflation].map(f64::from);
        let oracle = Oracle { need, pension, once, tax: tax / 100.0, inflation: inflation / 100.0 };
        for (place, start) in report.starts.iter().enumerate() {
            assert_close(start.left[0], oracle.follow(&growth[place..]).unwrap_or(0.0), 1e-7);
        }
        assert_close(report.outcomes[0].lasted, oracle.lasted(&growth), 1e-12);
    }

    #[test]
    fn any_name_comes_back_from_the_end_of_a_link(name in "[a-c:&?=#%<>).。 ]{0,12}", is_once: bool) {
        let span = if is_once { Span::Once { year: 3 } } else { Span::Monthly { from: 3, to: None } };
        let flow = Flow { amount: Number::whole(-5), span, name: name.trim().into() };
        let mut link = link("");
        link.set(if is_once { "once" } else { "flow" }, &flow);
        let settings = Settings::from_link(&Link::parse(&link.to_string())).settings.unwrap();
        prop_assert_eq!(settings.scenario.flows(), [flow]);
    }
}
