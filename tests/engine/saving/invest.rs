//! The investing race's model, against its closed forms.

use edgewise::invest::{Problem, Report, Request, Settings, Standings};
use edgewise::plan::{Single, complete};

use crate::{ALLOWED_ERRORS, assert_close, read, settings};

fn race(query: &str) -> Report {
    complete::<Standings>(settings::<Settings>(query).scenario).unwrap()
}

#[test]
fn means_match_their_closed_forms() {
    // Worked from the formulas in docs/reference/invest.md.
    let report = race("s=lump&s=dca&s=rebalance:0.5&s=hold:0.5&s=quantity:0.1");
    let means = [19784.6552484, 15601.76908538, 15412.31809929, 15892.3276242, 12424.77582901];
    for (index, mean) in means.into_iter().enumerate() {
        let summary = &report.strategies[index].simulated.summary;
        assert_close(summary.mean, mean, ALLOWED_ERRORS * summary.sd / f64::from(report.trials).sqrt());
    }
    for (index, mean) in means[..4].iter().enumerate() {
        assert_close(report.strategies[index].exact.unwrap().mean, *mean, 1e-6);
    }
    assert_eq!(report.strategies[4].exact, None);
}

#[test]
fn a_sure_price_gives_the_exact_mean_with_fees_and_interest() {
    let ways = "s=lump&s=dca&s=hold:0.3&s=rebalance:1&s=rebalance:0&s=rebalance:0.4";
    for costs in ["fee=0.01&interest=0.03", "interest=-0.2", "fee=0.5", "fee=0.1&interest=0.2"] {
        let report = race(&format!("volatility=0&trials=1&{costs}&{ways}"));
        assert_eq!(report.strategies.len(), 6);
        for entry in report.strategies {
            assert_close(entry.simulated.summary.mean, entry.exact.unwrap().mean, 1e-7);
        }
    }
}

#[test]
fn the_mean_of_rebalancing_counts_its_fees() {
    for market in ["fee=0.2&periods=1", "fee=0.3&volatility=0.5&periods=6&per_year=2&interest=0.1", "fee=0.05"] {
        let report = race(&format!("{market}&s=rebalance:0.3"));
        let entry = &report.strategies[0];
        let error = entry.simulated.summary.sd / f64::from(report.trials).sqrt();
        assert_close(entry.simulated.summary.mean, entry.exact.unwrap().mean, ALLOWED_ERRORS * error);
    }
}

#[test]
fn the_price_is_lognormal() {
    let report = race("drift=0.1&volatility=0.4&periods=7&per_year=2&budget=100&trials=100000&s=lump");
    let (summary, spread) = (&report.strategies[0].simulated.summary, 0.4 * 3.5f64.sqrt());
    // The normal law's points and densities at 25%, 50% and 75%.
    for (quantile, share, point, density) in [
        (summary.q25, 0.25, -0.67449, 0.3178),
        (summary.median, 0.5, 0.0, 0.3989),
        (summary.q75, 0.75, 0.67449, 0.3178),
    ] {
        let error = spread * f64::sqrt(share * (1.0 - share) / 1e5) / density;
        assert_close((quantile / 100.0).ln(), 0.02 * 3.5 + point * spread, ALLOWED_ERRORS * error);
    }
}

#[test]
fn averaging_pays_the_harmonic_mean_and_a_fixed_quantity_the_arithmetic() {
    let query = "periods=30&trials=1&trial=1&s=dca&s=quantity:0.01";
    let prices = complete::<Single<_>>(Request::of(&settings(query)).trial.unwrap()).unwrap().prices;
    let costs: Vec<_> =
        race(query).strategies.iter().map(|entry| entry.simulated.average_cost.unwrap().value).collect();
    assert_close(costs[0], 30.0 / prices[..30].iter().map(|price| price.recip()).sum::<f64>(), 1e-10);
    assert_close(costs[1], prices[..30].iter().sum::<f64>() / 30.0, 1e-10);
}

#[test]
fn a_rebalanced_portfolio_is_at_its_weight_after_paying_the_fee() {
    let trial =
        complete::<Single<_>>(Request::of(&settings("periods=20&fee=0.05&trial=1&s=rebalance:0.3")).trial.unwrap())
            .unwrap();
    for period in 0..20 {
        let after_fee = trial.wealth[0][period] - 0.05 * trial.purchases[0][period].abs();
        assert_close(
            trial.wealth[0][period + 1],
            after_fee * (0.7 + 0.3 * trial.prices[period + 1] / trial.prices[period]),
            1e-8,
        );
    }
}

#[test]
fn extremes_are_finite_or_refused() {
    assert_eq!(read::<Settings>("drift=10&periods=1000").settings, Err(Problem::TooExtreme.into()));
    for query in ["drift=10&volatility=0.5&budget=1e15", "drift=-10&volatility=0.5", "volatility=2.5&drift=0"] {
        let json = serde_json::to_value(race(&format!("{query}&trials=500"))).unwrap();
        assert!(!json.to_string().replace("\"exact\":null", "").contains("null"), "{query}");
    }
}
