//! A hold'em game that workers share.

use edgewise::holdem::{Comparisons, LookTask, Point, Settings, Solve, examples};
use edgewise::link::FromLink;
use edgewise::plan::{Plan, Single, complete};
use edgewise_core::job::{Cache, Placement, Work};

use crate::assert_close;
use crate::poker::holdem::{Solved, link};

const WIDE_TURN: &str = "board=Jh9h5c2d&oop_bets=0.5&ip_bets=0.5&raises=1&accuracy=0.05";

/// Returns how many workers it used. `mishap` may do things to a worker's cache before each task.
fn run<P: Plan>(plan: &mut P, workers: usize, mut mishap: impl FnMut(u64, &mut Cache, &P)) -> usize {
    plan.share_among(workers);
    let mut caches: Vec<Cache> = Vec::new();
    for index in 0.. {
        let Some(task) = plan.task(index) else { break };
        let Placement::Seat(seat) = task.placement() else { panic!() };
        caches.resize_with(caches.len().max(seat + 1), Cache::default);
        mishap(index, &mut caches[seat], plan);
        plan.absorb(task.run(&mut caches[seat]));
    }
    caches.len()
}

#[test]
fn neither_the_number_of_workers_nor_the_loss_of_one_changes_a_digit() {
    let alone = Solved::new(WIDE_TURN);
    let point = Point { path: "b1-c-x".parse().unwrap(), cards: "As".parse().unwrap() };
    for (workers, lost_at) in [(2, None), (3, Some(40)), (3, Some(4))] {
        let mut plan = Solve::new(alone.game.clone());
        let used = run(&mut plan, workers, |index, cache, plan| {
            if Some(index) == lost_at {
                *cache = Cache::default();
            } else if index % 7 == 0 {
                // After a stop, the pool sends a task that was done once more.
                plan.task(index).unwrap().run(cache);
            }
        });
        assert_eq!(used, workers);
        let shared = plan.report().unwrap();
        assert_eq!((shared.values, &shared.history), (alone.solution.values, &alone.solution.history));
        let view = complete::<Single<LookTask>>(LookTask::new(&alone.game, &shared, &point)).unwrap();
        assert_eq!(view, Some(alone.at("b1-c-x", "As")));
    }
}

#[test]
fn workers_that_keep_losing_their_shards_give_way_to_one() {
    let alone = Solved::new(WIDE_TURN);
    let mut plan = Solve::new(alone.game.clone());
    run(&mut plan, 3, |index, cache, plan| {
        if plan.task(index).unwrap().placement() != Placement::Seat(0) {
            *cache = Cache::default();
        }
    });
    assert_eq!(plan.report().unwrap().values, alone.solution.values);
}

#[test]
fn the_only_size_of_a_polar_range_is_worth_what_the_closed_form_says() {
    let query = format!("{}&show=worth", examples::AKQ);
    let mut plan = Comparisons::new(Settings::from_link(&link(&query)).settings.unwrap().comparing().unwrap());
    run(&mut plan, 2, |_, _, _| ());
    let found = plan.report().unwrap();
    let without_the_bet = found.iter().find(|game| game.without.is_some_and(|size| !size.is_raise)).unwrap();
    let [whole, without] = [found[0].worth[1], without_the_bet.worth[1]];
    assert_close(whole.value - without.value, 0.25, whole.error + without.error + 1e-6);
}
