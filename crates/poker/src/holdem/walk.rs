//! Walking to a point. Where later streets are solved again, each starts from the ranges that the one before sends it.
//!
//! Such a street is an equilibrium of its own game, and the whole has no one proved error.

use std::sync::Arc;

use edgewise_core::Number;
use edgewise_core::plan::{Plan, Reports, Single};

use super::cards::RIVER;
use super::later::Leg;
use super::solve::suits::Suits;
use super::{Card, CardSet, Combo, Event, Game, LookTask, Next, Point, Range, Settings, Solution, Solve, View};
use crate::betting::{Path, Player};

/// Every hand arrives at least this often, so a line that the solution never takes still has a range.
const LEAST_REACH: f64 = 0.0005;
/// A weight is a whole number of these parts, and at least one.
const PARTS: i64 = 10_000;
/// A turn and a river are quick, so they are solved at least this closely.
const ACCURACIES: [Number; 2] = [Number::new(3, 1000), Number::new(1, 1000)];
/// A graded hand may take a line that is rare, and so counts for little in the error.
const GRADING_ACCURACIES: [Number; 2] = [Number::new(1, 1000), Number::new(1, 10_000)];

/// A street that was solved again on the way to a point.
#[derive(Clone, Debug, PartialEq)]
pub struct SolvedAgain {
    /// With this street's card.
    pub board: Vec<Card>,
    /// At its start, in chips.
    pub pot: f64,
    /// What each player has behind then.
    pub stack: f64,
    /// In its own game, as a share of its own pot.
    pub exploitability: f64,
    /// Whether its solving has ended.
    pub is_finished: bool,
    /// Whether its ranges come from solving that was stopped early.
    pub follows_a_stop: bool,
}

/// All that happened before a street's own game.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Approach {
    pub point: Point,
    steps: Vec<Event>,
    /// How often play gets here. `None` at the first street.
    chance: Option<f64>,
    /// For each player's hands, what turns a reach in this game into one over the whole hand.
    scales: [Vec<f64>; 2],
    streets: Vec<SolvedAgain>,
}

impl Approach {
    /// The point of the whole hand that is this far into the street.
    pub fn point_after(&self, path: &Path) -> Point {
        Point { path: Path([&self.point.path.0[..], &path.0].concat()), cards: self.point.cards.clone() }
    }

    /// A street's own view, as one of the whole hand.
    fn widen(&self, mut view: View) -> View {
        let Some(chance) = self.chance else { return view };
        view.point = self.point_after(&view.point.path);
        view.steps.splice(..0, self.steps.iter().copied());
        view.chance *= chance;
        for (range, scales) in view.ranges.iter_mut().zip(&self.scales) {
            for holding in range {
                holding.reach *= scales[holding.hand.index()];
            }
        }
        view
    }
}

/// One street's game, with its solution.
pub(super) struct Street {
    pub game: Game,
    pub solution: Arc<Solution>,
    pub approach: Approach,
}

impl Street {
    fn task(&self, path: &Path) -> LookTask {
        LookTask::new(&self.game, &self.solution, &Point { path: path.clone(), ..Point::default() })
    }

    /// `path` starts on this street.
    pub fn sight(&self, path: &Path) -> Sight {
        Sight { task: self.task(path), approach: self.approach.clone(), next: None }
    }

    /// The range that goes on to the next card, given the view at this street's end.
    fn arriving(&self, end: &View, player: Player, card: Card) -> Range {
        let hands: Vec<_> = end.ranges[player as usize].iter().map(|holding| holding.hand).collect();
        let mut reaches = vec![0.0; Combo::COUNT];
        for (holding, weight) in end.ranges[player as usize].iter().zip(self.game.weights(player, &hands)) {
            reaches[holding.hand.index()] = holding.reach.max(LEAST_REACH * weight);
        }
        // Rounding must not tell apart hands that are alike, or their cards would each need solving.
        let suits = Suits::of(&self.game).after(card);
        let reach = |hand: &Combo| reaches[suits.leader(*hand).index()];
        let hands: Vec<_> = hands.into_iter().filter(|hand| !CardSet::of(&[card]).blocks(*hand)).collect();
        let largest = hands.iter().map(reach).fold(f64::MIN_POSITIVE, f64::max);
        let mut range = Range::default();
        for hand in hands {
            let parts = (reach(&hand) / largest * PARTS as f64).round() as i64;
            range.set(hand, Number::new(parts.max(1), PARTS));
        }
        range
    }

    /// The way to the next street's game, given the view at this street's end.
    fn approach_to(&self, game: &Game, solution: &Solution, end: View, card: Card) -> Approach {
        let View { mut point, mut steps, chance, ranges, .. } = self.approach.widen(end);
        point.cards.0.push(card);
        steps.push(Event::Card(card));
        let mut scales = [(); 2].map(|()| vec![0.0; Combo::COUNT]);
        for ((scales, holdings), range) in scales.iter_mut().zip(ranges).zip(&game.ranges) {
            for holding in holdings.iter().filter(|holding| range.has(holding.hand)) {
                scales[holding.hand.index()] = holding.reach / range.weight(holding.hand).to_f64();
            }
        }
        let mut streets = self.approach.streets.clone();
        streets.push(SolvedAgain {
            board: game.board.clone(),
            pot: game.betting.pot.to_f64(),
            stack: game.betting.stack.to_f64(),
            exploitability: solution.exploitability,
            is_finished: solution.is_last,
            follows_a_stop: self.is_rough(),
        });
        Approach { point, steps, chance: Some(chance), scales, streets }
    }

    /// Whether the solving of this street, or of one before it, has not ended.
    pub fn is_rough(&self) -> bool {
        !self.solution.is_last || self.approach.streets.last().is_some_and(|own| own.follows_a_stop)
    }
}

impl Settings {
    pub(super) fn first_street(&self, solution: &Arc<Solution>) -> Street {
        Street { game: self.game.clone(), solution: solution.clone(), approach: Approach::default() }
    }

    /// The street that follows `street`, which `path` ends. `None` until its solution is in.
    pub(super) fn solve_next(
        &self,
        street: &Street,
        path: &Path,
        next: &Leg,
        reports: &mut impl Reports,
    ) -> Option<Street> {
        let end = reports.of::<Single<LookTask>>(street.task(path))??;
        let card = *next.board.last()?;
        let [on_the_turn, on_the_river] = if self.hand.is_some() { GRADING_ACCURACIES } else { ACCURACIES };
        let accuracy = if next.board.len() == RIVER { on_the_river } else { on_the_turn };
        let mut game = Game {
            ranges: Player::BOTH.map(|player| street.arriving(&end, player, card)),
            accuracy: accuracy.min(self.game.accuracy),
            ..next.outline(&self.game)
        };
        if let Some(hand) = &self.hand {
            hand.keep_in(&mut game);
        }
        game.check().ok()?;
        let solution = reports.of::<Solve>(game.clone())?;
        Some(Street { approach: street.approach_to(&game, &solution, end, card), game, solution })
    }

    /// What to look at for a point, given this game's `solution`. It goes as far as `reports` has the later streets.
    pub fn sight(&self, solution: &Arc<Solution>, point: &Point, reports: &mut impl Reports) -> Sight {
        if !self.solves_again {
            return Sight::within(&self.game, solution, point);
        }
        let legs = self.legs(point);
        let mut street = self.first_street(solution);
        for (leg, next) in legs.iter().zip(&legs[1..]) {
            match self.solve_next(&street, &leg.path, next, reports) {
                Some(solved) => street = solved,
                None => return Sight { next: Some(Next::Unsolved), ..street.sight(&leg.path) },
            }
        }
        let last = &legs[legs.len() - 1];
        Sight { next: last.next_stakes().map(|_| Next::Card), ..street.sight(&last.path) }
    }

    /// The point on show, given this game's `solution`.
    pub fn view(&self, solution: &Arc<Solution>, reports: &mut impl Reports) -> Option<View> {
        let sight = self.sight(solution, &self.point, reports);
        reports.of::<Look>(sight)
    }
}

/// A point, with the solution of the street that it lies on.
#[derive(Clone, PartialEq)]
pub struct Sight {
    task: LookTask,
    approach: Approach,
    /// What follows, where the street's own game cannot tell.
    next: Option<Next>,
}

impl Sight {
    /// A point of one solution, with no street solved again.
    pub fn within(game: &Game, solution: &Solution, point: &Point) -> Self {
        Self { task: LookTask::new(game, solution, point), approach: Approach::default(), next: None }
    }

    /// The game whose solution it reads.
    pub fn game(&self) -> &Game {
        self.task.game()
    }

    /// The streets on the way that were solved again. The point lies on the last.
    pub fn solved_again(&self) -> &[SolvedAgain] {
        &self.approach.streets
    }
}

/// The plan that reads a [`Sight`] into a [`View`] of the whole hand.
pub struct Look {
    sight: Sight,
    view: Option<View>,
}

impl Plan for Look {
    type Input = Sight;
    type Task = LookTask;
    type Report = View;

    fn new(sight: Sight) -> Self {
        Self { sight, view: None }
    }

    fn has_task(&self, index: u64) -> bool {
        index == 0
    }

    fn task(&self, index: u64) -> Option<LookTask> {
        self.has_task(index).then(|| self.sight.task.clone())
    }

    fn absorb(&mut self, part: Option<View>) {
        let Some(view) = part.map(|view| self.sight.approach.widen(view)) else { return };
        self.view = Some(View { next: self.sight.next.clone().unwrap_or(view.next), ..view });
    }

    fn report(&self) -> Option<View> {
        self.view.clone()
    }

    fn progress(&self) -> f64 {
        f64::from(self.view.is_some())
    }
}
