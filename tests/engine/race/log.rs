//! A race on a bettor's own results, whose trials are those of a Pólya urn.

use edgewise::link::{Link, Notice};
use edgewise::plan::complete;
use edgewise::race::{
    self, Caution, Exactness, Figure, ForEver, Laws, Problem, Report, Scenario, Settings, Standings, Verdict,
};
use edgewise::subjects;

use crate::race::need::needs;
use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn scenario(query: &str) -> Scenario {
    settings::<Settings>(query).scenario
}

fn report(query: &str) -> Report {
    complete::<Standings>(scenario(query)).unwrap()
}

fn laws(query: &str) -> Vec<Exactness> {
    complete::<Laws>(scenario(query).without_dice()).unwrap()
}

fn spelled(classes: &[(u32, i32)]) -> String {
    classes.iter().map(|(count, net)| format!("{count}:{net}")).collect::<Vec<_>>().join(",")
}

/// The mean and the standard deviation of the sum of some draws from the urn.
fn urn(classes: &[(u32, i32)], rounds: f64) -> [f64; 2] {
    let moment = |power| classes.iter().map(|&(count, net)| f64::from(count) * f64::from(net).powi(power)).sum::<f64>();
    let results = moment(0);
    let mean = moment(1) / results;
    let variance = moment(2) / results - mean * mean;
    [rounds * mean, (rounds * variance * (results + rounds) / (results + 1.0)).sqrt()]
}

#[test]
fn a_flat_stake_has_the_mean_and_the_spread_of_the_urn() {
    const TRIALS: f64 = 20_000.0;
    let widest: Vec<_> = (0..128).map(|index| (1 + index % 3, index as i32 - 60)).collect();
    for classes in [&[(12, -1), (3, 0), (9, 2), (1, -3), (2, -1)], &widest[..]] {
        let report = report(&format!("log={}&rounds=300&trials={TRIALS}&bankroll=1e5&s=flat:1", spelled(classes)));
        let summary = &report.strategies[0].simulated.summary;
        let [gain, sd] = urn(classes, 300.0);
        assert_close(summary.mean, 1e5 + gain, ALLOWED_ERRORS * sd / TRIALS.sqrt());
        // This standard error allows a kurtosis of 4.
        assert_close(summary.sd, sd, ALLOWED_ERRORS * sd * (0.75 / TRIALS).sqrt());
    }
}

#[test]
fn one_or_two_different_results_have_the_urns_exact_law() {
    for classes in
        [&[(9, -1), (6, 2)][..], &[(2, -3), (5, 1), (4, 1)], &[(3, 0), (4, -2)], &[(1, 1), (1, 3)], &[(7, 2)]]
    {
        let laws = laws(&format!("log={}&rounds=60&s=flat:1", spelled(classes)));
        let [Exactness::Known(law)] = &laws[..] else { panic!("{classes:?}") };
        let [gain, sd] = urn(classes, 60.0);
        assert_close(law.mean, 10_000.0 + gain, 1e-7);
        assert_close(law.sd, sd, 1e-7);
    }
}

#[test]
fn a_win_and_a_loss_are_a_record_of_one_fewer_of_each() {
    let rest = "rounds=40&trials=100&bankroll=200&s=kelly:1&s=martingale:2";
    let [logged, recorded] = ["log=5:-1,7:1.5", "record=6-4&pays=1.5"].map(|bet| format!("{bet}&{rest}"));
    assert_eq!(laws(&logged), laws(&recorded));
    assert_close(report(&logged).no_edge.unwrap(), report(&recorded).no_edge.unwrap(), 1e-6);
}

#[test]
fn more_results_get_no_law_rather_than_one_without_the_doubt() {
    assert_eq!(laws("log=5:1,1:0,4:-1&rounds=3&s=flat:1&s=kelly:1"), [Exactness::PastBudget, Exactness::PastBudget]);
}

#[test]
fn in_a_long_race_those_who_end_down_are_those_with_no_edge() {
    let report = report("log=2:5,9:1,2:0,12:-1,1:-2&rounds=5000&trials=4000&bankroll=1e5&s=flat:1");
    let loss = report.strategies[0].simulated.endings.loss.value();
    let no_edge = report.no_edge.unwrap();
    assert_close(loss, no_edge, ALLOWED_ERRORS * (no_edge * (1.0 - no_edge) / 4000.0).sqrt());
}

#[test]
fn without_its_doubt_a_log_is_the_table_of_its_mean_weights() {
    let logged = scenario("log=4:-1,1:0.5,5:1");
    let sure = scenario("outcomes=0.5:1,0.1:0.5,0.4:-1");
    assert_eq!(logged.bet().kelly(), sure.bet().kelly());
    assert_eq!(logged.without_doubt(), Some(sure));
}

#[test]
fn the_needed_bankroll_keeps_the_doubt() {
    let (within, for_ever) = needs("log=55:1,5:0,40:-1&rounds=1000&s=flat:10");
    let (if_sure, _) = needs("outcomes=0.55:1,0.05:0,0.4:-1&rounds=1000&s=flat:10");
    let Figure::Estimate { value, error } = within else { panic!("{within:?}") };
    assert!(value - 3.0 * error > if_sure.value());
    assert!(matches!(for_ever, ForEver::Doubt(chance) if chance > 0.05));
}

#[test]
fn a_verdict_says_what_a_log_cannot_show() {
    for (log, no_edge, cautions) in [
        ("5:1,2:3", Some(0.0), vec![Caution::LogNeverLost]),
        ("1:2", Some(0.0), vec![Caution::LogNeverLost]),
        ("9:0", Some(1.0), vec![Caution::LogNeverLost]),
        ("5:-1,1:0", Some(1.0), vec![Caution::LogNeverWon]),
        ("60:1,10:-3", None, vec![Caution::LogBoundsTheLoss { worst: 3.0 }]),
        ("2:1,3:-1", None, vec![Caution::LogBoundsTheLoss { worst: 1.0 }, Caution::ShortLog, Caution::LogShowsNoEdge]),
    ] {
        let query = format!("log={log}&rounds=20&trials=100&s=flat:10&s=kelly:1");
        let report = report(&query);
        let verdict = Verdict::new(&scenario(&query), &report);
        assert_eq!(verdict.cautions, cautions, "{log}");
        // The sure answer of a log with one side is exported, and is no finding.
        assert_eq!(verdict.no_edge.is_some(), no_edge.is_none(), "{log}");
        assert_eq!(report.no_edge, no_edge.or(verdict.no_edge), "{log}");
    }
}

#[test]
fn every_section_has_an_answer_for_the_oddest_logs() {
    for log in ["1:2", "3:-1", "9:0", "1:-1e9,1000000:1e9", "1:1e-18,1:-1e9", "4:1,1:-2.5,1:0", "2:-0.5,1:-1"] {
        let link = format!(
            "#/race?log={log}&rounds=6&trials=64&target=2e4&s=kelly:1&s=flat:10&s=recover:10&s=bold&focus=2&show={}",
            race::fields::SECTIONS.join(",")
        );
        let export = subjects::export(&Link::parse(&link)).unwrap();
        assert!((0.0..=1.0).contains(&export["no_edge"].as_f64().unwrap()), "{log}");
        assert!(export["strategies"][0]["simulated"]["mean"].is_number(), "{log}");
    }
}

#[test]
fn a_log_stands_in_for_any_other_bet_and_takes_no_fixed_count() {
    let reading = read::<Settings>("win=0.6&log=3:1,2:-1&bb100=5");
    assert_eq!(reading.notices, ["win", "bb100"].map(|key| Notice::Overridden { key, by: "log" }));
    assert_eq!(reading.settings.unwrap().scenario, scenario("log=2:-1,1:1,2:1"));

    let refusal = read::<Settings>("log=3:1,2:-1&model=fixed-count").settings.unwrap_err();
    assert_eq!(refusal.to_string(), Problem::FixedCountNeedsWinRate.to_string());
    for log in ["0:1", "1.5:1", "3", &["1:1"; 129].join(",")] {
        assert!(matches!(read::<Settings>(&format!("log={log}")).notices[..], [Notice::BadValue { key: "log", .. }]));
    }
}
