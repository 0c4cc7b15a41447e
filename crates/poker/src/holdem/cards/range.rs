//! A weight for each of the 1,326 hands, and its shortest usual spelling.

use std::fmt;

use edgewise_core::Number;
use serde::{Deserialize, Serialize};

use super::{ACE, CardSet, Class, Combo};

pub(super) const EMPTY: &str = "none";

/// A weight from 0 to 1 for each hand. The default is empty, and [`Range::read`] takes the usual notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Range(Vec<Number>);

impl Default for Range {
    fn default() -> Self {
        Self(vec![Number::ZERO; Combo::COUNT])
    }
}

impl Range {
    /// These hands, each with a weight of 1.
    pub fn of(hands: impl IntoIterator<Item = Combo>) -> Self {
        let mut range = Self::default();
        for hand in hands {
            range.set(hand, Number::ONE);
        }
        range
    }

    /// 0 for a hand that is not held.
    pub fn weight(&self, hand: Combo) -> Number {
        self.0[hand.index()]
    }

    /// Whether the hand has any weight.
    pub fn has(&self, hand: Combo) -> bool {
        self.weight(hand) != Number::ZERO
    }

    pub(crate) fn set(&mut self, hand: Combo, weight: Number) {
        self.0[hand.index()] = weight;
    }

    /// Gives every hand of a class this weight.
    pub fn paint(&mut self, class: Class, weight: Number) {
        for hand in class.combos() {
            self.set(hand, weight);
        }
    }

    /// The weight that all of a class has, if they agree.
    pub fn even_weight(&self, class: Class) -> Option<Number> {
        let hands = class.combos();
        let first = self.weight(hands[0]);
        hands.iter().all(|hand| self.weight(*hand) == first).then_some(first)
    }

    /// Over all hands of the class, whatever the board.
    pub fn mean_weight(&self, class: Class) -> f64 {
        let hands = class.combos();
        hands.iter().map(|hand| self.weight(*hand).to_f64()).sum::<f64>() / hands.len() as f64
    }

    /// The hands with some weight and no card on the board.
    pub fn beside(&self, board: CardSet) -> Vec<Combo> {
        Combo::all().filter(|hand| self.has(*hand) && !board.blocks(*hand)).collect()
    }

    /// Spells a row of classes that `+` and `-` can span, from its best down.
    fn spell_row(&self, row: &[Class], terms: &mut Vec<String>) {
        let mut add = |hands: String, weight: Number| match weight {
            Number::ZERO => {}
            Number::ONE => terms.push(hands),
            _ => terms.push(format!("{hands}:{weight}")),
        };
        let weights: Vec<_> = row.iter().map(|class| self.even_weight(*class)).collect();
        let mut start = 0;
        for run in weights.chunk_by(|one, next| one.is_some() && one == next) {
            let [best, worst] = [row[start], row[start + run.len() - 1]];
            match run[0] {
                Some(weight) if best == worst => add(best.to_string(), weight),
                Some(weight) if start == 0 => add(format!("{worst}+"), weight),
                Some(weight) => add(format!("{best}-{worst}"), weight),
                None => {
                    for hand in best.combos() {
                        add(hand.to_string(), self.weight(hand));
                    }
                }
            }
            start += run.len();
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = Vec::new();
        let pairs: Vec<_> = (0..=ACE).rev().map(|rank| Class::new(rank, rank, false)).collect();
        self.spell_row(&pairs, &mut terms);
        for is_suited in [true, false] {
            for high in (1..=ACE).rev() {
                let row: Vec<_> = (0..high).rev().map(|low| Class::new(high, low, is_suited)).collect();
                self.spell_row(&row, &mut terms);
            }
        }
        if terms.is_empty() { out.write_str(EMPTY) } else { out.write_str(&terms.join(",")) }
    }
}
