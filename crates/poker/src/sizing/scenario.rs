//! A sizing problem.

use edgewise_core::builder::Invalid;
use edgewise_core::setters;
use thiserror::Error;

use super::akq::{AkqGame, Overbet};
use super::fields;

/// Values that are each in range, but do not fit together.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    /// A chosen bet is more than is left.
    #[error("the bet on street {street} is more than the stack, which allows {most} of the pot")]
    BetExceedsStack {
        /// Counting from 1.
        street: usize,
        /// The largest size there, as a fraction of the pot.
        most: f64,
    },
    /// A bet is chosen for a street that never comes.
    #[error("there are {bets} bets for {streets} streets")]
    TooManyBets {
        /// How many were chosen.
        bets: usize,
        /// How many the scenario has.
        streets: usize,
    },
    /// The answer to the drill is more than all-in.
    #[error("the drill's bet is more than its stack of {stack}")]
    GuessExceedsStack {
        /// The drill's stack, in chips.
        stack: u32,
    },
}

/// A spot whose bets fit its stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(super) pot: f64,
    pub(super) game: AkqGame,
    pub(super) sizes: Vec<f64>,
    /// The visitor's own bluffing and calling frequencies on the last street.
    pub(super) frequencies: [Option<f64>; 2],
}

/// Starts from the defaults of a link.
#[derive(Clone, Debug)]
pub struct ScenarioBuilder {
    draft: Draft,
}

#[derive(Clone, Debug)]
struct Draft {
    pot: f64,
    stack: f64,
    streets: u32,
    nuts: f64,
    bets: Vec<Option<f64>>,
    bluff: Option<f64>,
    call: Option<f64>,
}

impl Scenario {
    /// Starts from the scenario of a bare `#/sizing`.
    pub fn builder() -> ScenarioBuilder {
        let draft = Draft {
            pot: fields::POT.default.to_f64(),
            stack: fields::STACK.default.to_f64(),
            streets: fields::STREETS.whole_default(),
            nuts: fields::NUTS.default.to_f64(),
            bets: Vec::new(),
            bluff: None,
            call: None,
        };
        ScenarioBuilder { draft }
    }
}

impl ScenarioBuilder {
    setters! { draft:
        /// The starting pot, in chips.
        pot: f64,
        /// What each player has behind, in chips.
        stack: f64,
        /// The rounds of betting, from one to four.
        streets: u32,
        /// The polar player's chance of holding A.
        nuts: f64,
        /// Street by street, as fractions of the pot at the time. Any other street is geometric from there on.
        bets: Vec<Option<f64>>,
        /// How often a Q that gets to the last street bets there, in place of the equilibrium's frequency.
        bluff: Option<f64>,
        /// The same for how often K calls there.
        call: Option<f64>,
    }

    /// Refuses all that a link would be refused for, and any value outside the range of its key.
    pub fn build(self) -> Result<Scenario, Invalid<Problem>> {
        let draft = &self.draft;
        Invalid::unless_in_range(&fields::POT, draft.pot)?;
        Invalid::unless_in_range(&fields::STACK, draft.stack)?;
        Invalid::unless_in_range(&fields::STREETS, draft.streets)?;
        Invalid::unless_in_range(&fields::NUTS, draft.nuts)?;
        for size in draft.bets.iter().flatten() {
            Invalid::unless_in_range(&fields::BET, *size)?;
        }
        if let Some(bluff) = draft.bluff {
            Invalid::unless_in_range(&fields::BLUFF, bluff)?;
        }
        if let Some(call) = draft.call {
            Invalid::unless_in_range(&fields::CALL, call)?;
        }
        Ok(self.assemble()?)
    }

    /// For values that are known to be in range.
    pub(super) fn assemble(self) -> Result<Scenario, Problem> {
        let Draft { pot, stack, streets, nuts, bets, bluff, call } = self.draft;
        let game = AkqGame { spr: stack / pot, streets: streets as usize, nuts };
        if bets.len() > game.streets {
            return Err(Problem::TooManyBets { bets: bets.len(), streets: game.streets });
        }
        match game.sizes(&bets) {
            Ok(sizes) => Ok(Scenario { pot, game, sizes, frequencies: [bluff, call] }),
            Err(Overbet { street, most }) => Err(Problem::BetExceedsStack { street: street + 1, most }),
        }
    }
}
