//! A field with its slider. The engine declares the field, and each panel chooses how its slider moves.

use edgewise::Number;
use edgewise::link::Field;
use edgewise_headless::slider::Slider;

#[derive(Clone, Copy, PartialEq)]
pub struct Dial {
    pub field: Field,
    pub slider: Slider,
}

impl Dial {
    /// Stretches of `[first, last, step]`, all counted in units of `1 / per`.
    pub const fn stepped(field: Field, per: i64, stretches: &'static [[i64; 3]]) -> Self {
        Self { field, slider: Slider::Steps { per, stretches } }
    }

    /// From 0 to 100%.
    pub const fn by_percent(field: Field) -> Self {
        Self::stepped(field, 100, &[[0, 100, 1]])
    }

    /// Round multiples of `grain`, on a log scale.
    pub const fn rounded(field: Field, grain: Number, to: Number) -> Self {
        Self { field, slider: Slider::Round { grain, to } }
    }
}

/// A box alone.
impl From<Field> for Dial {
    fn from(field: Field) -> Self {
        Self { field, slider: Slider::None }
    }
}
