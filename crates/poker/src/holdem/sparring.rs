//! One hand of hold'em against the solution.

use edgewise_core::stats::Dice;

use super::cards::RIVER;
use super::solve::equity::WeightedHands;
use super::{CardSet, Cards, Combo, Game, Next, Strength, View};
use crate::betting::Player;
use crate::betting::sparring::{Moment, Turn};

/// All the cards of one hand that is played against the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    /// Out of position, then in position.
    pub hands: [Combo; 2],
    /// The rest of the board.
    pub cards: Cards,
    board: CardSet,
}

impl Deal {
    /// With the chances that the game gives it.
    pub fn new(game: &Game, dice: &mut Dice) -> Option<Self> {
        let hands = Player::BOTH.map(|player| game.combos(player));
        let weights = Player::BOTH.map(|player| game.weights(player, &hands[player as usize]));
        let [oop, ip] = [0, 1].map(|player| WeightedHands { hands: &hands[player], weights: &weights[player] });
        let first = oop.hands[dice.pick(&oop.deals(&ip))?];
        let second = ip.hands[dice.pick(&ip.deals(&WeightedHands { hands: &[first], weights: &[1.0] }))?];

        let mut deal = Self { hands: [first, second], cards: Cards::default(), board: CardSet::of(&game.board) };
        while deal.board.count() < RIVER {
            let deck = deal.board.with_hand(first).with_hand(second).others();
            let card = deck[dice.below(deck.len())];
            deal.cards.0.push(card);
            deal.board = deal.board.with(card);
        }
        Some(deal)
    }

    /// `None` while the view lacks a card.
    pub fn moment(&self, view: &View) -> Option<Moment> {
        match &view.next {
            Next::Decision(decision) => {
                let own = decision.player as usize;
                let holding = view.ranges[own].iter().find(|holding| holding.hand == self.hands[own])?;
                Some(Moment::Turn(Turn {
                    player: decision.player,
                    pot: view.pot,
                    choices: decision.choices.clone(),
                    frequencies: holding.frequencies.clone(),
                    values: holding.values.clone(),
                }))
            }
            Next::Over { folder } => {
                let strengths = self.hands.map(|hand| Strength::of(self.board.with_hand(hand)));
                Some(Moment::over(*folder, strengths, view.pot))
            }
            Next::Card | Next::Unsolved => None,
        }
    }
}
