//! Continuous random draws. rand_distr's take their logarithms from the platform, and a link's digits must not.

use rand::Rng;

/// Strictly between 0 and 1.
#[inline(always)]
pub fn uniform(draw: u32) -> f64 {
    (f64::from(draw) + 0.5) / (1u64 << 32) as f64
}

/// Two independent standard normals, by Marsaglia's polar method.
pub fn normals(generator: &mut impl Rng) -> [f64; 2] {
    loop {
        let [x, y] = [(); 2].map(|()| 2.0 * uniform(generator.next_u32()) - 1.0);
        let square = x * x + y * y;
        if square < 1.0 {
            let scale = (-2.0 * libm::log(square) / square).sqrt();
            return [x * scale, y * scale];
        }
    }
}

/// By Marsaglia and Tsang's method, for a shape of 1 or more.
fn gamma(generator: &mut impl Rng, shape: f64) -> f64 {
    let centre = shape - 1.0 / 3.0;
    loop {
        let [normal, _] = normals(generator);
        let root = 1.0 + normal / (9.0 * centre).sqrt();
        let cube = root * root * root;
        if cube > 0.0
            && libm::log(uniform(generator.next_u32()))
                < 0.5 * normal * normal + centre * (1.0 - cube + libm::log(cube))
        {
            return centre * cube;
        }
    }
}

/// A draw from the beta distribution, for shapes of 1 or more.
pub fn beta(generator: &mut impl Rng, shapes: [f64; 2]) -> f64 {
    let [one, other] = shapes.map(|shape| gamma(generator, shape));
    one / (one + other)
}

/// Weights that sum to 1, for shapes of 1 or more.
pub fn dirichlet(generator: &mut impl Rng, shapes: &[f64]) -> Vec<f64> {
    let mut weights = Vec::with_capacity(shapes.len());
    for &shape in shapes {
        // A shape of 1 is common, and far cheaper as the exponential that it is.
        weights.push(if shape == 1.0 { -libm::log(uniform(generator.next_u32())) } else { gamma(generator, shape) });
    }
    let total: f64 = weights.iter().sum();
    for weight in &mut weights {
        *weight /= total;
    }
    weights
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro128PlusPlus;

    use super::*;

    #[test]
    fn dirichlet_weights_have_its_first_and_second_moments() {
        const SHAPES: [f64; 4] = [1.0, 2.0, 7.0, 30.0];
        const TOTAL: f64 = 40.0;
        const DRAWS: u32 = 40_000;
        let mut generator = Xoshiro128PlusPlus::seed_from_u64(1);
        let sample: Vec<_> = (0..DRAWS).map(|_| dirichlet(&mut generator, &SHAPES)).collect();
        let check = |figure: &dyn Fn(&Vec<f64>) -> f64, expected: f64| {
            let mean = sample.iter().map(figure).sum::<f64>() / f64::from(DRAWS);
            let scatter: f64 = sample.iter().map(|weights| (figure(weights) - mean).powi(2)).sum();
            assert!((mean - expected).abs() < 4.5 * scatter.sqrt() / f64::from(DRAWS), "{mean} for {expected}");
        };
        for (one, shape) in SHAPES.into_iter().enumerate() {
            check(&|weights| weights[one], shape / TOTAL);
            for (other, others_shape) in SHAPES.into_iter().enumerate() {
                let product = shape * (others_shape + f64::from(one == other)) / (TOTAL * (TOTAL + 1.0));
                check(&|weights| weights[one] * weights[other], product);
            }
        }
    }
}
