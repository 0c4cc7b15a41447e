//! Blackjack, solved exactly for any shoe. `docs/blackjack.md` gives the rules and the method.

use crate::subjects::blackjack::DealerRequest;
pub use crate::subjects::blackjack::{
    Action, Analysis, ByRank, CardList, Cell, Colouring, ColumnTask, Counts, DealerChunk, DealerPage, DealerReport,
    DealerSimulation, DealerTask, Decks, Doubling, Exception, Finals, HandReport, HandTask, Outcome, Page, Problem,
    Rank, Removals, Report, RoundChunk, RoundSimulation, Row, RuleChange, RuleChanges, Rules, RulesBuilder,
    SimulatedDealer, SimulatedFinals, SimulatedRounds, Simulation, Surrender, Sweep, SweepReport, Thresholds,
    Variations,
};

/// The keys of `#/blackjack` and `#/dealer`. Their ranges and defaults are part of link format 1.
pub mod fields {
    use crate::released::field::{NumberField, plain_fields, stepped};
    use crate::subjects::blackjack::fields as inside;
    pub use crate::subjects::blackjack::fields::{
        CARDS, CHARLIE, COLOUR, DEALER_SECTIONS, DEALT, DECKS, DEFAULT_DECKS, DOUBLE, DOUBLE_AFTER_SPLIT, EARLY_TEN,
        HAND, HANDS, HIT_SPLIT_ACES, MOST_DECKS, PEEK, PUSH_22, RESPLIT_ACES, RULE_KEYS, SECTIONS, SHOE, SOFT_17,
        SURRENDER, TIE_21, UP,
    };

    plain_fields!(inside: NATURAL, TRIALS, SEED);
    pub const STAND: NumberField = stepped(inside::STAND, 1, &[[12, 21, 1]]);
}

impl DealerPage {
    /// The sweep is instant for an infinite deck, and waits to be asked for otherwise.
    pub fn wants_thresholds(&self) -> bool {
        DealerRequest::of(self).thresholds.is_some()
    }
}
