//! One step of Newton's method that keeps above given floors.

use super::integral::dot;

/// Bets that copy each other, or the cash, make the curvature singular. This share of its diagonal is added to it.
const RIDGE: f64 = 1e-11;

/// A concave quadratic about `start`.
pub struct Quadratic {
    pub start: Vec<f64>,
    pub slopes: Vec<f64>,
    /// The second derivatives, negated.
    pub curvature: Vec<Vec<f64>>,
}

impl Quadratic {
    /// Heads for the peak. A coordinate that meets its floor stays there, and the rest go on.
    pub fn climb(&self, floors: &[f64]) -> Vec<f64> {
        let mut point = self.start.clone();
        let mut free: Vec<_> = (0..point.len()).collect();
        loop {
            let step = self.step_from(&point, &free);
            let room = |(&index, &step): (&usize, &f64)| {
                if step < 0.0 { (floors[index] - point[index]) / step } else { f64::INFINITY }
            };
            let rooms: Vec<_> = free.iter().zip(&step).map(room).collect();
            let reach = rooms.iter().copied().fold(1.0, f64::min);

            let mut still_free = Vec::new();
            for (place, &index) in free.iter().enumerate() {
                if rooms[place] <= reach {
                    point[index] = floors[index];
                } else {
                    point[index] = (point[index] + reach * step[place]).max(floors[index]);
                    still_free.push(index);
                }
            }
            if still_free.len() == free.len() {
                return point;
            }
            free = still_free;
        }
    }

    /// The way to the peak in the free coordinates, by Cholesky's method.
    fn step_from(&self, point: &[f64], free: &[usize]) -> Vec<f64> {
        let moved: Vec<_> = point.iter().zip(&self.start).map(|(now, start)| now - start).collect();
        let factor = self.factor(free);
        let mut step = Vec::new();
        for (row, &index) in factor.iter().zip(free) {
            let slope = self.slopes[index] - dot(&self.curvature[index], &moved);
            step.push((slope - dot(&step, row)) / row[step.len()]);
        }
        for (place, row) in factor.iter().enumerate().rev() {
            step[place] /= row[place];
            let solved = step[place];
            for (earlier, entry) in step[..place].iter_mut().zip(row) {
                *earlier -= solved * entry;
            }
        }
        step
    }

    /// The rows of the lower triangle.
    fn factor(&self, free: &[usize]) -> Vec<Vec<f64>> {
        let mut factor: Vec<Vec<f64>> = Vec::new();
        for &index in free {
            let entries = &self.curvature[index];
            let mut row = Vec::with_capacity(factor.len() + 1);
            for (above, &other) in factor.iter().zip(free) {
                row.push((entries[other] - dot(&row, above)) / above[row.len()]);
            }
            let pivot = (entries[index] - dot(&row, &row)).max(0.0) + RIDGE * entries[index];
            row.push(pivot.sqrt());
            factor.push(row);
        }
        factor
    }
}
