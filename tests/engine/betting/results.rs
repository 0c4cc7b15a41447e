//! What is said of a log, against hand-worked figures and made-up bettors.

use std::sync::Arc;

use edgewise::link::{FromLink, Link, Refusal};
use edgewise::plan::{OnThisThread, WithDataSet};
use edgewise::results::{
    Chance, Date, Example, Finding, Grouping, Label, Log, MOST_GROUPS, Name, Problem, Report, Settings, Settled,
    Source, Stretch, Verdict, link_for_others,
};
use edgewise::{handover, race, subjects};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;
use serde_json::Value;

use crate::{ALLOWED_ERRORS, assert_close};

fn bet(stake: f64, odds: f64, is_won: bool) -> Settled {
    if is_won { Settled::won(stake, odds) } else { Settled::lost(stake, odds) }
}

fn log_of(bets: impl IntoIterator<Item = Settled>) -> Log {
    Log { bets: bets.into_iter().collect(), ..Log::default() }
}

fn profits(profits: &[f64]) -> Log {
    log_of(profits.iter().copied().map(Settled::with_profit))
}

fn record(wins: usize, losses: usize, odds: f64) -> Log {
    log_of((0..wins + losses).map(|index| bet(10.0, odds, index < wins)))
}

fn finding(log: &Log) -> Finding {
    Verdict::of(&Report::complete(log)).finding
}

/// Bets at mixed odds and stakes, each with this edge.
fn drawn(generator: &mut Xoshiro128PlusPlus, count: usize, edge: f64) -> Log {
    let mut uniform = || f64::from(generator.next_u32()) / 2f64.powi(32);
    log_of((0..count).map(|_| {
        let odds = (150.0 + 350.0 * uniform()).round() / 100.0;
        bet((5.0 + 45.0 * uniform()).round(), odds, uniform() < (1.0 + edge) / odds)
    }))
}

#[test]
fn a_small_log_matches_working_by_hand() {
    let mut log = log_of([bet(10.0, 3.0, true), bet(20.0, 2.0, false), bet(30.0, 2.0, false), bet(40.0, 2.5, true)]);
    log.bets[0].closing_odds = Some(2.5);
    log.bets[1].closing_odds = Some(2.0);
    let Report { totals, level, falls, closing, .. } = Report::of(&log);
    // The profits are 20, −20, −30 and 60. Less 0.3 of each stake, they are 17, −26, −39 and 48.
    assert_eq!((totals.staked, totals.profit), (Some(100.0), 30.0));
    assert_close(totals.rate.error.unwrap(), 3.1824 * (4.0f64 / 3.0 * 4790.0).sqrt() / 100.0, 1e-12);
    assert_close(level.unwrap().value, (2.0 - 1.0 - 1.0 + 1.5) / 4.0, 1e-15);
    assert_eq!((falls.worst, falls.worst_stretch), (50.0, Stretch { from: 1, to: 3 }));
    assert_close(closing.unwrap().value.value, 0.1, 1e-15);
}

#[test]
fn the_interval_holds_the_true_yield_19_times_in_20() {
    const LOGS: u32 = 2000;
    let mut generator = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut held = 0.0;
    for _ in 0..LOGS {
        let rate = Report::of(&drawn(&mut generator, 400, 0.05)).totals.rate;
        if (rate.value - 0.05).abs() <= rate.error.unwrap() {
            held += 1.0;
        }
    }
    assert_close(held / f64::from(LOGS), 0.95, ALLOWED_ERRORS * (0.95 * 0.05 / f64::from(LOGS)).sqrt());
}

#[test]
fn luck_matches_the_binomial_law() {
    // The last has more bets than are played out. A normal has no ties, so it gets half of them.
    for (wins, losses, odds, ties) in [(60, 40, 2.0, 1.0), (3, 47, 34.0, 1.0), (1030, 970, 2.0, 0.5)] {
        let count = (wins + losses) as f64;
        let exactly = |won: usize| {
            let won = won as f64;
            let ways = libm::lgamma(count + 1.0) - libm::lgamma(won + 1.0) - libm::lgamma(count - won + 1.0);
            (ways - won * f64::ln(odds) + (count - won) * (1.0 - 1.0 / odds).ln()).exp()
        };
        let exact = ties * exactly(wins) + (wins + 1..=wins + losses).map(exactly).sum::<f64>();
        let Chance::Seen(seen) = Report::complete(&record(wins, losses, odds)).luck.unwrap().as_well() else {
            panic!()
        };
        assert_close(seen.value(), exact, ALLOWED_ERRORS * (exact * (1.0 - exact) / f64::from(seen.trials)).sqrt());
    }
}

#[test]
fn no_edge_is_seldom_called_one() {
    const LOGS: u32 = 200;
    let mut generator = Xoshiro128PlusPlus::seed_from_u64(2);
    let named = (0..LOGS).filter(|_| finding(&drawn(&mut generator, 40, 0.0)) == Finding::Edge).count() as f64;
    assert!(named / f64::from(LOGS) < 0.025 + ALLOWED_ERRORS * (0.025 * 0.975 / f64::from(LOGS)).sqrt());
}

#[test]
fn each_finding_has_its_logs() {
    assert_eq!(finding(&record(130, 70, 2.0)), Finding::Edge);
    assert_eq!(finding(&record(70, 130, 2.0)), Finding::Losing);
    assert_eq!(finding(&record(100, 100, 2.0)), Finding::Open { more_bets: None });
    for log in [record(0, 30, 50.0), record(200, 2, 1.02), record(12, 6, 2.0), profits(&[1.0; 50]), profits(&[0.0])] {
        assert_eq!(finding(&log), Finding::TooFew);
    }
}

#[test]
fn the_bets_that_are_asked_for_settle_it_and_fewer_do_not() {
    let Finding::Open { more_bets: Some(more) } = finding(&record(55, 45, 2.0)) else { panic!() };
    let hundreds = (100 + more as usize).div_ceil(100);
    assert_eq!(finding(&record(55 * (hundreds + 1), 45 * (hundreds + 1), 2.0)), Finding::Edge);
    assert!(matches!(finding(&record(55 * (hundreds - 1), 45 * (hundreds - 1), 2.0)), Finding::Open { .. }));
}

#[test]
fn a_profit_that_is_all_one_bet_is_named() {
    assert_eq!(Verdict::of(&Report::complete(&profits(&[-1.0, 9.0, -2.0]))).without_the_best, Some(-3.0));
    assert_eq!(Verdict::of(&Report::complete(&profits(&[5.0, 9.0, -2.0]))).without_the_best, None);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn falls_match_trying_every_pair(steps in prop::collection::vec(-5..=5, 1..40)) {
        let mut running = vec![0];
        for step in &steps {
            running.push(running[running.len() - 1] + step);
        }
        let mut worst = 0;
        let mut longest = 0;
        for from in 0..running.len() {
            for to in from..running.len() {
                worst = worst.max(running[from] - running[to]);
                if running[from + 1..=to].iter().all(|level| *level < running[from]) {
                    longest = longest.max(to - from);
                }
            }
        }
        // Tenths do not add up exactly, and a return to the peak must still end a fall.
        let falls = Report::of(&profits(&steps.iter().map(|step| f64::from(*step) / 10.0).collect::<Vec<_>>())).falls;
        assert_close(falls.worst, f64::from(worst) / 10.0, 1e-12);
        prop_assert_eq!(falls.longest_stretch.bets() as usize, longest);
    }
}

fn labelled(count: usize) -> Log {
    let mut log = drawn(&mut Xoshiro128PlusPlus::seed_from_u64(3), count, 0.02);
    for (index, bet) in log.bets.iter_mut().enumerate() {
        bet.date = Some(Date { year: 1987 + (index / 120) as u16, month: 1 + (index / 10 % 12) as u8, day: 1 });
    }
    let names = (0..40).map(|number| format!("=Secret {number}")).collect();
    log.labels.push(Label {
        heading: "Tipster".into(),
        names,
        of_bet: (0..count as u32).map(|index| index % 40).collect(),
    });
    log
}

#[test]
fn groups_add_up_to_the_log_and_are_few_enough_to_draw() {
    let log = labelled(500);
    for grouping in Grouping::all(&log) {
        let groups = grouping.groups(&log);
        assert!((2..=MOST_GROUPS).contains(&groups.len()));
        assert_eq!(groups.iter().map(|group| group.totals.bets).sum::<u32>(), 500);
        assert_close(groups.iter().map(|group| group.totals.profit).sum(), Report::of(&log).totals.profit, 1e-8);
    }
    assert_eq!(Grouping::Month.groups(&log)[0].name, Name::Year(1987));
    assert_eq!(Grouping::Label(0).groups(&log)[MOST_GROUPS - 1].name, Name::Others);
}

fn beside(log: &Arc<Log>) -> WithDataSet<OnThisThread> {
    WithDataSet { reports: OnThisThread, data_set: Some(log.clone()) }
}

#[test]
fn a_shared_link_has_the_same_figures_and_nothing_but_numbers() {
    let own = Link::parse("#/results?v=1&source=file&by=1");
    for (count, key) in [(100, "rows"), (5000, "summary")] {
        let log = Arc::new(labelled(count));
        let address = link_for_others(own.clone(), &log, &Report::complete(&log)).to_string();
        assert!(address.contains(key) && address.len() < 4500, "{}", address.len());
        assert!(["Secret", "Tipster", "file"].iter().all(|private| !address.contains(private)));

        let link = Link::parse(&address);
        assert_eq!(subjects::notices(&link), []);
        let theirs = subjects::export(&link).unwrap();
        for (name, value) in subjects::export_from(&own, &mut beside(&log)).unwrap().as_object().unwrap() {
            match value {
                Value::Number(number) => assert_close(theirs[name].as_f64().unwrap(), number.as_f64().unwrap(), 1e-6),
                _ if ["link", "groups"].contains(&name.as_str()) => {}
                _ => assert_eq!(theirs[name], *value, "{name}"),
            }
        }
    }
}

#[test]
fn a_summary_that_is_cut_short_is_refused() {
    let log = Arc::new(labelled(5000));
    let address = link_for_others(Link::new("results"), &log, &Report::complete(&log)).to_string();
    for end in [100, address.len() / 2, address.rfind(',').unwrap()] {
        let reading = Settings::from_link(&Link::parse(&address[..end]));
        assert_eq!(reading.settings, Err(Refusal::Whole(Problem::BrokenSummary)));
        assert_eq!(Settings::from_link(&reading.link).settings.unwrap().source, Source::Example(Example::Bets));
    }
}

#[test]
fn a_cell_stays_text_in_the_csv_file() {
    let file = subjects::csv_from(&Link::parse("#/results?source=file"), &mut beside(&Arc::new(labelled(3)))).unwrap();
    assert_eq!(file.matches(",'=Secret").count(), 3);
}

#[test]
fn any_log_can_be_raced_with_its_own_mean_return() {
    let tiny = profits(&[3e-7, -1e-7]);
    let huge = profits(&[3e14, -1e14]);
    for log in [
        Example::Bets.log(),
        Example::Trades.log(),
        Example::Nights.log(),
        tiny,
        huge,
        profits(&[0.0]),
        record(3, 0, 2.0),
    ] {
        let report = Report::of(&log);
        let link = handover::results_race(&report, &report.returns);
        assert_eq!(subjects::notices(&link), []);
        let race = race::Settings::from_link(&link).settings.unwrap();
        let mean = report.totals.rate.value / report.totals.staked.map_or(report.unit, |_| 1.0);
        assert_close(race.scenario.bet().edge(), mean, 1e-4);
    }
}

#[test]
fn a_race_on_a_log_has_its_yield_as_its_edge() {
    let rows = ["0.4:1,0:1"; 50].into_iter().chain(["80:100,-100:100"; 50]).collect::<Vec<_>>().join(",");
    let link = Link::parse(&format!("#/results?rows={rows}"));
    let log = Settings::from_link(&link).settings.unwrap().source.log(None).unwrap();
    let report = Report::of(&log);
    let edge = |report: &Report, returns| {
        race::Settings::from_link(&handover::results_race(report, returns)).settings.unwrap().scenario.bet().edge()
    };
    assert_close(edge(&report, &report.returns), -980.0 / 10_100.0, 1e-4);
    assert_close(edge(&report, report.level_returns.as_ref().unwrap()), 0.05, 1e-4);
}
