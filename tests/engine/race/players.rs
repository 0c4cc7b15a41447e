//! The players' picture: its paths are the trials' own, and its counts and averages are those of the standings.

use std::sync::Arc;

use edgewise::bands::Bands;
use edgewise::contest::{Timeline, TimelineReport};
use edgewise::invest;
use edgewise::plan::{Single, complete};
use edgewise::race::{Request, Settings, Standings};

use crate::{assert_close, settings};

pub fn timeline(query: &str) -> Arc<TimelineReport> {
    complete::<Timeline<_>>(settings::<Settings>(query).scenario).unwrap()
}

const ROULETTE: &str = "win=18/37&bankroll=1000&rounds=200&s=flat:10&s=fraction:0.2&s=martingale:5";

#[test]
fn a_player_is_the_trial_with_that_number() {
    let report = timeline(ROULETTE);
    for number in [1, 33, 100] {
        let task = Request::of(&settings::<Settings>(&format!("{ROULETTE}&trial={number}"))).trial.unwrap();
        let trial = complete::<Single<_>>(task).unwrap();
        assert_eq!(trial.rounds, report.rounds);
        for strategy in 0..3 {
            assert_eq!(trial.paths[strategy].bankroll, report.tracks[strategy].players[number - 1]);
        }
    }
}

#[test]
fn the_last_counts_and_averages_are_those_of_the_standings() {
    let query = format!("{ROULETTE}&trials=100");
    let report = timeline(&query);
    let standings = complete::<Standings>(settings::<Settings>(&query).scenario).unwrap();
    for (strategy, entry) in standings.strategies.iter().enumerate() {
        let track = &report.tracks[strategy];
        let count = track.headcount(200);
        let endings = entry.simulated.endings;
        assert_eq!(
            [count.ahead, count.lost, count.ruined],
            [endings.profit, endings.lost, endings.ruin].map(|share| share.hits)
        );
        assert_eq!(count.ahead + count.behind + count.lost, 100);
        assert_eq!(report.losses(strategy)[200], endings.lost);
        assert_close(track.means[200].value, entry.simulated.summary.mean, 1e-9);
    }
    assert!(report.tracks[2].headcount(200).ruined > 0);
}

#[test]
fn a_cross_stands_where_the_money_ran_out() {
    let track = &timeline("win=0&bankroll=70&rounds=10&s=martingale:10").tracks[0];
    assert_eq!([2, 3, 10].map(|at| track.lost_since(0, at)), [None, Some(3), Some(3)]);
}

#[test]
fn the_bands_are_those_of_their_own_plan() {
    for rounds in [7, 100, 101, 199, 201, 1234] {
        let scenario = settings::<Settings>(&format!("rounds={rounds}&trials=300")).scenario;
        let bands = complete::<Timeline<_>>(scenario.clone()).unwrap().bands();
        assert_eq!(Some(bands), complete::<Bands<_>>(scenario));
    }
}

#[test]
fn investors_who_keep_their_cash_are_neither_ahead_nor_lost() {
    let report = complete::<Timeline<_>>(settings::<invest::Settings>("trials=7&s=hold:0").scenario).unwrap();
    let count = report.tracks[0].headcount(120);
    assert_eq!([count.ahead, count.behind, count.lost], [0, 7, 0]);
}
