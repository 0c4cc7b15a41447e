//! Two hands of hold'em side by side.

use std::sync::Arc;

use edgewise::holdem::{Game, Settings, Solution, Solve, View, fields};
use edgewise::link::{Field, Link};
use edgewise::plan::Reports;
use leptos::prelude::*;

use super::{lock, text, walk};
use crate::live::Derived;
use crate::panels::pin::{Comparison, Figures, Line, Side};
use crate::panels::poker::pin;
use crate::pool::Answered;
use crate::text::Text;

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] =
    &[(fields::RAKE, text::RAKE), (fields::CAP, text::CAP), (fields::ACCURACY, text::ACCURACY)];

/// A worker holds a share of one game, so two games that were solved at once would drive each other out for ever.
#[derive(Clone, Copy)]
pub struct Seats {
    /// Whether the panel's own games have left them.
    pub are_free: Derived<bool>,
}

fn setting(Settings { game, .. }: &Settings, link: &Link, key: &str) -> Option<Line> {
    if key == fields::BOARD {
        return Some(Line::new(text::BOARD, text::signs(game.board())));
    }
    Line::of_number(link, key, NUMBERS).or_else(|| pin::setting(link, key, || lock::listed(game)))
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let solution = match reports {
        Side::Present(_) => reports.of::<Solve>(settings.game.clone())?,
        Side::Pinned(_) => pinned_solution(&settings.game, reports)?,
    };
    let view = settings.view(&solution, reports)?;
    Some(pin::figures(solution.shares(), decision(&view)))
}

/// A whole solution needs no worker, and is kept. Any other is asked for only while the seats are free, so an edit
/// ends its work, and it starts again once the present game is solved.
fn pinned_solution(game: &Game, reports: &mut Side) -> Option<Arc<Solution>> {
    let is_known = Answered.of::<Solve>(game.clone()).is_some_and(|solution| solution.is_whole());
    if !is_known && !use_context::<Seats>()?.are_free.get() {
        return None;
    }
    reports.of::<Solve>(game.clone()).filter(|solution| solution.is_whole())
}

fn decision(view: &View) -> Vec<Line> {
    let Some(decision) = view.decision() else { return Vec::new() };
    pin::decision(walk::line(view), decision.player, view.pot, &decision.choices)
}
