//! Numbers that cross from one street to the next, where the hands are fewer and in another order.
//!
//! A vector here is one hand's numbers at four exits, so putting a hand in its new place moves four at once.

use wide::f32x4;

use super::rows::{QUAD, Rows};

/// A number for each hand at each exit of a street.
#[derive(Default)]
pub(crate) struct Exits {
    /// For each four exits, a vector for each hand.
    vectors: Vec<f32x4>,
    hands: usize,
}

impl Exits {
    /// All zero, for the hands of `rows`.
    pub fn clear(&mut self, exits: usize, rows: &Rows) {
        self.hands = rows.numbers(0).len();
        self.vectors.clear();
        self.vectors.resize(exits.div_ceil(QUAD) * self.hands, f32x4::ZERO);
    }

    /// Copies one of `rows` for each exit.
    pub fn take(&mut self, rows: &Rows, exits: impl ExactSizeIterator<Item = usize>) {
        self.clear(exits.len(), rows);
        for (exit, row) in exits.enumerate() {
            for (vector, number) in self.vectors[exit / QUAD * self.hands..].iter_mut().zip(rows.numbers(row)) {
                vector.as_mut_array()[exit % QUAD] = *number;
            }
        }
    }

    /// Copies each exit to one of `rows`.
    pub fn give(&self, rows: &mut Rows, exits: &[usize]) {
        for (exit, row) in exits.iter().enumerate() {
            for (vector, number) in self.vectors[exit / QUAD * self.hands..].iter().zip(rows.numbers_mut(*row)) {
                *number = vector.as_array()[exit % QUAD];
            }
        }
    }

    /// Fills the next street's first rows, which are its roots. `origins` has each of its hands' places here.
    #[inline(never)]
    pub fn hand_down(&self, origins: &[[u16; QUAD]], next: &mut Rows) {
        for (quad, hands) in self.vectors.chunks_exact(self.hands).enumerate() {
            let roots = next.quad_mut(quad).map(|row| &mut row[..origins.len()]);
            for (place, origins) in origins.iter().enumerate() {
                let by_hand = std::array::from_fn(|lane| hands[usize::from(origins[lane])]);
                let by_root = f32x4::transpose(by_hand);
                for lane in 0..QUAD {
                    roots[lane][place] = by_root[lane];
                }
            }
        }
    }

    /// Adds the next street's first rows, so many times.
    #[inline(never)]
    pub fn add_up(&mut self, origins: &[[u16; QUAD]], next: &mut Rows, copies: f32) {
        let copies = f32x4::splat(copies);
        for (quad, hands) in self.vectors.chunks_exact_mut(self.hands).enumerate() {
            let roots = next.quad_mut(quad).map(|row| &row[..origins.len()]);
            for (place, origins) in origins.iter().enumerate() {
                let by_hand = f32x4::transpose(std::array::from_fn(|lane| roots[lane][place]));
                for lane in 0..QUAD {
                    hands[usize::from(origins[lane])] += copies * by_hand[lane];
                }
            }
        }
    }
}
