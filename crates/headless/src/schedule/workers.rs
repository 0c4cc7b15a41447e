//! The workers: how many there are, which one gets a task, and how much memory they hold between them.
//!
//! WebAssembly never gives memory back, so the only way to free a worker's is to replace the worker.

use std::time::Duration;

use edgewise_core::job::{Key, MEGABYTE, MOST_KEPT, Placement, Request, WorkerKind};

use super::{Alarm, Host, Ticket, Trouble, WorkerId};

/// What the grown workers may hold between them. One task may go past it alone, or it could never run, and so
/// may the seats of one computation together.
pub(super) const MEMORY_BUDGET: usize = 256 * MEGABYTE;
/// A worker up to this size is an ordinary one, and does not count against the budget.
pub(super) const ORDINARY_SIZE: usize = 16 * MEGABYTE;
/// A grown worker is kept for this long, since one large task is often followed by another.
const GROWN_IDLE_GRACE: Duration = Duration::from_secs(1);
const LOADING_GRACE: Duration = Duration::from_secs(60);
/// Failures in a row, beyond one for each core, before the pool gives up.
pub(super) const RETRIES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Duty {
    Loading,
    Idle,
    Busy { client: usize, ticket: Ticket, memory: usize },
}

pub(super) struct Worker<H: Host> {
    pub(super) id: WorkerId,
    pub(super) duty: Duty,
    /// Ends the worker, unless its duty changes first.
    pub(super) alarm: Option<H::Timer>,
    /// The client whose seat it last served. It holds work of that client's which no other worker has.
    pub(super) seated_for: Option<usize>,
    kind: WorkerKind,
    /// Its number among those of its kind, which its replacement takes over.
    seat: usize,
    bridge: H::Bridge,
    /// Its memory after its last task.
    size: usize,
    /// What its latest tasks have left in its cache, oldest first.
    kept: Vec<Key>,
}

impl<H: Host> Worker<H> {
    fn is_idle(&self) -> bool {
        self.duty == Duty::Idle
    }

    /// What it counts against the budget.
    fn claim(&self) -> usize {
        match self.duty {
            Duty::Busy { memory, .. } => claim_of(self.size.max(memory)),
            Duty::Loading | Duty::Idle => claim_of(self.size),
        }
    }

    fn remember(&mut self, key: &Key) {
        self.kept.retain(|kept| kept != key);
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(0);
        }
        self.kept.push(key.clone());
    }
}

fn claim_of(memory: usize) -> usize {
    if memory > ORDINARY_SIZE { memory } else { 0 }
}

pub(super) struct Workers<H: Host> {
    pub(super) host: H,
    pub(super) workers: Vec<Worker<H>>,
    pub(super) cores: usize,
    /// Set once a worker turns out to be of another build.
    pub(super) is_outdated: bool,
    /// Whether the last worker to fail was on a large task. That is how a refusal of memory shows.
    lacks_memory: bool,
    spawned: u64,
    failures: usize,
}

impl<H: Host> Workers<H> {
    pub(super) fn new(host: H, cores: usize) -> Self {
        Self {
            host,
            workers: Vec::new(),
            cores: cores.max(1),
            is_outdated: false,
            lacks_memory: false,
            spawned: 0,
            failures: 0,
        }
    }

    pub(super) fn has_any(&self, kind: WorkerKind) -> bool {
        self.workers.iter().any(|worker| worker.kind == kind)
    }

    /// Why there is no worker.
    pub(super) fn trouble(&self) -> Trouble {
        match (self.is_outdated, self.lacks_memory) {
            (true, _) => Trouble::Outdated,
            (false, true) => Trouble::NoMemory,
            (false, false) => Trouble::NoWorker,
        }
    }

    pub(super) fn has_idle(&self, kind: WorkerKind) -> bool {
        self.workers.iter().any(|worker| worker.kind == kind && worker.is_idle())
    }

    pub(super) fn duty_of(&self, id: WorkerId) -> Option<Duty> {
        self.workers.iter().find(|worker| worker.id == id).map(|worker| worker.duty)
    }

    /// Starts workers of this kind until there is one for each core.
    pub(super) fn fill(&mut self, kind: WorkerKind) {
        let wanted = self.cores.min(kind.most);
        let mut count = self.workers.iter().filter(|worker| worker.kind == kind).count();
        while count < wanted && self.failures < wanted + RETRIES && !self.is_outdated {
            self.spawned += 1;
            let id = WorkerId(self.spawned);
            let Some(bridge) = self.host.spawn(kind, id) else {
                self.note_failure(Duty::Loading);
                continue;
            };
            let alarm = Some(self.host.set_alarm(LOADING_GRACE, Alarm::NeverLoaded(id)));
            let is_free = |seat: &usize| self.workers.iter().all(|worker| worker.kind != kind || worker.seat != *seat);
            let seat = (0..).find(is_free).unwrap_or_default();
            let duty = Duty::Loading;
            self.workers.push(Worker {
                id,
                duty,
                alarm,
                seated_for: None,
                kind,
                seat,
                bridge,
                size: 0,
                kept: Vec::new(),
            });
            count += 1;
        }
    }

    /// Sends the request to the idle worker that suits it best. If it has to wait, this returns false.
    pub(super) fn assign(&mut self, kind: WorkerKind, request: Request, client: usize, ticket: Ticket) -> bool {
        let Some(id) = self.choose(kind, &request) else { return false };
        let seated_for = matches!(request.placement, Placement::Seat(_)).then_some(client);
        if !self.make_room(id, request.memory, seated_for) {
            return false;
        }
        let Some(worker) = self.workers.iter_mut().find(|worker| worker.id == id) else { return false };
        worker.duty = Duty::Busy { client, ticket, memory: request.memory };
        worker.alarm = None;
        worker.seated_for = seated_for.or(worker.seated_for);
        if let Some(key) = request.placement.key() {
            worker.remember(key);
        }
        self.host.send(&worker.bridge, &request.bytes);
        true
    }

    /// Notes that a worker is free, and how large it now is.
    pub(super) fn release(&mut self, id: WorkerId, size: usize) {
        if let Some(worker) = self.workers.iter_mut().find(|worker| worker.id == id) {
            worker.duty = Duty::Idle;
            worker.alarm = None;
            worker.size = size;
        }
    }

    pub(super) fn remove(&mut self, id: WorkerId) {
        self.workers.retain(|worker| worker.id != id);
    }

    /// A seat may wait long for the others, so it is spared for as long as its client `is_running`.
    pub(super) fn watch_grown_workers(&mut self, is_running: impl Fn(usize) -> bool) {
        for worker in self.workers.iter_mut().filter(|worker| worker.is_idle() && worker.claim() > 0) {
            if worker.seated_for.is_some_and(&is_running) {
                worker.alarm = None;
            } else if worker.alarm.is_none() {
                worker.alarm = Some(self.host.set_alarm(GROWN_IDLE_GRACE, Alarm::Unneeded(worker.id)));
            }
        }
    }

    pub(super) fn spare_idle_workers(&mut self) {
        for worker in self.workers.iter_mut().filter(|worker| worker.is_idle()) {
            worker.alarm = None;
        }
    }

    /// `duty` is what the worker was doing.
    pub(super) fn note_failure(&mut self, duty: Duty) {
        self.failures += 1;
        self.lacks_memory = matches!(duty, Duty::Busy { memory, .. } if claim_of(memory) > 0);
    }

    pub(super) fn forgive_failures(&mut self) {
        self.failures = 0;
    }

    fn choose(&self, kind: WorkerKind, request: &Request) -> Option<WorkerId> {
        let of_kind = || self.workers.iter().filter(move |worker| worker.kind == kind);
        if let Placement::Seat(seat) = request.placement {
            // A seat stays empty only if no more workers can be started.
            let can_be_filled = self.failures < self.cores.min(kind.most) + RETRIES && seat < self.cores.min(kind.most);
            let seated = of_kind().find(|worker| worker.seat == seat).or(of_kind().next().filter(|_| !can_be_filled));
            return seated.filter(|worker| worker.is_idle()).map(|worker| worker.id);
        }
        if let Some(key) = request.placement.key() {
            let keepers = || of_kind().filter(|worker| worker.kept.contains(key));
            if let Some(keeper) = keepers().find(|worker| worker.is_idle()) {
                return Some(keeper.id);
            }
            if matches!(request.placement, Placement::WaitsFor(_)) && keepers().next().is_some() {
                return None;
            }
        }
        // A large task reuses memory that is already taken. A small one leaves it idle, so that it is given back.
        let idle = of_kind().filter(|worker| worker.is_idle());
        let chosen =
            if claim_of(request.memory) > 0 { idle.max_by_key(|w| w.size) } else { idle.min_by_key(|w| w.claim()) };
        chosen.map(|worker| worker.id)
    }

    /// Whether this worker may grow to `memory`. Other grown workers that are idle are ended, if that makes the room.
    fn make_room(&mut self, id: WorkerId, memory: usize, seated_for: Option<usize>) -> bool {
        if claim_of(memory) == 0 {
            return true;
        }
        let is_fellow = |worker: &Worker<H>| seated_for.is_some() && worker.seated_for == seated_for;
        let mut own = memory;
        let mut busy = 0;
        let mut idle = 0;
        for worker in &self.workers {
            if worker.id == id {
                own = own.max(worker.size);
            } else if is_fellow(worker) {
                continue;
            } else if worker.is_idle() {
                idle += worker.claim();
            } else {
                busy += worker.claim();
            }
        }
        if busy > 0 && own + busy > MEMORY_BUDGET {
            return false;
        }
        if own + busy + idle > MEMORY_BUDGET {
            self.workers
                .retain(|worker| worker.id == id || is_fellow(worker) || !worker.is_idle() || worker.claim() == 0);
        }
        true
    }
}
