//! Bisection.

/// Two points between which a condition stops holding. Either may be the larger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bracket {
    /// A point at which the condition holds.
    pub inside: f64,
    /// A point at which it does not.
    pub outside: f64,
}

impl Bracket {
    /// The point halfway between the two.
    pub fn middle(self) -> f64 {
        self.inside.midpoint(self.outside)
    }

    /// Halves the bracket so many times. A fixed count gives the same digits on every machine.
    #[must_use]
    pub fn bisect(mut self, halvings: u32, mut holds: impl FnMut(f64) -> bool) -> Self {
        for _ in 0..halvings {
            let middle = self.middle();
            if holds(middle) {
                self.inside = middle;
            } else {
                self.outside = middle;
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::SQRT_2;

    use super::*;

    #[test]
    fn it_closes_in_on_a_root_from_either_side() {
        let rising = Bracket { inside: 0.0, outside: 2.0 }.bisect(40, |x| x * x < 2.0);
        let falling = Bracket { inside: 2.0, outside: 0.0 }.bisect(40, |x| x * x > 2.0);
        assert!(rising.inside < SQRT_2 && SQRT_2 < rising.outside);
        assert_eq!(rising.outside - rising.inside, 2f64.powi(-39));
        assert_eq!((falling.inside, falling.outside), (rising.outside, rising.inside));
    }
}
