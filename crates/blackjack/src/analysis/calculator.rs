//! The value of every action with one hand.

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};

use super::hands::{self, HANDS};
use super::insurance;
use super::solution::Solution;
use crate::cards::BEST_TOTAL;
use crate::rules::problem::check_hand;
use crate::{Action, CardList, Insurance, Problem, Rank, Row, Rules};

/// The task that values every action with one hand, which the shoe can deal and which is not bust.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandTask {
    pub(crate) rules: Rules,
    pub(crate) cards: CardList,
    pub(crate) up: Rank,
}

impl HandTask {
    /// Refuses a single card, a bust hand, and cards that the shoe lacks.
    pub fn new(rules: Rules, cards: CardList, up: Rank) -> Result<Self, Problem> {
        if cards.0.len() < 2 {
            return Err(Problem::OneCard);
        }
        check_hand(&rules.shoe, &cards, Some(up))?;
        Ok(Self { rules, cards, up })
    }

    /// Their shoe still holds the hand and the up-card.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The player's, in the order in which they were named.
    pub fn cards(&self) -> &CardList {
        &self.cards
    }

    /// The dealer's card that is face up.
    pub fn up(&self) -> Rank {
        self.up
    }

    /// The row of the grid that the hand belongs to.
    pub fn row(&self) -> Option<Row> {
        hands::find(&self.cards.0).map(|index| HANDS[index].row())
    }
}

/// Per unit first bet and, with a peek, given that the dealer has no natural. An action that is not allowed has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandReport {
    /// Always allowed. For a natural, it is what the natural wins.
    pub stand: Option<f64>,
    /// With best play afterwards.
    pub hit: Option<f64>,
    /// Over both bets.
    pub double: Option<f64>,
    /// Over all the hands that it leads to.
    pub split: Option<f64>,
    /// −0.5, or less where a late surrender can still lose all to a natural.
    pub surrender: Option<f64>,
    /// Of equal actions, the plainest.
    pub best: Action,
    /// The second-best action, and what it loses.
    pub runner_up: Option<(Action, f64)>,
    /// Where surrender comes before the peek: the value that playing on must beat, on the scale of the others.
    pub surrender_threshold: Option<f64>,
    /// Against an ace, with two cards.
    pub insurance: Option<Insurance>,
}

impl HandReport {
    /// The field of that action's name.
    pub fn value(&self, action: Action) -> Option<f64> {
        [self.stand, self.hit, self.double, self.split, self.surrender][action as usize]
    }
}

impl Work for HandTask {
    /// `None` if the dealer is sure to have a natural, so that the hand is never played.
    type Part = Option<HandReport>;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> Option<HandReport> {
        let solution = Solution::new(&self.rules, self.up)?;
        let solved = solution.unsplit(hands::find(&self.cards.0)?)?;
        let survival = Some(solution.survival(&solved.shoe)).filter(|chance| *chance > 0.0)?;
        let [stand, hit, double, split, compared] =
            Action::ALL.map(|action| Some(solved.values.get(action)? / survival));
        let surrender = compared.map(|compared| solution.shown_surrender(compared));
        let (best, top) = solved.values.best();
        let runner_up =
            solved.values.best_of(|action| action != best).map(|(action, value)| (action, (top - value) / survival));
        let surrender_threshold = compared.filter(|compared| surrender.is_some_and(|shown| compared - shown > 1e-9));
        let is_natural = self.cards.cards().total().best() == BEST_TOTAL;
        let insurance = (self.up == Rank::ACE && self.cards.0.len() == 2).then(|| Insurance {
            tens: solved.shoe.chance(Rank::TEN),
            value: insurance::value(&solved.shoe),
            without_even_money: solved.values.get(Action::Stand).filter(|_| is_natural),
        });
        Some(HandReport { stand, hit, double, split, surrender, best, runner_up, surrender_threshold, insurance })
    }
}
