//! What is known at one point of a solution. Amounts are chips.

use serde::{Deserialize, Serialize};

use super::{Card, Class, Combo, Kind, Point, Reasons};
use crate::solver::{Choice, Player};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Act(Player, Choice),
    Card(Card),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub player: Player,
    pub choices: Vec<Choice>,
    pub reasons: Reasons,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Next {
    Decision(Box<Decision>),
    Card,
    /// The card is chosen, and its branch is still with the workers.
    Unsolved,
    /// With no `folder`, at a showdown.
    Over {
        folder: Option<Player>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holding {
    pub hand: Combo,
    pub kind: Kind,
    /// Its weight in the range, times how often it is played this way.
    pub reach: f64,
    /// Its share of the deals that get here. Where none does, of those that would by a slip.
    pub share: f64,
    /// `None` if its cards block nearly all that the opponent can hold.
    pub equity: Option<f64>,
    /// The shares of the opponent's stronger and weaker hands that its cards rule out. Those are the hands with over
    /// half of the pot, and the rest.
    pub blocks: [f64; 2],
    /// For the player to act: how often it takes each action, and what each is worth against giving up now.
    pub frequencies: Vec<f64>,
    pub values: Option<Vec<f64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// As much of the point that was asked for as leads here.
    pub point: Point,
    pub steps: Vec<Step>,
    pub board: Vec<Card>,
    pub pot: f64,
    /// How often play gets here, given the board.
    pub chance: f64,
    pub next: Next,
    pub ranges: [Vec<Holding>; 2],
}

/// Some hands of one range, taken together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub combos: usize,
    pub reach: f64,
    pub share: f64,
    pub equity: f64,
    pub frequencies: Vec<f64>,
}

impl Group {
    pub fn of<'a>(holdings: impl IntoIterator<Item = &'a Holding>) -> Self {
        let mut group = Self::default();
        for holding in holdings {
            group.combos += 1;
            group.reach += holding.reach;
            group.share += holding.share;
            group.equity += holding.share * holding.equity.unwrap_or(0.5);
            group.frequencies.resize(holding.frequencies.len(), 0.0);
            for (sum, frequency) in group.frequencies.iter_mut().zip(&holding.frequencies) {
                *sum += holding.share * frequency;
            }
        }
        for mean in group.frequencies.iter_mut().chain([&mut group.equity]) {
            *mean /= group.share.max(f64::MIN_POSITIVE);
        }
        group
    }
}

impl View {
    pub fn decision(&self) -> Option<&Decision> {
        if let Next::Decision(decision) = &self.next { Some(decision) } else { None }
    }

    /// A group for each place of the grid.
    pub fn by_class(&self, player: Player) -> Vec<Group> {
        let mut members = vec![Vec::new(); Class::COUNT];
        for holding in &self.ranges[player as usize] {
            members[holding.hand.class().place()].push(holding);
        }
        members.into_iter().map(Group::of).collect()
    }

    /// The strongest kind first.
    pub fn by_kind(&self, player: Player) -> Vec<(Kind, Group)> {
        let mut holdings: Vec<_> = self.ranges[player as usize].iter().collect();
        holdings.sort_by_key(|holding| holding.kind);
        let kinds = holdings.chunk_by(|one, next| one.kind == next.kind);
        kinds.map(|run| (run[0].kind, Group::of(run.iter().copied()))).collect()
    }

    /// The equity at each percentile of a range, from its worst hand to its best.
    pub fn equity_curve(&self, player: Player) -> Vec<[f64; 2]> {
        const STEPS: u32 = 100;
        let with_equity = |holding: &Holding| Some((holding.equity?, holding.share));
        let mut hands: Vec<_> = self.ranges[player as usize].iter().filter_map(with_equity).collect();
        hands.sort_by(|one, other| one.0.total_cmp(&other.0));
        let total: f64 = hands.iter().map(|(_, share)| share).sum();
        let mut curve = Vec::new();
        let mut below = 0.0;
        for (equity, share) in hands {
            below += share / total;
            // The ends stay just inside, where the hands that only slip in do not count.
            let place = |step: usize| (step as f64 / f64::from(STEPS)).clamp(0.001, 0.999);
            while curve.len() <= STEPS as usize && place(curve.len()) <= below {
                curve.push([curve.len() as f64 / f64::from(STEPS), equity]);
            }
        }
        curve
    }
}
