//! What is known at one point of a solution. Amounts are chips.

use serde::{Deserialize, Serialize};

use super::{Card, Class, Group, Holding, Kind, Point, Reasons};
use crate::betting::{Advice, Choice, Player};

/// One thing that happened on the way to a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// A player made this choice.
    Act(Player, Choice),
    /// The turn or the river came.
    Card(Card),
}

/// A point at which a player must act. Each hand's part in it is in [`View::ranges`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// Who is to act.
    pub player: Player,
    /// The passive actions, then the bets from small to large.
    pub choices: Vec<Choice>,
    /// The figures that explain it.
    pub reasons: Reasons,
}

/// What follows a point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Next {
    /// A player acts.
    Decision(Box<Decision>),
    /// A card comes, and the point does not say which.
    Card,
    /// The card is chosen, and its branch is still with the workers.
    Unsolved,
    /// Nothing: the hand has ended.
    Over {
        /// `None` at a showdown.
        folder: Option<Player>,
    },
}

/// All that a solution says about one point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// As much of the point that was asked for as leads here.
    pub point: Point,
    /// The actions and the cards that lead here, in order.
    pub steps: Vec<Event>,
    /// With the cards that have come since the start.
    pub board: Vec<Card>,
    /// In chips. After a fold, it is without the bet that was not called.
    pub pot: f64,
    /// How often play gets here, given the board.
    pub chance: f64,
    /// A decision, a card, or the end.
    pub next: Next,
    /// Each player's hands that the board leaves possible.
    pub ranges: [Vec<Holding>; 2],
}

impl View {
    /// `None` where nobody is to act.
    pub fn decision(&self) -> Option<&Decision> {
        if let Next::Decision(decision) = &self.next { Some(decision) } else { None }
    }

    /// What to do here, in brief.
    pub fn advice(&self) -> Option<Advice> {
        let decision = self.decision()?;
        Advice::new(decision.player, self.pot, &decision.choices)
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
