//! Where each strategy ends: the leaderboard, the histograms beside it, the full table, and who beats whom.

use edgewise::contest::{Scale, Summary, fields};
use edgewise::stats::{Bins, EDGE_DIGITS, Estimate, Histogram, Share};
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use crate::charts::{Anchor, Axis, GUTTER, Mark, Plot, Ticks, chart};
use crate::controls::hint;
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::ink::Ink;
use crate::live::{Derived, Shared, live};
use crate::panels::betting::race::text;
use crate::panels::frame;
use crate::text::{Shown, Text, common, compact, players};

/// The share of a row that its tallest bar takes. The name goes above.
const BAR_ROOM: f64 = 0.62;
const FINEST_ERROR: f64 = 0.03;

/// What trials end with, as far as it can be told.
#[derive(Clone, Copy)]
pub enum Wealth {
    Known(Money),
    /// At the most that the engine counts, so the truth may be any amount more.
    OffTheScale,
}

impl Wealth {
    /// The exact figure where there is one, and else the estimate.
    pub fn new(summary: &Summary, estimate: Estimate, exact: Option<f64>) -> Self {
        if let Some(exact) = exact {
            return Self::Known(Money::readable(exact).marked_exact());
        }
        if summary.off_the_scale && estimate.value >= summary.max * (1.0 - summary.quantile_resolution) {
            return Self::OffTheScale;
        }
        // A median that many trials share but for rounding would otherwise show parts of a cent.
        let is_too_fine = |error: f64| error > 0.0 && error < FINEST_ERROR && estimate.value >= 100.0;
        let error = estimate.error.map(|error| if is_too_fine(error) { FINEST_ERROR } else { error });
        Self::Known(Money::estimate(Estimate { error, ..estimate }))
    }

    pub fn in_digits(self) -> String {
        match self {
            Self::Known(money) => money.in_digits(),
            Self::OffTheScale => text::OFF_THE_SCALE.into(),
        }
    }

    pub fn in_words(self) -> String {
        match self {
            Self::Known(money) => money.in_words(),
            Self::OffTheScale => text::OFF_THE_SCALE.into(),
        }
    }
}

impl From<Wealth> for Cell {
    fn from(wealth: Wealth) -> Self {
        match wealth {
            Wealth::Known(money) => money.into(),
            Wealth::OffTheScale => text::OFF_THE_SCALE.into(),
        }
    }
}

/// The exact chance where there is one, and else what the trials saw.
pub fn chance(seen: Share, exact: Option<f64>) -> Chance {
    exact.map_or(Chance::seen_or_tallied(seen), |exact| Chance::exact(exact).marked_exact())
}

pub struct Contestant {
    pub name: String,
    pub summary: Summary,
    /// The best known median, which ranks it.
    pub median: f64,
    /// The share of its trials that the histogram shows apart.
    pub ruin: f64,
    /// Its row of the leaderboard.
    pub cells: Vec<Cell>,
}

/// A race's results, ready to show.
pub struct Board {
    pub trials: u32,
    pub start: f64,
    pub final_title: Text,
    pub has_ruin: bool,
    pub columns: Vec<Text>,
    /// In the link's order.
    pub contestants: Vec<Contestant>,
    /// Real counts, which the table and the readout hold.
    pub histogram: Histogram,
    /// What the bars show, if that is smoother.
    pub drawn: Option<Histogram>,
    pub head_to_head: Vec<Vec<Share>>,
    pub notes: Vec<String>,
}

impl Board {
    /// The contestants' indices, highest median first.
    pub fn ranking(&self) -> Vec<usize> {
        let median = |index: &usize| self.contestants[*index].median;
        let mut ranking: Vec<_> = (0..self.contestants.len()).collect();
        ranking.sort_by(|one, other| median(other).total_cmp(&median(one)));
        ranking
    }

    fn name_cell(&self, index: usize) -> Cell {
        Cell::series(self.contestants[index].name.clone(), Ink::Series(index))
    }

    fn name_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.contestants.len()).map(|index| self.name_cell(index))
    }

    fn leaderboard(&self) -> DataTable {
        let row =
            |index: usize| [self.name_cell(index)].into_iter().chain(self.contestants[index].cells.clone()).collect();
        DataTable {
            head: [text::STRATEGY].iter().chain(&self.columns).map(|title| Cell::from(*title)).collect(),
            rows: self.ranking().into_iter().map(row).collect(),
        }
    }

    /// One row a strategy, in the leaderboard's order, over one shared axis.
    fn histograms(&self, scale: Scale) -> Plot {
        let bins = on_scale(&self.histogram, scale);
        let drawn = on_scale(self.drawn.as_ref().unwrap_or(&self.histogram), scale);
        let edges = &bins.edges;
        let count = self.contestants.len();

        let mut marks = vec![Mark::Guide { from: [self.start, 0.0], to: [self.start, count as f64] }];
        for (floor, index) in (0..count).rev().zip(self.ranking()) {
            marks.extend(self.histogram_of(index, edges, &drawn.shares[index], floor as f64));
        }
        let gutter = self.has_ruin.then(|| text::RUIN.fill(&[]));
        let middles = edges.windows(2).map(|bin| (bin[0] + bin[1]) / 2.0);
        let stops = self.has_ruin.then_some(GUTTER).into_iter().chain(middles).collect();
        let range = [edges[0], edges[edges.len() - 1]];
        let x = Axis { is_log: scale == Scale::Log, gutter, ..Axis::linear(self.final_title.get(), range, compact) };
        let floors = Ticks::At((0..=count).map(|floor| (floor as f64, String::new())).collect());
        let y = Axis { ticks: floors, ..Axis::linear(text::SHARE_OF_TRIALS.get(), [0.0, count as f64], compact) };
        Plot { x, y, marks, stops, table: self.histogram_table(bins) }
    }

    /// One contestant's bars and name, standing on `floor`.
    fn histogram_of(&self, index: usize, edges: &[f64], shares: &[f64], floor: f64) -> [Mark; 3] {
        let Contestant { name, ruin, .. } = &self.contestants[index];
        let ink = Ink::Series(index);
        // A bar of ruin would flatten all the others, so it stops at their height, and is named with its share.
        let tallest = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let rise = |share: f64| [floor, floor + BAR_ROOM * (share / tallest).min(1.0)];
        let name =
            if *ruin > tallest { players::WITH_RUIN.fill(&[name, &format::percent(*ruin, 0)]) } else { name.clone() };
        let bars = edges.windows(2).zip(shares).map(|(bin, share)| [[bin[0], bin[1]], rise(*share)]);
        [
            Mark::Bars { bars: bars.collect(), ink, opacity: 1.0 },
            Mark::Bars { bars: vec![[[GUTTER; 2], rise(*ruin)]], ink: Ink::Text, opacity: 1.0 },
            Mark::Words { at: [GUTTER, floor + 0.8], text: name, ink, anchor: Anchor::Start },
        ]
    }

    fn histogram_table(&self, bins: &Bins) -> DataTable {
        let mut rows = Vec::new();
        if self.has_ruin {
            rows.push(row_of_shares(text::RUIN.into(), self.contestants.iter().map(|contestant| contestant.ruin)));
        }
        for bin in 0..bins.edges.len() - 1 {
            rows.push(row_of_shares(bin_name(&bins.edges, bin), bins.shares.iter().map(|shares| shares[bin])));
        }
        DataTable { head: [self.final_title.into()].into_iter().chain(self.name_cells()).collect(), rows }
    }

    /// `words`, with the names of the contestants that it applies to, if there are any.
    pub fn about(&self, words: Text, applies: impl Fn(usize) -> bool) -> Option<String> {
        let names: Vec<_> = (0..self.contestants.len())
            .filter(|index| applies(*index))
            .map(|index| self.contestants[index].name.as_str())
            .collect();
        (!names.is_empty()).then(|| words.fill(&[&names.join(", ")]))
    }
}

fn row_of_shares(name: String, shares: impl Iterator<Item = f64>) -> Vec<Cell> {
    [name].into_iter().chain(shares.map(|share| format::percent(share, 1))).map(Cell::from).collect()
}

/// The first bin and the last are open.
fn bin_name(edges: &[f64], bin: usize) -> String {
    let [low, high] = [edges[bin], edges[bin + 1]].map(|edge| format::significant(edge, EDGE_DIGITS));
    match bin {
        0 => text::OR_LESS.fill(&[&high]),
        _ if bin + 2 == edges.len() => text::OR_MORE.fill(&[&low]),
        _ => common::SPAN.fill(&[&low, &high]),
    }
}

fn on_scale(histogram: &Histogram, scale: Scale) -> &Bins {
    if scale == Scale::Log { &histogram.log } else { &histogram.linear }
}

pub fn standings_card(board: Shared<Board>, subtitle: Text, tools: Vec<AnyView>) -> AnyView {
    let editor = Editor::current();
    let scale = Derived::new(move || editor.choice(&fields::SCALE));
    let rows = move || format!("--rows: {}", board.get().map_or(1, |board| board.contestants.len()));
    let contents = view! {
        <div class="standings" style=rows>
            {table(text::STANDINGS, move || Some(board.get()?.leaderboard()))}
            {chart(text::STANDINGS, move || Some(board.get()?.histograms(scale.get())))}
        </div>
        {live(move || board.get().map(|board| board.notes.iter().cloned().map(frame::note).collect_view()))}
    };
    let subtitle = live(move || board.get().map(|board| subtitle.fill(&[&format::count(board.trials)])));
    frame::card(text::STANDINGS, subtitle, tools, contents.into_any())
}

/// The sample's own statistics, in the order and the rounding of pandas' `describe`.
pub fn statistics(board: Shared<Board>, decimals: Derived<i32>) -> AnyView {
    let full_table = move || {
        let (board, decimals) = (board.get()?, decimals.get());
        let row = |(name, Contestant { summary: ends, .. }): (Cell, &Contestant)| {
            let figures = [ends.mean, ends.sd, ends.min, ends.q25, ends.median, ends.q75, ends.max];
            [name].into_iter().chain(figures.map(|figure| format::fixed(figure, decimals).into())).collect()
        };
        let head = [
            text::STRATEGY,
            text::MEAN,
            text::SD,
            text::MIN,
            text::LOWER_QUARTILE,
            text::MEDIAN,
            text::UPPER_QUARTILE,
            text::MAX,
        ];
        Some(DataTable {
            head: head.map(Cell::from).into(),
            rows: board.name_cells().zip(&board.contestants).map(row).collect(),
        })
    };
    let notes = move || {
        let board = board.get()?;
        let resolution = board.contestants.iter().map(|entry| entry.summary.quantile_resolution).fold(0.0, f64::max);
        let binned = (resolution > 0.0).then(|| frame::note(text::BINNED.fill(&[&format::short_percent(resolution)])));
        Some((frame::note(text::OF_THE_SAMPLE.fill(&[&format::count(board.trials)])), binned))
    };
    [table(text::STATISTICS, full_table), live(notes)].into_any()
}

pub fn duels_table(board: Shared<Board>) -> AnyView {
    let duels = move || {
        let board = board.get()?;
        let row = |(own, shares): (usize, &Vec<Share>)| {
            let cell = |(other, share): (usize, &Share)| match other == own {
                true => Cell::dash(),
                false => Cell::from(Chance::seen_or_tallied(*share)).shaded(Ink::Series(own), share.value()),
            };
            [board.name_cell(own)].into_iter().chain(shares.iter().enumerate().map(cell)).collect()
        };
        Some(DataTable {
            head: [text::AHEAD_OF.into()].into_iter().chain(board.name_cells()).collect(),
            rows: board.head_to_head.iter().enumerate().map(row).collect(),
        })
    };
    [hint(text::DUELS_HINT), table(text::DUELS, duels)].into_any()
}

/// Where nearly every trial falls alike, as to the cash that was never invested, the error is too small to set the digits.
pub fn simulated_fall(summary: &Summary) -> Figure {
    const LEAST_ERROR: f64 = 0.001;
    let fall = summary.worst_fall_estimate();
    let is_alike = fall.error.is_some_and(|error| error < LEAST_ERROR);
    if is_alike { Figure::percent(fall.value, 1) } else { Figure::percent_estimate(fall) }
}
