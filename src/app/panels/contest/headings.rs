//! The figures over the pictures, rounded as a person says them.

use edgewise::contest::{Lead, Score, Summary};
use edgewise::stats::{Estimate, Share};
use edgewise_headless::figure::{Chance, Figure, Money};

use super::{Board, Contestant, Wealth};
use crate::charts::players::{Heading, Headings};
use crate::text::{Shown, players as text};

/// A chance of ruin or loss from here up is set in the warning colour.
pub const NOTABLE_LOSS: f64 = 0.01;
/// From here up, an amount would crowd a heading.
const LONG_AMOUNT: f64 = 1e10;

/// What trials saw, to two digits. What they never saw is only said to be rare, as far as their number shows that.
pub fn rounded_chance(seen: Share) -> Chance {
    /// A rough chance under this is given as this bound.
    const RAREST: f64 = 0.001;
    let is_all_or_none = seen.hits == 0 || seen.hits == seen.trials;
    if Chance::are_too_few(seen) || (is_all_or_none && seen.error() > RAREST) {
        Chance::seen_or_tallied(seen)
    } else {
        Chance::rough(seen.value())
    }
}

impl Wealth {
    /// The median to three digits: fewer if they are not known, and more if a small gain would be rounded away.
    pub fn typical(summary: &Summary, exact: Option<f64>, start: f64) -> Self {
        if let Self::OffTheScale = Self::new(summary, summary.median_estimate(), exact) {
            return Self::OffTheScale;
        }
        let Estimate { value, error } =
            exact.map_or(summary.median_estimate(), |value| Estimate { value, error: None });
        if value >= LONG_AMOUNT {
            return Self::Known(Money::of(Figure::brief(value, 3)));
        }
        let digits_down_to = |size: f64| (value.log10().floor() - size.log10().floor() + 1.0).clamp(1.0, 8.0) as i32;
        let wanted = if value > 0.0 && value != start { (digits_down_to((value - start).abs()) + 1).max(3) } else { 8 };
        let known = error.filter(|error| value > 0.0 && *error > 0.0).map_or(wanted, digits_down_to);
        Self::Known(Money::rounded(value, wanted.min(known.max(2))))
    }
}

impl Board {
    /// Each contestant's typical end and its ruin, for a panel that has no headings of its own.
    pub(super) fn headings(&self) -> Headings {
        Headings { all: self.contestants.iter().map(|entry| self.heading(entry)).collect(), foremost: self.foremost() }
    }

    /// Where there is ruin, the first and the riskiest. Elsewhere, the one that ends highest and the steadiest.
    fn foremost(&self) -> Vec<usize> {
        let highest_in = |measure: fn(&Contestant) -> f64| {
            let scores: Vec<_> = self.contestants.iter().map(|entry| Score::exact(measure(entry))).collect();
            Lead::highest(&scores).map_or(0, |lead| lead.best)
        };
        if self.has_ruin {
            vec![0, highest_in(|entry| entry.ruin)]
        } else {
            vec![highest_in(|entry| entry.median), highest_in(|entry| -entry.summary.worst_fall)]
        }
    }

    fn heading(&self, Contestant { summary, ruin, .. }: &Contestant) -> Heading {
        let ruined = Share { hits: (ruin * f64::from(self.trials)).round() as u32, trials: self.trials };
        let risk = self.has_ruin.then(|| text::GO_BROKE.fill(&[&rounded_chance(ruined).in_digits()]));
        Heading {
            figure: Wealth::typical(summary, None, self.start).in_digits(),
            meaning: text::TYPICAL.into(),
            risk: risk.unwrap_or_default(),
            is_warning: *ruin >= NOTABLE_LOSS,
        }
    }
}
