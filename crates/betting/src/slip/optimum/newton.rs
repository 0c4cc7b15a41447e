//! One step of Newton's method that keeps above given floors.

use super::curvature::Curvature;
use crate::slip::vectors::{difference, dot};

/// A concave quadratic about `start`.
pub(super) struct Quadratic {
    pub start: Vec<f64>,
    pub slopes: Vec<f64>,
    pub curvature: Curvature,
    pub floors: Vec<f64>,
}

impl Quadratic {
    /// Heads for the peak. A coordinate that meets its floor stays there, and the rest go on.
    pub fn climb(&self) -> Vec<f64> {
        let mut point = self.start.clone();
        let mut is_free = vec![true; point.len()];
        loop {
            let slopes = self.slopes_at(&point);
            let step = self.curvature.solve(&slopes, &is_free);
            let room = |index: usize| match step[index] {
                ..0.0 => (self.floors[index] - point[index]) / step[index],
                _ => f64::INFINITY,
            };
            let rooms: Vec<_> = (0..point.len()).map(room).collect();
            let least_room = rooms.iter().copied().fold(f64::INFINITY, f64::min);
            let along = |reach: f64| -> Vec<f64> {
                let place = |index: usize| match rooms[index] <= reach {
                    true => self.floors[index],
                    false => (point[index] + reach * step[index]).max(self.floors[index]),
                };
                (0..point.len()).map(place).collect()
            };
            if least_room > 1.0 {
                return along(1.0);
            }
            // Going past the first floor lets many coordinates land at once, where that climbs no less.
            let to_beat = self.rise(&point, &slopes, &along(least_room));
            let mut further = [1.0, 0.5, 0.25, 0.125, 0.0625].into_iter().filter(|reach| *reach > least_room);
            let reach =
                further.find(|reach| self.rise(&point, &slopes, &along(*reach)) > to_beat).unwrap_or(least_room);
            point = along(reach);
            for (is_free, room) in is_free.iter_mut().zip(rooms) {
                *is_free &= room > reach;
            }
        }
    }

    fn slopes_at(&self, point: &[f64]) -> Vec<f64> {
        difference(&self.slopes, &self.curvature.times(&difference(point, &self.start)))
    }

    /// From a point that has these slopes.
    fn rise(&self, from: &[f64], slopes: &[f64], to: &[f64]) -> f64 {
        let moved = difference(to, from);
        dot(slopes, &moved) - dot(&moved, &self.curvature.times(&moved)) / 2.0
    }
}
