//! What a learner has done so far, and the hands that are still owed another try.
//!
//! It is stored as a link's query: `v=1&play=right/asked&count=…&indices=…&cost=…&owed=10,6v10:0.12&owed=…`.

use std::fmt;

use edgewise_core::link::Link;
use edgewise_core::stats::Dice;

use super::{Deal, Drill, fields};
use crate::{CardList, Rank, Rules};

const VERSION: &str = "1";
/// The share of hands that are earlier mistakes, while there are any.
const RETURNING: f64 = 0.4;
/// In bets. A right answer halves what a hand is owed, and below this it is forgotten.
const FORGIVEN: f64 = 0.01;
const MOST_OWED: usize = 100;
/// A deal can fail in an odd shoe, and is then tried again.
const MOST_TRIES: u32 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Owed {
    pub cards: CardList,
    pub up: Rank,
    /// In bets.
    pub weight: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    scores: [Score; 3],
    /// Of all mistakes in play, in bets.
    pub cost: f64,
    /// The costliest first.
    pub owed: Vec<Owed>,
}

impl Progress {
    pub fn score(&self, drill: Drill) -> Score {
        self.scores[drill as usize]
    }

    pub fn note(&mut self, drill: Drill, is_right: bool) {
        let score = &mut self.scores[drill as usize];
        score.asked = score.asked.saturating_add(1);
        score.right = score.right.saturating_add(is_right.into());
    }

    /// Notes a decision in play. A mistake has a cost.
    pub fn note_decision(&mut self, cost: Option<f64>) {
        self.note(Drill::Play, cost.is_none());
        self.cost += cost.unwrap_or_default();
    }

    /// The same for a play, whose hand comes back after a mistake.
    pub fn note_play(&mut self, cards: &CardList, up: Rank, cost: Option<f64>) {
        self.note_decision(cost);
        let place = self.owed.iter().position(|owed| owed.cards.cards() == cards.cards() && owed.up == up);
        let before = place.map_or(0.0, |place| self.owed.remove(place).weight);
        let weight = cost.map_or(before / 2.0, |cost| before + cost.max(FORGIVEN));
        if weight >= FORGIVEN {
            let place = self.owed.partition_point(|owed| owed.weight > weight);
            self.owed.insert(place, Owed { cards: cards.clone(), up, weight });
            self.owed.truncate(MOST_OWED);
        }
    }

    pub fn add(&mut self, other: Self) {
        for (score, other) in self.scores.iter_mut().zip(other.scores) {
            score.right = score.right.saturating_add(other.right);
            score.asked = score.asked.saturating_add(other.asked);
        }
        self.cost += other.cost;
        for owed in other.owed {
            match self.owed.iter_mut().find(|own| own.cards.cards() == owed.cards.cards() && own.up == owed.up) {
                Some(own) => own.weight += owed.weight,
                None => self.owed.push(owed),
            }
        }
        self.owed.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        self.owed.truncate(MOST_OWED);
    }

    /// The next round: any, or a mistake, in proportion to its cost. `None` if the shoe offers no decision.
    pub fn deal(&self, rules: &Rules, dice: &mut Dice) -> Option<Deal> {
        (0..MOST_TRIES).find_map(|_| {
            let again = if dice.comes_up(RETURNING) { self.pick(dice) } else { None };
            Deal::new(rules, dice.fork(), again.map(|owed| (&owed.cards, owed.up)))
        })
    }

    fn pick(&self, dice: &mut Dice) -> Option<&Owed> {
        let weights: Vec<_> = self.owed.iter().map(|owed| owed.weight).collect();
        self.owed.get(dice.pick(&weights)?)
    }

    /// `None` for another version's record, which must be left as it is. Whatever else is garbled counts as nothing.
    pub fn read(text: &str) -> Option<Self> {
        let link = Link::parse(text);
        if link.get("v").is_some_and(|version| version != VERSION) {
            return None;
        }
        let size = |text: &str| text.parse().ok().filter(|size: &f64| (0.0..1e12).contains(size));
        let score = |text: &str| {
            let (right, asked) = text.split_once('/')?;
            Some(Score { right: right.parse().ok()?, asked: asked.parse().ok()? })
                .filter(|score| score.right <= score.asked)
        };
        let owed = |text: &str| {
            let (hand, weight) = text.split_once(':')?;
            let (cards, up) = hand.split_once('v')?;
            let cards = cards.parse().ok().filter(|cards: &CardList| cards.ranks().len() > 1)?;
            Some(Owed { cards, up: up.parse().ok()?, weight: size(weight)? })
        };
        let mut progress = Self::default();
        for &(word, drill) in fields::DRILL.options {
            progress.scores[drill as usize] = link.get(word).and_then(score).unwrap_or_default();
        }
        progress.cost = link.get("cost").and_then(size).unwrap_or_default();
        progress.owed = link.all("owed").into_iter().filter_map(owed).take(MOST_OWED).collect();
        Some(progress)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "?v={VERSION}")?;
        for &(word, drill) in fields::DRILL.options {
            let Score { right, asked } = self.score(drill);
            write!(out, "&{word}={right}/{asked}")?;
        }
        write!(out, "&cost={}", self.cost)?;
        for Owed { cards, up, weight } in &self.owed {
            write!(out, "&owed={cards}v{up}:{weight:.4}")?;
        }
        Ok(())
    }
}
