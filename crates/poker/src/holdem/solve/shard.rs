//! One worker's share of a game. It stays in that worker from task to task, since it is far too large to send.

use std::ops::Range;

use edgewise_core::job::{Cache, Key, Placement, Work, WorkerKind};
use edgewise_core::packed;
use serde::{Deserialize, Serialize};

use super::solving::{Checkpoint, Packed, Solver};
use crate::holdem::Game;

/// Names a state of a shard. A worker that holds another cannot do the task.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    /// A hash of the game and of how it is shared out.
    pub job: u64,
    pub round: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    /// Takes on the branches of these cards, and begins the first pass.
    Start { game: Box<Game>, cards: Range<usize> },
    /// Finishes a pass with all shards' sums, and begins the next.
    Continue(#[serde(with = "packed")] Vec<i32>),
    /// Gives the mixes of some of its branches.
    Pack(Range<usize>),
}

/// One round of work on one shard.
#[derive(Serialize, Deserialize)]
pub struct SolveTask {
    pub(crate) shard: usize,
    pub(crate) stamp: Stamp,
    pub(crate) order: Order,
    /// How many more passes to go on for. Only a lone shard can, since its own sums are all there are.
    pub(crate) passes_alone: u32,
    pub(crate) memory: usize,
}

/// What a shard sends back after a round.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Reply {
    #[serde(with = "packed")]
    pub(crate) sums: Vec<i32>,
    /// From the first shard only: each checkpoint's iterations and exploitability, and the last one whole.
    pub(crate) history: Vec<(u32, f64)>,
    pub(crate) checkpoint: Option<Checkpoint>,
    pub(crate) branches: Vec<Packed>,
    pub(crate) progress: f64,
}

struct Shard {
    solver: Solver,
    /// Its last task, which the pool sends again after a stop.
    stamp: Stamp,
    reply: Reply,
}

impl Work for SolveTask {
    /// `None` if the worker no longer has the shard.
    type Part = Option<Reply>;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, cache: &mut Cache) -> Option<Reply> {
        // One key serves every game, so an old shard is freed before a new one is made.
        let key = Key::of::<Shard>(&self.shard);
        let kept = cache.take::<Shard>(&key).filter(|shard| shard.stamp.job == self.stamp.job);
        let shard = match kept {
            Some(shard) if shard.stamp == self.stamp => shard,
            kept => self.carry_out(kept)?,
        };
        let reply = shard.reply.clone();
        cache.keep(key, shard);
        Some(reply)
    }

    fn placement(&self) -> Placement {
        Placement::Seat(self.shard)
    }

    fn memory(&self) -> usize {
        self.memory
    }
}

impl SolveTask {
    fn carry_out(self, kept: Option<Shard>) -> Option<Shard> {
        let Self { shard, stamp, order, passes_alone, .. } = self;
        let kept = kept.filter(|shard| shard.stamp.round + 1 == stamp.round).map(|shard| shard.solver);
        let mut reply = Reply::default();
        let (mut solver, passes) = match order {
            Order::Start { game, cards } => {
                let mut solver = Solver::new(&game, cards)?;
                reply.sums = solver.begin();
                (solver, passes_alone)
            }
            Order::Continue(sums) => {
                reply.sums = sums;
                (kept?, 1 + passes_alone)
            }
            Order::Pack(branches) => {
                let solver = kept?;
                reply.branches = branches.map_while(|branch| solver.pack(branch)).collect();
                (solver, 0)
            }
        };
        for _ in 0..passes {
            let checkpoint = solver.finish(&reply.sums);
            let is_last = checkpoint.as_ref().is_some_and(|checkpoint| checkpoint.is_last);
            if let Some(checkpoint) = checkpoint.filter(|_| shard == 0) {
                reply.history.push((checkpoint.iterations, checkpoint.exploitability));
                reply.checkpoint = Some(Checkpoint { equity: solver.equity(), ..checkpoint });
            }
            if is_last {
                break;
            }
            reply.sums = solver.begin();
        }
        reply.progress = solver.progress();
        Some(Shard { solver, stamp, reply })
    }
}
