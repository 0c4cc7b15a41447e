//! The players' picture: each strategy's first hundred trials side by side, on one scale.

mod crowd;
mod figure;
mod paint;
mod picture;

use std::sync::Arc;

use edgewise::contest::TimelineReport;
use edgewise_headless::figure::{Figure, Money};
use leptos::prelude::*;

pub use self::crowd::Crowd;
pub use self::picture::paint_all;
use super::Axis;
use crate::live::{Derived, Shared};
use crate::text::{Shown, players as text};

/// A race's players, with all that it takes to draw them.
pub struct Players {
    pub report: Arc<TimelineReport>,
    pub names: Vec<String>,
    pub start: f64,
    pub rounds_title: String,
    /// For each strategy, the round at which its picture ends.
    pub last_rounds: Vec<u32>,
    pub y: Axis,
    /// Targets and stops, with their names.
    pub levels: Vec<(f64, String)>,
    /// For each strategy, whether its mean rests on luck too rare for a sample to see.
    pub unseen_means: Vec<bool>,
    pub has_ruin: bool,
}

/// What is on show of a crowd.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    /// An index into the report's rounds.
    pub at: usize,
    pub followed: Option<usize>,
}

/// What stands under a strategy's name, over its picture.
#[derive(Clone, Default, PartialEq)]
pub struct Heading {
    /// "22,200".
    pub figure: String,
    /// "typical".
    pub meaning: String,
    /// "24% go broke". It is empty where nobody can.
    pub risk: String,
    pub is_warning: bool,
}

/// What a race comes to in the end, over all of its trials.
pub struct Headings {
    /// In the link's order.
    pub all: Vec<Heading>,
    /// The strategies to show first, where there is no room for all. One may be listed twice.
    pub foremost: Vec<usize>,
}

impl Players {
    pub fn hides_mean(&self, strategy: usize) -> bool {
        self.unseen_means.get(strategy) == Some(&true)
    }

    pub fn legend(&self) -> String {
        let mut paths = self.report.tracks.iter().flat_map(|track| &track.players);
        let rises_past_the_top = paths.any(|path| path.iter().any(|wealth| *wealth > self.y.range[1]));
        text::legend(self.has_ruin, rises_past_the_top)
    }

    /// `round` is `None` for the end.
    pub fn moment(&self, round: Option<u32>, followed: Option<usize>) -> Moment {
        let reached = self.report.rounds.partition_point(|checkpoint| *checkpoint <= round.unwrap_or(u32::MAX));
        Moment { at: reached - 1, followed }
    }

    /// The race's own figures at the end. Before that, a count of the players in the picture.
    pub fn heading(&self, headings: Option<&Headings>, strategy: usize, at: usize) -> Heading {
        if at + 1 == self.report.rounds.len() {
            return headings.and_then(|headings| headings.all.get(strategy)).cloned().unwrap_or_default();
        }
        let count = self.report.tracks[strategy].headcount(at);
        let words = if count.lost == count.ruined { text::BROKE } else { text::ALL_BUT_BROKE };
        Heading {
            figure: count.ahead.to_string(),
            meaning: text::AHEAD_SO_FAR.into(),
            risk: if self.has_ruin { words.fill(&[&count.lost.to_string()]) } else { String::new() },
            is_warning: count.lost > 0,
        }
    }

    /// What the player who is followed has, with this strategy.
    pub fn followed_wealth(&self, strategy: usize, Moment { at, followed }: Moment) -> Option<String> {
        let player = followed?;
        let wealth = Money::of(Figure::brief(self.report.tracks[strategy].players.get(player)?[at], 6));
        Some(text::PLAYER_HAS.fill(&[&(player + 1).to_string(), &wealth.in_digits()]))
    }
}

/// As many in a row as keep each readable, in rows that are as even as they can be.
fn columns_for(strategies: usize, width: f64) -> usize {
    // One row of narrow pictures says more than two rows of flat ones.
    let most = if width >= 800.0 && strategies == 5 { 5 } else { 4 };
    strategies.div_ceil(strategies.div_ceil(most).max(1)).max(1)
}

/// What every strategy's picture shares.
#[derive(Clone, Copy)]
pub struct Stage {
    pub players: Shared<Players>,
    pub headings: Shared<Headings>,
    /// `None` for the end.
    pub round: Derived<Option<u32>>,
    pub chosen: Derived<Option<usize>>,
    pub choose: Callback<usize>,
}
