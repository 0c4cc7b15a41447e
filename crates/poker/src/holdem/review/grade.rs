//! The cost of each decision: the value of the best action less that of the one taken, for that very hand.

use std::sync::Arc;

use edgewise_core::plan::Reports;
use serde::Serialize;

use super::Hand;
use super::replay::PlayedStreet;
use crate::betting::sparring::{Judgement, Turn};
use crate::betting::{Act, Choice, Path};
use crate::holdem::cards::RIVER;
use crate::holdem::walk::Street;
use crate::holdem::{Card, CardSet, Decision, Event, Holding, Kind, Look, Point, Settings, Solution, View};

/// The solution takes an action that has this share of a hand's mix.
const IN_USE: f64 = 0.01;
/// Within this share of the pot of the highest value, the solution's usual action is the best.
const LEVEL: f64 = 0.005;
/// Where the whole range's mixes still give up this share of the pot, the solution has not settled.
const UNSETTLED: f64 = 0.02;
/// The equities from which a hand is called strong, ahead and middling.
const STRONG: f64 = 0.75;
const AHEAD: f64 = 0.5;
const MIDDLING: f64 = 0.3;
/// An equity within this of the price is about the price.
const CLOSE: f64 = 0.01;

/// What a play does for a hand. The price is the equity that a call needs with no more betting, and the folds are how
/// often the opponent's range gives up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A fold with less equity than this price.
    BelowThePrice(f64),
    /// A fold with this price, which is lost again to later bets or to rake.
    CannotKeepIt(f64),
    /// A call or a fold with about this price, and no betting to come.
    AtThePrice(f64),
    /// A call with this price.
    HasThePrice(f64),
    /// A call without this price, for what later streets may bring.
    MayWinLater(f64),
    /// A check with a strong hand.
    Trap,
    /// A check with a middling hand.
    SmallPot,
    /// A check with a weak hand.
    GiveUp,
    /// A bet with a hand that is ahead, and these folds.
    Value(f64),
    /// A bet with a hand that is behind but has cards to come and fair chances, and these folds.
    SemiBluff(f64),
    /// A bet with any other hand that is behind, and these folds.
    Bluff(f64),
}

/// A decision, priced against the solution. Amounts are chips.
#[derive(Clone, Debug, PartialEq)]
pub struct Price {
    /// Each choice's value, against giving up now.
    pub values: Vec<f64>,
    /// The hand's share of the pot if the board were run out.
    pub equity: f64,
    /// The index of the choice that is worth most, of those that the solution or the player makes with this hand.
    pub best: usize,
    /// What the choice that was taken gives up against that one.
    pub cost: f64,
    /// Whether the cost is more than the solution's error can explain.
    pub is_mistake: bool,
    /// Whether the solution is far less exact here than on the whole, as where good play seldom goes.
    pub is_unsure: bool,
    /// For the best choice after a mistake, and otherwise for the one that was taken.
    pub reason: Reason,
}

/// One of the player's decisions.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// Where the walk finds it.
    pub point: Point,
    /// As it was then.
    pub board: Vec<Card>,
    /// What the player held on that board.
    pub kind: Kind,
    /// The bet that was to be answered, if any.
    pub facing: Option<Choice>,
    /// With how often the solution makes each with this very hand. A lone one is a check where the tree has no bet.
    pub choices: Vec<Choice>,
    /// The index of the choice that was made.
    pub taken: usize,
    /// `None` with a lone choice, and where these cards block nearly all that the opponent can hold.
    pub price: Option<Price>,
}

impl Grade {
    /// The price, if it is that of a mistake.
    pub fn mistake(&self) -> Option<&Price> {
        self.price.as_ref().filter(|price| price.is_mistake)
    }
}

/// A hand's grades, as far as its streets are solved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the order of play.
    pub grades: Vec<Grade>,
    /// How many decisions the player made. Those without a grade are still to come.
    pub decisions: usize,
    /// Whether a grade comes from solving that was stopped early.
    pub is_rough: bool,
}

impl Review {
    /// Whether every decision has its grade.
    pub fn is_complete(&self) -> bool {
        self.grades.len() == self.decisions
    }

    /// Each mistake, with its price.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = (&Grade, &Price)> {
        self.grades.iter().filter_map(|grade| Some((grade, grade.mistake()?)))
    }

    /// Among equals, it is the first.
    pub fn costliest(&self) -> Option<(&Grade, &Price)> {
        self.mistakes().rev().max_by(|(_, one), (_, other)| one.cost.total_cmp(&other.cost))
    }

    /// Of all the mistakes, in chips.
    pub fn cost(&self) -> f64 {
        self.mistakes().fold(0.0, |sum, (_, price)| sum + price.cost)
    }
}

impl Settings {
    /// `None` without a hand to grade. It starts from this game's `solution`, and goes as far as `reports` does.
    pub fn review(&self, solution: Option<&Arc<Solution>>, reports: &mut impl Reports) -> Option<Review> {
        let hand = self.hand.as_ref()?;
        let decisions = hand.streets.iter().map(|played| hand.decisions(played).count()).sum();
        let mut review = Review { decisions, ..Review::default() };
        if let Some(solution) = solution {
            self.grade_streets(hand, self.first_street(solution), &mut review, reports);
        }
        Some(review)
    }

    /// It stops at the first report that is missing.
    fn grade_streets(
        &self,
        hand: &Hand,
        mut street: Street,
        review: &mut Review,
        reports: &mut impl Reports,
    ) -> Option<()> {
        for (index, played) in hand.streets.iter().enumerate() {
            review.is_rough = street.is_rough();
            for (path, act) in hand.decisions(played) {
                review.grades.push(hand.grade(&street, &path, act, reports)?);
            }
            let next = hand.streets.get(index + 1).filter(|_| !review.is_complete())?;
            street = self.solve_next(&street, &played.leg.path, &next.leg, reports)?;
        }
        Some(())
    }
}

impl Hand {
    /// Each of the player's own actions on a street, with the path that leads to it.
    fn decisions(&self, played: &PlayedStreet) -> impl Iterator<Item = (Path, Option<Act>)> {
        let before = |turn: usize| Path(played.acts[..turn].iter().flatten().copied().collect());
        (self.seat as usize..played.acts.len()).step_by(2).map(move |turn| (before(turn), played.acts[turn]))
    }

    fn grade(&self, street: &Street, path: &Path, act: Option<Act>, reports: &mut impl Reports) -> Option<Grade> {
        const CHECK: Choice =
            Choice { act: Act::Check, is_raise: false, is_all_in: false, amount: 0.0, frequency: 1.0 };
        let board = street.game.board.clone();
        let (point, kind) = (street.approach.point_after(path), Kind::of(self.cards, CardSet::of(&board)));
        let forced = Grade { point, board, kind, facing: None, choices: vec![CHECK], taken: 0, price: None };
        let Some(act) = act else { return Some(forced) };

        let view = reports.of::<Look>(street.sight(path))?;
        let holding = view.ranges[self.seat as usize].iter().find(|holding| holding.hand == self.cards)?;
        let mut choices = view.decision()?.choices.clone();
        for (choice, frequency) in choices.iter_mut().zip(&holding.frequencies) {
            choice.frequency = *frequency;
        }
        let taken = choices.iter().position(|choice| choice.act == act)?;
        let facing = match view.steps.last() {
            Some(Event::Act(_, bet @ Choice { act: Act::Bet(_), .. })) => Some(*bet),
            _ => None,
        };
        let mut price = None;
        if let Some(equity) = holding.equity {
            let (best, is_mistake) = judge(street, path, &view, holding, taken)?;
            let values = holding.values.clone()?;
            let explained = choices[if is_mistake { best } else { taken }].act;
            price = Some(Price {
                cost: values[best] - values[taken],
                is_unsure: !street.is_locked(path) && regret(&view.ranges[self.seat as usize]) > UNSETTLED * view.pot,
                reason: reason(street, path, &view, explained, equity, reports)?,
                values,
                equity,
                best,
                is_mistake,
            });
        }
        Some(Grade { facing, choices, taken, price, ..forced })
    }
}

impl Street {
    /// What a lock gives up is no error of the solution.
    fn is_locked(&self, path: &Path) -> bool {
        self.game.locks.iter().any(|lock| lock.path == *path)
    }
}

/// What the solution's own mix still gives up with this hand, against a choice of this value.
fn shortfall(holding: &Holding, value: f64) -> f64 {
    let mix = holding.values.iter().flatten().zip(&holding.frequencies);
    mix.map(|(own, frequency)| frequency * (value - own).max(0.0)).sum()
}

/// The same against the best choice, over a whole range.
fn regret(range: &[Holding]) -> f64 {
    let best = |holding: &Holding| holding.values.iter().flatten().copied().fold(f64::MIN, f64::max);
    range.iter().map(|holding| holding.share * shortfall(holding, best(holding))).sum()
}

/// The best choice, and whether the one that was taken falls short of it by more than the error.
fn judge(street: &Street, path: &Path, view: &View, holding: &Holding, taken: usize) -> Option<(usize, bool)> {
    let Decision { player, choices, .. } = view.decision()?.clone();
    let is_locked = street.is_locked(path);
    // An action that the solution never takes can look best only through the solution's error.
    let mut values = holding.values.clone()?;
    for (action, value) in values.iter_mut().enumerate() {
        if action != taken && holding.frequencies[action] < IN_USE && !is_locked {
            *value = f64::NEG_INFINITY;
        }
    }
    let turn = Turn { player, pot: view.pot, choices, frequencies: holding.frequencies.clone(), values: Some(values) };
    let values = turn.values.as_ref()?;
    let [highest, usual] = [largest(values)?, largest(&holding.frequencies)?];
    let is_level = values[highest] - values[usual] < LEVEL * view.pot && values[usual] >= values[taken];
    let best = if is_level { usual } else { highest };
    let own_error = if is_locked { 0.0 } else { shortfall(holding, values[best]) };
    let error = 2.0 * street.solution.exploitability * view.pot + own_error;
    Some((best, turn.judge(taken) != Judgement::Sound && values[best] - values[taken] > error))
}

fn largest(figures: &[f64]) -> Option<usize> {
    (0..figures.len()).max_by(|one, other| figures[*one].total_cmp(&figures[*other]))
}

fn reason(
    street: &Street,
    path: &Path,
    view: &View,
    act: Act,
    equity: f64,
    reports: &mut impl Reports,
) -> Option<Reason> {
    let price = view.decision()?.reasons.defence.as_ref().map_or(0.0, |defence| defence.price);
    let is_all_in = matches!(view.steps.last(), Some(Event::Act(_, bet)) if bet.is_all_in);
    let is_last_bet = is_all_in || view.board.len() == RIVER;
    Some(match act {
        Act::Fold | Act::Call if is_last_bet && (equity - price).abs() < CLOSE => Reason::AtThePrice(price),
        Act::Fold if equity < price => Reason::BelowThePrice(price),
        Act::Fold => Reason::CannotKeepIt(price),
        Act::Call if equity < price => Reason::MayWinLater(price),
        Act::Call => Reason::HasThePrice(price),
        Act::Check if equity >= STRONG => Reason::Trap,
        Act::Check if equity >= MIDDLING => Reason::SmallPot,
        Act::Check => Reason::GiveUp,
        Act::Bet(_) => {
            let reply = reports.of::<Look>(street.sight(&Path([&path.0[..], &[act]].concat())))?;
            let folds = reply.decision()?.choices[0].frequency;
            match equity {
                AHEAD.. => Reason::Value(folds),
                MIDDLING.. if view.board.len() < RIVER => Reason::SemiBluff(folds),
                _ => Reason::Bluff(folds),
            }
        }
    })
}
