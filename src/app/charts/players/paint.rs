//! One strategy's players, drawn up to some round.

use edgewise_headless::format;
use web_sys::HtmlCanvasElement;

use super::{Moment, Players};
use crate::charts::pen::Pen;
use crate::charts::scale::Scale;
use crate::charts::{Anchor, Axis};
use crate::ink::Ink;
use crate::text::players as text;

/// Room for the crosses at the edges, and for the rounds under the picture.
const MARGIN: f64 = 5.0;
/// The first picture of a row is this much wider, for the amounts beside it.
pub const AXIS_WIDTH: f64 = 38.0;
const AXIS_HEIGHT: f64 = 16.0;
const TEXT_HEIGHT: f64 = 14.0;
/// From a line to the middle of its name.
const CLEARANCE: f64 = 10.0;
const CROSS_ARM: f64 = 2.5;
/// Under this width, only the last round is named.
const NARROW: f64 = 130.0;

/// Where one strategy is drawn, in CSS pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Facet {
    pub strategy: usize,
    x: Scale,
    y: Scale,
    /// All share one scale, so only the first of a row names its amounts.
    has_amounts: bool,
}

impl Facet {
    pub fn new(players: &Players, strategy: usize, area: [[f64; 2]; 2], has_amounts: bool) -> Self {
        let [[left, right], [top, bottom]] = area;
        let left = if has_amounts { left + AXIS_WIDTH } else { left };
        let rounds = Axis::hidden([0.0, players.last_rounds[strategy].into()]);
        let x = Scale::new(&rounds, [left + MARGIN, right - MARGIN]);
        let y = Scale::new(&players.y, [bottom - AXIS_HEIGHT - MARGIN, top + MARGIN]).with_short_gutter();
        Self { strategy, x, y, has_amounts }
    }

    /// The player who passes nearest to this pixel, at or before the checkpoint `at`.
    pub fn player_near(&self, players: &Players, [x, y]: [f64; 2], at: usize) -> Option<usize> {
        let rounds = &players.report.rounds[..=at];
        let checkpoint = rounds.partition_point(|round| self.x.pixel(f64::from(*round)) < x).min(at);
        let players = &players.report.tracks[self.strategy].players;
        let distance = |player: &usize| (self.height_of(players[*player][checkpoint]) - y).abs();
        (0..players.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Whatever is below the scale lies on its floor, so that no loss leaves the picture.
    fn height_of(&self, wealth: f64) -> f64 {
        if wealth > 0.0 { self.y.pixel(wealth).min(self.y.start) } else { self.y.pixel(wealth) }
    }

    fn point(&self, round: u32, wealth: f64) -> [f64; 2] {
        [self.x.pixel(round.into()), self.height_of(wealth)]
    }

    fn area(&self) -> [[f64; 2]; 2] {
        [self.x.ends, [self.y.ends[1] - MARGIN, self.y.ends[0] + MARGIN]]
    }

    /// Every player's whole path, on a canvas of its own. A frame of the film only uncovers more of it.
    pub fn paths(&self, players: &Players, pen: &Pen) -> Option<HtmlCanvasElement> {
        let xs: Vec<_> = players.report.rounds.iter().map(|round| self.x.pixel((*round).into())).collect();
        let heights = |path: &Vec<_>| path.iter().map(|wealth| self.height_of(*wealth)).collect();
        let mut lines = players.report.tracks[self.strategy].players.iter().map(heights);
        pen.density(self.area(), &xs, &mut lines, Ink::Series(self.strategy))
    }

    pub fn paint(&self, pen: &mut Pen, players: &Players, paths: &HtmlCanvasElement, moment: Moment) {
        let [across, upright] = self.area();
        let now = self.x.pixel(players.report.rounds[moment.at].into());
        let ticks = self.y.ticks(&players.y, 44.0);
        for (value, _) in &ticks {
            pen.line(across.map(|x| [x, self.y.pixel(*value)]), Ink::Grid, 1.0);
        }
        pen.line(across.map(|x| [x, self.height_of(players.start)]), Ink::Muted, 1.0);
        pen.clipped([[across[0], now], upright], |pen| pen.picture(paths, self.area()));
        pen.clipped([[across[0] - MARGIN, across[1] + MARGIN], upright], |pen| {
            for (level, _) in &players.levels {
                pen.dashed_line(across.map(|x| [x, self.height_of(*level)]), Ink::Text);
            }
            self.paint_losses(pen, players, moment.at);
            self.paint_average(pen, players, moment.at);
            if let Some(player) = moment.followed {
                self.paint_player(pen, players, player, moment.at);
            }
        });
        if self.has_amounts {
            self.name_amounts(pen, &ticks);
            self.name_levels(pen, players);
        }
        self.name_rounds(pen, players);
    }

    fn paint_losses(&self, pen: &mut Pen, players: &Players, at: usize) {
        let track = &players.report.tracks[self.strategy];
        let mut centres = Vec::new();
        for (player, path) in track.players.iter().enumerate() {
            if let Some(since) = track.lost_since(player, at) {
                centres.push(self.point(players.report.rounds[since], path[since]));
            }
        }
        pen.crosses(&centres, CROSS_ARM, Ink::Text);
    }

    fn paint_average(&self, pen: &mut Pen, players: &Players, at: usize) {
        if players.hides_mean(self.strategy) {
            return;
        }
        let means = &players.report.tracks[self.strategy].means[..=at];
        let points: Vec<_> =
            players.report.rounds.iter().zip(means).map(|(round, mean)| self.point(*round, mean.value)).collect();
        pen.line(points.iter().copied(), Ink::Paper, 4.0);
        pen.line(points.iter().copied(), Ink::Text, 2.0);
        self.name_average(pen, &points);
    }

    /// The name stands at the line's end, clear of all of the line that runs under it.
    fn name_average(&self, pen: &mut Pen, line: &[[f64; 2]]) {
        let Some([end, _]) = line.last() else { return };
        let left = end.min(self.x.ends[1]) - pen.width_of(text::AVERAGE.get(), false) - 2.0;
        if left < self.x.ends[0] {
            return;
        }
        let heights = line.iter().filter(|[x, _]| *x >= left).map(|[_, y]| *y);
        let above = heights.clone().fold(f64::MAX, f64::min) - CLEARANCE;
        let below = heights.fold(f64::MIN, f64::max) + CLEARANCE;
        // Under the line is where most strategies leave room, unless it runs along the floor.
        let y = if below < self.y.start - TEXT_HEIGHT { below } else { above };
        pen.label(text::AVERAGE.get(), [left, y], Ink::Text);
    }

    fn paint_player(&self, pen: &mut Pen, players: &Players, player: usize, at: usize) {
        let Some(path) = players.report.tracks[self.strategy].players.get(player) else { return };
        let points: Vec<_> =
            players.report.rounds.iter().zip(&path[..=at]).map(|(round, wealth)| self.point(*round, *wealth)).collect();
        pen.line(points.iter().copied(), Ink::Paper, 5.0);
        pen.line(points.iter().copied(), Ink::Series(self.strategy), 2.5);
        pen.dot(points[at], Ink::Series(self.strategy));
    }

    /// They stand beside the picture, where no line runs.
    fn name_amounts(&self, pen: &Pen, ticks: &[(f64, String)]) {
        let mut free_above = f64::MAX;
        for (value, words) in ticks {
            let y = self.y.pixel(*value).max(self.y.ends[1] + 1.0);
            if y <= free_above {
                pen.text_ending_at(words, [self.x.ends[0] - MARGIN, y], AXIS_WIDTH, Ink::Muted);
                free_above = y - TEXT_HEIGHT;
            }
        }
    }

    /// They stand at the left, where the players have not spread out yet, on the side that faces the start.
    fn name_levels(&self, pen: &mut Pen, players: &Players) {
        for (level, name) in players.levels.iter().filter(|(level, _)| *level <= players.y.range[1]) {
            let offset = if *level > players.start { CLEARANCE } else { -CLEARANCE };
            pen.label(name, [self.x.ends[0], self.height_of(*level) + offset], Ink::Muted);
        }
    }

    fn name_rounds(&self, pen: &mut Pen, players: &Players) {
        let [[left, right], [_, bottom]] = self.area();
        let y = bottom + AXIS_HEIGHT / 2.0;
        pen.text("0", [left, y], Anchor::Start, Ink::Muted, false);
        pen.text(&format::count(players.last_rounds[self.strategy]), [right, y], Anchor::End, Ink::Muted, false);
        if right - left >= NARROW {
            pen.text(&players.rounds_title, [(left + right) / 2.0, y], Anchor::Middle, Ink::Muted, false);
        }
    }
}
