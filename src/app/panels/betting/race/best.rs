//! The best possible play: its place in the verdict, its next bet, its map, and how far the others fall short.

use edgewise::race::{Aim, BestPlay, BestTask, Position, Rivals, StakeMap, Strategy, fields};
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::headlines::Likelihood;
use super::verdict::how_often;
use super::{Race, Results, names, standings, text};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::controls::Control;
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, live, live_if};
use crate::panels::contest;
use crate::panels::frame::{self, figure};
use crate::term::term;
use crate::text::{Shown, Text, compact, rounds};

/// The map's smallest stakes are still this dark.
const FAINTEST: f64 = 0.08;
/// A readout lists the stakes at no more than this many of the map's rows.
const READOUT_ROWS: usize = 6;

/// The best play in the race that these results are of, once it is known.
pub fn known(race: Race, results: &Results) -> Option<BestPlay> {
    let answer = race.best.last()?;
    let task = BestTask::new(&results.scenario, Position::default())?;
    (answer.input == task).then(|| answer.report.clone())
}

fn name(best: &BestPlay) -> Text {
    if best.is_bound() { text::THE_BEST_PLAY } else { text::A_GOOD_PLAY }
}

fn money(amount: f64) -> AnyView {
    figure(Money::in_full(amount).in_words())
}

fn mean(best: &BestPlay) -> AnyView {
    let mean = if best.trials.is_some() { Money::as_known(best.mean) } else { Money::rounded(best.mean.value, 4) };
    figure(mean.in_words())
}

/// The verdict's advice, where the best play is the answer.
pub fn advice(results: &Results, best: &BestPlay) -> Option<AnyView> {
    let rivals = best.rivals(&results.report)?;
    let play = term(name(best), text::BEST_PLAY_MEANING);
    let stake = best.stake.filter(|stake| *stake > 0.0);
    if best.aim == Aim::Mean {
        let finding = text::STARTS_AND_AVERAGES.weave([play, money(stake?), mean(best)]);
        if best.lost < contest::NOTABLE_LOSS {
            return Some(text::FINDING_ALONE.weave([finding]));
        }
        let how_often = text::OF_THE_TIME.weave([figure(Chance::rough(best.lost).in_words())]);
        return Some(text::BUT_IT.weave([finding, text::LOSES_NEARLY_ALL.weave([how_often])]));
    }
    let reaches = how_often(Likelihood::of_best(best));
    let mut finding = match stake {
        Some(stake) => text::STARTS_AND_REACHES.weave([play, money(stake), reaches]),
        None => text::WAITS_AND_REACHES.weave([play, reaches]),
    };
    if best.is_all_or_nothing() {
        finding = text::OR_LOSES_ALL.weave([finding]);
    }
    Some(match rivals {
        Rivals::Absent => text::FINDING_ALONE.weave([finding]),
        Rivals::Level => text::RIVALS_LEVEL.weave([finding]),
        Rivals::Short(index) => text::RIVALS_SHORT.weave([finding, how_often(results.chance_of_target(index))]),
    })
}

pub fn card(race: Race) -> AnyView {
    let scale = move || {
        let largest = largest_stake(&race.best.last()?.report.map);
        Some(text::STAKE_MAP_HINT.fill(&[&Money::in_full(largest).in_words()]))
    };
    let contents = view! {
        <div data-part="best">
            {position(Editor::current())}
            <p class="advice" aria-live="polite">{live(move || next_bet(race))}</p>
            {live(move || race.best.last().map(|answer| caveats(&answer.report)))}
            {chart(text::STAKE_MAP, move || map(&race.best.last()?.report.map))}
            <p class="hint">{live(scale)}</p>
            {table(text::SHORTFALLS, move || shortfalls(race))}
        </div>
    };
    let title: Derived<String> =
        Derived::new(move || race.best.last().map_or(text::THE_BEST_PLAY, |answer| name(&answer.report)).into());
    frame::card(title, ().into_any(), vec![], contents.into_any())
}

fn position(editor: Editor) -> AnyView {
    let has = move |key| move || editor.value(key).is_some();
    view! {
        <div class="thirds">
            {Control::optional_number(text::I_NOW_HAVE, fields::NOW).view()}
            {Control::optional_number(text::BETS_TO_GO, fields::LEFT).view()}
            {live_if(has(fields::TRAIL.key), || Control::optional_number(text::HIGHEST_SO_FAR, fields::PEAK).view())}
            {live_if(has(fields::DAY_LOSS.key), || Control::optional_number(text::DAY_BEGAN_AT, fields::OPENED).view())}
        </div>
    }
    .into_any()
}

fn next_bet(race: Race) -> Option<AnyView> {
    let position = race.settings.get()?.position;
    let latest = if position == Position::default() { race.best } else { race.best_now };
    // An answer to other settings is no advice.
    let Some(answer) = latest.current() else { return Some(text::BEST_PENDING.weave([])) };
    let (task, best) = (&answer.input, &answer.report);
    let now = Money::exact(position.now.unwrap_or(task.scenario().bankroll()));
    let given = text::WITH_SO_MUCH.fill(&[&now.in_words(), &rounds(task.rounds_left())]).into_any();
    let reaches = how_often(Likelihood::of_best(best));
    Some(match best.stake {
        None => text::THEN_OVER.weave([given]),
        Some(0.0) => text::THEN_WAIT.weave([given, reaches, mean(best)]),
        Some(stake) => text::THEN_BET.weave([given, money(stake), reaches, mean(best)]),
    })
}

fn caveats(best: &BestPlay) -> AnyView {
    let mut notes = Vec::new();
    if best.is_coarse {
        notes.push(text::COARSE_STAKES.fill(&[&Money::in_full(best.step).in_words()]));
    } else if !best.is_complete {
        notes.push(text::SHORT_SIGHTED.into());
    }
    if best.assumes_mean_chances {
        notes.push(text::ON_MEAN_CHANCES.into());
    }
    notes.into_iter().map(frame::note).collect_view().into_any()
}

fn largest_stake(map: &StakeMap) -> f64 {
    map.stakes.iter().flatten().copied().fold(0.0, f64::max)
}

fn map(map: &StakeMap) -> Option<Plot> {
    let lowest = *map.bankrolls.first()?;
    let half_width = map.bankrolls.get(1).map_or(lowest, |second| second - lowest) / 2.0;
    let heights = row_edges(&map.rounds_left);
    let largest = largest_stake(map);

    let mut marks = Vec::new();
    for (height, stakes) in heights.windows(2).zip(&map.stakes) {
        for (bankroll, stake) in map.bankrolls.iter().zip(stakes).filter(|(_, stake)| **stake > 0.0) {
            let outline = [[bankroll - half_width, bankroll + half_width], [height[0], height[1]]];
            let opacity = FAINTEST + (1.0 - FAINTEST) * stake / largest;
            marks.push(Mark::Bars { bars: vec![outline], ink: Ink::Named("gain"), opacity });
        }
    }
    let x = Axis::linear(text::BANKROLL.get(), [lowest - half_width, map.bankrolls.last()? + half_width], compact);
    let y =
        Axis { is_log: true, ..Axis::linear(text::BETS_TO_GO.get(), [heights[0], *heights.last()?], format::amount) };
    Some(Plot { x, y, marks, table: map_table(map), stops: map.bankrolls.clone() })
}

/// A row reaches halfway to its neighbours, on the log scale.
fn row_edges(rounds_left: &[u32]) -> Vec<f64> {
    let mut edges = vec![0.75];
    edges.extend(rounds_left.windows(2).map(|pair| (f64::from(pair[0]) * f64::from(pair[1])).sqrt()));
    edges.extend(rounds_left.last().map(|most| 1.12 * f64::from(*most)));
    edges
}

/// A row for each bankroll, and a column for some of the rounds left, the most first.
fn map_table(map: &StakeMap) -> DataTable {
    let amount = |amount: f64| Cell::from(Money::in_full(amount));
    let mut table = DataTable {
        head: vec![text::BANKROLL.into()],
        rows: map.bankrolls.iter().map(|bankroll| vec![amount(*bankroll)]).collect(),
    };
    let gap = map.rounds_left.len().div_ceil(READOUT_ROWS);
    for (left, stakes) in map.rounds_left.iter().zip(&map.stakes).rev().step_by(gap) {
        table.head.push(text::TO_GO.fill(&[&format::count(*left)]).into());
        for (cells, stake) in table.rows.iter_mut().zip(stakes) {
            cells.push(amount(*stake));
        }
    }
    table
}

fn shortfalls(race: Race) -> Option<DataTable> {
    let results = race.results.get()?;
    let best = known(race, &results).filter(|best| best.aim == Aim::Target && best.stake.is_some())?;
    let chance = best.seen().map_or(Chance::exact(best.target).marked_exact(), Chance::seen);
    let mut rows = vec![vec![name(&best).into(), chance.into(), Cell::dash()]];
    for (index, name) in names(&results.scenario).into_iter().enumerate() {
        if results.scenario.strategies()[index] == (Strategy::Best { aim: Aim::Target }) {
            continue;
        }
        let target = standings::tabled_chances(&results.report.strategies[index], false).target;
        let points = Figure::fixed(100.0 * best.shortfall(&results.report, index), 0);
        rows.push(vec![Cell::series(name, Ink::Series(index)), target, points.into()]);
    }
    Some(DataTable { head: vec![text::HOW_MUCH.into(), text::REACHES_TARGET.into(), text::SHORT_BY.into()], rows })
}
