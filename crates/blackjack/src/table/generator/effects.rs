//! How each action's value moves with the count.
//!
//! Given the cards on the table, let the other M cards have tags t with mean t̄ and variance σ². When the unseen cards'
//! mean tag is τ, the average shoe has each rank's share p moved by p (t − t̄)(τ − t̄) / σ². The analyzer gives e, the
//! change in an action's value when one card of a rank leaves, and that moves the shares by 1 / (M − 1). So to the
//! first order, the action's value changes by −(M − 1) cov(t, e) (τ − t̄) / σ², and no shoe need be rounded to whole
//! cards.

use std::sync::Arc;

use edgewise_core::job::{Cache, Work, WorkerKind};
use edgewise_core::plan::Plan;
use serde::{Deserialize, Serialize};

use super::levels::Level;
use crate::analysis::solution::{Reached, Solution};
use crate::cards::RANKS;
use crate::shoe::Shoe;
use crate::table::{Counted, QUESTIONS, Question, Tags};
use crate::{Action, Rank, Row, Rules};

/// A value times its hand's chance, as a line in the unseen cards' mean tag.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Line {
    at_zero: f64,
    slope: f64,
}

impl Line {
    /// From the value with `rest` unseen, and its change when each rank leaves.
    pub fn new(tags: Tags, rest: &Shoe, value: f64, effect: impl Fn(Rank) -> f64) -> Self {
        let variance = tags.variance(rest);
        let slope =
            if variance > 0.0 { -f64::from(rest.size() - 1) * tags.covariance(rest, effect) / variance } else { 0.0 };
        Self { at_zero: value - slope * tags.mean(rest), slope }
    }

    fn add(&mut self, other: Self, chance: f64) {
        self.at_zero += chance * other.at_zero;
        self.slope += chance * other.slope;
    }

    pub fn at(self, level: &Level) -> f64 {
        self.at_zero + self.slope * level.unseen_tag
    }
}

/// A line for each action that is allowed.
type Lines = [Option<Line>; Action::ALL.len()];

/// A question, with each action's line over all the hands that ask it.
#[derive(Serialize, Deserialize)]
pub(super) struct QuestionLines {
    pub question: Question,
    lines: Lines,
}

impl QuestionLines {
    /// Asked by no hand so far.
    fn new(question: Question) -> Self {
        Self { question, lines: Action::ALL.map(|_| Some(Line::default())) }
    }

    /// An action counts for a question only if all of its hands may take it.
    fn add_hand(&mut self, lines: Lines, chance: f64) {
        for (sum, line) in self.lines.iter_mut().zip(lines) {
            match (sum.as_mut(), line) {
                (Some(sum), Some(line)) => sum.add(line, chance),
                _ => *sum = None,
            }
        }
    }

    /// What saying yes gains over the best of the actions that are asked about later.
    pub fn gain(&self, level: &Level) -> f64 {
        let value = |action: Action| self.lines[action as usize].map(|line| line.at(level));
        let otherwise = self.question.later_actions().into_iter().filter_map(value).fold(f64::MIN, f64::max);
        value(self.question.action).unwrap_or_default() - otherwise
    }
}

/// Solves one up-card with the whole shoe, and with a card of each rank gone.
#[derive(Serialize, Deserialize)]
pub struct EffectsTask {
    rules: Rules,
    tags: Tags,
    up: Rank,
}

/// What one up-card adds.
#[derive(Default, Serialize, Deserialize)]
pub struct Effects {
    pub(super) asked: Vec<QuestionLines>,
    /// To the game's value, when a card of each rank leaves the shoe.
    pub(super) of_removal: [f64; RANKS],
}

impl Work for EffectsTask {
    type Part = Effects;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Effects {
        let Self { rules, tags, up } = self;
        let Some(whole) = Solution::new(&rules, up) else { return Effects::default() };
        let reached = whole.reached();
        let removals = Rank::ALL.map(|rank| Removal::of(rank, &rules, up, &whole, &reached).unwrap_or_default());

        let mut asked = Vec::new();
        for (place, hand) in reached.iter().enumerate() {
            let line = |action: Action| {
                let value = hand.solved.values.get(action)?;
                Some(Line::new(tags, &hand.solved.shoe, value, |rank| removals[rank.index()].effect(place, action)))
            };
            ask(&mut asked, hand, up, rules.shoe.chance(up), Action::ALL.map(line));
        }
        Effects { asked, of_removal: removals.map(|removal| removal.on_the_game) }
    }
}

/// What changes when one card leaves the shoe.
#[derive(Default)]
struct Removal {
    on_the_game: f64,
    /// For each reached hand, on the value of each action.
    on_hands: Vec<[f64; Action::ALL.len()]>,
}

impl Removal {
    /// `None` if the shoe cannot spare that card.
    fn of(rank: Rank, rules: &Rules, up: Rank, whole: &Solution, reached: &[Reached]) -> Option<Self> {
        let rules = Rules { shoe: rules.shoe.without_one(rank)?, ..*rules }.checked().ok()?;
        let less = Solution::new(&rules, up)?;
        let reached_there = less.reached();
        let mut on_hands = Vec::new();
        for hand in reached {
            // Splits are dear, so they are not valued a second time.
            let there = match reached_there.binary_search_by_key(&hand.index, |there| there.index) {
                Ok(place) => Some(reached_there[place].solved),
                Err(_) => less.hands[hand.index],
            };
            let change = |action| Some(there?.values.get(action)? - hand.solved.values.get(action)?);
            on_hands.push(Action::ALL.map(|action| change(action).unwrap_or_default()));
        }
        let on_the_game = less.share_of_ev(&reached_there) - whole.share_of_ev(reached);
        Some(Self { on_the_game, on_hands })
    }

    fn effect(&self, hand: usize, action: Action) -> f64 {
        self.on_hands.get(hand).map_or(0.0, |effects| effects[action as usize])
    }
}

/// Adds a hand to each question that it asks, up to the one that it answers yes off the top of the shoe.
fn ask(all: &mut Vec<QuestionLines>, hand: &Reached, up: Rank, up_chance: f64, lines: Lines) {
    if lines[Action::Hit as usize].is_none() {
        return;
    }
    for &(_, action) in QUESTIONS.options {
        let row = if matches!(action, Action::Surrender | Action::Split) {
            hand.hand.row()
        } else {
            Row::of_total(hand.hand.total)
        };
        if lines[action as usize].is_some() && row.is_listed() {
            find_or_add(all, Question { row, up, action }).add_hand(lines, up_chance * hand.chance);
        }
        if hand.solved.values.best().0 == action {
            return;
        }
    }
}

fn find_or_add(all: &mut Vec<QuestionLines>, question: Question) -> &mut QuestionLines {
    let place = all.iter().position(|asked| asked.question == question).unwrap_or(all.len());
    if place == all.len() {
        all.push(QuestionLines::new(question));
    }
    &mut all[place]
}

/// Every up-card's effects.
#[derive(Default)]
pub struct AllEffects(pub(super) Vec<Arc<Effects>>);

/// The plan for [`AllEffects`]: one task for each up-card.
pub struct IndexGenerator {
    counted: Counted,
    effects: Vec<Arc<Effects>>,
}

impl Plan for IndexGenerator {
    type Input = Counted;
    type Task = EffectsTask;
    type Report = Arc<AllEffects>;

    fn new(counted: Counted) -> Self {
        Self { counted, effects: Vec::new() }
    }

    fn task(&self, index: u64) -> Option<EffectsTask> {
        Some(EffectsTask { rules: self.counted.rules, tags: self.counted.tags, up: *Rank::ALL.get(index as usize)? })
    }

    fn absorb(&mut self, effects: Effects) {
        self.effects.push(Arc::new(effects));
    }

    fn report(&self) -> Option<Arc<AllEffects>> {
        (self.effects.len() == RANKS).then(|| Arc::new(AllEffects(self.effects.clone())))
    }

    fn progress(&self) -> f64 {
        self.effects.len() as f64 / RANKS as f64
    }

    /// It is too slow to follow a slider.
    fn preview_tasks(&self) -> u64 {
        0
    }
}
