//! A point in the betting, and the moves that lead on from it.

use super::scalar::Scalar;
use super::sizes::Offer;
use super::{Act, BetSize, Betting, Choice, Player};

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
    pub fn start<S: BetSize<T>>(betting: &Betting<S>) -> Self {
        Self::opening(betting, 0, Player::Oop, T::zero())
    }

    /// On a street with no bet yet, where each player has put in this much.
    pub(super) fn unbet(stage: Stage, street: u8, put_in: T) -> Self {
        Self { stage, street, raises: 0, put_in: [put_in.clone(), put_in.clone()], street_start: put_in }
    }

    /// The next turn from here on at which someone may bet. Forced checks decide nothing, so they are passed over.
    fn opening<S: BetSize<T>>(betting: &Betting<S>, street: u8, player: Player, put_in: T) -> Self {
        if put_in.is_short_of(&betting.stack_in_pots()) {
            let mut first_to_act = player as usize;
            for street in street..betting.streets {
                for &player in &Player::BOTH[first_to_act..] {
                    if !betting.bets[player as usize].on(street).0.is_empty() {
                        return Self::unbet(Stage::Turn(player), street, put_in);
                    }
                }
                first_to_act = 0;
            }
        }
        Self::unbet(Stage::Showdown, street, put_in)
    }

    /// Each action and where it leads: the passive ones, then the bets from small to large. None at the end of a hand.
    pub fn moves<S: BetSize<T>>(&self, betting: &Betting<S>) -> Vec<(Act, Self)> {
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
    fn bet_totals<S: BetSize<T>>(&self, betting: &Betting<S>, player: Player, is_raise: bool) -> Vec<T> {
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
        for size in &sizes[player as usize].on(self.street).0 {
            let mut total = size.total(&offer);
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
    pub fn choices<S: BetSize<f64>>(&self, betting: &Betting<S>) -> Vec<Choice> {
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
