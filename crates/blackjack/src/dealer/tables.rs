//! How the dealer's hand ends: from each up-card, overall, and from given cards. Nothing is conditioned on a peek.

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};

use crate::analysis::finals::Draws;
use crate::cards::{Cards, RANKS};
use crate::rules::problem::check_hand;
use crate::{CardList, Finals, Problem, Rank, Rules};

/// The task for a [`DealerReport`], with cards of the dealer's that the shoe can deal and that are not bust.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealerTask {
    rules: Rules,
    cards: CardList,
}

/// The exact chance of each ending. None is conditioned on a peek.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealerReport {
    /// Ace first. A rank that the shoe lacks has none.
    pub upcards: [Option<Finals>; RANKS],
    /// Before any card is dealt.
    pub overall: Finals,
    /// From the task's cards.
    pub hand: Finals,
}

impl DealerTask {
    /// Refuses a bust hand, and cards that the shoe lacks.
    pub fn new(rules: Rules, cards: CardList) -> Result<Self, Problem> {
        check_hand(&rules.shoe, &cards, None)?;
        Ok(Self { rules, cards })
    }

    /// Their shoe still holds the dealer's cards.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What the dealer holds so far.
    pub fn cards(&self) -> &CardList {
        &self.cards
    }
}

impl Work for DealerTask {
    type Part = DealerReport;

    const WORKER: WorkerKind = WorkerKind::CARDS;

    fn run(self, _: &mut Cache) -> DealerReport {
        let from = |held: Cards| Some(Draws::new(&self.rules, held).finals(&self.rules.shoe.without(&held).ok()?));
        DealerReport {
            upcards: Rank::ALL.map(|up| from(Cards::of(&[up]))),
            overall: from(Cards::default()).unwrap_or_default(),
            hand: from(self.cards.cards()).unwrap_or_default(),
        }
    }
}
