//! Following a path through the betting, and what the sizes allow.

use super::scalar::Scalar;
use super::{Act, BetSize, Betting, Choice, Path, Player, Spot, Stage};

impl<S: BetSize<f64>> Betting<S> {
    /// `None` if one of the actions is not open.
    pub fn spot_after(&self, acts: &[Act]) -> Option<Spot<f64>> {
        acts.iter().try_fold(Spot::start(self), |spot, act| self.step(&spot, *act))
    }

    fn step(&self, spot: &Spot<f64>, act: Act) -> Option<Spot<f64>> {
        let (_, next) = spot.moves(self).into_iter().find(|(open, _)| *open == act)?;
        Some(next)
    }

    /// As much of a path as is open.
    pub fn longest_start_of(&self, path: &Path) -> Path {
        let mut spot = Spot::start(self);
        let mut open = Path::default();
        for act in &path.0 {
            let Some(next) = self.step(&spot, *act) else { break };
            spot = next;
            open.0.push(*act);
        }
        open
    }

    /// Whether the first player can bet smaller than the second could, with no fear of a raise. That sets the price of
    /// a showdown, which is a gain that real poker does not allow.
    pub fn allows_a_free_block(&self) -> bool {
        for street in 0..self.streets {
            let Some(largest) = self.opening_bets(street, Player::Ip).pop() else { continue };
            for lead in self.opening_bets(street, Player::Oop) {
                let can_be_raised = lead.moves(self).iter().any(|(act, _)| !matches!(act, Act::Fold | Act::Call));
                if lead.put_in[0].is_short_of(&largest.put_in[1]) && !can_be_raised {
                    return true;
                }
            }
        }
        false
    }

    /// Who did what along a path, and then what the next player may do.
    pub fn choices_along(&self, path: &Path) -> (Vec<(Player, Choice)>, Vec<Choice>) {
        let mut spot = Spot::start(self);
        let mut made = Vec::new();
        for act in &path.0 {
            let choice = spot.choices(self).into_iter().find(|choice| choice.act == *act);
            let (Stage::Turn(player), Some(choice), Some(next)) = (spot.stage, choice, self.step(&spot, *act)) else {
                break;
            };
            made.push((player, choice));
            spot = next;
        }
        (made, spot.choices(self))
    }

    /// The smallest bet, in pots, that one of the player's raises is too small to answer.
    pub fn bet_too_large_to_raise(&self, player: Player) -> Option<f64>
    where
        S: Clone,
    {
        let any_raise = Self { min_raise: false, ..self.clone() };
        let bets = (0..self.streets).flat_map(|street| self.opening_bets(street, player.other()));
        let short = bets.filter(|bet| bet.moves(self).len() < bet.moves(&any_raise).len());
        short.map(|bet| bet.put_in[player.other() as usize]).reduce(f64::min)
    }

    /// Where each of a player's bets into the starting pot leads, from small to large.
    fn opening_bets(&self, street: u8, player: Player) -> Vec<Spot<f64>> {
        Spot::unbet(Stage::Turn(player), street, 0.0)
            .moves(self)
            .into_iter()
            .filter(|(act, _)| *act != Act::Check)
            .map(|(_, next)| next)
            .collect()
    }
}
