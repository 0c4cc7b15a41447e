//! The formulas, sampled for charts. Each curve is a list of `[x, y]`.

use serde::Serialize;

use super::akq::{self, AkqGame};
use crate::betting::formulas::leverage;

const STEPS: u32 = 80;
/// The SPRs that every chart covers. One beyond them widens the charts.
const USUAL_SPRS: [f64; 2] = [0.1, 100.0];
/// Where the shortcut is worth a look.
const SHORTCUT_SPRS: [f64; 2] = [0.5, 20.0];

type Curve = Vec<[f64; 2]>;

/// The charts' lines, of 81 points each. Sizes are fractions of the pot, and values are shares of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Curves {
    /// The value of each first size, with geometric ones after it.
    pub value_by_size: Curve,
    /// The best value at each SPR, for one street, two, three and four.
    pub value_by_spr: [Curve; 4],
    /// How much too large the shortcut is at each SPR, as a share of the exact bet.
    pub shortcut_error: Curve,
    /// At each SPR, the share of nuts above which the Qs run out.
    pub saturation: Curve,
}

impl Curves {
    pub(super) fn new(game: &AkqGame, own_size: f64) -> Self {
        let steps = || (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
        let over_sprs = |[low, high]: [f64; 2], y: &dyn Fn(f64) -> f64| -> Curve {
            let (low, high) = (low.min(game.spr), high.max(game.spr));
            steps().map(|along| low * libm::pow(high / low, along)).map(|spr| [spr, y(spr)]).collect()
        };
        // With deep stacks, all that matters is at the small end.
        let last_good = game.equally_good().map_or(0.0, |[_, high]| 1.25 * high);
        let widest = (5.0 * game.best_size()).max(own_size).max(last_good).min(game.spr);
        Self {
            value_by_size: steps().map(|along| [along * widest, game.value_after(along * widest)]).collect(),
            value_by_spr: [1, 2, 3, 4]
                .map(|streets| over_sprs(USUAL_SPRS, &|spr| AkqGame { spr, streets, ..*game }.best_value())),
            shortcut_error: over_sprs(SHORTCUT_SPRS, &|spr| akq::shortcut(spr) / akq::geometric(spr, 2) - 1.0),
            saturation: over_sprs(USUAL_SPRS, &|spr| {
                libm::pow(leverage(akq::geometric(spr, game.streets)), -(game.streets as f64))
            }),
        }
    }
}
