//! The distribution of a slip's day, the cost of hope, and the race of a season.

use edgewise::link::FromLink;
use edgewise::slip::IfTooHopeful;
use edgewise::{handover, race};
use proptest::prelude::*;

use super::slip::{any_market, every_outcome, query_of, report};
use crate::assert_close;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn the_day_and_its_race_agree_with_every_outcome(markets in prop::collection::vec(any_market(), 1..7)) {
        let report = report(&format!("kelly=0.5&bankroll=250{}", query_of(&markets)));
        // A slip with no edge is drawn again and not counted, and too many of them fail the test.
        prop_assume!(report.staked > 0.0);
        let link = handover::slip_race(&report).unwrap();
        let days: Vec<_> = every_outcome(&markets).iter().map(|joint| [joint.chance, joint.profit(&report)]).collect();
        let below = |amount: f64| -> f64 {
            days.iter().filter(|[_, profit]| *profit < amount - 1e-8 * report.staked).map(|[chance, _]| chance).sum()
        };
        assert_close(report.day.losing, below(0.0), 1e-12);
        for bar in &report.bars {
            assert_close(bar.chance, below(bar.to / 250.0) - below(bar.from / 250.0), 1e-12);
        }
        prop_assert!(report.bars.iter().map(|bar| bar.chance).sum::<f64>() > 0.999 - 1e-12);

        let reading = race::Settings::from_link(&link);
        prop_assert_eq!(reading.notices, []);
        let bet = reading.settings.unwrap().scenario.bet().clone();
        let listed = &bet.outcomes()[..report.outline.outcomes.len()];
        let raced: Vec<_> = listed.iter().map(|day| [day.chance.to_f64(), report.staked * day.net.to_f64()]).collect();
        for (outcomes, within) in [(&days, 1e-9), (&raced, 1e-6)] {
            let mean: f64 = outcomes.iter().map(|[chance, profit]| chance * profit).sum();
            let variance: f64 = outcomes.iter().map(|[chance, profit]| chance * (profit - mean).powi(2)).sum();
            assert_close(report.day.mean, mean, within);
            assert_close(report.day.sd, variance.sqrt(), within);
            assert_close(report.day.worst, outcomes.iter().map(|day| day[1]).fold(f64::MAX, f64::min), within);
        }
    }
}

#[test]
fn thirty_singles_are_exact_and_a_level_day_is_no_loss() {
    let day = report(&"&m=0.51:2".repeat(30)).day;
    let mut ways = 1.0;
    let mut losing = 0.0;
    for wins in 0..15 {
        losing += ways * 0.51f64.powi(wins) * 0.49f64.powi(30 - wins);
        ways *= f64::from(30 - wins) / f64::from(wins + 1);
    }
    assert_close(day.losing, losing, 1e-12);
    let unlike: Vec<_> = (0..30).map(|index| format!("0.5:{:.6}", 2.0 + f64::from(index + 2).sqrt() / 100.0)).collect();
    assert_eq!(report(&query_of(&unlike)).day.losing_error, 0.0);
}

/// Each kind of match has three results, so the distribution of ten of a kind is a short multinomial sum.
#[test]
fn a_merged_distribution_is_within_its_stated_error() {
    let price = |index: u32| 2.004 + f64::from(index / 10) / 500.0 + f64::from(index).sqrt() * 1e-6;
    let markets: Vec<_> = (0..30).map(|index| format!("0.5:{:.12},0.3:3.345", price(index))).collect();
    let report = report(&query_of(&markets));
    let factorial = |count: i32| (1..=count).map(f64::from).product::<f64>();
    let mut days = vec![[1.0, -report.staked]];
    for kind in [0, 10, 20] {
        let [home, draw] =
            [0, 1].map(|index| report.markets[kind][index]).map(|line| line.stake * line.pick.price.to_f64());
        let mut longer = Vec::new();
        for (homes, draws) in (0..=10).flat_map(|homes| (0..=10 - homes).map(move |draws| (homes, draws))) {
            let rest = 10 - homes - draws;
            let ways = factorial(10) / (factorial(homes) * factorial(draws) * factorial(rest));
            let chance = ways * 0.5f64.powi(homes) * 0.3f64.powi(draws) * 0.2f64.powi(rest);
            let paid = f64::from(homes) * home + f64::from(draws) * draw;
            longer.extend(days.iter().map(|day| [day[0] * chance, day[1] + paid]));
        }
        days = longer;
    }
    // Matches of a kind differ by a hair, so that their outcomes do not merge exactly.
    let below = |amount: f64| days.iter().filter(|day| day[1] < amount).map(|day| day[0]).sum::<f64>();
    let error = report.day.losing_error;
    assert!(error > 0.0 && error < 1e-3, "{error}");
    assert!((below(-1e-4) - error..=below(1e-4) + error).contains(&report.day.losing));
}

#[test]
fn too_much_hope_costs_what_the_lower_chance_says() {
    let if_too_hopeful = |query| IfTooHopeful::of(&report(query));
    for query in ["doubt=0.03&m=0.55:2", "doubt=0.03&m=0.45:2:lay"] {
        let doubted = report(query).doubted;
        assert_close(doubted.growth.unwrap(), 0.52 * 1.1f64.ln() + 0.48 * 0.9f64.ln(), 1e-10);
        assert_close(doubted.losing, 0.48, 1e-12);
        assert_eq!(if_too_hopeful(query), IfTooHopeful::Smaller { multiple: 0.4 });
    }
    assert_close(report("doubt=0.03&m=1:2").doubted.losing, 0.03, 1e-12);
    assert_eq!(if_too_hopeful("doubt=0.05&m=0.55:2"), IfTooHopeful::EdgeGone);
    assert_eq!(if_too_hopeful("doubt=0.05&m=0.02:100"), IfTooHopeful::EdgeGone);
    assert_eq!(if_too_hopeful("doubt=0&m=0.55:2"), IfTooHopeful::Unchanged);
    assert_eq!(if_too_hopeful("m=0.5:2.1,0.5:2.1"), IfTooHopeful::Unchanged);
}
