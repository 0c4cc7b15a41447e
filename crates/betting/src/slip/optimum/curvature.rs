//! The growth's second derivatives, in a form that is solved in a time that is linear in the markets.
//!
//! Between bets of different events, each is the product of two short rows, by `integral`. Cholesky's factor has the
//! same form, so it is found an event at a time.

use crate::slip::vectors::{add_multiple, dot};

/// Bets that copy each other, or the cash, make the curvature singular. This share of its diagonal is added to it.
const RIDGE: f64 = 1e-11;

/// The second derivatives, negated. The bets are numbered on from block to block.
pub(super) struct Curvature {
    pub blocks: Vec<Block>,
}

/// The bets of one event.
pub(super) struct Block {
    /// The lower triangle of their entries with each other.
    pub own: Vec<Vec<f64>>,
    /// Each one's row, for its entries with the bets of other events.
    pub rows: Vec<Vec<f64>>,
}

/// One bet's row of Cholesky's factor.
struct Pivot<'a> {
    bet: usize,
    row: &'a [f64],
    /// Its entries with the earlier free bets of its block.
    own: Vec<f64>,
    diagonal: f64,
    /// A later block's bet has the product of its row and this as its entry.
    column: Vec<f64>,
}

impl Curvature {
    fn width(&self) -> usize {
        self.blocks.iter().flat_map(|block| &block.rows).map(Vec::len).next().unwrap_or_default()
    }

    /// Each block, with the number of its first bet.
    fn numbered(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.blocks.iter().scan(0, |next, block| Some((std::mem::replace(next, *next + block.rows.len()), block)))
    }

    pub fn times(&self, vector: &[f64]) -> Vec<f64> {
        let sum_of = |(first, block): (usize, &Block)| {
            let mut sum = vec![0.0; self.width()];
            for (row, factor) in block.rows.iter().zip(&vector[first..]) {
                add_multiple(&mut sum, *factor, row);
            }
            sum
        };
        let sums: Vec<_> = self.numbered().map(sum_of).collect();
        let mut all = vec![0.0; self.width()];
        for sum in &sums {
            add_multiple(&mut all, 1.0, sum);
        }
        let mut product = Vec::with_capacity(vector.len());
        for ((first, block), sum) in self.numbered().zip(&sums) {
            let mut others = all.clone();
            add_multiple(&mut others, -1.0, sum);
            for (place, (own, row)) in block.own.iter().zip(&block.rows).enumerate() {
                add_multiple(&mut product[first..], vector[first + place], own);
                product.push(dot(own, &vector[first..]) + dot(row, &others));
            }
        }
        product
    }

    /// The move in the free bets that these slopes are the curvature's product with. The others do not move.
    pub fn solve(&self, slopes: &[f64], is_free: &[bool]) -> Vec<f64> {
        let factor = self.factor(is_free);
        let mut step = vec![0.0; slopes.len()];

        let mut earlier = vec![0.0; self.width()];
        for pivots in &factor {
            let mut solved = Vec::new();
            for pivot in pivots {
                solved.push((slopes[pivot.bet] - dot(pivot.row, &earlier) - dot(&pivot.own, &solved)) / pivot.diagonal);
            }
            for (pivot, solved) in pivots.iter().zip(solved) {
                step[pivot.bet] = solved;
                add_multiple(&mut earlier, solved, &pivot.column);
            }
        }

        let mut later = vec![0.0; self.width()];
        for pivots in factor.iter().rev() {
            let mut rest: Vec<_> = pivots.iter().map(|pivot| step[pivot.bet] - dot(&pivot.column, &later)).collect();
            for (place, pivot) in pivots.iter().enumerate().rev() {
                step[pivot.bet] = rest[place] / pivot.diagonal;
                add_multiple(&mut rest, -step[pivot.bet], &pivot.own);
                add_multiple(&mut later, step[pivot.bet], pivot.row);
            }
        }
        step
    }

    fn factor(&self, is_free: &[bool]) -> Vec<Vec<Pivot<'_>>> {
        // The sum of each earlier column's product with itself: what the blocks so far have accounted for.
        let mut taken = vec![vec![0.0; self.width()]; self.width()];
        let mut factor = Vec::new();
        for (first, block) in self.numbered() {
            let pivots = block.factor(first, is_free, &taken);
            for pivot in &pivots {
                for (sums, entry) in taken.iter_mut().zip(&pivot.column) {
                    add_multiple(sums, *entry, &pivot.column);
                }
            }
            factor.push(pivots);
        }
        factor
    }
}

impl Block {
    fn factor(&self, first: usize, is_free: &[bool], taken: &[Vec<f64>]) -> Vec<Pivot<'_>> {
        let mut pivots: Vec<Pivot<'_>> = Vec::new();
        for (bet, (entries, row)) in (first..).zip(self.own.iter().zip(&self.rows)).filter(|(bet, _)| is_free[*bet]) {
            let taken: Vec<_> = taken.iter().map(|sums| dot(sums, row)).collect();
            let mut column = row.clone();
            add_multiple(&mut column, -1.0, &taken);
            let mut own = Vec::with_capacity(pivots.len());
            for above in &pivots {
                let entry =
                    (entries[above.bet - first] - dot(&taken, above.row) - dot(&own, &above.own)) / above.diagonal;
                add_multiple(&mut column, -entry, &above.column);
                own.push(entry);
            }
            let whole = entries[bet - first];
            let diagonal = ((whole - dot(&taken, row) - dot(&own, &own)).max(0.0) + RIDGE * whole).sqrt();
            for entry in &mut column {
                *entry /= diagonal;
            }
            pivots.push(Pivot { bet, row, own, diagonal, column });
        }
        pivots
    }
}
