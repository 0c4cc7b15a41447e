//! The hands that each player can hold beside one board, in the order that its rows have them.

use super::rows::{LANES, QUAD};
use super::suits::Suits;
use crate::holdem::cards::RIVER;
use crate::holdem::{Card, CardSet, Combo, Strength};

/// A run of equally strong hands, and where it falls among the opponent's.
#[derive(Clone, Copy)]
pub(crate) struct Tie {
    /// Where the run ends.
    pub end: u16,
    /// How many of the opponent's hands it beats, and how many do not beat it.
    pub beaten: u16,
    pub unbeating: u16,
}

/// The places of two hands that differ only by alike suits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Alike {
    pub leader: u16,
    pub follower: u16,
}

#[derive(Default)]
pub(crate) struct Hands {
    /// On the river, the weakest first.
    pub combos: Vec<Combo>,
    /// Each one's place on the board before. The places that fill up a row have the first hand's, and no value.
    pub origins: Vec<[u16; QUAD]>,
    /// The place of the same two cards among the opponent's hands, or else the place just after those.
    pub twins: Vec<u16>,
    /// Only on the river.
    pub ties: Vec<Tie>,
    /// In order of their leaders.
    pub alike: Vec<Alike>,
}

impl Hands {
    /// The vectors in a row. There is one even with no hand, so that no row is empty.
    pub fn width(&self) -> usize {
        self.combos.len().div_ceil(LANES).max(1)
    }

    /// Those of the hands themselves.
    pub fn real_origins(&self) -> &[u16] {
        &self.origins.as_flattened()[..self.combos.len()]
    }

    /// Gives alike hands the mean of their values. That turns a sum over the solved cards into one over all cards.
    pub fn share_among_alike(&self, values: &mut [f32]) {
        for family in self.alike.chunk_by(|one, next| one.leader == next.leader) {
            let followers = family.iter().map(|alike| usize::from(alike.follower));
            let places = followers.chain([usize::from(family[0].leader)]);
            let sum: f32 = places.clone().map(|place| values[place]).sum();
            for place in places {
                values[place] = sum / (1 + family.len()) as f32;
            }
        }
    }
}

pub(crate) struct Board {
    pub cards: CardSet,
    pub suits: Suits,
    pub hands: [Hands; 2],
}

impl Board {
    /// `before` has each player's hands on an earlier board.
    pub fn new(cards: CardSet, suits: Suits, before: [&[Combo]; 2]) -> Self {
        let is_river = cards.count() == RIVER;
        let ranked = before.map(|combos| ranked(cards, combos, is_river));
        let mut hands = [Hands::default(), Hands::default()];
        for (player, hands) in hands.iter_mut().enumerate() {
            let (own, others) = (&ranked[player], &ranked[1 - player]);
            hands.origins = vec![[0; QUAD]; own.len().div_ceil(LANES).max(1) * LANES / QUAD];
            for (origin, hand) in hands.origins.as_flattened_mut().iter_mut().zip(own) {
                *origin = hand.origin;
            }
            hands.combos = own.iter().map(|hand| before[player][usize::from(hand.origin)]).collect();

            let mut places = [others.len() as u16; Combo::COUNT];
            for (place, other) in (0..).zip(others) {
                places[before[1 - player][usize::from(other.origin)].index()] = place;
            }
            hands.twins = hands.combos.iter().map(|hand| places[hand.index()]).collect();
            if is_river {
                hands.ties = ties(own, others);
            }
            if suits.has_any_alike() {
                hands.alike = alike(&hands.combos, suits);
            }
        }
        Self { cards, suits, hands }
    }

    /// The next cards that have branches.
    pub fn next_cards(&self) -> Vec<Card> {
        self.suits.stand_ins(self.cards)
    }

    pub fn combos(&self) -> [&[Combo]; 2] {
        [&self.hands[0].combos, &self.hands[1].combos]
    }
}

struct Ranked {
    strength: u32,
    origin: u16,
}

fn ranked(cards: CardSet, combos: &[Combo], is_river: bool) -> Vec<Ranked> {
    let mut ranked = Vec::with_capacity(combos.len());
    for (origin, hand) in (0..).zip(combos) {
        if !cards.blocks(*hand) {
            let strength = if is_river { Strength::of(cards.with_hand(*hand)).order() } else { 0 };
            ranked.push(Ranked { strength, origin });
        }
    }
    ranked.sort_unstable_by_key(|hand| u64::from(hand.strength) << 16 | u64::from(hand.origin));
    ranked
}

fn alike(hands: &[Combo], suits: Suits) -> Vec<Alike> {
    let mut leaders = [None; Combo::COUNT];
    let mut alike = Vec::new();
    for (place, hand) in (0..).zip(hands) {
        let leader = *leaders[suits.leader(*hand).index()].get_or_insert(place);
        if leader != place {
            alike.push(Alike { leader, follower: place });
        }
    }
    alike.sort_unstable();
    alike.shrink_to_fit();
    alike
}

fn ties(own: &[Ranked], others: &[Ranked]) -> Vec<Tie> {
    let mut ties: Vec<Tie> = Vec::new();
    let mut end = 0;
    for run in own.chunk_by(|one, next| one.strength == next.strength) {
        end += run.len() as u16;
        let beaten = others.partition_point(|other| other.strength < run[0].strength) as u16;
        let unbeating = others.partition_point(|other| other.strength <= run[0].strength) as u16;
        match ties.last_mut() {
            // No hand of the opponent's tells these two runs apart.
            Some(last) if last.beaten == unbeating => last.end = end,
            _ => ties.push(Tie { end, beaten, unbeating }),
        }
    }
    ties.shrink_to_fit();
    ties
}
