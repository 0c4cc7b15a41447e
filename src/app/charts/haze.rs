//! Many faint lines, as the depth of ink in each pixel. It has no browser type in it, so it is tested natively.
//!
//! A canvas takes tens of milliseconds to stroke a hundred ragged lines. But each line crosses a column of pixels just
//! once, as an upright stretch, so noting where each stretch starts and ends is enough: one running sum down the column
//! then gives every pixel's depth.

pub struct Haze {
    width: usize,
    height: usize,
    thickness: f64,
    /// Row by row: how much deeper the ink is than in the pixel above. Two spare rows take the ends of stretches.
    steps: Vec<f32>,
}

impl Haze {
    pub fn new(width: usize, height: usize, thickness: f64) -> Self {
        Self { width, height, thickness, steps: vec![0.0; width * (height + 2)] }
    }

    /// The points are in pixels, from left to right.
    pub fn add_line(&mut self, xs: &[f64], ys: &[f64]) {
        let Some(&first) = ys.first() else { return };
        let mut entering = first;
        let mut next = 1;
        for column in 0..self.width {
            let edge = (column + 1) as f64;
            let mut top = entering;
            let mut bottom = entering;
            while next < xs.len() && xs[next] <= edge {
                top = lesser(top, ys[next]);
                bottom = greater(bottom, ys[next]);
                next += 1;
            }
            let leaving = match xs.get(next) {
                Some(x) => ys[next - 1] + (ys[next] - ys[next - 1]) * (edge - xs[next - 1]) / (x - xs[next - 1]),
                None => ys[next - 1],
            };
            self.step(column, lesser(top, leaving) - self.thickness / 2.0, 1.0);
            self.step(column, greater(bottom, leaving) + self.thickness / 2.0, -1.0);
            entering = leaving;
        }
    }

    /// A step between two rows is shared between them, which smooths the line's edge.
    #[inline(always)]
    fn step(&mut self, column: usize, y: f64, by: f32) {
        let y = lesser(greater(y, 0.0), self.height as f64);
        let row = y as usize;
        let below = (y - row as f64) as f32;
        self.steps[row * self.width + column] += by * (1.0 - below);
        self.steps[(row + 1) * self.width + column] += by * below;
    }

    /// Red, green, blue and opacity for each pixel, row by row. More lines darken a pixel ever more slowly, so a crowd
    /// never hides where it is thickest.
    pub fn into_pixels(self, [red, green, blue]: [u8; 3], ink_a_line: f32) -> Vec<u8> {
        let mut depths = vec![0.0; self.width];
        let mut pixels = vec![[red, green, blue, 0]; self.width * self.height];
        for row in 0..self.height {
            let first = row * self.width;
            for (column, depth) in depths.iter_mut().enumerate() {
                *depth += self.steps[first + column];
                let ink = ink_a_line * *depth;
                pixels[first + column][3] = (255.0 * ink / (1.0 + ink)) as u8;
            }
        }
        pixels.into_flattened()
    }
}

// `f64::min` and `f64::max` care about NaN, which costs a function call in wasm.
#[inline(always)]
fn lesser(one: f64, other: f64) -> f64 {
    if other < one { other } else { one }
}

#[inline(always)]
fn greater(one: f64, other: f64) -> f64 {
    if other > one { other } else { one }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row, with `#` for a pixel that has ink.
    fn drawn(xs: &[f64], ys: &[f64]) -> Vec<String> {
        let mut haze = Haze::new(4, 4, 1.0);
        haze.add_line(xs, ys);
        let pixels = haze.into_pixels([0; 3], 0.3);
        let row = |row: &[u8]| row.chunks(4).map(|pixel| if pixel[3] > 0 { '#' } else { '.' }).collect();
        pixels.chunks(16).map(row).collect()
    }

    #[test]
    fn a_level_line_inks_one_row() {
        assert_eq!(drawn(&[0.0, 4.0], &[1.5, 1.5]), ["....", "####", "....", "...."]);
    }

    #[test]
    fn a_dip_within_one_column_is_not_lost() {
        assert_eq!(drawn(&[0.0, 2.2, 2.5, 2.8, 4.0], &[0.5, 0.5, 3.5, 0.5, 0.5]), ["####", "..#.", "..#.", "..#."]);
    }

    #[test]
    fn a_line_that_leaves_the_picture_leaves_no_ink_on_its_edge() {
        assert_eq!(drawn(&[0.0, 1.0, 2.0, 4.0], &[1.5, 1.5, -1e9, -1e9]), [".#..", "##..", "....", "...."]);
    }
}
