//! What a log shows, and no more.

use super::{Chance, Report};

/// Luck must do as well less often than this, which is one tail of a 95% interval.
const RARELY: f64 = 0.025;
/// Nobody places more bets than this, so a larger number says nothing more.
pub const MOST_MORE_BETS: u32 = 1_000_000;

/// Whether a log shows an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// There are too few bets, wins or losses for an interval.
    TooFew,
    /// The interval is above 0, and luck rarely does as well.
    Edge,
    /// The interval is below 0, and luck rarely does as badly.
    Losing,
    /// It cannot yet be told from luck.
    Open {
        /// How many would settle it if the yield stayed as it is, unless they are over [`MOST_MORE_BETS`].
        more_bets: Option<u32>,
    },
}

/// What may be said of a log.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// It takes both the interval and the luck to find an edge or a loss.
    pub finding: Finding,
    /// How often no edge does as well as a profit, or as badly as a loss.
    pub by_luck: Option<Chance>,
    /// The profit without the best bet, where that is all of it.
    pub without_the_best: Option<f64>,
}

impl Verdict {
    /// Without the report's [`luck`](Report::luck), it finds neither an edge nor a loss.
    pub fn of(report: &Report) -> Self {
        let profit = report.totals.profit;
        let by_luck = report.luck.map(|luck| if profit < 0.0 { luck.as_badly() } else { luck.as_well() });
        let rests_on_one_bet = report.totals.bets > 1 && profit > 0.0 && report.best >= profit;
        Self {
            finding: finding(report, by_luck),
            by_luck,
            without_the_best: rests_on_one_bet.then_some(profit - report.best),
        }
    }
}

fn finding(report: &Report, by_luck: Option<Chance>) -> Finding {
    let totals = &report.totals;
    let rate = totals.rate.value;
    let Some(error) = totals.trusted(totals.rate).error else { return Finding::TooFew };
    let is_rare = by_luck.is_some_and(|chance| chance.value() + chance.error().unwrap_or_default() < RARELY);
    if is_rare && rate.abs() > error {
        return if rate > 0.0 { Finding::Edge } else { Finding::Losing };
    }
    // Both the interval and the cone narrow as the root of the bets. Near the line, a few more are still wanted.
    const LEAST_GROWTH: f64 = 1.1;
    let shortfall = (error / rate.abs()).max(report.luck_reach() / totals.profit.abs());
    let more = f64::from(totals.bets) * ((shortfall * shortfall).max(LEAST_GROWTH) - 1.0);
    Finding::Open { more_bets: (more <= f64::from(MOST_MORE_BETS)).then(|| more.ceil() as u32) }
}
