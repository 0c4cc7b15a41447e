//! What a slip's report comes to.

use super::{Bet, Report, Side};

/// Less than this share of the bankroll is as good as nothing.
const CRUMB: f64 = 1e-6;
/// Within this of zero, a growth or an edge has no sign.
const UNSIGNED: f64 = 1e-9;
/// Stakes this close, as a share of the larger, are the same to whoever places them.
const ALIKE: f64 = 1e-4;

/// Whether to bet, and with what warning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// No stakes make the average positive.
    NoEdge,
    /// There is an edge, and the multiple is zero.
    Abstains,
    /// There is an edge, and its stakes are too small to be placed.
    TooSmall,
    /// A bet is held, and nothing is added to it.
    Holds,
    /// Something is staked.
    Bet {
        /// How many bets have a stake.
        bets: usize,
        /// What goes on which of them.
        split: Split,
        /// `None` if there is nothing to warn of.
        caution: Option<Caution>,
    },
}

/// The shortest true way to say what goes on which bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    /// All goes on one bet, of either side.
    One(Bet),
    /// Two backs, which [`Report::staked_bets`] gives.
    Two,
    /// More backs than two, all with one stake.
    Even {
        /// That stake.
        each: f64,
    },
    /// It takes a list.
    Uneven {
        /// The back with the largest stake; the first, among equals. `None` if all are lays.
        largest_back: Option<Bet>,
    },
}

/// The gravest thing to say about the stakes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caution {
    /// They are the whole bankroll, and can all lose.
    Ruin,
    /// They are so large that the bankroll shrinks in the long run.
    Shrinks,
    /// They are more than the best ones, for less growth.
    Overbets,
    /// A bet is held, and they are bolder than the best ones, which may mean a smaller hedge.
    TooBold,
    /// They are the whole bankroll.
    TakesAll,
}

/// What becomes of the stakes if each market pays less often than its chances say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfTooHopeful {
    /// There is no doubt, or no market in which the stakes can lose.
    Unchanged,
    /// These stakes no longer gain on average, at any multiple.
    EdgeGone,
    /// The day's mean is lower. A bet is held, so the stakes have no multiple to lower.
    Lower,
    /// These stakes still gain on average, but less of them is best.
    Smaller {
        /// The best multiple now, up to 1.
        multiple: f64,
    },
}

impl Verdict {
    /// It goes by the report alone.
    pub fn of(report: &Report) -> Self {
        let bets: Vec<_> = report.staked_bets().collect();
        match Split::of(&bets) {
            Some(split) => Self::Bet { bets: bets.len(), split, caution: Caution::of(report) },
            None if report.has_held() => Self::Holds,
            None if report.lines().all(|line| line.best == 0.0) => Self::NoEdge,
            None if report.multiple > 0.0 => Self::TooSmall,
            None => Self::Abstains,
        }
    }
}

impl Split {
    fn of(bets: &[Bet]) -> Option<Self> {
        // A lay has two amounts, what it risks and what an exchange asks for, so one figure cannot stand for it.
        let backs = || bets.iter().copied().filter(|bet| bet.line.pick.side == Side::Back);
        let are_all_backs = backs().count() == bets.len();
        let top = backs().map(|bet| bet.line.stake).fold(0.0, f64::max);
        let is_top = |bet: &Bet| bet.line.stake >= top * (1.0 - ALIKE);
        Some(match *bets {
            [] => return None,
            [only] => Self::One(only),
            [_, _] if are_all_backs => Self::Two,
            _ if are_all_backs && bets.iter().all(is_top) => Self::Even { each: top },
            _ => Self::Uneven { largest_back: backs().find(is_top) },
        })
    }
}

impl Caution {
    fn of(report: &Report) -> Option<Self> {
        let best: f64 = report.lines().map(|line| line.best).sum();
        match report.day.growth {
            None => Some(Self::Ruin),
            Some(_) if report.multiple > 1.0 + CRUMB && report.has_held() => Some(Self::TooBold),
            Some(growth) if growth < -UNSIGNED => Some(Self::Shrinks),
            Some(_) if report.multiple > 1.0 + CRUMB && report.staked > best * (1.0 + CRUMB) => Some(Self::Overbets),
            Some(_) => (report.staked > 1.0 - CRUMB).then_some(Self::TakesAll),
        }
    }
}

impl IfTooHopeful {
    /// It goes by the report alone.
    pub fn of(report: &Report) -> Self {
        let nothing = UNSIGNED * report.staked;
        match report.doubted_multiple {
            _ if report.day.mean - report.doubted.mean <= nothing => Self::Unchanged,
            None => Self::Lower,
            Some(_) if report.doubted.mean <= nothing => Self::EdgeGone,
            Some(multiple) => Self::Smaller { multiple },
        }
    }
}
