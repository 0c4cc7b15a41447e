//! The bankroll over time: medians with bands, or one trial.

use edgewise::Number;
use edgewise::race::{BandsReport, Scale, Scenario, TrialReport, fields};
use leptos::prelude::*;

use super::{Race, name_cells};
use crate::charts::{Axis, Ink, Mark, Plot, chart};
use crate::controls::{self, Control};
use crate::editor::Editor;
use crate::live::live;
use crate::panels::frame;
use crate::table::{Cell, Table};
use crate::text::{common, format, race as text};

pub fn card(race: Race) -> AnyView {
    let editor = Editor::current();
    let view_of = Memo::new(move |_| race.page.with(|page| page.as_ref().map(|page| (page.scale, page.focus))));
    let is_one_trial = Memo::new(move |_| editor.number(&fields::TRIAL) != Number::ZERO);
    let plot = move || {
        let (scale, focus) = view_of.get()?;
        match race.trial.get().filter(|_| is_one_trial.get()) {
            Some(answer) => Some(trial_plot(answer.input.scenario(), &answer.report, scale)),
            None => race.bands.get().map(|answer| bands_plot(&answer.input, &answer.report, scale, focus)),
        }
    };
    let subtitle = move || if is_one_trial.get() { trial_stepper(race) } else { band_chooser(race) };
    let tools = [
        controls::segments(
            text::VIEW,
            &[text::ALL_TRIALS, text::ONE_TRIAL],
            move || Some(is_one_trial.get().into()),
            move |trial| editor.adjust(|link| link.set(fields::TRIAL.key, trial)),
        ),
        controls::switch(common::SCALE, fields::SCALE, &[common::LOG, common::LINEAR]),
    ];
    frame::card(text::OVER_TIME, live(subtitle), tools, chart(text::OVER_TIME, plot))
}

fn band_chooser(race: Race) -> AnyView {
    let editor = Editor::current();
    let names = Memo::new(move |_| {
        race.page
            .with(|page| page.iter().flat_map(|page| page.scenario.strategies()).map(text::name).collect::<Vec<_>>())
    });
    let chooser = controls::select(
        text::BANDS_OF,
        None,
        move || names.get(),
        move || race.page.with(|page| Some(page.as_ref()?.focus)),
        move |index| editor.adjust(|link| link.set(fields::FOCUS.key, index + 1)),
    );
    let words =
        move || race.bands.get().map(|answer| text::BANDS_SUBTITLE.fill(&[&format::count(answer.report.trials)]));
    view! { <span>{live(words)}</span> {chooser} }.into_any()
}

fn trial_stepper(race: Race) -> AnyView {
    let editor = Editor::current();
    // Stepping wraps round, so that a button never goes dead under the focus.
    let step = move |by: i64| {
        let [trial, trials] =
            untrack(|| [fields::TRIAL, fields::TRIALS].map(|field| editor.number(&field).numerator()));
        editor.adjust(|link| link.set(fields::TRIAL.key, (trial - 1 + by).rem_euclid(trials) + 1));
    };
    let words = move || {
        let answer = race.trial.get()?;
        Some(
            text::TRIAL_SUBTITLE
                .fill(&[&format::count(answer.report.wins), &format::count(answer.input.scenario().rounds())]),
        )
    };
    view! {
        {untrack(|| Control::number(text::TRIAL, fields::TRIAL).view())}
        <button class="small" aria-label=text::PREVIOUS_TRIAL.live() on:click=move |_| step(-1)>"‹"</button>
        <button class="small" aria-label=text::NEXT_TRIAL.live() on:click=move |_| step(1)>"›"</button>
        <span>{live(words)}</span>
    }
    .into_any()
}

fn bands_plot(scenario: &Scenario, bands: &BandsReport, scale: Scale, focus: usize) -> Plot {
    let focus = focus.min(bands.quantiles.len() - 1);
    let area = |low: usize, high: usize, opacity| Mark::Band {
        points: bands
            .rounds
            .iter()
            .zip(&bands.quantiles[focus])
            .map(|(round, at)| [f64::from(*round), at[low], at[high]])
            .collect(),
        ink: Ink::Series(focus),
        opacity,
    };
    let medians: Vec<Vec<_>> = bands.quantiles.iter().map(|band| band.iter().map(|at| at[2]).collect()).collect();
    let rough = |value| format::significant(value, 3);
    let mut plot = lines_plot(scenario, &bands.rounds, &medians, vec![area(0, 4, 0.1), area(1, 3, 0.16)], scale, rough);

    let name = text::name(&scenario.strategies()[focus]);
    plot.table.head.extend([text::MIDDLE_HALF, text::MIDDLE_NINETY].map(|title| Cell::from(title.fill(&[&name]))));
    for (row, at) in plot.table.rows.iter_mut().zip(&bands.quantiles[focus]) {
        row.extend(
            [(1, 3), (0, 4)].map(|(low, high)| Cell::from(common::SPAN.fill(&[&rough(at[low]), &rough(at[high])]))),
        );
    }
    plot
}

fn trial_plot(scenario: &Scenario, trial: &TrialReport, scale: Scale) -> Plot {
    let swings = trial.paths.iter().enumerate().map(|(index, path)| Mark::Band {
        points: trial
            .rounds
            .iter()
            .zip(&path.extremes)
            .map(|(round, &[low, high])| [f64::from(*round), low, high])
            .collect(),
        ink: Ink::Series(index),
        opacity: 0.35,
    });
    let paths: Vec<_> = trial.paths.iter().map(|path| path.bankroll.clone()).collect();
    lines_plot(scenario, &trial.rounds, &paths, swings.collect(), scale, format::amount)
}

/// One line a strategy, over `areas`.
fn lines_plot(
    scenario: &Scenario,
    rounds: &[u32],
    lines: &[Vec<f64>],
    areas: Vec<Mark>,
    scale: Scale,
    word: fn(f64) -> String,
) -> Plot {
    let (start, end) = (scenario.bankroll().to_f64(), f64::from(scenario.rounds()));
    let stops: Vec<_> = rounds.iter().copied().map(f64::from).collect();
    let edges = areas.iter().flat_map(|area| match area {
        Mark::Band { points, .. } => points.as_slice(),
        _ => &[],
    });
    let y = bankroll_axis(lines.iter().flatten().chain(edges.flat_map(|point| &point[1..])).copied(), scale);

    let mut marks = areas;
    marks.push(Mark::Guide { from: [0.0, start], to: [end, start] });
    marks.extend(lines.iter().zip(scenario.strategies()).enumerate().map(|(index, (line, strategy))| Mark::Line {
        points: stops.iter().zip(line).map(|(round, value)| [*round, *value]).collect(),
        ink: Ink::Series(index),
        label: Some(text::name(strategy)),
    }));

    let cell = |value: f64| if value == 0.0 { text::RUIN.into() } else { Cell::from(word(value)) };
    let row = |(at, round): (usize, &u32)| {
        [format::count(*round).into()].into_iter().chain(lines.iter().map(|line| cell(line[at]))).collect()
    };
    let table = Table {
        head: [text::ROUND.into()].into_iter().chain(name_cells(scenario)).collect(),
        rows: rounds.iter().enumerate().map(row).collect(),
    };
    let whole = |round: f64| if round.fract() == 0.0 { format::fixed(round, 0) } else { String::new() };
    Plot { x: Axis::linear(text::ROUND.get(), [0.0, end], whole), y, marks, table, stops }
}

/// A linear axis starts at zero, which is ruin. A log axis has no zero, so ruin gets a strip of its own.
fn bankroll_axis(values: impl Iterator<Item = f64>, scale: Scale) -> Axis {
    let (low, high, has_ruin) = values.fold((f64::MAX, 0.0, false), |(low, high, has_ruin), value| match value {
        0.0 => (low, high, true),
        _ => (value.min(low), value.max(high), has_ruin),
    });
    let title = text::BANKROLL.get();
    match scale {
        Scale::Linear => Axis::linear(title, [0.0, 1.05 * high], |value| match value {
            0.0 => text::RUIN.fill(&[]),
            _ => format::compact(value),
        }),
        Scale::Log => {
            let room = (high / low).powf(0.04).max(1.01);
            let gutter = has_ruin.then(|| text::RUIN.fill(&[]));
            Axis { is_log: true, gutter, ..Axis::linear(title, [low / room, high * room], format::compact) }
        }
    }
}
