//! The race against the notebook whose tables it reproduces, against brute force, and against its own single trials.

use edgewise::bands::Bands;
use edgewise::contest::Summary;
use edgewise::plan::{Single, complete};
use edgewise::race::{Report, Request, Settings, Standings, TrialTask};

use crate::{ALLOWED_ERRORS, assert_close, settings};

fn race(query: &str) -> Report {
    complete::<Standings>(settings::<Settings>(query).scenario).unwrap()
}

fn first(query: &str) -> Summary {
    race(query).strategies.remove(0).simulated.summary
}

#[test]
fn the_notebook_tables_come_out_cell_for_cell() {
    let rows: Vec<_> = include_str!("notebook.txt").lines().filter(|line| !line.starts_with('#')).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let cells: Vec<_> = row.split_whitespace().collect();
        let s = first(&format!("win={}&s={}&trials=100&model=fixed-count&rng=numpy&seed=1", cells[0], cells[1]));
        assert_eq!([s.mean, s.sd, s.min, s.q25, s.median, s.q75, s.max].map(|cell| format!("{cell:.1}")), cells[2..]);
    }
}

/// Follows all 2^rounds sequences with plain integers. Gives the mean, the sd and the chance of ruin.
fn brute_force(system: &str, size: i64, win: f64, (pays, per): (i64, i64), start: i64, rounds: u32) -> [f64; 3] {
    let [mut mean, mut square, mut ruin] = [0.0; 3];
    for sequence in 0..1u32 << rounds {
        let (mut bankroll, mut next) = (start, size);
        for round in 0..rounds {
            let wanted = match system {
                "fraction" => bankroll * size / 100,
                "martingale" => next,
                _ => size,
            };
            let stake = wanted.min(bankroll);
            (bankroll, next) = match sequence >> round & 1 {
                1 => (bankroll + stake * pays / per, size + wanted - stake),
                _ => (bankroll - stake, 2 * stake),
            };
        }
        let chance = win.powi(sequence.count_ones() as i32) * (1.0 - win).powi((rounds - sequence.count_ones()) as i32);
        mean += chance * bankroll as f64;
        square += chance * (bankroll * bankroll) as f64;
        ruin += if bankroll == 0 { chance } else { 0.0 };
    }
    [mean, (square - mean * mean).sqrt(), ruin]
}

#[test]
fn simulation_agrees_with_brute_force() {
    const TRIALS: f64 = 200_000.0;
    for (win, pays) in [(0.48, (1, 1)), (0.55, (10, 11)), (0.3, (5, 2))] {
        for (system, size, spelled) in [("flat", 30, "30"), ("martingale", 7, "7"), ("fraction", 29, "0.29")] {
            let [mean, sd, ruin] = brute_force(system, size, win, pays, 100, 14);
            let report = race(&format!(
                "win={win}&pays={}/{}&bankroll=100&rounds=14&trials={TRIALS}&s={system}:{spelled}",
                pays.0, pays.1
            ));
            let simulated = &report.strategies[0].simulated;
            assert_close(simulated.summary.mean, mean, ALLOWED_ERRORS * sd / TRIALS.sqrt());
            assert_close(simulated.endings.ruin.value(), ruin, ALLOWED_ERRORS * (ruin * (1.0 - ruin) / TRIALS).sqrt());
        }
    }
}

#[test]
fn the_stated_errors_cover_the_truth_nineteen_times_in_twenty() {
    const RACES: u32 = 2000;
    let [mean, ..] = brute_force("flat", 10, 0.5, (1, 1), 100, 14);
    let covers = |seed: &u32| {
        let simulated = first(&format!("win=0.5&bankroll=100&rounds=14&trials=64&seed={seed}&s=flat:10"));
        (simulated.mean - mean).abs() <= simulated.errors.mean.unwrap()
    };
    let covered = (0..RACES).filter(covers).count() as f64 / f64::from(RACES);
    assert_close(covered, 0.95, ALLOWED_ERRORS * (0.95 * 0.05 / f64::from(RACES)).sqrt());
}

#[test]
fn kelly_maximises_log_growth() {
    for (win, pays) in [(0.52, 1.0), (0.55, 0.91), (0.4, 2.0), (0.03, 35.0), (0.5, 0.9)] {
        let growth = |share: &f64| win * (1.0 + share * pays).ln() + (1.0 - win) * (1.0 - share).ln();
        let best = (0..100_000).map(|step| f64::from(step) / 1e5).max_by(|a, b| growth(a).total_cmp(&growth(b)));
        assert_close(race(&format!("win={win}&pays={pays}&trials=1")).kelly, best.unwrap(), 1e-5);
    }
}

#[test]
fn rates_and_counts_are_exact() {
    assert_eq!(first("win=1&bankroll=100&rounds=1&trials=1&s=fraction:0.29").mean, 129.0);
    assert_eq!(first("win=0.57&bankroll=1000&rounds=100&trials=9&model=fixed-count&s=flat:1").min, 1014.0);
    assert_eq!(first("win=1&bankroll=3&rounds=51&trials=1&s=fraction:1").max, 3.0 * 2f64.powi(51));
    assert_eq!(first("win=1&pays=10/11&chip=0.01&bankroll=100&rounds=1&trials=1&s=flat:5").mean, 104.54);
}

#[test]
fn runaway_growth_is_held_and_finite() {
    let report = race("win=0.9&pays=1e9&chip=1e9&bankroll=1e18&rounds=2000&trials=500&s=kelly:1&s=martingale:1e18");
    assert!(report.strategies[0].simulated.summary.off_the_scale);
    // JSON spells infinity and NaN as null.
    let json = serde_json::to_value(&report).unwrap();
    assert!(!json["histogram"].to_string().contains("null"));
    assert!((0..2).all(|index| {
        !json["strategies"][index]["simulated"].to_string().replace("\"rounds\":null", "").contains("null")
    }));
}

#[test]
fn rounding_that_moves_the_edge_is_reported() {
    let report = race("win=0.55&pays=10/11&trials=1&s=flat:5&s=flat:110");
    assert_close(report.strategies[0].rounded_edge.unwrap(), 0.55 * 0.8 - 0.45, 1e-12);
    assert_eq!(report.strategies[1].rounded_edge, None);
}

#[test]
fn single_trials_are_the_trials_that_the_standings_count() {
    for luck in ["", "&model=fixed-count", "&model=fixed-count&rng=numpy"] {
        let query = format!("rounds=2500&trials=40&s=kelly:1{luck}");
        let path = |trial| {
            let task = Request::of(&settings(&format!("{query}&trial={trial}"))).trial.unwrap();
            complete::<Single<TrialTask>>(task).unwrap().paths.remove(0)
        };
        let total: f64 = (1..=40).map(|trial| path(trial).bankroll[1000]).sum();
        assert_close(first(&query).mean * 40.0, total, total * 1e-12);
    }
}

#[test]
fn the_worst_fall_is_measured_from_the_running_peak() {
    let query = "rounds=300&trials=1&seed=5&s=fraction:0.05&trial=1";
    let path =
        complete::<Single<TrialTask>>(Request::of(&settings(query)).trial.unwrap()).unwrap().paths.remove(0).bankroll;
    let falls =
        (0..path.len()).flat_map(|from| path[from..].iter().map(|later| 1.0 - later / path[from]).collect::<Vec<_>>());
    assert_close(first(query).worst_fall, falls.fold(0.0, f64::max), 0.0005);
}

#[test]
fn bands_follow_the_normal_law_of_a_long_flat_race() {
    let bands =
        complete::<Bands<_>>(settings::<Settings>("win=0.5&bankroll=1e6&rounds=2500&s=flat:10").scenario).unwrap();
    let sd = 10.0 * 50.0;
    // The normal law's points and densities at 5%, 50% and 75%.
    for (index, share, point, density) in [(0, 0.05, -1.6449, 0.1031), (2, 0.5, 0.0, 0.3989), (3, 0.75, 0.6745, 0.3178)]
    {
        let error = sd * f64::sqrt(share * (1.0 - share) / f64::from(bands.trials)) / density;
        assert_close(bands.quantiles[0][100][index], 1e6 + point * sd, ALLOWED_ERRORS * error);
    }
}
