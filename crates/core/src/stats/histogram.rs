//! Pictures of samples that lie on a lattice.
//!
//! A final bankroll mostly depends on the number of wins, so its values cluster one step apart. Plain bins then show a
//! comb, and plain quantiles a sawtooth, that say nothing about the strategy. For pictures, and only there, each value
//! is spread evenly over one step.

use serde::Serialize;

use super::Distribution;

const BIN_COUNT: usize = 60;
/// The scale leaves out this share at each end of each sample; the end bins take it in.
const TAIL: f64 = 0.001;
/// A cluster that holds more than this share of a sample is a feature of it, and no artefact.
const LARGEST_CLUSTER: f64 = 0.25;
/// The significant digits of the edges in [`Pictures`].
pub const EDGE_DIGITS: i32 = 4;

/// Neighbouring clusters lie `fixed + relative × value` apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice {
    /// The step of a flat stake.
    pub fixed: f64,
    /// The step of a proportional stake, as a share of the value.
    pub relative: f64,
}

impl Lattice {
    /// The stretch that `value` stands for, kept within what the sample reached.
    fn cell(self, value: f64, [min, max]: [f64; 2]) -> [f64; 2] {
        let half_step = (self.fixed + self.relative * value) / 2.0;
        [(value - half_step).max(min), (value + half_step).min(max)]
    }

    /// The quantile for grouped data. Zero is ruin, which is no cluster and stays as it is.
    pub fn quantile(self, sorted: &[f64], share: f64) -> f64 {
        let rank = share * sorted.len() as f64;
        let (Some(&value), Some(&max)) = (sorted.get(rank as usize), sorted.last()) else { return 0.0 };
        if value == 0.0 {
            return 0.0;
        }
        let [low, high] = self.cell(value, [sorted[sorted.partition_point(|&other| other == 0.0)], max]);
        let (start, end) =
            (sorted.partition_point(|&other| other < low), sorted.partition_point(|&other| other <= high));
        low + (high - low) * (rank - start as f64) / (end - start) as f64
    }

    /// The same, but it leaves a result as it is where trials pile up: at either end, or in one large cluster.
    pub fn drawn_quantile(self, sorted: &[f64], share: f64) -> f64 {
        let value = real_quantile(sorted, share);
        let [low, high] = self.cell(value, [0.0, f64::INFINITY]);
        let cluster = sorted.partition_point(|&other| other <= high) - sorted.partition_point(|&other| other < low);
        let is_at_an_end = sorted.first() == Some(&value) || sorted.last() == Some(&value);
        if is_at_an_end || cluster as f64 > LARGEST_CLUSTER * sorted.len() as f64 {
            return value;
        }
        self.quantile(sorted, share)
    }
}

/// A quantile that is one of the sample's own values.
pub fn real_quantile(sorted: &[f64], share: f64) -> f64 {
    sorted.get((share * sorted.len() as f64) as usize).copied().unwrap_or_default()
}

/// Bins that several samples share.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Bins {
    /// Rising, and one more than the bins.
    pub edges: Vec<f64>,
    /// For each sample, the share of its trials in each bin. Ruined ones are in none.
    pub shares: Vec<Vec<f64>>,
}

/// The same samples on two scales.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Histogram {
    /// Bins of equal ratio.
    pub log: Bins,
    /// Bins of equal width, from 0.
    pub linear: Bins,
}

impl Histogram {
    /// Values below `solvent` are ruin. Both scales take in `landmark`. `unit` converts the edges after the counting.
    pub fn new(samples: &[(&Distribution, Lattice)], solvent: f64, landmark: f64, unit: &dyn Fn(f64) -> f64) -> Self {
        let span = |tail: f64| {
            let ranges = samples.iter().filter_map(|(sample, _)| solvent_range(sample, solvent, tail));
            ranges.fold([landmark; 2], |[low, high], [from, to]| [low.min(from), high.max(to)])
        };
        let bins = |edge: &dyn Fn(f64) -> f64| {
            let edges: Vec<_> = (0..=BIN_COUNT).map(|index| edge(index as f64 / BIN_COUNT as f64)).collect();
            let spread = |(sample, lattice): &(&Distribution, Lattice)| {
                shares(sample, solvent, &edges, &|value, range| lattice.cell(value, range))
            };
            let shares = samples.iter().map(spread).collect();
            Bins { edges: edges.into_iter().map(unit).collect(), shares }
        };
        let [low, high] = span(TAIL);
        let [low, high] = [low / 1.1, high * 1.1];
        // A long right tail would squeeze all else into one linear bin.
        let [_, linear_high] = span(20.0 * TAIL);
        Self {
            log: bins(&|along| low * libm::pow(high / low, along)),
            linear: bins(&|along| 1.1 * linear_high * along),
        }
    }
}

/// A histogram as the page shows it. Its edges are short decimals, so that a row's label is exactly true.
#[derive(Clone, Debug, PartialEq)]
pub struct Pictures {
    /// For tables and readouts: each result is in its own bin.
    pub counted: Histogram,
    /// For bars: smoothed, but for each sample's lowest and highest result, where trials pile up.
    pub drawn: Histogram,
}

impl Pictures {
    /// The samples and `solvent` count in units of `unit`, and `like` has the edges to round.
    pub fn new(like: &Histogram, samples: &[(&Distribution, Lattice)], solvent: f64, unit: f64) -> Self {
        let bins = |like: &Bins, is_smooth: bool| {
            let edges: Vec<_> = like.edges.iter().map(|edge| shortened(*edge)).collect();
            let in_units: Vec<_> = edges.iter().map(|edge| edge / unit).collect();
            let mut all = Vec::new();
            for (sample, lattice) in samples {
                let stretch = |value: f64, range: [f64; 2]| {
                    if is_smooth && !range.contains(&value) { lattice.cell(value, range) } else { [value; 2] }
                };
                all.push(shares(sample, solvent, &in_units, &stretch));
            }
            Bins { edges, shares: all }
        };
        let histogram =
            |is_smooth| Histogram { log: bins(&like.log, is_smooth), linear: bins(&like.linear, is_smooth) };
        Self { counted: histogram(false), drawn: histogram(true) }
    }
}

fn shortened(edge: f64) -> f64 {
    format!("{edge:.*e}", EDGE_DIGITS as usize - 1).parse().unwrap_or(edge)
}

/// The range of the values that are not ruin, less a share at each end.
fn solvent_range(sample: &Distribution, solvent: f64, tail: f64) -> Option<[f64; 2]> {
    let ruins: u32 = sample.cells().take_while(|(value, _)| *value < solvent).map(|(_, count)| count).sum();
    let last = sample.count().checked_sub(1).filter(|last| *last >= ruins)?;
    let skipped = (f64::from(last - ruins) * tail) as u32;
    Some([sample.ranked(ruins + skipped), sample.ranked(last - skipped)])
}

/// `stretch` gives what a value is spread over, from it and the sample's range.
fn shares(sample: &Distribution, solvent: f64, edges: &[f64], stretch: &dyn Fn(f64, [f64; 2]) -> [f64; 2]) -> Vec<f64> {
    let mut shares = vec![0.0; BIN_COUNT];
    let Some(range) = solvent_range(sample, solvent, 0.0) else { return shares };
    let inner_edges = &edges[1..BIN_COUNT];
    let trials = f64::from(sample.count());
    let mut first_bin = 0;
    for (value, count) in sample.cells() {
        if value < solvent {
            continue;
        }
        let [low, high] = stretch(value, range);
        let weight = f64::from(count) / trials;
        // The values are sorted, so most start in the same bin as the one before.
        if (first_bin > 0 && low < edges[first_bin]) || edges[first_bin + 1] <= low {
            first_bin = inner_edges.partition_point(|&edge| edge <= low);
        }
        let mut bin = first_bin;
        let mut placed = 0.0;
        while let Some(edge) = inner_edges.get(bin).filter(|edge| **edge < high) {
            let below_edge = (edge - low) / (high - low);
            shares[bin] += weight * (below_edge - placed);
            bin += 1;
            placed = below_edge;
        }
        shares[bin] += weight * (1.0 - placed);
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEP: Lattice = Lattice { fixed: 100.0, relative: 0.0 };

    #[test]
    fn an_even_lattice_shows_no_comb_and_keeps_its_mass() {
        let sample = Distribution::of((0..40).map(|step| f64::from(step) * 100.0));
        let Histogram { linear, log } = Histogram::new(&[(&sample, STEP)], 1.0, 1000.0, &|chips| chips);
        let inner = &linear.shares[0][3..50];
        assert!(inner.iter().all(|share| (share - linear.edges[1] / 4000.0).abs() < 1e-12), "{inner:?}");
        for bins in [linear, log] {
            assert!((bins.shares[0].iter().sum::<f64>() - 39.0 / 40.0).abs() < 1e-12);
        }
    }

    #[test]
    fn grouped_quantiles_move_within_a_cluster_but_invent_no_spread() {
        let sorted = [0.0, 0.0, 100.0, 100.0, 200.0, 200.0, 200.0, 200.0, 300.0, 300.0];
        assert_eq!([0.1, 0.5, 0.6, 0.7].map(|share| STEP.quantile(&sorted, share)), [0.0, 175.0, 200.0, 225.0]);
        assert_eq!(STEP.quantile(&[500.0; 10], 0.95), 500.0);
    }
}
