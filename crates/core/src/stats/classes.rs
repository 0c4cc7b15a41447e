//! A sample of returns, as few enough counted values for a link to hold.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Number;
use crate::link::{self, Fault, Field, Unit};

/// A return is kept to four decimals.
const GRID: i64 = 10_000;
const LARGEST: i64 = 1_000_000_000;
const COUNT: Field = Field::count("", [1, 1_000_000], 1);
const NET: Field = Field::new("", Unit::Multiple, [Number::whole(-LARGEST), Number::whole(LARGEST)], Number::ONE);

/// So many bets that each returned this much for a unit staked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// How many bets.
    pub count: u32,
    /// The profit of each, over its stake.
    pub net: Number,
}

/// `count:net,count:net,…`
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classes(pub Vec<Class>);

impl Classes {
    /// A link holds at most this many classes.
    pub const MOST: usize = 128;

    /// Lowest first. Where there are too many values, neighbours share their mean. The worst and the best stay as they
    /// are, and no win is ever merged with a loss.
    pub fn of(nets: &[f64]) -> Self {
        let mut sorted: Vec<_> = nets.iter().map(|net| on_the_grid(*net)).collect();
        sorted.sort_unstable();
        let [Some(&worst), Some(&best)] = [sorted.first(), sorted.last()] else { return Self(Vec::new()) };
        let kind = |net: i64| (net.signum(), net == worst, net == best);
        let mut groups: Vec<_> = sorted.chunk_by(|one, next| kind(*one) == kind(*next)).map(Group::of).collect();
        while groups.len() < Self::MOST {
            let widest = (0..groups.len()).max_by(|one, other| groups[*one].scatter.total_cmp(&groups[*other].scatter));
            let Some(index) = widest.filter(|index| groups[*index].scatter > 0.0) else { break };
            let halves = groups[index].halves();
            groups.splice(index..=index, halves);
        }
        Self(groups.iter().map(Group::class).collect())
    }

    /// How many bets there are in all.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|class| class.count).sum()
    }
}

fn on_the_grid(net: f64) -> i64 {
    ((net * GRID as f64).round() as i64).clamp(-LARGEST * GRID, LARGEST * GRID)
}

/// Neighbours in a sorted sample.
struct Group<'a> {
    nets: &'a [i64],
    mean: f64,
    /// The sum of squares that merging them would lose.
    scatter: f64,
}

impl<'a> Group<'a> {
    fn of(nets: &'a [i64]) -> Self {
        let excess: f64 = nets.iter().map(|net| (net - nets[0]) as f64).sum();
        let mean = nets[0] as f64 + excess / nets.len() as f64;
        let scatter = nets.iter().map(|net| (*net as f64 - mean) * (*net as f64 - mean)).sum();
        Self { nets, mean, scatter }
    }

    fn halves(&self) -> [Self; 2] {
        let below = self.nets.partition_point(|net| *net as f64 <= self.mean).clamp(1, self.nets.len() - 1);
        let (low, high) = self.nets.split_at(below);
        [Self::of(low), Self::of(high)]
    }

    fn class(&self) -> Class {
        Class { count: self.nets.len() as u32, net: Number::new(self.mean.round() as i64, GRID) }
    }
}

impl FromStr for Classes {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let class = |text: &str| {
            let (count, net) = text.split_once(':').ok_or(Fault::NotLike("55:0.91,45:-1"))?;
            Ok(Class { count: COUNT.parse(count)?.numerator() as u32, net: NET.parse(net)? })
        };
        link::parse_list(text, 1..=Self::MOST, class).map(Self)
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.count, self.net)
    }
}

impl fmt::Display for Classes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_values_are_kept_as_they_are() {
        assert_eq!(Classes::of(&[0.91, -1.0, 0.0, 0.91, -0.5, -1.0]).to_string(), "2:-1,1:-0.5,1:0,2:0.91");
    }

    #[test]
    fn many_values_keep_their_mean_their_extremes_and_nearly_all_their_spread() {
        let nets: Vec<_> = (0..5000).map(|index| libm::exp(f64::from(index) / 1000.0) / 10.0 - 1.1).collect();
        let classes = Classes::of(&nets);
        assert_eq!((classes.0.len(), classes.count()), (Classes::MOST, 5000));
        assert_eq!(classes.to_string().parse(), Ok(classes.clone()));
        assert_eq!(classes.0[0].net, Number::whole(-1));
        assert!((classes.0[Classes::MOST - 1].net.to_f64() - nets[4999]).abs() < 1e-4);
        for (power, tolerance) in [(1, 1e-4), (2, 1e-2)] {
            let kept: f64 = classes.0.iter().map(|class| f64::from(class.count) * class.net.to_f64().powi(power)).sum();
            let whole: f64 = nets.iter().map(|net| net.powi(power)).sum();
            assert!((kept - whole).abs() / 5000.0 < tolerance, "{power}");
        }
    }
}
