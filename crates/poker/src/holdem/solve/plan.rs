//! The plan that solves a game in rounds. Each round has a task for each shard, and all it does itself is add their
//! sums.
//!
//! If a worker loses its shard, the plan starts again. It then comes to the same solution, only later.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use edgewise_core::job;
use edgewise_core::plan::Plan;

use super::footprint::Footprint;
use super::shard::{Order, Reply, SolveTask, Stamp};
use super::solving::{Checkpoint, FirstStreet, Packed};
use super::suits::Suits;
use crate::betting::{Certainty, Valuation, WIDEST_ERROR};
use crate::holdem::{CardSet, Game, fields};

/// With fewer regrets to a shard, a round's messages would take longer than its work.
const LEAST_ENTRIES_A_SHARD: f64 = 300_000.0;
const MOST_SHARDS: usize = 16;
/// Passes times regrets: about 40 ms.
const WORK_A_TASK: f64 = 30e6;
/// The entries that one message may carry to the page.
const ENTRIES_A_MESSAGE: f64 = 1e6;

/// Both players' strategies, and how near they are to an equilibrium. A [`LookTask`](crate::holdem::LookTask) reads
/// them.
#[derive(Clone, Default)]
pub struct Solution {
    /// Each player's share of the starting pot.
    pub values: [f64; 2],
    /// The mean of what each would gain by a best response, as a share of the pot.
    pub exploitability: f64,
    /// The in-position player's share of the pot if the board were run out with no betting.
    pub equity: f64,
    /// The iterations and the exploitability at each checkpoint.
    pub history: Vec<(u32, f64)>,
    /// Whether solving has ended, at its target or short of it.
    pub is_last: bool,
    pub(crate) first: Arc<FirstStreet>,
    /// A branch for each next card that was solved, once solving has ended. A large game keeps none.
    pub(crate) later: Vec<Option<Arc<Packed>>>,
}

impl Solution {
    /// Each player's value, with its error.
    pub fn valuations(&self) -> [Valuation; 2] {
        self.values.map(|value| Valuation::new(value, self.exploitability))
    }

    /// The same, unless solving goes on and too little is known.
    pub fn shares(&self) -> Option<[Valuation; 2]> {
        Some(self.valuations()).filter(|[share, _]| self.is_last || share.error <= WIDEST_ERROR)
    }

    /// How far the solving of this game has got.
    pub fn certainty(&self, game: &Game) -> Certainty {
        match self.is_last {
            false => Certainty::Unfinished,
            true if self.exploitability <= game.target() => Certainty::Solved,
            true => Certainty::GaveUp,
        }
    }

    /// Whether it holds all that it will keep, and so needs nothing more from the workers.
    pub fn is_whole(&self) -> bool {
        self.is_last && self.later.iter().all(Option::is_some)
    }
}

/// What a round asks of every shard.
enum Round {
    Start,
    Continue(Vec<i32>),
    /// From this branch of each shard on.
    Pack(usize),
    Done,
}

/// The plan for a game's [`Solution`]. Its digits are the same for any number of workers.
pub struct Solve {
    game: Game,
    footprint: Footprint,
    /// How many of the next cards have to be solved.
    cards: usize,
    shards: usize,
    /// Whether the later streets are fetched at the end.
    pub(crate) wants_branches: bool,
    stamp: Stamp,
    /// The round at which a shard was last lost.
    lost_at: Option<u32>,
    next_round: Round,
    /// The number of this round's first task, and the replies to it so far.
    first_task: u64,
    replies: Vec<Option<Reply>>,
    history: Vec<(u32, f64)>,
    progress: f64,
    solution: Option<Solution>,
    tasks_to_first_checkpoint: Option<u64>,
}

impl Solve {
    fn start_with(&mut self, shards: usize) {
        let mut hasher = DefaultHasher::new();
        (job::encode(&self.game).unwrap_or_default(), shards).hash(&mut hasher);
        self.stamp = Stamp { job: hasher.finish(), round: 0 };
        self.shards = shards;
        self.next_round = Round::Start;
        self.history.clear();
    }

    /// Shards that get no further than the last time may be driving each other out, so fewer are used.
    fn start_again(&mut self) {
        let is_stuck = self.lost_at.is_some_and(|earlier| self.stamp.round <= earlier);
        self.lost_at = Some(self.stamp.round);
        self.start_with(if is_stuck { self.shards.div_ceil(2) } else { self.shards });
    }

    fn cards_of(&self, shard: usize) -> Range<usize> {
        shard * self.cards / self.shards..(shard + 1) * self.cards / self.shards
    }

    fn branches_a_message(&self) -> usize {
        (ENTRIES_A_MESSAGE * self.cards as f64 / self.footprint.later_entries).clamp(1.0, self.cards as f64) as usize
    }

    fn end_round(&mut self, replies: Vec<Reply>) {
        self.stamp.round += 1;
        if let Round::Pack(first) = self.next_round {
            self.keep_branches(first, replies);
            return;
        }
        self.progress = replies[0].progress;
        let mut sums = vec![0i32; replies[0].sums.len()];
        let mut is_last = false;
        for reply in replies {
            for (sum, part) in sums.iter_mut().zip(reply.sums) {
                *sum = sum.wrapping_add(part);
            }
            self.history.extend(reply.history);
            if let Some(checkpoint) = reply.checkpoint {
                is_last = checkpoint.is_last;
                self.keep_checkpoint(checkpoint);
            }
        }
        self.next_round = match is_last {
            false => Round::Continue(sums),
            true if self.wants_branches && self.cards > 0 => Round::Pack(0),
            true => Round::Done,
        };
    }

    fn keep_checkpoint(&mut self, Checkpoint { values, exploitability, equity, is_last, first, .. }: Checkpoint) {
        // After a new start, what is on show stays until it is overtaken.
        if self.solution.as_ref().is_some_and(|shown| shown.history.len() > self.history.len()) {
            return;
        }
        let (first, history) = (Arc::new(first), self.history.clone());
        let later = vec![None; if self.wants_branches { self.cards } else { 0 }];
        self.solution = Some(Solution { values, exploitability, equity, history, is_last, first, later });
        self.tasks_to_first_checkpoint.get_or_insert(self.first_task);
    }

    fn keep_branches(&mut self, first: usize, replies: Vec<Reply>) {
        for (shard, reply) in replies.into_iter().enumerate() {
            for (card, branch) in self.cards_of(shard).skip(first).zip(reply.branches) {
                if let Some(solution) = &mut self.solution {
                    solution.later[card] = Some(Arc::new(branch));
                }
            }
        }
        let next = first + self.branches_a_message();
        self.next_round = if next < self.cards.div_ceil(self.shards) { Round::Pack(next) } else { Round::Done };
    }
}

impl Plan for Solve {
    type Input = Game;
    type Task = SolveTask;
    type Report = Arc<Solution>;

    fn new(game: Game) -> Self {
        let cards =
            if game.betting.streets > 1 { Suits::of(&game).stand_ins(CardSet::of(&game.board)).len() } else { 0 };
        let mut plan = Self {
            footprint: Footprint::of(&game).unwrap_or_default(),
            wants_branches: !game.is_large(),
            game,
            cards,
            shards: 1,
            stamp: Stamp { job: 0, round: 0 },
            lost_at: None,
            next_round: Round::Start,
            first_task: 0,
            replies: Vec::new(),
            history: Vec::new(),
            progress: 0.0,
            solution: None,
            tasks_to_first_checkpoint: None,
        };
        plan.start_with(1);
        plan
    }

    fn share_among(&mut self, workers: usize) {
        let worthwhile = (self.footprint.later_entries / LEAST_ENTRIES_A_SHARD) as usize;
        let most = workers.min(worthwhile).min(MOST_SHARDS);
        let memory = if self.game.is_large() { fields::MOST_MEMORY } else { fields::USUAL_MEMORY };
        let shards = (1..=most).rfind(|shards| self.footprint.in_all(*shards) <= memory);
        self.start_with(shards.unwrap_or(1));
    }

    fn has_task(&self, index: u64) -> bool {
        !matches!(self.next_round, Round::Done) && index < self.first_task + self.shards as u64
    }

    fn task(&self, index: u64) -> Option<SolveTask> {
        let shard = index.checked_sub(self.first_task).filter(|_| self.has_task(index))? as usize;
        let order = match &self.next_round {
            Round::Start => Order::Start { game: Box::new(self.game.clone()), cards: self.cards_of(shard) },
            Round::Continue(sums) => Order::Continue(sums.clone()),
            Round::Pack(first) => Order::Pack(*first..first + self.branches_a_message()),
            Round::Done => return None,
        };
        // Even the smallest pass has some work.
        let entries = (self.footprint.first_entries + self.footprint.later_entries).max(5000.0);
        let passes_alone = if self.shards == 1 { (WORK_A_TASK / entries) as u32 } else { 0 };
        let memory = (self.footprint.in_all(self.shards) / self.shards as f64) as usize;
        Some(SolveTask { shard, stamp: self.stamp, order, passes_alone, memory })
    }

    fn absorb(&mut self, reply: Option<Reply>) {
        self.replies.push(reply);
        if self.replies.len() < self.shards {
            return;
        }
        self.first_task += self.shards as u64;
        match self.replies.drain(..).collect() {
            Some(replies) => self.end_round(replies),
            None => self.start_again(),
        }
    }

    fn report(&self) -> Option<Arc<Solution>> {
        self.solution.clone().map(Arc::new)
    }

    fn progress(&self) -> f64 {
        self.progress
    }

    fn preview_tasks(&self) -> u64 {
        self.tasks_to_first_checkpoint.unwrap_or(u64::MAX)
    }
}
