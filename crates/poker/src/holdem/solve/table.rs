//! One player's regrets and average strategy, for every decision of one street on one board.
//!
//! A decision's cells are side by side: for each eight hands, one for each action.

use std::ops::Range;

use wide::u32x4;

use super::cells::{Cell, Parts, ShortFloats};
use super::mixes::{self, Discounts};
use super::rows::{Family, LANES, Vector};
use super::tree::{Node, StreetTree};
use crate::betting::Player;

/// Evaluates `$kernel` with `$actions` as a constant, so that its loops over the actions unroll.
macro_rules! with_actions {
    ($node:ident, $actions:ident => $kernel:expr) => {
        with_actions!($node, $actions => $kernel, 2 3 4 5 6 7 8 9 10)
    };
    ($node:ident, $actions:ident => $kernel:expr, $($count:literal)*) => {
        match $node.children.len() {
            $($count => {
                const $actions: usize = $count;
                $kernel
            })*
            _ => Default::default(),
        }
    };
}

/// How a table keeps its numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Storage {
    /// Regrets, and an average that is weighted by the reach, in single precision.
    Full,
    /// Regrets, and a plain mean of all actions but the last, in 16 bits.
    Short,
    /// That mean alone, of a solution that is only read.
    Solved,
}

impl Storage {
    /// The bytes for each hand.
    pub fn bytes(self, street: &StreetTree, player: Player) -> usize {
        let [actions, means] = [street.actions[player as usize], street.means(player)];
        let bytes = match self {
            Self::Full => 2 * actions * size_of::<Vector>(),
            Self::Short => actions * size_of::<ShortFloats>() + means * size_of::<Parts>(),
            Self::Solved => means * size_of::<Parts>(),
        };
        bytes / LANES
    }
}

enum Cells {
    Full { regrets: Vec<Vector>, sums: Vec<Vector> },
    Short { regrets: Vec<ShortFloats>, means: Vec<Parts> },
}

pub(crate) struct Table {
    /// The vectors in a row of this player's hands.
    width: usize,
    cells: Cells,
}

impl Table {
    pub fn new(storage: Storage, street: &StreetTree, player: Player, width: usize) -> Self {
        let actions = street.actions[player as usize] * width;
        let means = || vec![Parts::default(); street.means(player) * width];
        let cells = match storage {
            Storage::Full => Cells::Full { regrets: vec![Vector::ZERO; actions], sums: vec![Vector::ZERO; actions] },
            Storage::Short => Cells::Short { regrets: vec![ShortFloats::default(); actions], means: means() },
            Storage::Solved => Cells::Short { regrets: Vec::new(), means: means() },
        };
        Self { width, cells }
    }

    /// Where a decision is among the cells that have one for each action, and among the means.
    fn spans(&self, node: &Node) -> [Range<usize>; 2] {
        let actions = node.children.len();
        let span = |first: usize, count: usize| first * self.width..(first + count) * self.width;
        [span(node.first_action, actions), span(node.first_action - node.earlier_decisions, actions - 1)]
    }

    /// Shares out the reach by the regrets, whose mix joins the average.
    pub fn spread_and_average(&mut self, node: &Node, reach: Family<'_>, discounts: Discounts) {
        let [all, but_last] = self.spans(node);
        match &mut self.cells {
            Cells::Full { regrets, sums } => with_actions!(node, ACTIONS => {
                mixes::spread_and_sum::<ACTIONS>(reach, &regrets[all.clone()], &mut sums[all], discounts);
            }),
            Cells::Short { regrets, means } => with_actions!(node, ACTIONS => {
                mixes::spread_and_mean::<ACTIONS>(reach, &regrets[all], &mut means[but_last], discounts);
            }),
        }
    }

    /// Gives a decision the value of its regrets' mix, and trains them.
    pub fn follow_and_learn(&mut self, node: &Node, values: Family<'_>, discounts: Discounts) {
        let [all, _] = self.spans(node);
        match &mut self.cells {
            Cells::Full { regrets, .. } => {
                with_actions!(node, ACTIONS => mixes::follow_and_learn::<ACTIONS, _>(values, &mut regrets[all], discounts));
            }
            Cells::Short { regrets, .. } => {
                with_actions!(node, ACTIONS => mixes::follow_and_learn::<ACTIONS, _>(values, &mut regrets[all], discounts));
            }
        }
    }

    /// Shares out the reach by the average.
    #[inline(never)]
    pub fn spread(&self, node: &Node, reach: Family<'_>) {
        with_actions!(node, ACTIONS => mixes::spread(reach, self.averages::<ACTIONS>(node)));
    }

    /// Gives a decision the value of its average.
    #[inline(never)]
    pub fn follow(&self, node: &Node, values: Family<'_>) {
        with_actions!(node, ACTIONS => mixes::follow(values, self.averages::<ACTIONS>(node)));
    }

    /// The average mixes of one decision, where [`entry`] finds them.
    pub fn mixes(&self, node: &Node) -> Vec<Vector> {
        with_actions!(node, ACTIONS => self.averages::<ACTIONS>(node).flatten().collect())
    }

    #[inline(always)]
    fn averages<const ACTIONS: usize>(&self, node: &Node) -> impl Iterator<Item = [Vector; ACTIONS]> {
        let [all, but_last] = self.spans(node);
        (0..self.width).map(move |place| match &self.cells {
            Cells::Full { sums, .. } => mixes::mix_of(sums[all.start..].as_chunks::<ACTIONS>().0[place]),
            Cells::Short { means, .. } => mixes::mix_of_parts(&means[but_last.start + place * (ACTIONS - 1)..]),
        })
    }

    /// Regrets that are a mix lead to that very mix, so the kernels need know nothing of locks. A street with a lock is
    /// stored in full.
    pub fn impose(&mut self, node: &Node, hands: &[u16], mix: &[f32]) {
        let [all, _] = self.spans(node);
        let Cells::Full { regrets, .. } = &mut self.cells else { return };
        let regrets: &mut [f32] = bytemuck::cast_slice_mut(&mut regrets[all]);
        for hand in hands {
            for (action, share) in mix.iter().enumerate() {
                regrets[entry(usize::from(*hand), action, mix.len())] = *share;
            }
        }
    }

    /// The average, if it is stored in full.
    pub fn sums(&mut self) -> &mut [Vector] {
        match &mut self.cells {
            Cells::Full { sums, .. } => sums,
            Cells::Short { .. } => &mut [],
        }
    }

    /// Takes its cells from the start of what [`Self::pack`] wrote.
    pub fn unpack(&mut self, packed: &mut impl Iterator<Item = u32x4>) {
        if let Cells::Short { means, .. } = &mut self.cells {
            for (parts, bits) in means.iter_mut().zip(packed) {
                *parts = Parts(bits);
            }
        }
    }

    /// Appends the average of the player's decisions, as [`Storage::Solved`] holds it.
    pub fn pack<'a>(&self, decisions: impl Iterator<Item = &'a Node>, packed: &mut Vec<u32x4>) {
        if let Cells::Short { means, .. } = &self.cells {
            return packed.extend(means.iter().map(|parts| parts.0));
        }
        for node in decisions {
            for mix in self.mixes(node).chunks_exact(node.children.len()) {
                let but_last = &mix[..mix.len() - 1];
                packed.extend(but_last.iter().map(|share| Parts::of(*share * Parts::WHOLE).0));
            }
        }
    }
}

/// Where one hand's number for one action is among a decision's numbers.
pub(crate) fn entry(hand: usize, action: usize, actions: usize) -> usize {
    (hand / LANES * actions + action) * LANES + hand % LANES
}
