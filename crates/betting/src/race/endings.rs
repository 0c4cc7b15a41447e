//! The ways in which a trial can end.

use serde::{Deserialize, Serialize};

/// How a trial left the table. Its bankroll tells the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Exit {
    AfterLastRound,
    Early,
    /// Early and, unless its bankroll ended play anyway, for want of the next stake.
    Short,
    /// On the trailing stop, or on a daily limit that fails it, early or not.
    StoppedOut,
}

/// Something for each thing that can be true of how a trial ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Endings<T> {
    /// Unable to cover the smallest stake.
    pub ruin: T,
    /// Below the start.
    pub loss: T,
    /// Above the start.
    pub profit: T,
    /// At or above the target or the ceiling.
    pub target: T,
    /// At the stop-loss, the trailing stop or a daily limit that ends play, and not ruined.
    pub stopped: T,
    /// On wanting a stake above the table's maximum.
    pub over_the_max: T,
    /// No way to end came about.
    pub unfinished: T,
    /// On wanting a stake that the bankroll could not cover, and not ruined.
    pub short: T,
    /// Ruined, down to a twentieth of the start, or down to half with a stake that rounds to nothing.
    pub lost: T,
    /// With a stake that rounds to nothing, and more than half of the start.
    pub stalled: T,
}

impl<T: Copy> Endings<T> {
    /// Joins the two values of each ending.
    pub fn zip<U: Copy, V>(self, other: Endings<U>, join: impl Fn(T, U) -> V) -> Endings<V> {
        Endings {
            ruin: join(self.ruin, other.ruin),
            loss: join(self.loss, other.loss),
            profit: join(self.profit, other.profit),
            target: join(self.target, other.target),
            stopped: join(self.stopped, other.stopped),
            over_the_max: join(self.over_the_max, other.over_the_max),
            unfinished: join(self.unfinished, other.unfinished),
            short: join(self.short, other.short),
            lost: join(self.lost, other.lost),
            stalled: join(self.stalled, other.stalled),
        }
    }

    /// Changes the value of each ending.
    pub fn map<V>(self, change: impl Fn(T) -> V) -> Endings<V> {
        self.zip(self, |value, _| change(value))
    }
}
