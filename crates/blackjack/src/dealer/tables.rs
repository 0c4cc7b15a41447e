//! How the dealer's hand ends: from each up-card, overall, and from given cards. Nothing is conditioned on a peek.

use edgewise_core::job::{Cache, Work, WorkerKind};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Draws;
use crate::cards::{BEST_TOTAL, Cards, RANKS};
use crate::rules::problem::check_hand;
use crate::{ByRank, CardList, Finals, Problem, Rank, Rules};

/// Cards that the shoe can deal and that are not bust.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealerTask {
    pub(crate) rules: Rules,
    pub(crate) cards: CardList,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealerReport {
    /// Ace first. A rank that the shoe lacks has none.
    pub upcards: [Option<Finals>; RANKS],
    pub overall: Finals,
    pub hand: Finals,
}

impl DealerTask {
    pub fn new(rules: Rules, cards: CardList) -> Result<Self, Problem> {
        check_hand(&rules.shoe, &cards, None)?;
        Ok(Self { rules, cards })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn cards(&self) -> &CardList {
        &self.cards
    }

    /// The report as an export has it, with each final total under its own name.
    pub fn export(&self, report: &DealerReport) -> Map<String, Value> {
        let stand = self.rules.stand;
        let named = |finals: &Finals, last: u8| {
            name_endings(stand..=last, |total| finals.total(total), finals.natural(), finals.bust())
        };
        let upcards = ByRank(report.upcards.map(|finals| finals.map(|finals| named(&finals, BEST_TOTAL))));
        let fields = [
            ("upcards", json!(upcards)),
            ("overall", named(&report.overall, BEST_TOTAL)),
            ("hand", named(&report.hand, stand + 9)),
        ];
        fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }
}

pub(crate) fn name_endings(
    totals: impl Iterator<Item = u8>,
    chance: impl Fn(u8) -> f64,
    natural: f64,
    bust: f64,
) -> Value {
    let totals = totals.map(|total| (total.to_string(), chance(total)));
    totals.chain([("natural".into(), natural), ("bust".into(), bust)]).collect()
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
