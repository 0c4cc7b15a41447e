//! A log cut into groups, each with its own interval.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use edgewise_core::link::Fault;

use super::{Log, Settled, Totals};

/// Past this many, the smallest groups are merged, and months become years.
pub const MOST_GROUPS: usize = 24;
/// Each band of decimal odds starts at one of these.
const BANDS: [f64; 6] = [1.0, 1.5, 2.0, 3.0, 5.0, 10.0];

/// What a log is cut by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Bands of decimal odds, which start at 1, 1.5, 2, 3, 5 and 10.
    Odds,
    /// Months, or years if there are more than [`MOST_GROUPS`] of those.
    Month,
    /// An index into the log's labels. A link counts them from 1.
    Label(usize),
}

/// What the bets of a group have in common.
#[derive(Clone, Debug, PartialEq)]
pub enum Name {
    /// A band of decimal odds.
    Odds {
        /// The lowest in it.
        from: f64,
        /// The next band's lowest, if there is one.
        to: Option<f64>,
    },
    /// A calendar month.
    Month {
        /// In four digits.
        year: u16,
        /// From 1 to 12.
        month: u8,
    },
    /// A calendar year, where the months were too many.
    Year(u16),
    /// One of a label's texts.
    Text(String),
    /// The groups that were too many to list.
    Others,
    /// The bets that do not say.
    Unknown,
}

/// Some of a log's bets.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// What they have in common.
    pub name: Name,
    /// Of those bets alone.
    pub totals: Totals,
}

impl Grouping {
    /// Those that this log can be cut by.
    pub fn all(log: &Log) -> Vec<Self> {
        let mut all = Vec::new();
        if log.bets.iter().any(|bet| bet.odds.is_some()) {
            all.push(Self::Odds);
        }
        if log.bets.iter().any(|bet| bet.date.is_some()) {
            all.push(Self::Month);
        }
        all.extend((0..log.labels.len()).map(Self::Label));
        all
    }

    /// This one if the log has it, and otherwise the first that it has.
    pub fn within(self, log: &Log) -> Option<Self> {
        let all = Self::all(log);
        if all.contains(&self) { Some(self) } else { all.first().copied() }
    }

    /// Odds and dates come lowest first, and texts by their number of bets. [`Name::Unknown`] is last.
    pub fn groups(self, log: &Log) -> Vec<Group> {
        match self {
            Self::Odds => by_odds(log),
            Self::Month => by_date(log),
            Self::Label(index) => by_label(log, index),
        }
    }
}

/// In the order of their keys, with the bets that have none last.
fn cut<K: Ord>(log: &Log, key_of: impl Fn(usize, &Settled) -> Option<K>, name_of: impl Fn(K) -> Name) -> Vec<Group> {
    let mut known: BTreeMap<K, Vec<Settled>> = BTreeMap::new();
    let mut unknown = Vec::new();
    for (index, bet) in log.bets.iter().enumerate() {
        match key_of(index, bet) {
            Some(key) => known.entry(key).or_default().push(*bet),
            None => unknown.push(*bet),
        }
    }
    let mut groups = Vec::new();
    for (key, bets) in known {
        groups.push(Group { name: name_of(key), totals: Totals::of(&bets) });
    }
    if !unknown.is_empty() {
        groups.push(Group { name: Name::Unknown, totals: Totals::of(&unknown) });
    }
    groups
}

fn by_odds(log: &Log) -> Vec<Group> {
    let band_of = |odds: f64| BANDS.partition_point(|start| *start <= odds).saturating_sub(1);
    cut(log, |_, bet| bet.odds.map(band_of), |band| Name::Odds { from: BANDS[band], to: BANDS.get(band + 1).copied() })
}

fn by_date(log: &Log) -> Vec<Group> {
    let month_of = |bet: &Settled| bet.date.map(|date| 12 * usize::from(date.year) + usize::from(date.month) - 1);
    let name_of = |months: usize| Name::Month { year: (months / 12) as u16, month: (months % 12 + 1) as u8 };
    let months = cut(log, |_, bet| month_of(bet), name_of);
    if months.len() <= MOST_GROUPS {
        return months;
    }
    cut(log, |_, bet| bet.date.map(|date| usize::from(date.year)), |year| Name::Year(year as u16))
}

/// The largest group first.
fn by_label(log: &Log, index: usize) -> Vec<Group> {
    let Some(label) = log.labels.get(index) else { return Vec::new() };
    let mut sizes = vec![0; label.names.len()];
    for name in &label.of_bet {
        sizes[*name as usize] += 1;
    }
    let mut largest_first: Vec<_> = (0..sizes.len()).filter(|name| !label.names[*name].is_empty()).collect();
    largest_first.sort_by_key(|name| Reverse(sizes[*name]));
    let listed = if largest_first.len() > MOST_GROUPS { MOST_GROUPS - 1 } else { MOST_GROUPS };
    let mut ranks = vec![None; sizes.len()];
    for (rank, name) in largest_first.iter().enumerate() {
        ranks[*name] = Some(rank.min(listed));
    }
    let name_of = |rank: usize| {
        if rank < listed { Name::Text(label.names[largest_first[rank]].clone()) } else { Name::Others }
    };
    cut(log, |bet, _| ranks[label.of_bet[bet] as usize], name_of)
}

/// With no edge anywhere, the chance that at least one of these groups has an interval clear of 0.
pub fn chance_of_a_false_find(groups: &[Group]) -> f64 {
    let judged = groups.iter().filter(|group| group.totals.is_enough()).count();
    1.0 - libm::pow(0.95, judged as f64)
}

impl FromStr for Grouping {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        match (text, text.parse::<usize>()) {
            ("odds", _) => Ok(Self::Odds),
            ("month", _) => Ok(Self::Month),
            (_, Ok(number @ 1..)) => Ok(Self::Label(number - 1)),
            _ => Err(Fault::NotOneOf(vec!["odds", "month", "1", "2", "…"])),
        }
    }
}

impl fmt::Display for Grouping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Odds => out.write_str("odds"),
            Self::Month => out.write_str("month"),
            Self::Label(index) => write!(out, "{}", index + 1),
        }
    }
}
