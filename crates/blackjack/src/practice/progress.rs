//! What a learner has done so far, and the hands that are still owed another try.
//!
//! It is stored as a link's query: `v=1&play=right/asked&count=…&indices=…&cost=…&owed=10,6v10:0.12&owed=…`.

use std::fmt;

use edgewise_core::link::Link;
use edgewise_core::stats::Dice;

use super::deal::{Deal, MOST_TRIES};
use super::{Drill, fields};
use crate::{CardList, Rank, Rules};

const VERSION: &str = "1";
/// The share of hands that are earlier mistakes, while there are any.
const RETURNING: f64 = 0.4;
/// In bets. A right answer halves what a hand is owed, and below this it is forgotten.
const FORGIVEN: f64 = 0.01;
const MOST_OWED: usize = 100;

/// The answers in one drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// At most `asked`.
    pub right: u32,
    /// How many were given.
    pub asked: u32,
}

impl Score {
    /// Reads `right/asked`.
    fn parse(text: &str) -> Option<Self> {
        let (right, asked) = text.split_once('/')?;
        let score = Self { right: right.parse().ok()?, asked: asked.parse().ok()? };
        (score.right <= score.asked).then_some(score)
    }
}

/// A hand that was misplayed, and will come back.
#[derive(Clone, Debug, PartialEq)]
pub struct Owed {
    /// What the learner held.
    pub cards: CardList,
    /// What the dealer showed.
    pub up: Rank,
    /// In bets.
    pub weight: f64,
}

impl Owed {
    /// Reads `10,6v10:0.12`.
    fn parse(text: &str) -> Option<Self> {
        let (hand, weight) = text.split_once(':')?;
        let (cards, up) = hand.split_once('v')?;
        let cards = cards.parse().ok().filter(|cards: &CardList| cards.ranks().len() > 1)?;
        Some(Self { cards, up: up.parse().ok()?, weight: parse_bets(weight)? })
    }

    /// The order of the cards makes no difference.
    fn is_for(&self, cards: &CardList, up: Rank) -> bool {
        self.cards.cards() == cards.cards() && self.up == up
    }
}

fn parse_bets(text: &str) -> Option<f64> {
    text.parse().ok().filter(|bets| (0.0..1e12).contains(bets))
}

/// A learner's record. `Display` writes it as it is stored, and [`Self::read`] reads that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    scores: [Score; 3],
    /// Of all mistakes in play, in bets.
    pub cost: f64,
    /// The costliest first.
    pub owed: Vec<Owed>,
}

impl Progress {
    /// The answers so far in one drill.
    pub fn score(&self, drill: Drill) -> Score {
        self.scores[drill as usize]
    }

    /// Counts one answer.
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
        let place = self.owed.iter().position(|owed| owed.is_for(cards, up));
        let before = place.map_or(0.0, |place| self.owed.remove(place).weight);
        let weight = cost.map_or(before / 2.0, |cost| before + cost.max(FORGIVEN));
        if weight >= FORGIVEN {
            let place = self.owed.partition_point(|owed| owed.weight > weight);
            self.owed.insert(place, Owed { cards: cards.clone(), up, weight });
            self.owed.truncate(MOST_OWED);
        }
    }

    /// Takes in another record, as if one learner had made both.
    pub fn add(&mut self, other: Self) {
        for (score, other) in self.scores.iter_mut().zip(other.scores) {
            score.right = score.right.saturating_add(other.right);
            score.asked = score.asked.saturating_add(other.asked);
        }
        self.cost += other.cost;
        for owed in other.owed {
            match self.owed.iter_mut().find(|own| own.is_for(&owed.cards, owed.up)) {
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
        let mut progress = Self::default();
        for &(word, drill) in fields::DRILL.options {
            progress.scores[drill as usize] = link.get(word).and_then(Score::parse).unwrap_or_default();
        }
        progress.cost = link.get("cost").and_then(parse_bets).unwrap_or_default();
        progress.owed = link.all("owed").into_iter().filter_map(Owed::parse).take(MOST_OWED).collect();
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
