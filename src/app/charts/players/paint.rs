//! One strategy's players, drawn up to some round.

use edgewise_headless::format;
use web_sys::HtmlCanvasElement;

use super::{Moment, Players};
use crate::charts::pen::Pen;
use crate::charts::scale::Scale;
use crate::charts::{Anchor, GUTTER};
use crate::ink::Ink;

/// Room for the crosses at the edges, and for the rounds under the picture.
const MARGIN: f64 = 5.0;
const AXIS_HEIGHT: f64 = 16.0;
const TEXT_HEIGHT: f64 = 14.0;
const CROSS_ARM: f64 = 2.5;
/// Under this width, only the last round is named.
const NARROW: f64 = 150.0;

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
        let x = Scale::new(&players.x, [left + MARGIN, right - MARGIN]);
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
            self.name_amounts(pen, players, &ticks);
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
        pen.line(points, Ink::Text, 2.0);
    }

    fn paint_player(&self, pen: &mut Pen, players: &Players, player: usize, at: usize) {
        let Some(path) = players.report.tracks[self.strategy].players.get(player) else { return };
        let points: Vec<_> =
            players.report.rounds.iter().zip(&path[..=at]).map(|(round, wealth)| self.point(*round, *wealth)).collect();
        pen.line(points.iter().copied(), Ink::Paper, 5.0);
        pen.line(points.iter().copied(), Ink::Series(self.strategy), 2.5);
        pen.dot(points[at], Ink::Series(self.strategy));
    }

    /// They stand inside the picture, at the left, where the players have not spread out yet.
    fn name_amounts(&self, pen: &mut Pen, players: &Players, ticks: &[(f64, String)]) {
        let [_, [top, _]] = self.area();
        let mut taken: Vec<f64> = Vec::new();
        for (value, words) in players.levels.iter().chain(ticks) {
            let line = if *value == GUTTER { self.y.pixel(GUTTER) } else { self.height_of(*value) };
            let y = (line - TEXT_HEIGHT / 2.0 - 2.0).max(top + TEXT_HEIGHT / 2.0);
            if line >= top && taken.iter().all(|other| (other - y).abs() >= TEXT_HEIGHT) {
                pen.label(words, [self.x.ends[0], y], Ink::Muted);
                taken.push(y);
            }
        }
    }

    fn name_rounds(&self, pen: &mut Pen, players: &Players) {
        let [[left, right], [_, bottom]] = self.area();
        let y = bottom + AXIS_HEIGHT / 2.0;
        pen.text("0", [left, y], Anchor::Start, Ink::Muted, false);
        pen.text(&format::whole_only(players.x.range[1]), [right, y], Anchor::End, Ink::Muted, false);
        if right - left >= NARROW {
            pen.text(&players.x.title, [(left + right) / 2.0, y], Anchor::Middle, Ink::Muted, false);
        }
    }
}
