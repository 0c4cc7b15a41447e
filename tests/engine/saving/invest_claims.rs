//! What the investing page claims: its rates, its verdict, its Kelly weight and its examples.

use edgewise::Number;
use edgewise::invest::{
    Report, Request, Richest, Scenario, Settings, Standings, Verdict, best_weight, examples, rates,
};
use edgewise::plan::{Single, complete};
use edgewise::stats::Estimate;
use proptest::prelude::*;

use crate::{ALLOWED_ERRORS, assert_close, settings};

fn scenario(query: &str) -> Scenario {
    settings::<Settings>(query).scenario
}

fn race(query: &str) -> Report {
    complete::<Standings>(scenario(query)).unwrap()
}

fn verdict(query: &str) -> Verdict {
    Verdict::of(&scenario(query), &race(query)).unwrap()
}

#[test]
fn five_percent_a_year_multiplies_by_1_05() {
    let rate = rates::continuous(Number::new(5, 100));
    let plan = "volatility=0&periods=20&per_year=1&budget=10000&trials=1";
    for market in [format!("drift={rate}&s=lump"), format!("interest={rate}&s=hold:0")] {
        let report = race(&format!("{plan}&{market}"));
        assert_close(report.strategies[0].simulated.summary.mean, 10_000.0 * 1.05f64.powi(20), 1e-5);
    }
    assert_eq!(rates::typed_yearly(Number::new(5, 100)), None);
}

#[test]
fn a_sure_price_that_grows_as_cash_does_is_a_tie() {
    for plan in ["periods=120", "periods=100000&per_year=365", "periods=7&per_year=1"] {
        let query =
            format!("volatility=0&drift=0.07&interest=0.07&trials=8&{plan}&s=lump&s=dca&s=rebalance:0.3&s=hold:0");
        let wins: Vec<_> = race(&query).head_to_head.concat().iter().map(|share| share.hits).collect();
        assert_eq!(wins, [0; 16], "{plan}");
        assert_eq!(
            verdict(&query),
            Verdict { richest: Richest::Tie(vec![0, 1, 2, 3]), calmest: None, has_edge: false }
        );
        assert_eq!(best_weight(&scenario(&query)), None);
    }
    let slightest_edge = "volatility=0&drift=0.070001&interest=0.07&trials=1&s=dca&s=lump";
    assert_eq!(verdict(slightest_edge).richest, Richest::Winner(1));
    assert_eq!(race(slightest_edge).head_to_head[1][0].hits, 1);
}

#[test]
fn a_mean_that_the_sample_cannot_see_is_flagged() {
    let flags = |market: &str| -> Vec<bool> {
        let report = race(&format!("{market}&s=lump&s=hold:0.01&s=quantity:1&s=hold:0"));
        report.strategies.iter().map(|entry| entry.simulated.summary.heavy_tailed).collect()
    };
    // Nearly every price ends near 0, so cash alone makes the sample's mean, and no trial stands out.
    assert_eq!(flags("volatility=2.5&drift=0&periods=12&per_year=1&trials=2000"), [true, true, true, false]);
    assert_eq!(flags("periods=10&per_year=1&trials=2000"), [false; 4]);
}

/// The mean logarithm of final wealth in some simulated trials, with its standard error, for one weight less another.
fn lead_in_growth(market: &str, one: f64, other: f64) -> [f64; 2] {
    const TRIALS: u32 = 400;
    let mut gaps = Vec::new();
    for trial in 1..=TRIALS {
        let query = format!("{market}&trial={trial}&s=rebalance:{one:.4}&s=rebalance:{other}");
        let wealth = complete::<Single<_>>(Request::of(&settings(&query)).trial.unwrap()).unwrap().wealth;
        gaps.push((wealth[0].last().unwrap() / wealth[1].last().unwrap()).ln());
    }
    let count = f64::from(TRIALS);
    let mean = gaps.iter().sum::<f64>() / count;
    let variance = gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / (count - 1.0);
    [mean, (variance / count).sqrt()]
}

#[test]
fn no_weight_grows_faster_in_simulation_than_the_kelly_weight() {
    for market in [
        "drift=0.1&volatility=0.5&fee=0.05&periods=200&per_year=4",
        "drift=0.06&volatility=0.4&fee=0.1&periods=200",
        "drift=0.2&volatility=1&periods=30&per_year=1",
        "drift=0.1&interest=0.03&volatility=0.3&fee=0.04&periods=200",
    ] {
        let best = best_weight(&scenario(market)).unwrap();
        for other in [0.0, 0.1, 0.25, 0.4, 0.6, 0.8, 1.0] {
            let [lead, error] = lead_in_growth(market, best, other);
            assert!(lead >= -ALLOWED_ERRORS * error, "{market}: {other} beats {best}");
        }
    }
}

#[test]
fn the_kelly_weight_counts_the_fee() {
    let daily = "drift=0.08&volatility=0.4&periods=2520&per_year=252";
    // The median price is level, so weights mirror each other around a half, and with a fee trading only costs.
    assert_close(best_weight(&scenario(daily)).unwrap(), 0.5, 1e-4);
    assert_eq!(scenario(&format!("{daily}&fee=0.03")).kelly(), Some(0.0));
    // Frequent free trading comes to the textbook's weight, or as near as no borrowing allows.
    assert_close(best_weight(&scenario("drift=0.012&periods=10000&per_year=1000")).unwrap(), 0.3, 1e-3);
    assert_eq!(best_weight(&scenario("")), Some(1.0));
    // A sure 5% is not worth a fee of 6%.
    let sure = "volatility=0&periods=1&per_year=1";
    assert_eq!(best_weight(&scenario(&format!("{sure}&fee=0.06"))), Some(0.0));
    assert_eq!(best_weight(&scenario(&format!("{sure}&fee=0.04"))), Some(1.0));
}

#[test]
fn each_example_is_what_its_name_says() {
    const BUDGET: f64 = 12_000.0;
    const REBALANCED: usize = 0;
    const LUMP: usize = 3;
    let lump = |query| race(query).strategies.remove(LUMP).simulated.summary;

    assert!(range(lump(examples::RISING).median_estimate())[0] > BUDGET);
    assert_eq!(verdict(examples::RISING).richest, Richest::Winner(LUMP));

    let choppy = lump(examples::FLAT_AND_CHOPPY);
    assert_close(choppy.median, BUDGET, ALLOWED_ERRORS * choppy.errors.median.unwrap() / 1.96);
    assert!(choppy.worst_fall > 0.5);
    assert_eq!(verdict(examples::FLAT_AND_CHOPPY).richest, Richest::Winner(REBALANCED));

    let falling = lump(examples::FALLING);
    assert_close(falling.mean, BUDGET * 0.95f64.powi(10), ALLOWED_ERRORS * falling.errors.mean.unwrap() / 1.96);
    assert!(!verdict(examples::FALLING).has_edge);
}

fn range(Estimate { value, error }: Estimate) -> [f64; 2] {
    let error = error.unwrap_or(f64::INFINITY);
    [value - error, value + error]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn a_typed_rate_is_shown_as_it_was_typed(millionths in prop_oneof![-999_900..1_000_000i64, 0..1_000_000_000i64]) {
        let typed = Number::new(millionths, 1_000_000);
        prop_assert_eq!(rates::typed_yearly(rates::continuous(typed)), Some(typed));
    }

    #[test]
    fn the_verdict_follows_from_the_report(
        market in "drift=(0|0\\.03|-0\\.1|0\\.2)&interest=(0|0\\.03)&volatility=(0|0|0\\.05|0\\.3)&fee=(0|0|0\\.02)",
        plan in "periods=(1|5|24)&per_year=(1|12)&trials=(1|7|60|900)",
        ways in prop::collection::vec("&s=(lump|dca|quantity:(1|500)|(hold|rebalance):(0|0\\.5|1))", 1..5),
        seed: u32,
    ) {
        let query = format!("{market}&{plan}&seed={seed}{}", ways.concat());
        let report = race(&query);
        let verdict = Verdict::of(&scenario(&query), &report).unwrap();
        let is_sure = |index: usize| market.contains("volatility=0&") || ways[index].ends_with(":0");
        let summary = |index: usize| &report.strategies[index].simulated.summary;
        let known = |index, figure: Estimate| if is_sure(index) { [figure.value; 2] } else { range(figure) };
        let median = |index| known(index, summary(index).median_estimate());
        let fall = |index| known(index, summary(index).worst_fall_estimate());
        let is_above = |one, other| median(one)[0] > median(other)[1] * (1.0 + 1e-11);

        let (level, best) = match &verdict.richest {
            Richest::Winner(winner) => (vec![*winner], *winner),
            Richest::Tie(level) => {
                prop_assert!(level.len() > 1 && level.iter().all(|index| is_sure(*index)));
                prop_assert_eq!(report.head_to_head[level[0]][level[1]].hits, 0);
                (level.clone(), level[0])
            }
            Richest::TooClose { level, best } => {
                prop_assert!(level.len() > 1 && level.iter().any(|index| !is_sure(*index)));
                (level.clone(), *best)
            }
        };
        for other in 0..ways.len() {
            let is_beaten = (0..ways.len()).any(|rival| is_above(rival, other));
            prop_assert_eq!(is_beaten, !level.contains(&other), "{}", query);
            prop_assert!(!is_above(other, best));
            if let Some(calmest) = verdict.calmest.filter(|calmest| *calmest != other) {
                prop_assert!(fall(calmest)[1] < fall(other)[0]);
            }
        }
        if !verdict.has_edge {
            let cash = race(&format!("{market}&{plan}&s=hold:0")).strategies[0].simulated.summary.mean;
            for exact in report.strategies.iter().filter_map(|entry| entry.exact) {
                prop_assert!(exact.mean <= cash * (1.0 + 1e-10));
            }
        }
    }
}
