use edgewise::job::{Cache, answer};
use edgewise::link::Link;
use edgewise::plan::{self as inside, Plan, Reports, Run, SharedPlan, Stage, complete};
use edgewise::race::{Settings, Standings};
use edgewise::subjects;
use edgewise_core::job::Request;
use proptest::prelude::*;

use crate::settings;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn workers_that_race_and_die_change_no_digit(
        workers in 1..9usize,
        turns in prop::collection::vec((any::<usize>(), prop::bool::weighted(0.2)), 50),
        luck in prop::sample::select(vec!["", "&model=fixed-count&rng=numpy"]),
    ) {
        let scenario = settings::<Settings>(&format!("rounds=400&trials=60000{luck}")).scenario;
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
    let mut run = Run::<Standings>::new(settings::<Settings>("").scenario);
    let (index, request) = run.hand_out(true).unwrap();
    assert!(run.hand_out(true).is_none() && !run.has_preview());
    run.take_answer(index, answer(request, &mut Cache::default()).unwrap()).unwrap();
    assert!(run.has_preview() && !run.is_finished() && run.hand_out(false).is_some());
}

#[test]
fn a_garbled_task_is_an_error() {
    assert!(answer(vec![200, 1, 2], &mut Cache::default()).is_err());
}

/// Sends every task as a message, as the page does, to one worker.
#[derive(Default)]
struct ByMessage(Cache);

impl Reports for ByMessage {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        let mut run = inside::Run::<P>::new(input);
        while let Some((index, task)) = run.next_task(Stage::Whole) {
            run.mark_sent(index);
            let part = answer(Request::new(&task).unwrap().bytes, &mut self.0).unwrap();
            run.take_answer(index, part).unwrap();
        }
        run.plan().report()
    }
}

#[test]
fn a_worker_answers_every_task_of_an_export_and_its_cache_changes_nothing() {
    let mut worker = ByMessage::default();
    for address in [
        "#/race?rounds=20&trials=100&trial=3&model=fixed-count&rng=numpy&show=size,duels,ledger",
        "#/race?rounds=20&trials=100&model=fixed-count&rng=numpy&seed=2",
        "#/blackjack?decks=inf&trials=1000",
        "#/blackjack?decks=inf&trials=1000&soft17=hit",
        "#/dealer?decks=1&trials=1000",
        "#/solver",
        "#/invest?trials=100&trial=3",
    ] {
        let link = Link::parse(address);
        assert_eq!(subjects::export_from(&link, &mut worker).unwrap(), subjects::export(&link).unwrap(), "{address}");
    }
    assert!(answer(vec![3, b'w', b'h', b'o'], &mut worker.0).is_err());
}

#[test]
fn a_link_without_an_export_says_why() {
    let error = |address| subjects::export(&Link::parse(address)).unwrap_err().to_string();
    assert_eq!(error("#/roulette"), "there is no panel called roulette");
    assert_eq!(error("#/race?s=bold"), "bold play needs a target");
    assert_eq!(error("#/invest?v=2"), "link format 2 is newer than this version");
}
