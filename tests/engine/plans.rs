use edgewise::job::{Cache, answer};
use edgewise::plan::{Plan, Run, complete};
use edgewise::race::{Page, Standings};
use proptest::prelude::*;

use crate::{page, seeded};

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn workers_that_race_and_die_change_no_digit(
        workers in 1..9usize,
        turns in prop::collection::vec((any::<usize>(), prop::bool::weighted(0.2)), 50),
        luck in prop::sample::select(vec!["", "&model=fixed-count&rng=numpy"]),
    ) {
        let scenario = page::<Page>(&format!("rounds=400&trials=60000{luck}")).scenario;
        let mut run = Run::<Standings>::new(scenario.clone());
        let mut pool: Vec<_> = (0..workers).map(|_| (Cache::default(), None)).collect();
        for (turn, &(pick, dies)) in turns.iter().cycle().enumerate() {
            for (_, task) in pool.iter_mut().filter(|(_, task)| task.is_none()) {
                *task = run.hand_out(false);
            }
            if run.is_finished() {
                break;
            }
            let (cache, task) = &mut pool[pick.wrapping_add(turn) % workers];
            match task.take() {
                Some((index, _)) if dies => run.recall(index),
                Some((index, request)) => run.take_answer(index, answer(request, cache).unwrap()).unwrap(),
                None => {}
            }
        }
        prop_assert_eq!(run.plan().report(), complete::<Standings>(scenario));
    }
}

#[test]
fn a_drag_gets_the_preview_and_no_more() {
    let mut run = Run::<Standings>::new(page::<Page>("").scenario);
    let (index, request) = run.hand_out(true).unwrap();
    assert!(run.hand_out(true).is_none() && !run.has_preview());
    run.take_answer(index, answer(request, &mut Cache::default()).unwrap()).unwrap();
    assert!(run.has_preview() && !run.is_finished() && run.hand_out(false).is_some());
}

#[test]
fn a_garbled_task_is_an_error() {
    assert!(answer(vec![200, 1, 2], &mut Cache::default()).is_err());
}
