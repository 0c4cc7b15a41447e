//! The exact distributions, the streaks and the size curve, each against another way to the same figure.

use edgewise::link::{self, Fault, Notice};
use edgewise::plan::{Plan, Single, complete};
use edgewise::race::{
    ExactDistribution, Exactness, Laws, Problem, Request, Settings, SizeCurve, SizeResult, Standings, StreakTask,
    examples,
};
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn laws(query: &str) -> Vec<Exactness> {
    complete::<Laws>(settings::<Settings>(query).scenario.without_dice()).unwrap()
}

fn law(query: &str) -> ExactDistribution {
    match laws(query).remove(0) {
        Exactness::Known(law) => law,
        other => panic!("{query}: {other:?}"),
    }
}

#[test]
fn laws_match_a_separate_dynamic_program() {
    let lines: Vec<_> = include_str!("laws.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(lines.len() > 20);
    for line in lines {
        let [mean, ruin, query] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        let law = law(query);
        assert!((law.mean - mean.parse::<f64>().unwrap()).abs() < 1e-6, "{line}: {}", law.mean);
        assert!((law.endings.ruin - ruin.parse::<f64>().unwrap()).abs() < 1e-10, "{line}: {}", law.endings.ruin);
    }
}

#[test]
fn flat_stakes_follow_the_gamblers_ruin_formulas() {
    let (law, ratio) = (law("win=0.45&bankroll=10&target=15&rounds=20000&s=flat:1"), 0.55f64 / 0.45);
    let success = (ratio.powi(10) - 1.0) / (ratio.powi(15) - 1.0);
    assert_close(law.endings.target, success, 1e-12);
    assert_close(law.rounds, (10.0 - 15.0 * success) / 0.1, 1e-9);
}

#[test]
fn a_mean_that_rests_on_a_negligible_chance_is_kept() {
    assert_close(law("win=0.52&bankroll=1&rounds=100&s=fraction:1").mean / 1.04f64.powi(100), 1.0, 1e-12);
}

#[test]
fn past_its_budget_the_engine_says_so() {
    assert_eq!(laws("rounds=5000&s=kelly:1&s=flat:5000")[0], Exactness::PastBudget);
}

#[test]
fn every_law_of_the_notebook_is_found() {
    let laws = laws(examples::NOTEBOOK_52);
    assert_eq!(laws.len(), 6);
    assert!(laws.iter().all(|law| matches!(law, Exactness::Known(_))));
    // With no rounding, every order of 520 wins and 480 losses would end here. Rounding moves a stake by under a chip.
    let Exactness::Known(law) = &laws[2] else { unreachable!() };
    assert_close(law.mean, 10_000.0 * 1.01f64.powi(520) * 0.99f64.powi(480), 40.0);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn simulation_agrees_with_the_exact_law(
        bet in "win=0\\.[3-6]&pays=(1|10/11|5/2)(&model=fixed-count)?|outcomes=0\\.4:1,0\\.1:3/2,0\\.1:0,0\\.3:-1,0\\.1:-2|record=3-2",
        limits in "(&min=[1-4])?(&max=[12][0-9]&over=(cap|reset|stop))?(&stop=[12]0)?(&short=stop)?",
        seed: u32,
    ) {
        const TRIALS: f64 = 20_000.0;
        let systems = ["flat", "martingale", "recover", "paroli", "dalembert", "fibonacci", "labouchere", "oscar", "steps"];
        let strategies = systems.map(|system| format!("&s={system}:3")).concat();
        let query = format!("{bet}{limits}&bankroll=60&target=100&rounds=12&trials={TRIALS}&seed={seed}&s=bold&s=kelly:1&s=fraction:0.2{strategies}");
        let mut report = complete::<Standings>(settings::<Settings>(&query).scenario).unwrap();
        report.add_laws(&laws(&query));
        prop_assert_eq!(report.strategies.len(), 12);
        for entry in report.strategies {
            let (simulated, law) = (entry.simulated, entry.exact.unwrap());
            // For a rare event, a few trials more or less are beyond the normal approximation.
            let agrees = |seen: f64, mean: f64, sd: f64, range: f64| (seen - mean).abs() <= ALLOWED_ERRORS * (sd / TRIALS.sqrt() + range / TRIALS);
            prop_assert!(agrees(simulated.summary.mean, law.mean, law.sd, 100.0), "{} in {}", entry.strategy, query);
            let (seen, exact) = (simulated.endings, law.endings);
            for (seen, chance) in [(seen.ruin, exact.ruin), (seen.target, exact.target), (seen.stopped, exact.stopped), (seen.over_the_max, exact.over_the_max), (seen.short, exact.short)] {
                prop_assert!(agrees(seen.value(), chance, (chance * (1.0 - chance)).max(0.0).sqrt(), 1.0), "{} in {}", entry.strategy, query);
            }
            prop_assert!(agrees(simulated.rounds.unwrap().value, law.rounds, 6.0, 0.0));
        }
    }
}

#[test]
fn ledgers_follow_each_system_by_hand() {
    for (query, stakes) in [
        ("s=martingale:10&results=LLLWWW", &[10, 20, 40, 30, 60, 10][..]),
        ("s=martingale:1&max=4&results=LLLLL", &[1, 2, 4, 4, 4]),
        ("s=martingale:1&max=4&over=reset&results=LLLLL", &[1, 2, 4, 1, 2]),
        ("s=martingale:1&max=4&over=stop&results=LLLLL", &[1, 2, 4]),
        ("s=martingale:1&results=LPPLW", &[1, 2, 2, 2, 4]),
        ("s=recover:2&pays=1/2&results=LLWL", &[2, 6, 18, 2]),
        ("s=paroli:1:2&results=WWWLW", &[1, 2, 1, 2, 1]),
        ("s=dalembert:2&min=5&results=LLLWW", &[5, 5, 6, 8, 6]),
        ("s=fibonacci:1&results=LLLLLWWL", &[1, 1, 2, 3, 5, 8, 3, 1]),
        ("s=labouchere:1&results=WWWLLW", &[4, 2, 4, 2, 4, 6]),
        ("s=oscar:1&results=LLWLWLLWWLLWW", &[1, 1, 1, 2, 2, 2, 2, 2, 3, 1, 1, 1, 2]),
        ("s=steps:1&results=WWWWWL", &[1, 3, 2, 6, 1, 3]),
        ("s=bold&target=130&results=LLWWW", &[30, 60, 10, 20, 40]),
        ("s=kelly:1&win=0.4&min=5&results=LW", &[0, 0]),
    ] {
        let ledgers =
            complete::<Single<_>>(Request::of(&settings(&format!("bankroll=100&{query}"))).ledger.unwrap()).unwrap();
        assert_eq!(ledgers[0].iter().map(|entry| entry.stake as i32).collect::<Vec<_>>(), stakes, "{query}");
    }
}

#[test]
fn the_best_and_worst_trials_end_where_the_report_says() {
    let query = "rounds=150&trials=70000&s=kelly:1";
    let summary =
        complete::<Standings>(settings::<Settings>(query).scenario).unwrap().strategies.remove(0).simulated.summary;
    for (trial, end) in [(summary.landmarks.best, summary.max), (summary.landmarks.worst, summary.min)] {
        let task = Request::of(&settings(&format!("{query}&trial={trial}&from=101&show=ledger"))).ledger.unwrap();
        let ledger = complete::<Single<_>>(task).unwrap().remove(0);
        assert_eq!((ledger.len(), ledger[49].bankroll), (50, end));
    }
}

#[test]
fn kelly_for_many_outcomes_maximises_log_growth() {
    let kelly = |query| settings::<Settings>(query).scenario.bet().kelly();
    assert_eq!(kelly("outcomes=0.55:0.1,0.45:-0.1"), 1.0);
    assert_eq!(kelly("outcomes=0.3:1,0.5:0,0.2:-1"), 0.2);
    let growth = |share: &f64| {
        [(0.2, 3.0), (0.3, 1.0), (0.4, -1.0), (0.1, -2.0)]
            .map(|(p, net): (f64, f64)| p * (net * share).ln_1p())
            .iter()
            .sum::<f64>()
    };
    let best = (0..50_000).map(|step| f64::from(step) / 1e5).max_by(|a, b| growth(a).total_cmp(&growth(b)));
    assert_close(kelly("outcomes=0.2:3,0.3:1,0.4:-1,0.1:-2"), best.unwrap(), 1e-5);
}

#[test]
fn a_record_gives_the_chance_of_no_edge() {
    let no_edge = |query| settings::<Settings>(query).scenario.bet().chance_of_no_edge().unwrap();
    // Beta(4, 1) has the distribution function x⁴, and an even record is symmetric.
    assert_close(no_edge("record=3-0&pays=1/2"), (2.0f64 / 3.0).powi(4), 1e-14);
    assert_close(no_edge("record=1000000-1000000"), 0.5, 1e-10);
}

#[test]
fn streaks_and_duels_match_counting() {
    // Of the 16 sequences of four fair rounds, 1, 7, 5, 2 and 1 have longest losing streaks of 0 to 4.
    let scenario = settings::<Settings>("win=0.5&rounds=4&trials=50000&s=flat:1&s=flat:2").scenario;
    let agrees =
        |seen: f64, chance: f64| assert_close(seen, chance, ALLOWED_ERRORS * (chance * (1.0 - chance) / 5e4).sqrt());
    let streaks = complete::<Single<_>>(StreakTask::of(&scenario)).unwrap();
    assert_eq!(streaks.counts.len(), 5);
    let bins: Vec<_> = streaks.bins().collect();
    for (length, ways) in [1.0, 7.0, 5.0, 2.0, 1.0].into_iter().enumerate() {
        agrees(bins[length].1.value(), ways / 16.0);
    }
    agrees(complete::<Standings>(scenario).unwrap().head_to_head[1][0].value(), 5.0 / 16.0);
}

#[test]
fn the_size_that_is_found_keeps_its_exact_risk_within_the_limit() {
    let query = "bankroll=1000&rounds=300";
    let sizes = complete::<SizeCurve>(Request::of(&settings(&format!("{query}&stake=flat&show=size"))).search.unwrap())
        .unwrap();
    let is_safe = |sized: &&SizeResult| sized.deep_fall().value() + sized.deep_fall().error() <= 0.05;
    let found = sizes.iter().take_while(is_safe).last().unwrap();
    let risk = |size: f64| law(&format!("{query}&stop=500&s=flat:{size}")).endings.stopped;
    let (seen, exact) = (found.deep_fall(), risk(found.size.to_f64()));
    assert_close(seen.value(), exact, ALLOWED_ERRORS * (exact * (1.0 - exact) / f64::from(seen.trials)).sqrt());
    assert!(exact < 0.05 && risk(found.size.to_f64() + 4.0) > 0.05);
}

#[test]
fn contradictions_name_their_cause() {
    let problem = |query| match read::<Settings>(query).settings {
        Err(link::Refusal::Whole(problem)) => problem,
        other => panic!("{other:?}"),
    };
    assert_eq!(problem("outcomes=0.5:1,0.25:-1"), Problem::ChancesDoNotAddUp { total: 0.75 });
    assert_eq!(problem("s=bold"), Problem::BoldNeedsTarget);
    assert_eq!(problem("record=5-4&model=fixed-count"), Problem::FixedCountNeedsWinRate);
    assert!(matches!(problem("min=5&max=4"), Problem::MinAboveMax { .. }));
    let fault = Fault::StepToNowhere { row: 1, to: 9, rows: 1 };
    assert_eq!(
        read::<Settings>("s=steps:1:1-9-1").notices,
        [Notice::BadValue { key: "s", value: "steps:1:1-9-1".into(), fault }]
    );
}

#[test]
fn only_a_law_that_outgrows_the_small_room_claims_a_large_one() {
    use edgewise_core::job::{Cache, MEGABYTE, Work};

    let scenario =
        settings::<Settings>("outcomes=1/6:3,1/3:0,1/2:-1&bankroll=40&rounds=56&s=martingale:1&s=flat:1&s=paroli:1")
            .scenario;
    let mut plan = Laws::new(scenario.without_dice());
    let mut claims = Vec::new();
    while let Some(task) = plan.task(claims.len() as u64) {
        claims.push(task.memory());
        plan.absorb(task.run(&mut Cache::default()));
    }
    let is_large: Vec<_> = claims.iter().map(|claim| *claim > 32 * MEGABYTE).collect();
    assert_eq!(is_large, [false, false, false, true]);
    assert!(plan.report().unwrap().iter().all(|law| matches!(law, Exactness::Known(_))));
    assert_eq!(plan.progress(), 1.0);
}
