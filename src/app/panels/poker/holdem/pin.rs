//! Two hands of hold'em side by side.

use std::sync::Arc;

use edgewise::holdem::{Combo, Game, Settings, Solution, Solve, View, fields};
use edgewise::link::{Field, Link};
use edgewise::plan::Reports;
use edgewise::subjects;
use leptos::prelude::*;

use super::review::text as review;
use super::streets::OneAtATime;
use super::{asking, lock, spot, text, walk};
use crate::controls::button;
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::panels::pin::{Comparison, Figures, Line, Side};
use crate::panels::poker::solver::text as solver;
use crate::panels::poker::{betting, pin};
use crate::pool::Answered;
use crate::text::Text;

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

const NUMBERS: &[(Field, Text)] =
    &[(fields::RAKE, text::RAKE), (fields::CAP, text::CAP), (fields::ACCURACY, text::ACCURACY)];

/// A worker holds a share of one game, so two games that were solved at once would drive each other out for ever.
#[derive(Clone, Copy)]
pub struct Seats {
    /// Whether the panel's own games have left them.
    are_free: Derived<bool>,
    /// The last pinned game that got its press, being too large to start by itself.
    allowed: RwSignal<Option<Game>>,
}

impl Seats {
    pub fn new(are_free: Derived<bool>) -> Self {
        Self { are_free, allowed: RwSignal::new(None) }
    }

    fn allow(self, game: &Game) -> bool {
        self.allowed.with(|allowed| allowed.as_ref() == Some(game)) || asking::suits_the_device(game)
    }

    /// What a pinned game takes, and its button, while it waits for one.
    pub fn request(self) -> AnyView {
        let editor = Editor::current();
        live(move || {
            let game = subjects::pinned::<Settings>(&editor.link())?.game;
            if !self.are_free.get() || self.allow(&game) {
                return None;
            }
            let [megabytes, time] = asking::cost(&game);
            let solve = button(text::SOLVE_THE_PIN, move || self.allowed.set(Some(game.clone())));
            Some((frame::note(text::PIN_WAITS.fill(&[&megabytes, &time])), solve))
        })
    }
}

fn setting(Settings { game, .. }: &Settings, link: &Link, key: &str) -> Option<Line> {
    if key == fields::BOARD {
        return Some(Line::new(text::BOARD, text::signs(game.board())));
    }
    if let Some(line) = link.get(key).and_then(|value| worded(key, value)) {
        return Some(line);
    }
    Line::of_number(link, key, NUMBERS).or_else(|| pin::setting(link, key, || lock::listed(game)))
}

fn worded(key: &str, value: &str) -> Option<Line> {
    Some(match key {
        fields::LATER_BETS => Line::new(text::LATER_BETS, betting::sizes(value)),
        fields::LATER_RAISES => Line::new(text::LATER_RAISES, betting::sizes(value)),
        fields::PREFLOP => Line::new(text::BEFORE_THE_FLOP, spot::name(value.parse().ok()?)),
        fields::HAND => Line::new(review::CARDS, text::signs(&value.parse::<Combo>().ok()?.cards())),
        fields::PLAYED => Line::new(review::PLAYED, review::line(value)),
        _ if key == fields::SEAT.key => Line::new(review::SEAT, solver::seat(fields::SEAT.parse(value).ok()?)),
        _ => return None,
    })
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let solution = match reports {
        Side::Present(_) => reports.of::<Solve>(settings.game.clone())?,
        Side::Pinned(_) => pinned_solution(&settings.game, reports)?,
    };
    let is_busy = matches!(reports, Side::Pinned(_)) && !use_context::<Seats>()?.are_free.get();
    let view = settings.view(&solution, &mut OneAtATime { reports, is_busy, gives_drafts: true })?;
    Some(pin::figures(solution.shares(), decision(&view)))
}

/// A whole solution needs no worker, and is kept. Any other is asked for only while the seats are free, so an edit
/// ends its work, and it starts again once the present game is solved.
fn pinned_solution(game: &Game, reports: &mut Side) -> Option<Arc<Solution>> {
    let is_known = Answered.of::<Solve>(game.clone()).is_some_and(|solution| solution.is_whole());
    let seats = use_context::<Seats>()?;
    if !(is_known || (seats.are_free.get() && seats.allow(game))) {
        return None;
    }
    reports.of::<Solve>(game.clone()).filter(|solution| solution.is_whole())
}

fn decision(view: &View) -> Vec<Line> {
    let Some(decision) = view.decision() else { return Vec::new() };
    pin::decision(walk::line(view), decision.player, view.pot, &decision.choices)
}
