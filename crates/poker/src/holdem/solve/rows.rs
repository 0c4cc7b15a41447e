//! Rows with a number for each hand, eight hands to a vector.

use std::ops::Range;

use wide::{f32x4, f32x8};

pub(crate) type Vector = f32x8;

pub(crate) const LANES: usize = size_of::<Vector>() / size_of::<f32>();

/// Rows are transposed in squares of this side, which is one machine vector.
pub(crate) const QUAD: usize = 4;

#[derive(Default)]
pub(crate) struct Rows {
    vectors: Vec<Vector>,
    width: usize,
}

impl Rows {
    /// Whatever was there stays as filler, so each row is written before it is read.
    pub fn reshape(&mut self, rows: usize, width: usize) {
        let rows = rows.next_multiple_of(QUAD);
        self.width = width;
        if self.vectors.len() < rows * width {
            self.vectors.resize(rows * width, Vector::ZERO);
        }
    }

    pub fn row(&self, row: usize) -> &[Vector] {
        &self.vectors[row * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [Vector] {
        &mut self.vectors[row * self.width..][..self.width]
    }

    /// One row after another.
    pub fn all_mut(&mut self) -> &mut [Vector] {
        &mut self.vectors
    }

    pub fn numbers(&self, row: usize) -> &[f32] {
        bytemuck::cast_slice(self.row(row))
    }

    pub fn numbers_mut(&mut self, row: usize) -> &mut [f32] {
        bytemuck::cast_slice_mut(self.row_mut(row))
    }

    /// The nth four rows.
    #[inline(always)]
    pub fn quad_mut(&mut self, quad: usize) -> [&mut [f32x4]; QUAD] {
        let rows = bytemuck::cast_slice_mut(&mut self.vectors[QUAD * quad * self.width..]);
        split(rows, self.width * LANES / QUAD)
    }

    /// A row, and some later ones.
    pub fn family(&mut self, parent: usize, children: Range<usize>) -> Family<'_> {
        let (before, after) = self.vectors.split_at_mut(children.start * self.width);
        Family {
            parent: &mut before[parent * self.width..][..self.width],
            children: &mut after[..children.len() * self.width],
        }
    }
}

pub(crate) struct Family<'a> {
    pub parent: &'a mut [Vector],
    /// One row after another.
    pub children: &'a mut [Vector],
}

/// The first rows of this width.
#[inline(always)]
pub(crate) fn split<T, const ROWS: usize>(mut rows: &mut [T], width: usize) -> [&mut [T]; ROWS] {
    std::array::from_fn(|_| {
        let (row, rest) = std::mem::take(&mut rows).split_at_mut(width);
        rows = rest;
        row
    })
}
