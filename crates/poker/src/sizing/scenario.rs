//! A sizing problem.

use edgewise_core::builder::Invalid;
use edgewise_core::setters;
use thiserror::Error;

use super::fields;
use super::game::Game;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum Problem {
    #[error("the bet on street {street} is more than the stack, which allows {most} of the pot")]
    BetExceedsStack { street: usize, most: f64 },
    #[error("there are {bets} bets for {streets} streets")]
    TooManyBets { bets: usize, streets: usize },
    #[error("the drill's bet is more than its stack of {stack}")]
    GuessExceedsStack { stack: u32 },
}

/// A spot whose bets fit its stack.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub(super) pot: f64,
    pub(super) game: Game,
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
        pot: f64,
        stack: f64,
        streets: u32,
        /// The polar player's chance of holding A.
        nuts: f64,
        /// Street by street, as fractions of the pot at the time. Any other street is geometric from there on.
        bets: Vec<Option<f64>>,
        /// A frequency for the last street, in place of the equilibrium's.
        bluff: Option<f64>,
        call: Option<f64>,
    }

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
        let game = Game { spr: stack / pot, streets: streets as usize, nuts };
        if bets.len() > game.streets {
            return Err(Problem::TooManyBets { bets: bets.len(), streets: game.streets });
        }
        match game.sizes(&bets) {
            Ok(sizes) => Ok(Scenario { pot, game, sizes, frequencies: [bluff, call] }),
            Err((index, most)) => Err(Problem::BetExceedsStack { street: index + 1, most }),
        }
    }
}
