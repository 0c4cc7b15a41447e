//! Flops, whose rivers are kept in 16 bits.

use edgewise::holdem::{Settings, Solve};
use edgewise::link::FromLink;
use edgewise::plan::Plan;
use edgewise_core::job::{Cache, MEGABYTE, Work};

use crate::assert_close;
use crate::poker::holdem::{Solved, link};

const DEEP: &str = "pot=5.5&stack=97.5&raises=99&oop_bets=none;0.75&ip_bets=0.33,0.75;0.75&oop_raises=3x;none\
    &ip_raises=3x;none";
/// The AKQ game on the river alone. After blanks, quad aces and deuces face a full house.
const ONLY_THE_RIVER: &str =
    "board=AhAdKh&oop=KdKc&ip=AsAc,2s2c&pot=100&stack=100&oop_bets=none&ip_bets=none;none;1&raises=0";

/// From postflop-solver, by b-inary, on the same tree. Its own error is within the last figure.
#[test]
fn a_deep_flop_agrees_with_another_solver() {
    let solved = Solved::new(&format!("board=Kd7h2c&oop=99,AQs,76s,KJs&ip=AKs,JJ,A5s,T9s&{DEEP}&accuracy=0.002"));
    solved.assert_value(1.0 - 0.254817, 0.0034);
}

#[test]
fn sixteen_bits_reach_the_closest_accuracy_and_the_closed_form() {
    let solved = Solved::new(&format!("{ONLY_THE_RIVER}&accuracy=0.0001"));
    let view = solved.at("b1", "7d8d");
    let bluffs = view.ranges[1].iter().find(|holding| holding.hand.to_string() == "2s2c").unwrap();
    assert_close(bluffs.share, 1.0 / 3.0, 0.01);
    assert_close(view.decision().unwrap().choices[1].frequency, 0.5, 0.01);
}

#[test]
fn a_lock_on_a_river_holds_exactly() {
    let solved = Solved::new(&format!("{ONLY_THE_RIVER}&lock=b1:all:0.7,0.3"));
    assert_close(solved.at("b1", "7d8d").decision().unwrap().choices[1].frequency, 0.3, 1e-4);
}

#[test]
fn two_whole_ranges_at_a_hundred_big_blinds_take_well_under_a_gigabyte() {
    let wide =
        "22%2B,A2%2B,K2s%2B,K7o%2B,Q2s%2B,Q8o%2B,J4s%2B,J8o%2B,T6s%2B,T8o%2B,95s%2B,98o,85s%2B,75s%2B,64s%2B,54s";
    let game = Settings::from_link(&link(&format!("board=Qs8d3c&oop={wide}&ip={wide}&{DEEP}"))).settings.unwrap().game;
    assert!(game.is_large() && game.cost().bytes < (800 * MEGABYTE) as f64, "{:?}", game.cost());
}

#[test]
fn progress_keeps_pace_with_the_work() {
    let query = "board=Jh9h5c2d&oop_bets=0.75&ip_bets=0.75&raises=1&accuracy=0.004";
    let mut plan = Solve::new(Settings::from_link(&link(query)).settings.unwrap().game);
    plan.share_among(2);
    let mut caches = [Cache::default(), Cache::default()];
    let mut shares = Vec::new();
    while let Some(task) = plan.task(shares.len() as u64) {
        plan.absorb(task.run(&mut caches[shares.len() % 2]));
        shares.push(plan.progress());
    }
    assert_close(shares[shares.len() / 2], 0.5, 0.2);
    assert!(shares.iter().all(|share| (0.0..1.0).contains(share)));
}
