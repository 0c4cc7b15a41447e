//! Each hand's share of the pot if the board is run out with no more betting.

use super::board::Board;
use super::rows::Rows;
use super::showdown::Sweep;
use super::suits::Suits;
use super::tree::{Payoff, Terminal};
use crate::holdem::cards::RIVER;
use crate::holdem::{CardSet, Combo};

/// Against less of the opponent's range than this, single precision leaves a hand's figures no digit.
pub(crate) const LEAST_FACED: f64 = 1e-4;

/// A player's hands, and how likely each is to be here.
pub(crate) struct WeightedHands<'a> {
    pub hands: &'a [Combo],
    pub weights: &'a [f64],
}

impl<'a> WeightedHands<'a> {
    pub fn both(board: &'a Board, weights: &'a [Vec<f64>; 2]) -> [Self; 2] {
        [0, 1].map(|player| Self { hands: &board.hands[player].combos, weights: &weights[player] })
    }

    pub fn total(&self) -> f64 {
        self.weights.iter().sum()
    }

    /// For each hand, the weight of the opponent's hands that share no card with it.
    pub fn faced(&self, others: &Self) -> Vec<f64> {
        let mut by_card = [0.0; 64];
        let mut by_hand = vec![0.0; Combo::COUNT];
        for (hand, weight) in others.hands.iter().zip(others.weights) {
            by_hand[hand.index()] = *weight;
            for card in hand.cards() {
                by_card[card.index()] += weight;
            }
        }
        let total = others.total();
        let faced = |hand: &Combo| {
            let [high, low] = hand.cards();
            (total - by_card[high.index()] - by_card[low.index()] + by_hand[hand.index()]).max(0.0)
        };
        self.hands.iter().map(faced).collect()
    }

    /// The weight of the deals in which the player holds each hand.
    pub fn deals(&self, others: &Self) -> Vec<f64> {
        self.faced(others).iter().zip(self.weights).map(|(faced, own)| faced * own).collect()
    }
}

/// For each hand of the first `N` players, the opponent's weight that it beats on average, with a tie as half.
pub(crate) fn wins<const N: usize>(cards: CardSet, players: [&WeightedHands<'_>; 2]) -> [Vec<f64>; N] {
    const SHOWDOWN: Terminal = Terminal { reach: 0, values: 0, payoff: Payoff { base: 0.0, edge: 1.0 } };
    let mut wins = std::array::from_fn(|player| vec![0.0; players[player].hands.len()]);
    let [mut reach, mut values] = [Rows::default(), Rows::default()];
    let mut sweep = Sweep::default();
    for river in run_outs(cards) {
        let board = Board::new(river, Suits::ALL_APART, players.map(|player| player.hands));
        for (player, wins) in wins.iter_mut().enumerate() {
            let (own, others) = (&board.hands[player], &board.hands[1 - player]);
            reach.reshape(1, others.width());
            values.reshape(1, own.width());
            for (reach, origin) in reach.numbers_mut(0).iter_mut().zip(others.real_origins()) {
                *reach = players[1 - player].weights[usize::from(*origin)] as f32;
            }
            sweep.settle(own, others, &[SHOWDOWN], &reach, &mut values);
            for (value, origin) in values.numbers(0).iter().zip(own.real_origins()) {
                wins[usize::from(*origin)] += f64::from(*value);
            }
        }
    }
    // A deal leaves four cards fewer to come.
    let unseen = (cards.others().len() - 4) as f64;
    let run_outs_of_a_deal = [1.0, unseen, unseen * (unseen - 1.0) / 2.0][RIVER - cards.count()];
    wins.map(|wins| wins.into_iter().map(|sum| sum / run_outs_of_a_deal).collect())
}

pub(crate) fn range_equity(cards: CardSet, own: &WeightedHands<'_>, others: &WeightedHands<'_>) -> f64 {
    let [wins] = wins(cards, [own, others]);
    let won: f64 = wins.iter().zip(own.weights).map(|(wins, weight)| wins * weight).sum();
    (won / own.deals(others).iter().sum::<f64>()).clamp(0.0, 1.0)
}

fn run_outs(cards: CardSet) -> Vec<CardSet> {
    let deck = cards.others();
    match RIVER - cards.count() {
        0 => vec![cards],
        1 => deck.iter().map(|card| cards.with(*card)).collect(),
        _ => Combo::all().filter(|two| !cards.blocks(*two)).map(|two| cards.with_hand(two)).collect(),
    }
}
