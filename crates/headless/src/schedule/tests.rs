use std::rc::{Rc, Weak};

use edgewise_core::job::{Garbled, Key, MEGABYTE, Placement, Request, WorkerKind};

use super::workers::{MEMORY_BUDGET, RETRIES};
use super::*;

const READER: WorkerKind = WorkerKind { name: "reader", most: 1 };
const GARBLED: &[u8] = b"garbled";

/// Writes down what it is asked to do. A weak handle is dead once the scheduler has dropped the strong one.
#[derive(Default)]
struct Stand {
    spawned: Vec<(WorkerKind, Weak<WorkerId>)>,
    sent: Vec<(WorkerId, String)>,
    alarms: Vec<Weak<Alarm>>,
}

impl Host for Stand {
    type Bridge = Rc<WorkerId>;
    type Timer = Rc<Alarm>;

    const BUILD: &str = "this build";

    fn spawn(&mut self, kind: WorkerKind, id: WorkerId) -> Option<Rc<WorkerId>> {
        let bridge = Rc::new(id);
        self.spawned.push((kind, Rc::downgrade(&bridge)));
        Some(bridge)
    }

    fn send(&mut self, bridge: &Rc<WorkerId>, request: &[u8]) {
        self.sent.push((**bridge, String::from_utf8_lossy(request).into()));
    }

    fn set_alarm(&mut self, _: Duration, alarm: Alarm) -> Rc<Alarm> {
        let timer = Rc::new(alarm);
        self.alarms.push(Rc::downgrade(&timer));
        timer
    }
}

/// A computation whose tasks are called `a0`, `a1` and so on. The first is its preview.
#[derive(Clone)]
struct Toy {
    name: char,
    waiting: Vec<u64>,
    unanswered: usize,
    worker: WorkerKind,
    is_background: bool,
    is_wanted: bool,
    /// Its tasks take these in turn.
    placements: Vec<Placement>,
    memory: usize,
}

fn toy(name: char, tasks: usize) -> Toy {
    Toy {
        name,
        waiting: (0..tasks as u64).collect(),
        unanswered: tasks,
        worker: WorkerKind::ENGINE,
        is_background: false,
        is_wanted: true,
        placements: vec![Placement::Anywhere],
        memory: 0,
    }
}

impl Client for Toy {
    fn worker(&self) -> WorkerKind {
        self.worker
    }

    fn is_background(&self) -> bool {
        self.is_background
    }

    fn state(&self) -> State {
        match self.unanswered {
            0 => State::Idle,
            _ if self.is_wanted => State::Running(Progress::default()),
            _ => State::Stopped(Progress::default()),
        }
    }

    fn next_task(&self, stage: Stage) -> Option<(Ticket, Request)> {
        let index = *self.waiting.first()?;
        if !self.is_wanted || (stage == Stage::Preview && index > 0) {
            return None;
        }
        let bytes = format!("{}{index}", self.name).into_bytes();
        let placement = self.placements[index as usize % self.placements.len()].clone();
        let request = Request { bytes, placement, memory: self.memory };
        Some((Ticket { generation: 0, index }, request))
    }

    fn mark_sent(&mut self, _: Ticket) {
        self.waiting.remove(0);
    }

    fn take_answer(&mut self, _: Ticket, answer: Vec<u8>) -> Result<(), Garbled> {
        if answer == GARBLED {
            return Err(Garbled);
        }
        self.unanswered -= 1;
        Ok(())
    }

    fn recall(&mut self, ticket: Ticket) {
        if !self.waiting.contains(&ticket.index) {
            self.waiting.insert(0, ticket.index);
        }
    }

    fn still_wants(&self, _: Ticket) -> bool {
        self.is_wanted
    }

    fn catch_up(&mut self) {}

    fn set_stopped(&mut self, is_stopped: bool) {
        self.is_wanted = !is_stopped;
    }
}

type Pool = Scheduler<Stand, Toy>;

impl Pool {
    /// With its first workers loaded, and given their first tasks.
    fn running(cores: usize, clients: &[Toy]) -> Self {
        let mut pool = Self::new(Stand::default(), cores);
        pool.clients = clients.to_vec();
        pool.dispatch();
        for id in pool.alive() {
            pool.hear(id, Event::Ready { build: Stand::BUILD.into() });
        }
        pool.dispatch();
        pool
    }

    fn tell(&mut self, id: WorkerId, event: Event) {
        self.hear(id, event);
        self.dispatch();
    }

    fn alive(&self) -> Vec<WorkerId> {
        self.pool.host.spawned.iter().filter_map(|(_, bridge)| Some(*bridge.upgrade()?)).collect()
    }

    fn load_newest(&mut self) {
        let newest = *self.alive().last().unwrap();
        self.tell(newest, Event::Ready { build: Stand::BUILD.into() });
    }

    fn sent(&self) -> Vec<&str> {
        self.pool.host.sent.iter().map(|(_, task)| task.as_str()).collect()
    }

    fn worker_of(&self, task: &str) -> WorkerId {
        self.pool.host.sent.iter().rfind(|(_, sent)| sent == task).unwrap().0
    }

    fn finish(&mut self, task: &str, memory: usize) {
        self.tell(self.worker_of(task), Event::Answer { part: Vec::new(), memory });
    }

    /// Whether the alarm was still set.
    fn let_ring(&mut self, alarm: Alarm) -> bool {
        let is_set = self.pool.host.alarms.iter().any(|set| set.upgrade().is_some_and(|set| *set == alarm));
        if is_set {
            self.ring(alarm);
            self.dispatch();
        }
        is_set
    }
}

#[test]
fn a_seat_waits_for_its_own_worker_and_for_that_one_s_replacement() {
    let seated = Toy { placements: vec![Placement::Seat(1)], ..toy('a', 3) };
    let mut pool = Pool::running(2, &[seated]);
    let [first, second] = pool.alive()[..] else { unreachable!() };
    assert_eq!(pool.pool.host.sent, [(second, "a0".into())]);

    pool.hear(second, Event::Died);
    pool.dispatch();
    assert_eq!(pool.pool.host.sent.len(), 1);
    let replacement = pool.alive()[1];
    pool.hear(replacement, Event::Ready { build: Stand::BUILD.into() });
    pool.dispatch();
    assert_eq!(pool.pool.host.sent[1..], [(replacement, "a0".into())]);
    assert_ne!(replacement, first);
}

#[test]
fn previews_go_first_and_background_work_last() {
    let background = Toy { is_background: true, ..toy('z', 1) };
    let pool = Pool::running(8, &[background, toy('a', 2), toy('b', 2)]);
    assert_eq!(pool.sent(), ["a0", "b0", "a1", "b1", "z0"]);
}

#[test]
fn background_work_leaves_a_worker_free_unless_there_is_only_one() {
    let clients = [Toy { is_background: true, ..toy('z', 9) }];
    assert_eq!(Pool::running(3, &clients).sent(), ["z0", "z1"]);
    assert_eq!(Pool::running(1, &clients).sent(), ["z0"]);
}

#[test]
fn a_moving_slider_gets_previews_only() {
    let mut pool = Pool::running(1, &[toy('a', 2)]);
    pool.note_drag();
    pool.finish("a0", 0);
    assert_eq!(pool.sent(), ["a0"]);
    assert!(pool.let_ring(Alarm::SliderAtRest));
    assert_eq!(pool.sent(), ["a0", "a1"]);
}

#[test]
fn the_task_of_a_worker_that_dies_or_babbles_goes_to_a_new_one() {
    for event in [Event::Died, Event::Answer { part: GARBLED.into(), memory: 0 }] {
        let mut pool = Pool::running(1, &[toy('a', 1)]);
        let first = pool.worker_of("a0");
        pool.tell(first, event);
        pool.load_newest();
        assert_eq!(pool.alive(), [pool.worker_of("a0")]);
        assert_ne!(pool.worker_of("a0"), first);
        pool.finish("a0", 0);
        assert_eq!(pool.activity(), Activity::Done);
    }
}

#[test]
fn the_pool_gives_up_after_repeated_failures_until_it_is_asked_again() {
    let mut pool = Pool::running(1, &[toy('a', 1)]);
    for _ in 0..=RETRIES {
        assert_eq!(pool.activity(), Activity::Running(Progress::default()));
        pool.tell(pool.alive()[0], Event::Died);
    }
    assert_eq!(pool.activity(), Activity::Failed(Trouble::NoWorker));
    pool.resume();
    pool.dispatch();
    assert_eq!(pool.alive().len(), 1);
}

#[test]
fn a_worker_of_another_build_gets_no_task_and_no_successor() {
    let mut pool = Pool::new(Stand::default(), 1);
    pool.clients.push(toy('a', 1));
    pool.dispatch();
    pool.tell(pool.alive()[0], Event::Ready { build: "other".into() });
    assert_eq!(pool.activity(), Activity::Failed(Trouble::Outdated));
    assert!(pool.sent().is_empty());
}

#[test]
fn a_worker_that_stays_on_a_stopped_task_is_ended() {
    let mut pool = Pool::running(1, &[toy('a', 1)]);
    let worker = pool.worker_of("a0");
    assert!(!pool.let_ring(Alarm::Unneeded(worker)));
    pool.stop();
    pool.dispatch();
    assert!(pool.let_ring(Alarm::Unneeded(worker)));
    assert_eq!(pool.alive(), []);
    assert_eq!(pool.activity(), Activity::Stopped(Progress::default()));
}

#[test]
fn a_kind_of_worker_is_started_when_it_is_first_needed_and_gets_only_its_own_tasks() {
    let mut pool = Pool::running(2, &[toy('a', 1)]);
    let kinds = |pool: &Pool| pool.pool.host.spawned.iter().map(|(kind, _)| *kind).collect::<Vec<_>>();
    assert_eq!(kinds(&pool), [WorkerKind::ENGINE; 2]);
    pool.clients.push(Toy { worker: READER, ..toy('r', 2) });
    pool.dispatch();
    assert_eq!(kinds(&pool)[2..], [READER]);
    pool.load_newest();
    assert_eq!(pool.sent(), ["a0", "r0"]);
    assert_eq!(pool.worker_of("r0"), pool.alive()[2]);
}

#[test]
fn a_task_waits_for_the_worker_that_keeps_its_state() {
    let needy = Toy { placements: vec![Placement::WaitsFor(Key::of::<u8>(&1))], ..toy('k', 3) };
    let mut pool = Pool::running(3, &[toy('a', 1), needy]);
    pool.finish("a0", 0);
    assert_eq!(pool.sent(), ["a0", "k0"]);
    pool.finish("k0", 0);
    assert_eq!(pool.worker_of("k1"), pool.worker_of("k0"));

    // The state died with its worker, so any other makes it anew.
    pool.tell(pool.worker_of("k1"), Event::Died);
    assert_eq!(pool.sent(), ["a0", "k0", "k1", "k1"]);
}

#[test]
fn a_task_that_only_prefers_a_worker_does_not_wait_for_it() {
    let placements = vec![Placement::Prefers(Key::of::<u8>(&1))];
    let mut pool = Pool::running(2, &[toy('a', 1), Toy { placements: placements.clone(), ..toy('k', 1) }]);
    pool.finish("a0", 0);
    pool.finish("k0", 0);
    pool.clients.push(Toy { placements, ..toy('m', 2) });
    pool.dispatch();
    assert_eq!(pool.worker_of("m0"), pool.worker_of("k0"));
    assert_eq!(pool.worker_of("m1"), pool.worker_of("a0"));
}

#[test]
fn large_tasks_share_one_budget_and_small_ones_pass_them() {
    let half = MEMORY_BUDGET / 2;
    let mut pool = Pool::running(16, &[Toy { memory: half, ..toy('l', 3) }, toy('s', 2)]);
    assert_eq!(pool.sent(), ["l0", "s0", "l1", "s1"]);
    pool.finish("l1", half);
    assert_eq!(pool.worker_of("l2"), pool.worker_of("l1"));
}

#[test]
fn a_task_past_the_whole_budget_runs_alone() {
    let pool = Pool::running(4, &[Toy { memory: 2 * MEMORY_BUDGET, ..toy('l', 2) }]);
    assert_eq!(pool.sent(), ["l0"]);
}

fn two_large_seats() -> Toy {
    Toy { placements: vec![Placement::Seat(0), Placement::Seat(1)], memory: 2 * MEMORY_BUDGET, ..toy('l', 2) }
}

#[test]
fn the_seats_of_one_job_pass_the_budget_together_and_wait_for_each_other() {
    let mut pool = Pool::running(2, &[two_large_seats()]);
    assert_eq!(pool.sent(), ["l0", "l1"]);
    pool.finish("l0", 2 * MEMORY_BUDGET);
    assert!(!pool.let_ring(Alarm::Unneeded(pool.worker_of("l0"))));
    pool.finish("l1", 2 * MEMORY_BUDGET);
    assert!(pool.let_ring(Alarm::Unneeded(pool.worker_of("l0"))));
}

#[test]
fn neither_a_stop_nor_another_job_s_stale_task_ends_a_seat() {
    let mut pool = Pool::running(2, &[two_large_seats()]);
    pool.clients.push(toy('s', 1));
    pool.finish("l0", 2 * MEMORY_BUDGET);
    assert_eq!(pool.worker_of("s0"), pool.worker_of("l0"));
    pool.clients[1].is_wanted = false;
    pool.dispatch();
    assert!(!pool.let_ring(Alarm::Unneeded(pool.worker_of("s0"))));

    pool.stop();
    pool.dispatch();
    assert!(!pool.let_ring(Alarm::Unneeded(pool.worker_of("l1"))));
}

#[test]
fn workers_that_keep_dying_on_a_large_task_lack_memory() {
    let mut pool = Pool::running(1, &[Toy { memory: MEMORY_BUDGET, ..toy('l', 1) }]);
    for _ in 0..RETRIES {
        pool.tell(pool.worker_of("l0"), Event::Died);
        pool.load_newest();
    }
    pool.tell(pool.worker_of("l0"), Event::Died);
    assert_eq!(pool.activity(), Activity::Failed(Trouble::NoMemory));

    pool.note_new_input();
    pool.dispatch();
    assert_eq!(pool.alive().len(), 1);
}

#[test]
fn a_worker_that_has_grown_is_ended_once_it_is_idle() {
    let mut pool = Pool::running(2, &[toy('a', 2)]);
    pool.finish("a0", 200 * MEGABYTE);
    pool.finish("a1", 5 * MEGABYTE);
    assert!(pool.let_ring(Alarm::Unneeded(pool.worker_of("a0"))));
    assert!(!pool.let_ring(Alarm::Unneeded(pool.worker_of("a1"))));
    assert_eq!(pool.alive(), [pool.worker_of("a1")]);
}

#[test]
fn a_grown_worker_is_kept_for_as_long_as_a_job_is_stopped() {
    let mut pool = Pool::running(1, &[toy('a', 2)]);
    let worker = pool.worker_of("a0");
    pool.stop();
    pool.finish("a0", 200 * MEGABYTE);
    assert!(!pool.let_ring(Alarm::Unneeded(worker)));

    pool.clients[0].unanswered = 0;
    pool.dispatch();
    assert!(pool.let_ring(Alarm::Unneeded(worker)));
}

#[test]
fn the_progress_on_show_is_that_of_the_trials_and_never_that_of_background_work() {
    let trials = Progress { share: 0.4, trials: Some(100), ..Progress::default() };
    let other = Progress { share: 0.2, ..Progress::default() };
    let background = Progress { is_background: true, ..Progress::default() };
    assert_eq!([trials.most_telling(Some(other)), other.most_telling(Some(trials))], [trials; 2]);
    assert_eq!([other.most_telling(Some(background)), background.most_telling(Some(other))], [other; 2]);
}
