//! Which of a bet's outcomes a 32-bit draw gives, at a cost that hardly depends on how many there are.

/// With this many cells of the guide to a face, few draws share their cell with the end of one.
const CELLS_A_FACE: usize = 32;

/// One outcome.
#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    /// The highest draw that gives it. Its lowest is the one after the face before.
    pub highest: u32,
    pub roll: f32,
}

/// A guide table, after Chen and Asau: a draw's top bits say at which face to start looking.
pub(super) struct Faces {
    faces: Vec<Face>,
    /// For each cell of draws, the face of its lowest.
    guide: Vec<u32>,
    /// The bits of a draw below those that name its cell.
    low_bits: u32,
}

impl Faces {
    /// The faces are in the order of their draws, and the last reaches `u32::MAX`.
    pub fn new(faces: Vec<Face>) -> Self {
        let cells = (faces.len() * CELLS_A_FACE).next_power_of_two();
        let low_bits = u32::BITS - cells.ilog2();
        let mut guide = Vec::with_capacity(cells);
        for (place, face) in (0..).zip(&faces) {
            guide.resize((face.highest >> low_bits) as usize + 1, place);
        }
        Self { faces, guide, low_bits }
    }

    /// Each face, lowest draws first.
    pub fn all(&self) -> &[Face] {
        &self.faces
    }

    #[inline(always)]
    pub fn roll_of(&self, draw: u32) -> f32 {
        let mut place = self.guide[(draw >> self.low_bits) as usize] as usize;
        while self.faces[place].highest < draw {
            place += 1;
        }
        self.faces[place].roll
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(60))]

        /// The shifts crowd many faces into one cell, leave some with no draw, and end others on the edge of a cell.
        #[test]
        fn the_guide_finds_the_face_that_a_search_does(
            ends in prop::collection::vec((any::<u32>(), 0..32u32, any::<bool>()), 0..3000),
        ) {
            let end = |&(bits, shift, is_low): &(u32, u32, bool)| if is_low { bits >> shift } else { bits << shift };
            let mut ends: Vec<_> = ends.iter().map(end).chain([u32::MAX]).collect();
            ends.sort_unstable();
            let face = |(place, &highest): (usize, &u32)| Face { highest, roll: place as f32 };
            let faces = Faces::new(ends.iter().enumerate().map(face).collect());
            for draw in ends.iter().flat_map(|end| [end.wrapping_sub(1), *end, end.wrapping_add(1)]) {
                prop_assert_eq!(faces.roll_of(draw), ends.partition_point(|end| *end < draw) as f32);
            }
        }
    }
}
