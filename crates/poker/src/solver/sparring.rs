//! One hand of a toy game against the solution.

use edgewise_core::stats::Dice;

use super::{Ending, Game, Solution};
use crate::betting::sparring::{Moment, Turn};
use crate::betting::{Path, Player};

/// Where the hand stands after `path`. `None` if the player to act cannot hold that rank.
pub fn moment(solution: &Solution, game: &Game, path: &Path, ranks: [u8; 2]) -> Option<Moment> {
    if let Some(ending) = Ending::of(solution, game, path) {
        return Some(Moment::over(ending.folder, ranks, ending.pot));
    }
    let decision = solution.walk(game, path).decision?;
    let hand = decision.hands.into_iter().find(|hand| hand.rank == ranks[decision.player as usize])?;
    Some(Moment::Turn(Turn {
        player: decision.player,
        pot: decision.pot,
        choices: decision.choices,
        frequencies: hand.frequencies,
        values: hand.values,
    }))
}

/// Each player's rank, with the chances that a toy game gives them.
pub fn deal(game: &Game, dice: &mut Dice) -> Option<[u8; 2]> {
    let mut deals = Vec::new();
    let mut weights = Vec::new();
    for (oop, oop_weight) in game.range(Player::Oop).weights() {
        for (ip, ip_weight) in game.range(Player::Ip).weights() {
            deals.push([*oop, *ip]);
            weights.push(if game.ties || oop != ip { oop_weight.to_f64() * ip_weight.to_f64() } else { 0.0 });
        }
    }
    Some(deals[dice.pick(&weights)?])
}
