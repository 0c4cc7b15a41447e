//! The plan and its equilibrium, as plain data. The JSON export is this, field for field.

use serde::Serialize;

use super::akq::{self, AkqGame, ROUNDING};
use super::{Curves, Leaks, Scenario};

/// A scenario's bets, the equilibrium for them, and what they are worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// In chips, at the start.
    pub pot: f64,
    /// The chips that each player has behind at the start.
    pub stack: f64,
    /// The stack over the pot.
    pub spr: f64,
    /// The polar player's chance of holding A.
    pub nuts: f64,
    /// The best size, as a fraction of the pot.
    pub geometric: f64,
    /// The table shortcut's first bet in chips, for two streets only.
    pub shortcut: Option<f64>,
    /// The polar player's share of the starting pot with these bets.
    pub value: f64,
    /// The same with geometric bets, which no others beat.
    pub best_value: f64,
    /// Whether these bets want more bluffs than there are Qs.
    pub saturated: bool,
    /// The range of first sizes that win the whole pot, with geometric ones after them.
    pub equally_good: Option<[f64; 2]>,
    /// The SPR from which geometric bets run out of Qs, if there is one.
    pub saturation_spr: Option<f64>,
    /// In order of play, and never empty.
    pub streets: Vec<Street>,
    /// The shortcut on this pot and stack, were there two streets.
    pub two_streets: Shortcut,
    /// `None` if nothing is bet, or the polar player has only one card.
    pub leaks: Option<Leaks>,
    /// The lines of the charts.
    pub curves: Curves,
}

/// One street's bet and its equilibrium, once every earlier bet has been called.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Street {
    /// In chips, before the bet.
    pub pot: f64,
    /// The chips that each player has behind, before the bet.
    pub stack: f64,
    /// In chips, and 0 for a check.
    pub bet: f64,
    /// The bet as a fraction of that pot.
    pub size: f64,
    /// How often K calls.
    pub call: f64,
    /// The share of all Qs that bet.
    pub bluff: f64,
    /// The minimum defence frequency. K calls this often unless bluffs are too few.
    pub mdf: f64,
    /// The equity at which a call breaks even: size / (1 + 2 size).
    pub required_equity: f64,
    /// The share of the whole polar range that bets.
    pub betting: f64,
    /// The bluffs for each value bet, counting every Q as a bluff.
    pub bluffs_a_value_bet: f64,
}

impl Street {
    /// Whether the bet is the whole stack, but for rounding.
    pub fn is_all_in(&self) -> bool {
        self.bet >= self.stack * (1.0 - ROUNDING)
    }
}

/// A first bet of two that can be worked out at the table, beside the exact one. Amounts are chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shortcut {
    /// The geometric bet.
    pub exact: f64,
    /// (stack + 2 pot) / 6, or the stack if that is less.
    pub bet: f64,
    /// What it gives up against the exact bet.
    pub value_lost: f64,
}

impl Shortcut {
    pub(super) fn new(pot: f64, game: AkqGame) -> Self {
        let (game, size) = (AkqGame { streets: 2, ..game }, akq::shortcut(game.spr));
        Self {
            exact: pot * game.best_size(),
            bet: pot * size,
            value_lost: pot * (game.best_value() - game.value_after(size)).max(0.0),
        }
    }
}

impl Report {
    /// Works it all out at once, with no plan to run.
    pub fn new(scenario: &Scenario) -> Self {
        let Scenario { pot, game, sizes, .. } = scenario;
        let (streets, two_streets) = (streets(scenario), Shortcut::new(*pot, *game));
        let wanted = game.wanted_share(sizes);
        Self {
            pot: *pot,
            stack: pot * game.spr,
            spr: game.spr,
            nuts: game.nuts,
            geometric: game.best_size(),
            shortcut: (game.streets == 2).then_some(two_streets.bet),
            value: wanted.min(1.0),
            best_value: game.best_value(),
            saturated: wanted > 1.0 + ROUNDING,
            equally_good: game.equally_good(),
            saturation_spr: game.saturation_spr(),
            leaks: Leaks::new(scenario, &streets),
            streets,
            two_streets,
            curves: Curves::new(game, sizes[0]),
        }
    }

    /// What these bets give up against the best, in chips.
    pub fn value_lost(&self) -> f64 {
        Some(self.best_value - self.value).filter(|share| *share > ROUNDING).map_or(0.0, |share| self.pot * share)
    }
}

fn streets(Scenario { pot, game, sizes, .. }: &Scenario) -> Vec<Street> {
    let (mut pot, mut stack) = (*pot, pot * game.spr);
    let mut street = |(index, &size): (usize, &f64)| {
        let wanted = game.wanted_share(&sizes[index..]);
        let (betting, mdf) = (wanted.min(1.0), 1.0 / (1.0 + size));
        let share_of = |whole: f64| if whole > 0.0 { (betting - game.nuts) / whole } else { 0.0 };
        let street = Street {
            pot,
            stack,
            bet: (pot * size).min(stack),
            size,
            call: if wanted > 1.0 + ROUNDING && size > 0.0 { 0.0 } else { mdf },
            bluff: share_of(1.0 - game.nuts),
            mdf,
            required_equity: size / (1.0 + 2.0 * size),
            betting,
            bluffs_a_value_bet: share_of(game.nuts),
        };
        pot += 2.0 * street.bet;
        stack -= street.bet;
        street
    };
    sizes.iter().enumerate().map(&mut street).collect()
}
