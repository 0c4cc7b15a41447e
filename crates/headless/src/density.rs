//! Many faint lines, as the depth of ink in each pixel.
//!
//! A canvas takes tens of milliseconds to stroke a hundred ragged lines. But each line crosses a column of pixels just
//! once, as an upright stretch, so noting where each stretch starts and ends is enough: one running sum down the column
//! then gives every pixel's depth. All the lines cross one column before the next, four at a time.

use wide::f32x4;

const LANES: usize = 4;
/// Depths and heights are counted in so many parts of a line and of a pixel.
const PARTS: i32 = 256;
/// Above the picture, where a line leaves no ink.
const OUT_OF_SIGHT: f32 = -1e6;

/// Lines that share their points' x coordinates, on their way to a picture.
pub struct Density {
    width: usize,
    height: usize,
    thickness: f32,
    /// In pixels, from left to right.
    xs: Vec<f64>,
    /// At each of those, every line's height.
    heights: Vec<Vec<f32x4>>,
    lines: usize,
}

/// How much deeper the ink is in each pixel of a column than in the one above. Two spare rows take the ends of stretches.
struct Column {
    steps: Vec<i32>,
    bottom: f32x4,
}

// The page is built for size, which would leave loops rolled up, and make a call of every closure and splat.
impl Column {
    fn new(height: usize) -> Self {
        Self { steps: vec![0; height + 2], bottom: f32x4::splat(height as f32) }
    }

    #[inline(always)]
    fn step(&mut self, ys: f32x4, by: i32) {
        let parts = ys.fast_max(f32x4::ZERO).fast_min(self.bottom) * const { f32x4::splat(PARTS as f32) };
        let [first, second, third, fourth] = parts.fast_trunc_int().to_array();
        self.step_at(first, by);
        self.step_at(second, by);
        self.step_at(third, by);
        self.step_at(fourth, by);
    }

    /// A step between two rows is shared between them, which smooths the line's edge.
    #[inline(always)]
    fn step_at(&mut self, parts: i32, by: i32) {
        let row = parts as usize / PARTS as usize;
        let below = parts & (PARTS - 1);
        self.steps[row] += by * (PARTS - below);
        self.steps[row + 1] += by * below;
    }
}

impl Density {
    /// All is in pixels, and `xs` go from left to right.
    pub fn new(width: usize, height: usize, thickness: f64, xs: Vec<f64>) -> Self {
        Self { width, height, thickness: thickness as f32, heights: vec![Vec::new(); xs.len()], xs, lines: 0 }
    }

    /// Takes its height at each of the `xs`, from the top down. Where that is NaN, the line is out of sight.
    pub fn add_line(&mut self, ys: &[f64]) {
        for (heights, y) in self.heights.iter_mut().zip(ys) {
            heights.resize(self.lines / LANES + 1, const { f32x4::splat(OUT_OF_SIGHT) });
            let y = if y.is_nan() { OUT_OF_SIGHT } else { (*y as f32).clamp(OUT_OF_SIGHT, -OUT_OF_SIGHT) };
            heights[self.lines / LANES].as_mut_array()[self.lines % LANES] = y;
        }
        self.lines += 1;
    }

    /// Red, green, blue and opacity for each pixel, row by row. More lines darken a pixel ever more slowly, so a crowd
    /// never hides where it is thickest.
    pub fn into_pixels(self, [red, green, blue]: [u8; 3], ink_a_line: f32) -> Vec<u8> {
        let mut pixels = [[red, green, blue, 0]].repeat(self.width * self.height);
        let mut entering = self.heights.first().cloned().unwrap_or_default();
        let mut column = Column::new(self.height);
        for x in 0..self.width {
            self.cross(x, &mut entering, &mut column);
            let mut depth = 0;
            for row in 0..self.height {
                depth += column.steps[row];
                if depth > 0 {
                    let ink = ink_a_line / PARTS as f32 * depth as f32;
                    pixels[row * self.width + x][3] = (255.0 * ink / (1.0 + ink)) as u8;
                }
            }
            column.steps.fill(0);
        }
        pixels.into_flattened()
    }

    /// Takes every line across one column, from the heights at which they enter it to those at which they leave.
    fn cross(&self, x: usize, entering: &mut [f32x4], column: &mut Column) {
        let Some(last) = self.xs.len().checked_sub(1) else { return };
        let edge = (x + 1) as f64;
        let [first, next] = [x as f64, edge].map(|edge| self.xs.partition_point(|x| *x <= edge).max(1));
        let within = &self.heights[if x == 0 { 0 } else { first }..next];
        let [before, after] = [next - 1, next.min(last)];
        let span = self.xs[after] - self.xs[before];
        let along = f32x4::splat(if span > 0.0 { ((edge - self.xs[before]) / span) as f32 } else { 0.0 });
        let margin = f32x4::splat(self.thickness / 2.0);
        let [before, after] = [&self.heights[before][..], &self.heights[after][..]];
        for lines in 0..entering.len() {
            let (from, to) = (before[lines], after[lines]);
            let leaving = from + (to - from) * along;
            let mut top = entering[lines].fast_min(leaving);
            let mut bottom = entering[lines].fast_max(leaving);
            for heights in within {
                top = top.fast_min(heights[lines]);
                bottom = bottom.fast_max(heights[lines]);
            }
            column.step(top - margin, 1);
            column.step(bottom + margin, -1);
            entering[lines] = leaving;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row, with `#` for a pixel that has ink.
    fn drawn(xs: &[f64], ys: &[f64]) -> Vec<String> {
        let mut density = Density::new(4, 4, 1.0, xs.to_vec());
        density.add_line(ys);
        let pixels = density.into_pixels([0; 3], 0.3);
        let row = |row: &[u8]| row.chunks(4).map(|pixel| if pixel[3] > 0 { '#' } else { '.' }).collect();
        pixels.chunks(16).map(row).collect()
    }

    #[test]
    fn a_level_line_inks_one_row() {
        assert_eq!(drawn(&[0.0, 4.0], &[1.5, 1.5]), ["....", "####", "....", "...."]);
    }

    #[test]
    fn lines_that_share_a_row_deepen_it() {
        let mut density = Density::new(1, 2, 1.0, vec![0.0, 1.0]);
        for y in [0.5, 1.5, 1.5, 1.5, 1.5] {
            density.add_line(&[y, y]);
        }
        // Depths of 1 and 4 cover 1/2 and 4/5.
        assert_eq!(density.into_pixels([1, 2, 3], 1.0), [1, 2, 3, 127, 1, 2, 3, 204]);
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
