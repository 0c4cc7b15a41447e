//! The betting that the toy games and hold'em share. Amounts are in starting pots.

pub(crate) mod scalar;
pub(crate) mod sizes;
pub(crate) mod typed;

use edgewise_core::Number;
use scalar::Scalar;
use serde::{Deserialize, Serialize};

use super::solver::{Act, ByStreet, Choice, Path, Player};

/// `L` is a list of sizes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Betting<L> {
    pub pot: Number,
    pub stack: Number,
    pub streets: u8,
    pub bets: [ByStreet<L>; 2],
    pub raise_sizes: [ByStreet<L>; 2],
    pub raises: ByStreet<u8>,
    pub min_raise: bool,
}

/// All that the amount of a size can depend on. Each total counts from the start of the hand.
pub(crate) struct Offer<T> {
    pub to_match: T,
    pub street_start: T,
    pub stack: T,
    pub is_raise: bool,
    /// With this one.
    pub streets_left: u8,
}

impl<T: Scalar> Offer<T> {
    /// The total after calling, and then adding this share of the pot.
    pub fn after_adding(&self, share: T) -> T {
        self.to_match.clone() + share * (T::one() + self.to_match.clone() + self.to_match.clone())
    }
}

pub(crate) trait SizeList<T> {
    fn is_empty(&self) -> bool;

    /// What each size would bring the player's total to, with no regard to the stack or the least raise.
    fn totals(&self, offer: &Offer<T>) -> Vec<T>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Turn(Player),
    Folded(Player),
    Showdown,
}

/// A point in the betting.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spot<T> {
    pub stage: Stage,
    pub street: u8,
    /// The opening bet is not one.
    raises: u8,
    /// By each player since the start, and by both when the street began.
    pub put_in: [T; 2],
    pub street_start: T,
}

impl<T: Scalar> Spot<T> {
    /// The first decision, or the showdown if nobody may bet.
    pub fn start<L: SizeList<T>>(betting: &Betting<L>) -> Self {
        Self::opening(betting, 0, Player::Oop, T::zero())
    }

    /// The next turn from here on at which someone may bet. Forced checks decide nothing, so they are passed over.
    fn opening<L: SizeList<T>>(betting: &Betting<L>, street: u8, player: Player, put_in: T) -> Self {
        let spot = |stage, street| {
            let put_in = put_in.clone();
            Self { stage, street, raises: 0, put_in: [put_in.clone(), put_in.clone()], street_start: put_in }
        };
        if put_in.is_short_of(&betting.stack_in_pots()) {
            let mut first_to_act = player as usize;
            for street in street..betting.streets {
                for &player in &Player::BOTH[first_to_act..] {
                    if !betting.bets[player as usize].on(street).is_empty() {
                        return spot(Stage::Turn(player), street);
                    }
                }
                first_to_act = 0;
            }
        }
        spot(Stage::Showdown, street)
    }

    /// Each action and where it leads: the passive ones, then the bets from small to large. None at the end of a hand.
    pub fn moves<L: SizeList<T>>(&self, betting: &Betting<L>) -> Vec<(Act, Self)> {
        let Stage::Turn(player) = self.stage else { return Vec::new() };
        let other = &self.put_in[player.other() as usize];
        let is_facing = self.put_in[player as usize] < *other;
        let opening = |street, player| Self::opening(betting, street, player, other.clone());
        let street_over = || opening(self.street + 1, Player::Oop);

        let mut moves = match player {
            _ if is_facing => {
                vec![(Act::Fold, Self { stage: Stage::Folded(player), ..self.clone() }), (Act::Call, street_over())]
            }
            Player::Oop => vec![(Act::Check, opening(self.street, Player::Ip))],
            Player::Ip => vec![(Act::Check, street_over())],
        };
        for (index, total) in (0..).zip(self.bet_totals(betting, player, is_facing)) {
            let raises = self.raises + u8::from(is_facing);
            let mut next = Self { stage: Stage::Turn(player.other()), raises, ..self.clone() };
            next.put_in[player as usize] = total;
            moves.push((Act::Bet(index), next));
        }
        moves
    }

    /// The totals that the player may bet or raise to, from small to large.
    fn bet_totals<L: SizeList<T>>(&self, betting: &Betting<L>, player: Player, is_raise: bool) -> Vec<T> {
        let (own, other) = (&self.put_in[player as usize], &self.put_in[player.other() as usize]);
        let stack = betting.stack_in_pots::<T>();
        if is_raise && (!other.is_short_of(&stack) || self.raises >= *betting.raises.on(self.street)) {
            return Vec::new();
        }
        let least = if is_raise && betting.min_raise { other.clone() + other.clone() - own.clone() } else { T::zero() };
        let sizes = if is_raise { &betting.raise_sizes } else { &betting.bets };
        let offer = Offer {
            to_match: other.clone(),
            street_start: self.street_start.clone(),
            stack,
            is_raise,
            streets_left: betting.streets - self.street,
        };
        let mut totals: Vec<T> = Vec::new();
        for mut total in sizes[player as usize].on(self.street).totals(&offer) {
            if !total.is_short_of(&offer.stack) {
                total = offer.stack.clone();
            } else if total.is_short_of(&least) || total <= *other {
                continue;
            }
            let place = totals.partition_point(|smaller| smaller.is_short_of(&total));
            if totals.get(place).is_none_or(|next| total.is_short_of(next)) {
                totals.insert(place, total);
            }
        }
        totals
    }
}

impl Spot<f64> {
    /// The moves as the page names them, with no frequency yet.
    pub fn choices<L: SizeList<f64>>(&self, betting: &Betting<L>) -> Vec<Choice> {
        let Stage::Turn(player) = self.stage else { return Vec::new() };
        let own = player as usize;
        let choice = |(act, next): (Act, Self)| Choice {
            act,
            is_raise: self.put_in[own] < self.put_in[1 - own],
            is_all_in: next.put_in[own] >= betting.stack_in_pots(),
            amount: betting.pot.to_f64() * (next.put_in[own] - self.street_start),
            frequency: 0.0,
        };
        self.moves(betting).into_iter().map(choice).collect()
    }

    pub fn pot(&self) -> f64 {
        1.0 + self.put_in[0] + self.put_in[1]
    }

    /// The minimum defence frequency, against a bet that added `risked`.
    pub fn mdf(&self, risked: f64) -> f64 {
        1.0 - risked / self.pot()
    }
}

impl<L> Betting<L> {
    pub fn stack_in_pots<T: Scalar>(&self) -> T {
        T::of(self.stack) / T::of(self.pot)
    }
}

impl<L: SizeList<f64>> Betting<L> {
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

    pub fn bet_too_large_to_raise(&self, player: Player) -> Option<f64>
    where
        L: Clone,
    {
        let any_raise = Self { min_raise: false, ..self.clone() };
        let bets = (0..self.streets).flat_map(|street| self.opening_bets(street, player.other()));
        let short = bets.filter(|bet| bet.moves(self).len() < bet.moves(&any_raise).len());
        short.map(|bet| bet.put_in[player.other() as usize]).reduce(f64::min)
    }

    /// Where each of a player's bets into the starting pot leads, from small to large.
    fn opening_bets(&self, street: u8, player: Player) -> Vec<Spot<f64>> {
        let unbet = Spot { stage: Stage::Turn(player), street, raises: 0, put_in: [0.0; 2], street_start: 0.0 };
        unbet.moves(self).into_iter().filter(|(act, _)| *act != Act::Check).map(|(_, next)| next).collect()
    }
}
