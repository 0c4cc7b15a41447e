//! The players' view: the crowd, its film, and the same as a table.

use edgewise::contest::{Scale, TimelineReport, Track, fields};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use super::film::Film;
use super::over_time::{Followed, OverTime};
use super::view_menu::{follow, followed};
use crate::charts::players::{Crowd, Headings, Players, Stage};
use crate::charts::{as_table, offer_crowd};
use crate::data_table::{Cell, DataTable};
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, shared};
use crate::text::players as text;

/// The scale holds the whole path of all but this share of each strategy's players, who would flatten the rest.
const LEFT_TO_SOAR: f64 = 0.1;
/// Where nobody falls below this share of the start, a linear scale from zero would leave a thin strip.
const FAR_FROM_ZERO: f64 = 0.75;
/// A log scale goes down to this share of the start, and no further.
const DEEPEST: f64 = 1e-4;
/// Play that ends within this share of the common axis could not be read on it.
const SOON_OVER: f64 = 0.4;

pub fn count(report: &TimelineReport) -> usize {
    report.tracks.first().map_or(0, |track| track.players.len())
}

pub fn title(race: OverTime) -> String {
    let [many, one] = race.crowd_titles;
    match race.timeline.get().map_or(edgewise::contest::PLAYERS as usize, |followed| count(&followed.report)) {
        1 => one.into(),
        count => many.fill(&[&count.to_string()]),
    }
}

pub fn view(race: OverTime, title: Derived<String>, headings: Shared<Headings>) -> AnyView {
    let editor = Editor::current();
    let scale = Derived::new(move || editor.choice(&fields::SCALE));
    let unseen_means = Derived::new(move || match race.board.get() {
        Some(board) => board.contestants.iter().map(|contestant| contestant.summary.heavy_tailed).collect(),
        None => Vec::new(),
    });
    let players = shared(move || Some(gather(&*race.timeline.get()?, scale.get(), unseen_means.get())));
    let film =
        Film::new(Derived::new(move || players.get().map(|players| players.report.rounds.clone()).unwrap_or_default()));
    let chosen = Derived::new(move || followed(editor));
    let choose =
        Callback::new(move |player| follow(editor, (chosen.get_untracked() != Some(player)).then_some(player)));
    let stage = Stage { players, headings, round: Derived::new(move || film.round()), chosen, choose };
    offer_crowd(title, stage);

    let round_name =
        Derived::new(move || race.timeline.get().map(|followed| followed.lines.round_name.into()).unwrap_or_default());
    let legend = Derived::new(move || players.get().map(|players| players.legend()));
    let crowd = Crowd::new(stage);
    view! {
        <div class="chart">
            {crowd.pictures()}
            <div class="under-crowd">
                {film.controls(round_name)}
                <p class="hint crowd-notes">{live(move || legend.get())}</p>
                {crowd.pager()}
                {as_table(text::PLAYERS, move || Some(table(&*players.get()?)))}
            </div>
        </div>
    }
    .into_any()
}

fn gather(Followed { lines, report }: &Followed, scale: Scale, unseen_means: Vec<bool>) -> Players {
    let amounts = reach(report, lines.start, &unseen_means);
    let mut y = lines.wealth_axis(amounts.iter().copied(), scale);
    let levels = lines.levels.iter().map(|(level, _)| *level);
    let lowest = amounts.into_iter().chain(levels).fold(lines.start, f64::min);
    if scale == Scale::Linear && lowest > FAR_FROM_ZERO * lines.start {
        y.range[0] = (lowest - 0.1 * (y.range[1] - lowest)).max(0.0);
    }
    Players {
        report: report.clone(),
        names: lines.names.clone(),
        start: lines.start,
        rounds_title: lines.x_title.into(),
        last_rounds: last_rounds(report, !lines.levels.is_empty()),
        y,
        levels: lines.levels.clone(),
        unseen_means,
        has_ruin: lines.has_ruin,
    }
}

/// The pictures end together. But with a target or a stop, a strategy that is soon over gets a shorter axis of its own.
fn last_rounds(report: &TimelineReport, has_levels: bool) -> Vec<u32> {
    let own: Vec<_> = report.tracks.iter().map(|track| last_round_in_play(&report.rounds, track)).collect();
    let common = own.iter().flatten().max().or(report.rounds.last()).copied().unwrap_or(1);
    let is_soon_over = |last: &u32| has_levels && f64::from(*last) < SOON_OVER * f64::from(common);
    own.into_iter().map(|last| last.filter(is_soon_over).unwrap_or(common)).collect()
}

/// Soon after the last of its players has finished. `None` if they never move.
fn last_round_in_play(rounds: &[u32], track: &Track) -> Option<u32> {
    let last_move = |path: &Vec<f64>| path.windows(2).rposition(|pair| pair[0] != pair[1]);
    let moves = track.players.iter().filter_map(last_move).max()? + 1;
    rounds.get(moves + moves / 10 + 1).or(rounds.last()).copied()
}

/// The amounts that the one scale must hold.
fn reach(report: &TimelineReport, start: f64, unseen_means: &[bool]) -> Vec<f64> {
    let mut amounts = vec![start];
    for (strategy, track) in report.tracks.iter().enumerate() {
        let mut peaks = Vec::new();
        let mut lowest = start;
        let mut has_zero = false;
        for path in &track.players {
            let mut peak = start;
            for &wealth in path {
                peak = peak.max(wealth);
                if wealth > 0.0 {
                    lowest = lowest.min(wealth);
                } else {
                    has_zero = true;
                }
            }
            peaks.push(peak);
        }
        peaks.sort_by(|one, other| other.total_cmp(one));
        amounts.push(peaks[(LEFT_TO_SOAR * peaks.len() as f64) as usize]);
        // A last few chips on the way to ruin would stretch a log scale over nothing.
        amounts.push(lowest.max(start * DEEPEST).max(if has_zero { track.yardstick.lost } else { 0.0 }).min(start));
        amounts.extend(has_zero.then_some(0.0));
        if unseen_means.get(strategy) != Some(&true) {
            amounts.push(track.means.iter().map(|mean| mean.value).fold(start, f64::max));
        }
    }
    amounts
}

fn table(players: &Players) -> DataTable {
    let mut head = vec![Cell::from(players.rounds_title.clone())];
    for name in &players.names {
        head.push(text::COLUMN_AHEAD.fill(&[name]).into());
        if players.has_ruin {
            head.push(text::COLUMN_LOST.fill(&[name]).into());
        }
        head.push(text::COLUMN_AVERAGE.fill(&[name]).into());
    }
    let mut rows = Vec::new();
    for (at, round) in players.report.rounds.iter().enumerate() {
        let mut row = vec![Cell::from(format::count(*round))];
        for (strategy, track) in players.report.tracks.iter().enumerate() {
            let count = track.headcount(at);
            row.push(count.ahead.to_string().into());
            if players.has_ruin {
                row.push(count.lost.to_string().into());
            }
            row.push(if players.hides_mean(strategy) {
                "?".to_owned().into()
            } else {
                Figure::estimate(track.means[at]).into()
            });
        }
        rows.push(row);
    }
    DataTable { head, rows }
}
