//! Indices from the analyzer, for these very rules and tags.
//!
//! Given the cards on the table, let the other M cards have tags t with mean t̄ and variance σ². When the unseen cards'
//! mean tag is τ, the average shoe has each rank's share p moved by p (t − t̄)(τ − t̄) / σ². The analyzer gives e, the
//! change in an action's value when one card of a rank leaves, and that moves the shares by 1 / (M − 1). So to the first
//! order, the action's value changes by −(M − 1) cov(t, e) (τ − t̄) / σ², and no shoe need be rounded to whole cards.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::levels::{Level, levels};
use super::playbook::Basic;
use super::{QUESTIONS, Question, Table, Tags, When};
use crate::foundation::plan::Plan;
use crate::foundation::work::{Cache, Work, WorkerKind};
use crate::subjects::blackjack::cards::RANKS;
use crate::subjects::blackjack::grid::{self, Reached};
use crate::subjects::blackjack::shoe::Shoe;
use crate::subjects::blackjack::solution::Solution;
use crate::subjects::blackjack::{Action, Rank, Report, Row, Rules, analysis};

/// A generated index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generated {
    /// `None` for insurance.
    pub question: Option<Question>,
    pub when: When,
    /// What it adds to each round of a counter with a typical spread, in units.
    pub worth: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Indices {
    /// The most valuable first.
    pub list: Vec<Generated>,
    /// That of the tags with the effects of removal.
    pub betting_correlation: f64,
}

/// A value times its hand's chance, as a line in the unseen cards' mean tag.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Line {
    at_zero: f64,
    slope: f64,
}

impl Line {
    /// From the value with `rest` unseen, and its change when each rank leaves.
    fn new(tags: Tags, rest: &Shoe, value: f64, effect: impl Fn(Rank) -> f64) -> Self {
        let variance = tags.variance(rest);
        let slope =
            if variance > 0.0 { -f64::from(rest.size() - 1) * tags.covariance(rest, effect) / variance } else { 0.0 };
        Self { at_zero: value - slope * tags.mean(rest), slope }
    }

    fn add(&mut self, other: Self, chance: f64) {
        self.at_zero += chance * other.at_zero;
        self.slope += chance * other.slope;
    }

    fn at(self, level: &Level) -> f64 {
        self.at_zero + self.slope * level.unseen_tag
    }
}

/// A question, with each action's line over all the hands that ask it.
#[derive(Serialize, Deserialize)]
struct Asked {
    question: Question,
    lines: [Option<Line>; Action::ALL.len()],
}

impl Asked {
    /// What saying yes gains over the best of the actions that are asked about later.
    fn gain(&self, level: &Level) -> f64 {
        let value = |action: Action| self.lines[action as usize].map(|line| line.at(level));
        let later =
            QUESTIONS.options.iter().map(|(_, action)| *action).skip_while(|action| *action != self.question.action);
        let otherwise = later.skip(1).chain([Action::Hit]).filter_map(value).fold(f64::MIN, f64::max);
        value(self.question.action).unwrap_or_default() - otherwise
    }
}

#[derive(Serialize, Deserialize)]
pub struct EffectsTask {
    rules: Rules,
    tags: Tags,
    up: Rank,
}

/// What one up-card adds.
#[derive(Default, Serialize, Deserialize)]
pub struct Effects {
    asked: Vec<Asked>,
    /// To the game's value, when a card of each rank leaves the shoe.
    of_removal: [f64; RANKS],
}

impl Work for EffectsTask {
    type Part = Effects;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Effects {
        let Self { rules, tags, up } = self;
        let Some(whole) = Solution::new(&rules, up) else { return Effects::default() };
        let reached = grid::reached(&whole);
        let share_of_ev = analysis::share_of_ev(&whole, &reached);

        // For each reached hand and each rank, the change in each action's value.
        let mut effects = vec![[[0.0; Action::ALL.len()]; RANKS]; reached.len()];
        let mut of_removal = [0.0; RANKS];
        for rank in Rank::ALL {
            let Some(Ok(less)) = rules.shoe.without_one(rank).map(|shoe| Rules { shoe, ..rules }.checked()) else {
                continue;
            };
            let Some(less) = Solution::new(&less, up) else { continue };
            let reached_there = grid::reached(&less);
            of_removal[rank.index()] = analysis::share_of_ev(&less, &reached_there) - share_of_ev;
            for (hand, effects) in reached.iter().zip(&mut effects) {
                // Splits are dear, so they are not valued a second time.
                let found = reached_there.binary_search_by_key(&hand.index, |there| there.index);
                let Some(there) = found.ok().map(|place| reached_there[place].solved).or(less.hands[hand.index]) else {
                    continue;
                };
                for action in Action::ALL {
                    if let (Some(after), Some(before)) = (there.values.get(action), hand.solved.values.get(action)) {
                        effects[rank.index()][action as usize] = after - before;
                    }
                }
            }
        }

        let mut asked = Vec::new();
        for (hand, effects) in reached.iter().zip(&effects) {
            let line = |action: Action| {
                let value = hand.solved.values.get(action)?;
                Some(Line::new(tags, &hand.solved.shoe, value, |rank| effects[rank.index()][action as usize]))
            };
            ask(&mut asked, hand, up, rules.shoe.chance(up), Action::ALL.map(line));
        }
        Effects { asked, of_removal }
    }
}

/// Adds a hand to each question that it asks, up to the one that it answers yes off the top of the shoe.
fn ask(all: &mut Vec<Asked>, hand: &Reached, up: Rank, up_chance: f64, lines: [Option<Line>; Action::ALL.len()]) {
    if lines[Action::Hit as usize].is_none() {
        return;
    }
    for &(_, action) in QUESTIONS.options {
        let row = if matches!(action, Action::Surrender | Action::Split) {
            Row::of(hand.hand)
        } else {
            Row::of_total(hand.hand.total)
        };
        if lines[action as usize].is_some() && Row::all().any(|listed| listed == row) {
            let question = Question { row, up, action };
            let place = all.iter().position(|asked| asked.question == question).unwrap_or_else(|| {
                all.push(Asked { question, lines: lines.map(|line| line.map(|_| Line::default())) });
                all.len() - 1
            });
            // An action counts for a question only if all of its hands may take it.
            for (sum, line) in all[place].lines.iter_mut().zip(lines) {
                match (sum.as_mut(), line) {
                    (Some(sum), Some(line)) => sum.add(line, up_chance * hand.chance),
                    _ => *sum = None,
                }
            }
        }
        if hand.solved.values.best().0 == action {
            return;
        }
    }
}

/// The rule that gains most over always answering as the grid does, if any gains.
fn best_rule(levels: &[Level], grid_says_yes: bool, gain: &dyn Fn(&Level) -> f64) -> Option<(When, f64)> {
    let gains: Vec<_> = levels.iter().map(|level| level.frequency * level.typical_bet * gain(level)).collect();
    let always: f64 = gains.iter().sum();
    let basic = if grid_says_yes { always } else { 0.0 };
    let mut best = None;
    let mut best_worth = always.max(0.0) - basic;
    let mut below = 0.0;
    for (level, gain) in levels.iter().skip(1).zip(&gains) {
        below += gain;
        for (when, won) in [(When::From(level.count), always - below), (When::Below(level.count), below)] {
            if won - basic > best_worth + f64::EPSILON {
                best_worth = won - basic;
                best = Some((when, best_worth));
            }
        }
    }
    best
}

/// Insurance stakes half a bet at 2 to 1, so it gains 3/2 of the share of tens, less a half.
fn insurance(table: &Table, levels: &[Level]) -> Option<Generated> {
    let shoe = &table.rules.shoe;
    let rest = shoe.without_one(Rank::ACE)?;
    let tens = rest.chance(Rank::TEN);
    let effect = |rank| (tens - f64::from(rank == Rank::TEN)) / f64::from(rest.size() - 1);
    let share = Line::new(table.tags, &rest, tens, effect);
    let (when, worth) = best_rule(levels, false, &|level| shoe.chance(Rank::ACE) * (1.5 * share.at(level) - 0.5))?;
    matches!(when, When::From(_)).then_some(Generated { question: None, when, worth })
}

/// The analyzer's part of the work, which no cut card changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counted {
    pub rules: Rules,
    pub tags: Tags,
}

/// Every up-card's effects.
#[derive(Default)]
pub struct AllEffects(Vec<Arc<Effects>>);

impl Indices {
    /// `effects` and `grid` are those of the table's rules.
    pub fn new(table: &Table, grid: &Report, AllEffects(effects): &AllEffects) -> Self {
        let levels = levels(table);
        let basic = Basic::new(grid);
        let mut list: Vec<_> = insurance(table, &levels).into_iter().collect();
        for asked in effects.iter().flat_map(|effects| &effects.asked) {
            let Question { row, up, action } = asked.question;
            if let Some((when, worth)) =
                best_rule(&levels, basic.answers(row, up).has(action), &|level| asked.gain(level))
            {
                list.push(Generated { question: Some(asked.question), when, worth });
            }
        }
        list.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        let of_removal = |rank: Rank| effects.iter().map(|effects| effects.of_removal[rank.index()]).sum();
        Self { list, betting_correlation: table.tags.correlation(of_removal) }
    }
}

/// The plan for [`AllEffects`]: one task for each up-card.
pub struct Generator {
    counted: Counted,
    effects: Vec<Arc<Effects>>,
}

impl Plan for Generator {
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
