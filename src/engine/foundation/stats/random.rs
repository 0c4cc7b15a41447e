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

pub fn beta(generator: &mut impl Rng, shapes: [f64; 2]) -> f64 {
    let [one, other] = shapes.map(|shape| gamma(generator, shape));
    one / (one + other)
}
