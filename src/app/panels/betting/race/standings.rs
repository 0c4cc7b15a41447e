//! The race's leaderboard, how its trials end, and what doubt about the bet does to it.

use edgewise::race::{
    Breach, Endings, ExactDistribution, Limits, Log, Loss, NEARLY_NOTHING, Obstacle, Over, Scenario, Short,
    StrategyReport, fields, is_off_the_scale,
};
use edgewise::stats::Estimate;
use edgewise_headless::figure::{Chance, Figure, Relation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, Results, names, text};
use crate::controls;
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live_if};
use crate::panels::contest::{self, Board, Contestant, NOTABLE_LOSS, Wealth, name_cells};
use crate::panels::frame;
use crate::text::Text;

pub fn median(entry: &StrategyReport) -> Wealth {
    let summary = &entry.simulated.summary;
    Wealth::new(summary, summary.median_estimate(), entry.exact.as_ref().map(|law| law.quartiles[1]))
}

/// Where states were dropped, nothing is known to be impossible or certain.
pub fn exact_chances(law: &ExactDistribution) -> Endings<f64> {
    let doubt = if law.dropped > 0.0 { f64::EPSILON } else { 0.0 };
    law.endings.map(|exact| exact.clamp(doubt, 1.0 - doubt))
}

/// The chance of each ending.
pub fn chances(entry: &StrategyReport) -> Endings<Chance> {
    match &entry.exact {
        Some(law) => exact_chances(law).map(|exact| Chance::exact(exact).marked_exact()),
        None => entry.simulated.endings.map(Chance::seen_or_tallied),
    }
}

/// A bankroll that never covered one stake counts as ruined in the report, though it lost nothing.
pub fn is_too_poor(scenario: &Scenario) -> bool {
    matches!(Obstacle::in_race(scenario), Some(Obstacle::TooPoor { .. }))
}

/// The chance of each ending, as a table shows it.
pub fn tabled_chances(entry: &StrategyReport, is_too_poor: bool) -> Endings<Cell> {
    let mut chances = chances(entry).map(Cell::from);
    if is_too_poor {
        chances.ruin = Cell::dash();
        chances.lost = Cell::dash();
    }
    chances
}

/// Theory's mean, where the sample cannot see it and the exact law is not known.
fn mean_by_theory(entry: &StrategyReport) -> Option<f64> {
    entry.unrounded_mean.filter(|_| entry.exact.is_none() && entry.simulated.summary.heavy_tailed)
}

fn mean(scenario: &Scenario, entry: &StrategyReport) -> Cell {
    let summary = &entry.simulated.summary;
    match mean_by_theory(entry) {
        Some(mean) if is_off_the_scale(scenario, mean) => text::OFF_THE_SCALE.into(),
        Some(mean) => Cell::from(Figure::abridged(mean).related(Relation::Near)).with_remark(text::BY_THEORY.fill(&[])),
        None => {
            let error = summary.errors.mean.filter(|_| !summary.heavy_tailed);
            let exact = entry.exact.as_ref().map(|law| law.mean);
            Wealth::new(summary, Estimate { value: summary.mean, error }, exact).into()
        }
    }
}

fn contestant(scenario: &Scenario, entry: &StrategyReport, name: String, loss: Loss, is_too_poor: bool) -> Contestant {
    let summary = &entry.simulated.summary;
    let seen = entry.simulated.endings;
    let chances = tabled_chances(entry, is_too_poor);
    let warning = |share: f64| if share >= NOTABLE_LOSS && !is_too_poor { "warning" } else { "" };
    let mut cells = vec![Cell::from(median(entry)).with_class("strong"), mean(scenario, entry), chances.profit];
    cells.push(match loss {
        Loss::Ruin => chances.ruin.with_class(warning(seen.ruin.value())),
        Loss::NearlyAll => chances.lost.with_class(warning(seen.lost.value())),
    });
    cells.push(contest::simulated_fall(summary).into());
    Contestant {
        name,
        summary: summary.clone(),
        median: entry.exact.as_ref().map_or(summary.median, |law| law.quartiles[1]),
        ruin: seen.ruin.value(),
        cells,
    }
}

fn loss_title(loss: Loss) -> Text {
    match loss {
        Loss::Ruin => text::RUINED,
        Loss::NearlyAll => text::ALL_BUT_LOST,
    }
}

/// What the column of lost bankrolls counts.
pub fn meaning_of_lost() -> String {
    text::MEANING_OF_LOST.fill(&[&format::short_percent(NEARLY_NOTHING)])
}

pub fn board(Results { scenario, report }: &Results) -> Board {
    let loss = Loss::telling(report);
    let is_too_poor = is_too_poor(scenario);
    let named = report.strategies.iter().zip(names(scenario));
    let mut board = Board {
        trials: report.trials,
        start: scenario.bankroll().to_f64(),
        final_title: text::FINAL_BANKROLL,
        has_ruin: true,
        columns: vec![text::TYPICAL_END, text::AVERAGE_END, text::IN_PROFIT, loss_title(loss), text::WORST_FALL],
        contestants: named.map(|(entry, name)| contestant(scenario, entry, name, loss, is_too_poor)).collect(),
        histogram: report.pictures.counted.clone(),
        drawn: Some(report.pictures.drawn.clone()),
        head_to_head: report.head_to_head.clone(),
        notes: Vec::new(),
    };
    let has_theory = |index: usize| mean_by_theory(&report.strategies[index]).is_some();
    let estimated = |index: usize| {
        let entry = &report.strategies[index];
        (entry.exact.is_none() && !has_theory(index)).then_some(&entry.simulated.summary)
    };
    let has_no_law = Log::of(scenario.bet()).is_some_and(|log| !log.allows_exact_distributions());
    let why_no_law = if has_no_law { text::LOG_HAS_NO_LAW } else { text::PAST_BUDGET };
    let notes = [
        (loss == Loss::NearlyAll).then(meaning_of_lost),
        board.about(text::HELD, |index| estimated(index).is_some_and(|summary| summary.off_the_scale)),
        board.about(text::MEAN_BY_THEORY, has_theory),
        board.about(text::HEAVY_TAILED, |index| estimated(index).is_some_and(|summary| summary.heavy_tailed)),
        board.about(why_no_law, |index| report.strategies[index].past_budget),
    ];
    board.notes.extend(notes.into_iter().flatten());
    board
}

/// One row a strategy, in the link's order.
fn by_strategy(results: &Results, columns: &[Text], cells: impl Fn(usize, &StrategyReport) -> Vec<Cell>) -> DataTable {
    let names = names(&results.scenario);
    let row = |(index, name)| [name].into_iter().chain(cells(index, &results.report.strategies[index])).collect();
    DataTable {
        head: [text::STRATEGY].iter().chain(columns).map(|title| Cell::from(*title)).collect(),
        rows: name_cells(&names).enumerate().map(row).collect(),
    }
}

pub fn cards(race: Race) -> Vec<AnyView> {
    let figures = controls::switch(text::FIGURES, fields::EXACT, &[text::EXACT_IF_KNOWN, text::SIMULATED]);
    let card_if = |holds: fn(&Results) -> bool, title, subtitle: Text, rows: fn(Race) -> Option<DataTable>| {
        let card = move || frame::card(title, subtitle.live().into_any(), vec![], table(title, move || rows(race)));
        live_if(move || race.results.get().is_some_and(|results| holds(&results)), card)
    };
    vec![
        contest::standings_card(race.board, text::STANDINGS_SUBTITLE, vec![figures]),
        card_if(|results| results.scenario.limits().has_any(), text::ENDINGS, text::ENDINGS_SUBTITLE, endings),
        card_if(
            |results| results.report.no_edge.is_some() && !is_on_a_log(results),
            text::DOUBT,
            text::DOUBT_SUBTITLE,
            doubt,
        ),
        card_if(is_on_a_log, text::DOUBT, text::LOG_DOUBT_SUBTITLE, doubt),
    ]
}

fn is_on_a_log(results: &Results) -> bool {
    Log::of(results.scenario.bet()).is_some()
}

/// A column of the table of endings.
struct EndingColumn {
    title: Text,
    applies: bool,
    chance: fn(Endings<Cell>) -> Cell,
}

/// The ways in which play can end under these limits.
fn ending_columns(limits: &Limits) -> Vec<EndingColumn> {
    let has_stop = can_fail(limits) || limits.stop.or(limits.trail).is_some();
    let stops_at_max = limits.max.is_some() && limits.over == Over::Stop;
    let mut columns = vec![
        EndingColumn { title: text::REACHES_TARGET, applies: limits.goal().is_some(), chance: |all| all.target },
        EndingColumn { title: stop_title(limits), applies: has_stop, chance: |all| all.stopped },
        EndingColumn { title: text::RUINED, applies: true, chance: |all| all.ruin },
        EndingColumn { title: text::HITS_MAX, applies: stops_at_max, chance: |all| all.over_the_max },
        EndingColumn { title: text::RUNS_SHORT, applies: limits.short == Short::Stop, chance: |all| all.short },
        EndingColumn { title: text::STILL_PLAYING, applies: true, chance: |all| all.unfinished },
    ];
    columns.retain(|column| column.applies);
    columns
}

/// Whether a bad day ends play.
fn can_fail(limits: &Limits) -> bool {
    limits.day_loss.is_some() && limits.day_breach == Breach::Fail
}

fn stop_title(limits: &Limits) -> Text {
    match (limits.stop, limits.trail) {
        _ if can_fail(limits) => text::FAILS,
        (_, None) => text::HITS_STOP,
        (None, Some(_)) => text::HITS_TRAIL,
        (Some(_), Some(_)) => text::HITS_EITHER_STOP,
    }
}

fn mean_rounds(entry: &StrategyReport) -> Cell {
    let exact = entry.exact.as_ref().map(|law| Figure::significant(law.rounds, 4).marked_exact());
    exact.or(entry.simulated.rounds.map(Figure::estimate)).map(Cell::from).unwrap_or_default()
}

fn endings(race: Race) -> Option<DataTable> {
    let results = race.results.get()?;
    let limits = results.scenario.limits();
    let columns = ending_columns(limits);
    let sits_out = limits.day_loss.is_some() && !can_fail(limits);
    let mut titles: Vec<_> = columns.iter().map(|column| column.title).collect();
    titles.push(if sits_out { text::ROUNDS_WITH_SAT_OUT } else { text::MEAN_ROUNDS });
    let is_too_poor = is_too_poor(&results.scenario);
    Some(by_strategy(&results, &titles, |_, entry| {
        let chances = tabled_chances(entry, is_too_poor);
        let mut cells: Vec<_> = columns.iter().map(|column| (column.chance)(chances.clone())).collect();
        cells.push(mean_rounds(entry));
        cells
    }))
}

fn doubt(race: Race) -> Option<DataTable> {
    let results = race.results.get()?;
    let sure = race.without_doubt.get().filter(|sure| Some(&sure.input) == results.scenario.without_doubt().as_ref());
    let loss = Loss::telling(&results.report);
    let titles = [text::LOSS_IN_DOUBT, text::IF_SURE, loss_title(loss), text::IF_SURE];
    let is_too_poor = is_too_poor(&results.scenario);
    Some(by_strategy(&results, &titles, |index, entry| {
        let doubtful = tabled_chances(entry, is_too_poor);
        let sure =
            sure.as_ref().map(|sure| tabled_chances(&sure.report.strategies[index], is_too_poor)).unwrap_or_default();
        vec![doubtful.loss.clone(), sure.loss.clone(), loss.of(doubtful), loss.of(sure)]
    }))
}

pub fn statistics(race: Race) -> AnyView {
    let editor = Editor::current();
    let decimals = Derived::new(move || (-editor.number(&fields::CHIP).to_f64().log10()).ceil().max(1.0) as i32);
    let exact = move || {
        let results =
            race.results.get().filter(|results| results.report.strategies.iter().any(|entry| entry.exact.is_some()))?;
        let titles = [text::MEAN, text::SD, text::LOWER_QUARTILE, text::MEDIAN, text::UPPER_QUARTILE];
        let mut table = by_strategy(&results, &titles, |_, entry| match &entry.exact {
            Some(law) => [law.mean, law.sd]
                .into_iter()
                .chain(law.quartiles)
                .map(|figure| format::fixed(figure, decimals.get()).into())
                .collect(),
            None => vec![Cell::dash(); titles.len()],
        });
        table.head[0] = text::EXACT_LAW.into();
        Some(table)
    };
    [contest::statistics(race.board, decimals), table(text::EXACT_LAW, exact)].into_any()
}
