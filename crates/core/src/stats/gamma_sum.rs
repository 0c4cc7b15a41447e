//! The sign of a sum of independent gamma variables, each with a scale that may be negative.
//!
//! With M the sum's moment generating function, its chance of being positive is the integral of M(s) / (2πi s) up any
//! vertical line to the right of 0 and short of M's poles. On the line through the saddle point the integrand is a bell
//! with hardly any cancellation, so even a far tail keeps its digits.

use std::f64::consts::PI;

use super::Bracket;

/// The integral is taken at heights of sinh(k × `STEP`) widths of the bell, for k up to `POINTS`.
const STEP: f64 = 0.02;
const POINTS: u32 = 310;
/// Around this many widths, the integrand is faded out before it can swing faster than the points follow.
const FADE: f64 = 100.0;
const NEGLIGIBLE: f64 = 1e-12;
const HALVINGS: u32 = 100;

/// One variable of the sum, whose mean is `shape` × `scale`.
#[derive(Clone, Copy, Debug)]
pub struct GammaTerm {
    /// 1 or more.
    pub shape: f64,
    /// Negative for a loss.
    pub scale: f64,
}

/// The chance that the sum is at most 0, to within 0.01% of the smaller of its two tails.
pub fn chance_of_no_gain(terms: &[GammaTerm]) -> f64 {
    if terms.iter().all(|term| term.scale <= 0.0) {
        return 1.0;
    }
    if terms.iter().all(|term| term.scale >= 0.0) {
        return 0.0;
    }
    // Neither tail is empty, however thin.
    if terms.iter().map(|term| term.shape * term.scale).sum::<f64>() <= 0.0 {
        return 1.0 - upper_tail(terms).max(f64::EPSILON);
    }
    let mirrored: Vec<_> = terms.iter().map(|term| GammaTerm { scale: -term.scale, ..*term }).collect();
    upper_tail(&mirrored).max(f64::MIN_POSITIVE)
}

fn upper_tail(terms: &[GammaTerm]) -> f64 {
    let saddle = saddle(terms);
    let log_height: f64 = terms.iter().map(|term| -term.shape * libm::log1p(-saddle * term.scale)).sum();
    // Relative to the saddle, the integrand at a height t is the product of (1 − it × scale)^−shape over these.
    let mut factors: Vec<_> = terms.iter().map(|term| term.tilted(saddle)).collect();
    factors.push(GammaTerm { shape: 1.0, scale: -1.0 / saddle });
    let width = 1.0 / factors.iter().map(|factor| factor.shape * factor.scale * factor.scale).sum::<f64>().sqrt();

    let mut area = 0.5;
    for point in 1..=POINTS {
        let widths = libm::sinh(f64::from(point) * STEP);
        let mut log_size = -libm::pow(widths / FADE, 4.0);
        let mut phase = 0.0;
        for factor in &factors {
            let slope = widths * width * factor.scale;
            log_size -= 0.5 * factor.shape * libm::log1p(slope * slope);
            phase += factor.shape * libm::atan(slope);
        }
        let size = libm::exp(log_size) * (1.0 + widths * widths).sqrt();
        area += size * libm::cos(phase);
        if size < NEGLIGIBLE {
            break;
        }
    }
    libm::exp(log_height) * area * STEP * width / (PI * saddle)
}

/// Where M(s) / s is least, between 0 and the first pole.
fn saddle(terms: &[GammaTerm]) -> f64 {
    let pole = 1.0 / terms.iter().map(|term| term.scale).fold(0.0, f64::max);
    let is_rising = |point: f64| {
        let slope: f64 = terms.iter().map(|term| term.shape * term.tilted(point).scale).sum();
        slope > 1.0 / point
    };
    // A saddle this near the pole belongs to a tail far below the floats.
    Bracket { inside: pole * (1.0 - NEGLIGIBLE), outside: 0.0 }.bisect(HALVINGS, is_rising).inside
}

impl GammaTerm {
    /// The same variable, with each of its values weighted by exp(`rate` × value).
    fn tilted(self, rate: f64) -> Self {
        Self { scale: self.scale / (1.0 - rate * self.scale), ..self }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// A whole shape is so many exponential waits. The gains' waits run one after another, and so do the losses', and
    /// since a wait has no memory, which of the two present ones ends first is a plain toss.
    fn gains_end_first(gains: &[(usize, f64)], losses: &[(usize, f64)]) -> f64 {
        let waits = |side: &[(usize, f64)]| side.iter().flat_map(|&(count, mean)| vec![mean; count]).collect();
        let losses: Vec<f64> = waits(losses);
        let mut chances = vec![0.0; losses.len()];
        chances[0] = 1.0;
        for gain in waits(gains) {
            let mut passed_on = 0.0;
            for (chance, loss) in chances.iter_mut().zip(&losses) {
                let here = *chance + passed_on;
                *chance = here * loss / (gain + loss);
                passed_on = here * gain / (gain + loss);
            }
        }
        chances.iter().sum()
    }

    fn check(gains: &[(usize, f64)], losses: &[(usize, f64)]) {
        let mut terms = vec![GammaTerm { shape: 3.0, scale: 0.0 }];
        for (side, sign) in [(gains, 1.0), (losses, -1.0)] {
            terms.extend(side.iter().map(|&(count, mean)| GammaTerm { shape: count as f64, scale: sign * mean }));
        }
        let found = chance_of_no_gain(&terms);
        let exact = gains_end_first(gains, losses);
        let rounding = if exact > 0.5 { 1e-11 } else { 1e-290 };
        let allowed = 1e-4 * exact.min(1.0 - exact).abs() + rounding;
        assert!((found - exact).abs() <= allowed, "{gains:?} {losses:?}: {found} for {exact}");
    }

    #[test]
    fn one_result_that_outweighs_all_the_rest_is_no_harder() {
        for size in [1e-3, 0.3, 1.0, 3.0, 30.0, 1e3, 1e9] {
            check(&[(1, size)], &[(1, 1.0)]);
            check(&[(1, size)], &[(100_000, 1e-5)]);
            check(&[(100_000, 1e-5)], &[(1, size)]);
            check(&[(1, 0.5), (20_000, 1e-4)], &[(2, size)]);
        }
    }

    fn any_side() -> impl Strategy<Value = Vec<(usize, f64)>> {
        let size = (-4.0..4.0).prop_map(libm::exp);
        prop::collection::vec((prop_oneof![1..4usize, 1..200usize], size), 1..6)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(500))]

        #[test]
        fn the_integral_agrees_with_a_race_of_exponential_waits(gains in any_side(), losses in any_side()) {
            check(&gains, &losses);
        }
    }
}
