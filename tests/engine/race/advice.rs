//! The size finder's advice.

use edgewise::plan::complete;
use edgewise::race::{Advice, Exactness, Laws, Request, Settings, SizeCurve, SizeResult, Stake};
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, settings};

fn search(query: &str) -> (Advice, Vec<SizeResult>) {
    let settings = settings::<Settings>(&format!("{query}&show=size"));
    let search = Request::of(&settings).search.unwrap();
    let results = complete::<SizeCurve>(search.clone()).unwrap();
    (Advice::new(&search, &results, settings.risk.to_f64()), results)
}

fn stake(query: &str) -> Stake {
    match search(query).0 {
        Advice::Stake(stake) => stake,
        other => panic!("{query}: {other:?}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn the_advised_stake_is_allowed_truly_safe_and_the_largest(
        win in 30..75,
        pays in prop::sample::select(vec!["1", "10/11", "3/2"]),
        half in 10..150u32,
        rounds in 1..40,
        min in prop::sample::select(vec![0, 0, 3]),
        max in prop::sample::select(vec![7, 23, 1000]),
        risk in 2..30u32,
    ) {
        let race = format!("win={win}/100&pays={pays}&bankroll={}&rounds={rounds}&min={min}&max={max}", 2 * half);
        let limit = f64::from(risk) / 100.0;
        let (advice, mut results) = search(&format!("{race}&stake=flat&risk={limit}"));
        results.retain(|result| (f64::from(min)..=f64::from(max)).contains(&result.size.to_f64()));
        let is_safe = |result: &SizeResult| result.danger().value() + result.danger().error() <= limit;
        let Advice::Stake(Stake { result, binding_max, risky_below, .. }) = advice else {
            prop_assert!(!results.iter().any(is_safe));
            prop_assert_eq!(results[0].size.to_f64(), f64::from(min.max(1)), "it tried the smallest stake");
            return Ok(());
        };
        prop_assert_eq!(results.iter().rfind(|result| is_safe(result)), Some(&result));
        prop_assert_eq!(binding_max.is_some(), result.size.to_f64() == f64::from(max) && max < 2 * half as i32);
        let is_risky = |other: &SizeResult| other.danger().value() - other.danger().error() > limit;
        prop_assert_eq!(risky_below.is_some(), results.iter().any(|other| other.size < result.size && is_risky(other)));

        // A stop-loss at the deep level ends exactly the trials that fall to it.
        let stopped = settings::<Settings>(&format!("{race}&stop={half}&s=flat:{}", result.size)).scenario;
        let Exactness::Known(law) = complete::<Laws>(stopped.without_dice()).unwrap().remove(0) else { panic!() };
        let error = (limit * (1.0 - limit) / f64::from(result.danger().trials)).sqrt();
        prop_assert!(law.endings.stopped + law.endings.ruin <= limit + (ALLOWED_ERRORS - 2.0) * error);
    }
}

#[test]
fn a_stake_is_found_past_those_whose_wins_round_to_nothing() {
    let found = stake("win=0.6&pays=10/11&bankroll=500&rounds=1000&stake=flat");
    assert!((18.0..=28.0).contains(&found.result.size.to_f64()), "{found:?}");
    assert!(found.is_rounded && found.risky_below.is_some());
}

#[test]
fn the_maximum_binds_however_far_below_the_bankroll_it_is() {
    let flat = stake("win=0.55&bankroll=1e9&rounds=20&max=23&stake=flat");
    assert_eq!((flat.result.size.to_f64(), flat.binding_max), (23.0, Some(flat.result.size)));
    let fraction = stake("win=0.55&bankroll=1e6&rounds=20&max=20");
    assert_eq!((fraction.result.size.to_f64(), fraction.binding_max.is_some()), (0.000_02, true));
}

#[test]
fn the_sizes_reach_low_enough_for_a_long_shot() {
    let tournament = "outcomes=0.001:499,0.149:3,0.85:-1&bankroll=60000&rounds=5000&fall=0.99&risk=0.01";
    assert!(stake(&format!("{tournament}&stake=flat")).result.size.to_f64() < 200.0);
    assert!(stake("win=0.4&bankroll=1e6&rounds=5000").result.size.to_f64() < 0.001);
}

#[test]
fn a_share_of_the_bankroll_is_not_safe_just_because_it_keeps_a_last_chip() {
    assert!(stake("win=0.45&rounds=200&fall=1").result.size.to_f64() < 0.1);
}

#[test]
fn where_there_is_no_stake_it_says_why() {
    assert!(matches!(search("rounds=5&target=100").0, Advice::OverAtOnce(_)));
    assert!(matches!(search("win=0.2&bankroll=20&rounds=100&stake=flat").0, Advice::TooRisky { .. }));
    assert!(matches!(search("rounds=20000&risk=0.001&stake=flat").0, Advice::Unproven(_)));
    assert_eq!(search("rounds=5&min=17&max=17").0, Advice::NothingFits);
}
