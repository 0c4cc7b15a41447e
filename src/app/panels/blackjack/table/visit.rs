//! The visit: its players, and where they end.

use edgewise::blackjack::table::{self, Betting, Ending, Trip, VisitReport};
use edgewise::contest::{Standings, Timeline, fields};
use edgewise::plan::Single;
use edgewise::race::Strategy;
use edgewise::subjects::TableSettings;
use edgewise_headless::figure::{Chance, Figure};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Dealt, text, verdict};
use crate::data_table::Cell;
use crate::editor::Editor;
use crate::live::{Derived, Shared, shared};
use crate::panels::betting::race::text as race;
use crate::panels::contest::{Board, Contestant, Followed, Lines, OverTime, Wealth};
use crate::pool::{self, Latest};
use crate::text::units;

pub type Visits = table::Visits<Strategy>;
type OneVisit = table::OneVisit<Strategy>;

#[derive(Clone, Copy)]
pub struct Visit {
    one: Latest<Single<OneVisit>>,
    timeline: Latest<Timeline<Visits>>,
    pub standings: Latest<Standings<Visits>>,
    pub board: Shared<Board>,
}

impl Visit {
    pub(super) fn follow(settings: Derived<Option<TableSettings>>, dealt: Dealt) -> Self {
        let visits = move || Some(Visits { trip: settings.get()?.trip, game: dealt.game.get()? });
        let one = pool::compute(move || Some(OneVisit { index: settings.get()?.visit?, visits: visits()? }));
        let timeline = pool::compute(visits);
        let standings = pool::compute::<Standings<Visits>>(visits);
        let walk_minutes = Derived::new(move || dealt.setup.get().map_or(0, |setup| setup.walk_minutes));
        let board = shared(move || {
            let answer = standings.get()?;
            let walk_minutes = answer.input.game.seating.leave.map(|_| walk_minutes.get());
            Some(board(&answer.input.trip, &answer.report, walk_minutes))
        });
        Self { one, timeline, standings, board }
    }

    pub fn picture(self, settings: Derived<Option<TableSettings>>) -> AnyView {
        let editor = Editor::current();
        let one_trial = move || {
            let answer = self.one.get()?;
            let lines = lines(&answer.input.visits.trip);
            let scale = editor.choice(&fields::SCALE);
            let plot = lines.plot(&answer.report.rounds, &answer.report.money, Vec::new(), scale, format::readable);
            Some((plot, text::SAME_SHOES.into()))
        };
        let followed = move || {
            let answer = self.timeline.get()?;
            Some(Followed { lines: lines(&answer.input.trip), report: answer.report.clone() })
        };
        let is_counting = Derived::new(move || settings.get().is_some_and(|settings| settings.setup.is_counting()));
        let headings = move || {
            let answer = self.standings.get()?;
            Some(verdict::headings(&answer.input.trip, &answer.report, is_counting.get()))
        };
        OverTime {
            title: race::OVER_TIME,
            crowd_titles: [text::PLAYERS, text::ONE_PLAYER],
            names: Derived::new(move || settings.get().map(|settings| names(&settings.trip)).unwrap_or_default()),
            timeline: shared(followed),
            board: self.board,
            one_trial: shared(one_trial),
        }
        .card_headed(shared(headings))
    }
}

pub fn name(betting: &Betting<Strategy>) -> String {
    match betting {
        Betting::Ramp(ramp) if ramp.is_flat() => race::FLAT.into(),
        Betting::Ramp(_) => text::BY_THE_COUNT.into(),
        Betting::Progression(strategy) => race::system(strategy.system()).0.into(),
    }
}

pub fn names(trip: &Trip<Strategy>) -> Vec<String> {
    race::told_apart(trip.bettings.iter().map(name).collect())
}

fn lines(trip: &Trip<Strategy>) -> Lines {
    Lines {
        names: names(trip),
        start: trip.bankroll,
        x_title: units::HANDS,
        round_name: units::HAND,
        y_title: race::BANKROLL,
        levels: Vec::new(),
        has_ruin: true,
    }
}

fn contestant(ending: &Ending, name: String, walk_minutes: Option<u32>) -> Contestant {
    let summary = &ending.summary;
    let mut cells = vec![
        Wealth::new(summary, summary.median_estimate(), None).into(),
        Cell::from(Wealth::new(summary, summary.mean_estimate(), None)).with_class("strong"),
        Chance::seen_or_tallied(ending.profit).into(),
        Chance::seen_or_tallied(ending.ruin).into(),
        Figure::estimate(ending.rounds).into(),
    ];
    cells.extend(
        walk_minutes.map(|minutes| Figure::estimate(ending.walks.map(|walks| walks * f64::from(minutes))).into()),
    );
    Contestant { name, summary: summary.clone(), median: summary.median, ruin: ending.ruin.value(), cells }
}

/// `walk_minutes` is `None` for a player who never leaves.
fn board(trip: &Trip<Strategy>, report: &VisitReport, walk_minutes: Option<u32>) -> Board {
    let mut columns = vec![race::MEDIAN, race::MEAN, race::IN_PROFIT, race::RUINED, text::HANDS_PLAYED];
    columns.extend(walk_minutes.map(|_| text::MINUTES_WALKING));
    let named = report.endings.iter().zip(names(trip));
    Board {
        trials: report.visits,
        start: trip.bankroll,
        final_title: race::FINAL_BANKROLL,
        has_ruin: true,
        columns,
        contestants: named.map(|(ending, name)| contestant(ending, name, walk_minutes)).collect(),
        histogram: report.histogram.clone(),
        drawn: None,
        head_to_head: report.head_to_head.clone(),
        notes: Vec::new(),
    }
}
