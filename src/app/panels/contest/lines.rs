//! Wealth over time as lines: medians with bands, the losses that they hide, or one trial.

use edgewise::contest::{Scale, TimelineReport, Track};
use edgewise_headless::figure::Chance;
use edgewise_headless::format;

use super::name_cells;
use crate::charts::{Anchor, Axis, Curve, Mark, Plot};
use crate::data_table::{Cell, DataTable};
use crate::ink::Ink;
use crate::panels::betting::race::text;
use crate::text::{Shown, Text, common, compact_money, players};

/// A target of more than this many times the start would flatten all else, and is drawn only if play gets near it.
const FARTHEST_LEVEL: f64 = 10.0;

/// What the lines of a race are.
pub struct Lines {
    pub names: Vec<String>,
    pub start: f64,
    pub x_title: Text,
    /// One step along the x axis.
    pub round_name: Text,
    pub y_title: Text,
    /// Targets and stops, with their names.
    pub levels: Vec<(f64, String)>,
    /// Whether reaching zero is ruin.
    pub has_ruin: bool,
}

impl Lines {
    pub(super) fn bands(&self, report: &TimelineReport, scale: Scale, focus: usize) -> Plot {
        let focus = focus.min(report.tracks.len() - 1);
        let rounds = &report.band_rounds;
        let area = |low: usize, high: usize, opacity| {
            let edges = rounds.iter().zip(&report.tracks[focus].drawn);
            let points = edges.map(|(round, at)| [f64::from(*round), at[low], at[high]]).collect();
            Mark::Band { points, ink: Ink::Series(focus), opacity }
        };
        let medians = |band: fn(&Track) -> &[[f64; 5]]| -> Vec<Vec<f64>> {
            report.tracks.iter().map(|track| band(track).iter().map(|at| at[2]).collect()).collect()
        };
        let rough = |value| format::significant(value, 3);
        let areas = vec![area(0, 4, 0.1), area(1, 3, 0.16)];
        let mut plot = self.plot(rounds, &medians(|track| &track.drawn), areas, scale, rough);

        // A picture that is passed on alone must not show a rising median without its ruin.
        for mark in &mut plot.marks {
            if let Mark::Line { ink: Ink::Series(strategy), label: Some(name), .. } = mark
                && let Some(lost) = report.losses(*strategy).last().filter(|lost| lost.hits > 0)
            {
                *name = players::WITH_LOSSES.fill(&[name, &Chance::seen(*lost).in_digits()]);
            }
        }

        plot.table = self.table(rounds, &medians(|track| &track.real), rough);
        for title in [text::MIDDLE_HALF, text::MIDDLE_NINETY] {
            plot.table.head.push(title.fill(&[&self.names[focus]]).into());
        }
        for (row, at) in plot.table.rows.iter_mut().zip(&report.tracks[focus].real) {
            for [low, high] in [[at[1], at[3]], [at[0], at[4]]] {
                row.push(common::SPAN.fill(&[&rough(low), &rough(high)]).into());
            }
        }
        plot
    }

    /// The share of trials that are lost by each round, unless none ever is.
    pub(super) fn losses(&self, report: &TimelineReport) -> Option<Plot> {
        let losses: Vec<_> = (0..report.tracks.len()).map(|strategy| report.losses(strategy)).collect();
        let most = losses.iter().flatten().map(|lost| lost.value()).fold(0.0, f64::max);
        if most == 0.0 {
            return None;
        }
        let mut curves = Vec::new();
        for (strategy, name) in self.names.iter().enumerate() {
            let shares = report.rounds.iter().zip(&losses[strategy]);
            let points = shares.map(|(round, lost)| [f64::from(*round), lost.value()]).collect();
            curves.push(Curve { name: Some(name.clone()), ink: Ink::Series(strategy), points });
        }
        let x = Axis::spanning(self.x_title.get(), &curves[0].points, format::whole_only);
        let y = Axis::linear(players::LOST_BY_THEN.get(), [0.0, (1.15 * most).min(1.0)], format::short_percent);
        let mut plot = Plot::of_curves(x, y, curves);
        for (at, row) in plot.table.rows.iter_mut().enumerate() {
            row.truncate(1);
            row.extend(losses.iter().map(|lost| Cell::from(Chance::seen_or_tallied(lost[at]))));
        }
        Some(plot)
    }

    /// One line a strategy, over `areas`.
    pub fn plot(
        &self,
        rounds: &[u32],
        lines: &[Vec<f64>],
        areas: Vec<Mark>,
        scale: Scale,
        word: fn(f64) -> String,
    ) -> Plot {
        let stops: Vec<_> = rounds.iter().copied().map(f64::from).collect();
        let end = stops.last().copied().unwrap_or(1.0);
        let edges = areas.iter().flat_map(|area| match area {
            Mark::Band { points, .. } => points.as_slice(),
            _ => &[],
        });
        let y = self.wealth_axis(lines.iter().flatten().chain(edges.flat_map(|point| &point[1..])).copied(), scale);

        let mut marks = areas;
        marks.push(Mark::Guide { from: [0.0, self.start], to: [end, self.start] });
        for (level, name) in &self.levels {
            if (y.range[0]..=y.range[1]).contains(level) {
                marks.push(Mark::Guide { from: [0.0, *level], to: [end, *level] });
                marks.push(Mark::Words {
                    at: [0.0, *level],
                    text: name.clone(),
                    ink: Ink::Muted,
                    anchor: Anchor::Start,
                });
            }
        }
        marks.extend(lines.iter().zip(&self.names).enumerate().map(|(index, (line, name))| Mark::Line {
            points: stops.iter().zip(line).map(|(round, value)| [*round, *value]).collect(),
            ink: Ink::Series(index),
            label: Some(name.clone()),
        }));

        let table = self.table(rounds, lines, word);
        Plot { x: Axis::linear(self.x_title.get(), [0.0, end], format::whole_only), y, marks, table, stops }
    }

    fn table(&self, rounds: &[u32], lines: &[Vec<f64>], word: fn(f64) -> String) -> DataTable {
        let cell = |value: f64| if value == 0.0 && self.has_ruin { text::RUIN.into() } else { Cell::from(word(value)) };
        let row = |(at, round): (usize, &u32)| {
            [format::count(*round).into()].into_iter().chain(lines.iter().map(|line| cell(line[at]))).collect()
        };
        DataTable {
            head: [self.x_title.into()].into_iter().chain(name_cells(&self.names)).collect(),
            rows: rounds.iter().enumerate().map(row).collect(),
        }
    }

    /// A linear axis starts at zero. A log axis has no zero, so that gets a strip of its own.
    pub(super) fn wealth_axis(&self, values: impl Iterator<Item = f64>, scale: Scale) -> Axis {
        let mut low = self.start;
        let mut high = self.start;
        let mut has_zero = false;
        let near_levels =
            self.levels.iter().map(|(level, _)| *level).filter(|level| *level <= FARTHEST_LEVEL * self.start);
        for value in values.chain(near_levels) {
            if value == 0.0 {
                has_zero = true;
            } else {
                low = low.min(value);
                high = high.max(value);
            }
        }
        let title = self.y_title.get();
        let naming_ruin = |value| if value == 0.0 { text::RUIN.fill(&[]) } else { compact_money(value) };
        let word: fn(f64) -> String = if self.has_ruin { naming_ruin } else { compact_money };
        match scale {
            Scale::Linear => Axis::linear(title, [0.0, 1.05 * high], word),
            Scale::Log => {
                let room = (high.powf(0.04) / low.powf(0.04)).max(1.01);
                Axis {
                    is_log: true,
                    gutter: has_zero.then(|| word(0.0)),
                    ..Axis::linear(title, [low / room, high * room], word)
                }
            }
        }
    }
}
