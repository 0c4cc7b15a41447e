//! The bets that a table takes: at least its minimum, in whole chips.

use edgewise_core::Number;
use edgewise_core::link::{Field, Link, SHOW};

use super::{MOST_CHIPS, Problem, fields};

/// A table's minimum and its smallest chip, either of which may be left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chips {
    /// The least bet, in money.
    pub min: Option<Number>,
    /// The smallest chip, in money.
    pub size: Option<Number>,
}

impl Chips {
    /// What a link says of them. A bad value counts as none.
    pub fn in_link(link: &Link) -> Self {
        Self { min: amount(link, fields::MIN), size: amount(link, fields::CHIP) }
    }

    /// The chip that the best ramp is made of: the table's, or else one that suits its minimum.
    pub(super) fn grain(self) -> Option<Number> {
        self.size.or_else(|| self.min.map(usual_chip))
    }

    /// The least bet that the table takes, of at least this much.
    pub fn raised(self, bet: Number) -> Number {
        let bet = self.min.map_or(bet, |min| min.max(bet));
        self.size.and_then(|chip| Number::narrow(&((bet.big() / chip.big()).ceil() * chip.big()))).unwrap_or(bet)
    }

    /// Refuses a unit that the table would not take.
    pub(super) fn admit(self, unit: Number, bankroll: Number) -> Result<(), Problem> {
        if let Some(min) = self.min.filter(|min| unit < *min) {
            return Err(Problem::UnitUnderTheMin { unit, min });
        }
        if let Some(chip) = self.size.filter(|chip| !is_made_of(unit, *chip)) {
            return Err(Problem::UnitOffTheChip { unit, chip });
        }
        match self.grain() {
            Some(chip) if bankroll.to_f64() > MOST_CHIPS * chip.to_f64() => Err(Problem::TooManyChips { chip }),
            _ => Ok(()),
        }
    }
}

/// How many whole chips an amount makes, but for the rounding of floats.
pub(super) fn whole_chips(amount: f64, chip: Number) -> f64 {
    (amount / chip.to_f64() * (1.0 + 8.0 * f64::EPSILON)).floor()
}

fn amount(link: &Link, field: Field) -> Option<Number> {
    field.parse(link.get(field.key)?).ok()
}

fn is_made_of(amount: Number, chip: Number) -> bool {
    let cross = |one: Number, other: Number| i128::from(one.numerator()) * i128::from(other.denominator());
    cross(amount, chip) % cross(chip, amount) == 0
}

/// The largest of 1, 5, 10, 50 and their like, of which several make this bet.
fn usual_chip(bet: Number) -> Number {
    const PER: i64 = 1_000_000;
    let mut chips = (0..18).rev().flat_map(|power| [5, 1].map(|digit| Number::new(digit * 10_i64.pow(power), PER)));
    chips.find(|chip| *chip < bet && is_made_of(bet, *chip)).unwrap_or(bet)
}

/// As the best ramp is opened for a table with no minimum and no chip, takes the player's own bet for the minimum, so
/// that the ramp can be placed.
pub fn assume_chips(before: &Link, link: &mut Link) {
    let shows_best = |link: &Link| link.all(SHOW).join(",").split(',').any(|name| name == fields::BEST_SECTION);
    if shows_best(before) || !shows_best(link) || Chips::in_link(link) != Chips::default() {
        return;
    }
    let [unit, bankroll] = [fields::UNIT, fields::BANKROLL].map(|field| amount(link, field).unwrap_or(field.default));
    let chips = Chips { min: Some(unit), size: Some(usual_chip(unit)) };
    if chips.admit(unit, bankroll).is_ok() {
        link.set_all(fields::MIN.key, chips.min);
        link.set_all(fields::CHIP.key, chips.size);
    }
}
