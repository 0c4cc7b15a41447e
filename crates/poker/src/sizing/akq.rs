//! The AKQ game's formulas.

use edgewise_core::stats::Bracket;

use crate::betting::formulas::{self, leverage};

/// A value this close to the whole pot differs from it by rounding alone.
pub(super) const ROUNDING: f64 = 1e-12;
const HALVINGS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct AkqGame {
    /// The stack over the pot.
    pub spr: f64,
    pub streets: usize,
    /// The chance that the polar player holds A.
    pub nuts: f64,
}

/// A bet beyond the stack.
pub(super) struct Overbet {
    /// Counting from 0.
    pub street: usize,
    /// The largest size that the stack covers there.
    pub most: f64,
}

/// The geometric size. Two streets need only a square root, which keeps a round answer exact.
pub(super) fn geometric(spr: f64, streets: usize) -> f64 {
    if streets == 2 { spr / (1.0 + (1.0 + 2.0 * spr).sqrt()) } else { formulas::geometric(spr, streets as u8) }
}

/// A first bet for two streets that can be worked out at the table, as a fraction of the pot.
pub(super) fn shortcut(spr: f64) -> f64 {
    uncut_shortcut(spr).min(spr)
}

pub(super) fn uncut_shortcut(spr: f64) -> f64 {
    (spr + 2.0) / 6.0
}

impl AkqGame {
    /// A size for each street: the chosen one, or else geometric from there on. Fails at the first bet that
    /// the stack cannot cover.
    pub fn sizes(&self, chosen: &[Option<f64>]) -> Result<Vec<f64>, Overbet> {
        let mut spr = self.spr;
        let mut size_on = |street: usize| {
            let size = chosen.get(street).copied().flatten().unwrap_or_else(|| geometric(spr, self.streets - street));
            if size > spr * (1.0 + ROUNDING) + ROUNDING {
                return Err(Overbet { street, most: spr });
            }
            // A bet that is all-in but for rounding leaves no crumbs to bet later.
            let size = if size >= spr * (1.0 - ROUNDING) { spr } else { size };
            spr = (spr - size) / (1.0 + 2.0 * size);
            Ok(size)
        };
        (0..self.streets).map(&mut size_on).collect()
    }

    /// The share of the whole range that would bet the first of these sizes, were there always enough Qs.
    pub fn wanted_share(&self, sizes: &[f64]) -> f64 {
        self.nuts * sizes.iter().copied().map(leverage).product::<f64>()
    }

    /// The same for this first bet, with geometric ones after it.
    fn wanted_after(&self, first: f64) -> f64 {
        self.sizes(&[Some(first.min(self.spr))]).map_or(0.0, |sizes| self.wanted_share(&sizes))
    }

    /// The polar player's value for this first bet, with geometric ones after it.
    pub fn value_after(&self, first: f64) -> f64 {
        self.wanted_after(first).min(1.0)
    }

    pub fn best_size(&self) -> f64 {
        geometric(self.spr, self.streets)
    }

    pub fn best_value(&self) -> f64 {
        self.value_after(self.best_size())
    }

    /// The first bets that win the whole pot, if more than one does.
    pub fn equally_good(&self) -> Option<[f64; 2]> {
        let wins_all = |size| self.wanted_after(size) >= 1.0;
        let edge = |outside: f64| {
            if wins_all(outside) {
                return outside;
            }
            Bracket { inside: self.best_size(), outside }.bisect(HALVINGS, wins_all).inside
        };
        (self.wanted_after(self.best_size()) > 1.0 + ROUNDING).then(|| [edge(0.0), edge(self.spr)])
    }

    /// The SPR from which geometric bets run out of Qs, if there is one.
    pub fn saturation_spr(&self) -> Option<f64> {
        let streets = self.streets as f64;
        let needed = libm::pow(self.nuts, -1.0 / streets);
        (needed < 2.0 - ROUNDING).then(|| (libm::pow(needed / (2.0 - needed), streets) - 1.0) / 2.0)
    }
}
