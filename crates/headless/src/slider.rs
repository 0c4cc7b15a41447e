//! Where a slider stops. The page chooses each slider, and no result depends on one.

use edgewise_core::Number;
use edgewise_core::number::round_multiples;

/// The values at which a slider stops. A typed value may lie between or beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slider {
    /// The control has only its box.
    None,
    /// Stretches of `[first, last, step]`, all counted in units of `1 / per`.
    Steps {
        /// How many units make 1.
        per: i64,
        /// In rising order.
        stretches: &'static [[i64; 3]],
    },
    /// Round multiples of `grain`, from one grain up to `to`, evenly spread on a log scale.
    Round {
        /// The least stop.
        grain: Number,
        /// No stop lies beyond it.
        to: Number,
    },
}

impl Slider {
    /// In rising order.
    pub fn stops(self) -> Vec<Number> {
        match self {
            Self::None => Vec::new(),
            Self::Steps { per, stretches } => {
                let mut stops = Vec::new();
                for &[first, last, step] in stretches {
                    for units in (first..=last).step_by(step as usize) {
                        stops.push(Number::new(units, per));
                    }
                }
                stops
            }
            Self::Round { grain, to } => round_multiples(grain, to),
        }
    }
}
