//! The long run: what the ramp is worth, and each count's edge and frequency.

use std::ops::Range;

use edgewise::blackjack::table::{AtCount, COUNTS, Favoured, Prospects, Tally};
use edgewise_headless::figure::{Chance, Figure, Money};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, between};
use super::{Counter, Valued};
use crate::charts::{Axis, Mark, Plot, chart};
use crate::data_table::{Cell, DataTable, table};
use crate::ink::Ink;
use crate::live::live;
use crate::panels::frame;
use crate::text::{Shown, Text};

/// The counts at each end are pooled until they come this often, which keeps their errors small enough to draw.
const END_SHARE: f64 = 0.015;
const INK: Ink = Ink::Series(0);

pub(super) fn card(counter: Counter) -> AnyView {
    let figures = move || {
        let valued = counter.valued()?;
        let rows = figures(&valued).into_iter().map(Statistic::row).collect();
        Some(DataTable { head: vec![text::FIGURE.into(), text::VALUE.into()], rows })
    };
    let subtitle = move || Some(text::LONG_RUN_SUBTITLE.fill(&[&format::count(counter.run.get()?.report.rounds())]));
    let contents = view! {
        <div class="halves">
            {chart(text::EDGE_BY_COUNT, move || Some(edges(&counter.valued()?)))}
            {chart(text::HOW_OFTEN, move || Some(frequencies(&counter.valued()?)))}
        </div>
        <div class="remarked long-run">{table(text::LONG_RUN, figures)}</div>
    };
    frame::card(text::LONG_RUN, live(subtitle), Vec::new(), contents.into_any())
}

pub(super) struct Statistic {
    pub name: Text,
    meaning: Text,
    pub value: Cell,
}

impl Statistic {
    fn row(self) -> Vec<Cell> {
        vec![Cell::from(self.name).with_remark(self.meaning.fill(&[])), self.value]
    }
}

/// A figure that rests on a positive win, from one end of that win's interval to the other.
fn span(prospects: &Prospects, figure: &dyn Fn(Prospects) -> f64, round: fn(f64) -> Figure) -> Cell {
    let Some(ends) = prospects.ends() else { return Cell::dash() };
    let mut ends = ends.map(figure);
    ends.sort_by(f64::total_cmp);
    between(ends.map(round), Figure::in_digits).into()
}

pub(super) fn figures(valued: &Valued) -> Vec<Statistic> {
    let Valued { setup, prospects, .. } = valued;
    let pace = setup.pace(prospects);
    let rough = |value| Figure::significant(value, 2);
    let win = Money::estimate(setup.hourly_win(prospects)).signed();
    let sd = Money::rough(prospects.sd * pace.sqrt() * setup.unit);
    let average_bet = Money::rounded(prospects.average_bet * setup.unit, 3);
    let edge = Figure::percent_estimate(prospects.win.map(|win| win / prospects.average_bet.max(f64::MIN_POSITIVE)));
    let for_ever = match Favoured::of(prospects.win) {
        Favoured::House => Chance::exact(1.0).into(),
        _ => span(prospects, &|end| end.ruin(setup.bankroll / setup.unit), |chance| Chance::rough(chance).into()),
    };
    let statistic = |name, meaning, value| Statistic { name, meaning, value };
    let mut all = vec![
        statistic(text::HOURLY, text::HOURLY_MEANING, win.into()),
        statistic(text::SD, text::SD_MEANING, Cell::worded(sd)),
        statistic(text::AVERAGE_BET, text::AVERAGE_BET_MEANING, average_bet.into()),
        statistic(text::EDGE, text::EDGE_MEANING, edge.signed().into()),
        statistic(text::N0, text::N0_MEANING, span(prospects, &|end| end.n0(), rough)),
        statistic(text::SCORE, text::SCORE_MEANING, span(prospects, &|end| end.score(), rough)),
        statistic(text::RUIN_FOR_EVER, text::RUIN_FOR_EVER_MEANING, for_ever),
    ];
    if setup.seating.leave.is_some() {
        all.insert(1, statistic(text::PACE_WITH_WALKS, text::PACE_WITH_WALKS_MEANING, rough(pace).into()));
    }
    all
}

/// One count, or all those at one end.
struct Bin {
    counts: Range<i32>,
    /// Where it is drawn.
    place: i32,
    figures: AtCount,
}

impl Bin {
    fn name(&self) -> String {
        let count = text::count(self.place);
        match (self.counts.start < self.place, self.counts.end > self.place + 1) {
            (true, false) => format!("≤ {count}"),
            (false, true) => format!("≥ {count}"),
            _ => count,
        }
    }
}

fn bins(tally: &Tally) -> Vec<Bin> {
    let low = tally.count_at_share(END_SHARE);
    let high = tally.count_at_share(1.0 - END_SHARE);
    let mut bins = Vec::new();
    for place in low..=high {
        let start = if place == low { *COUNTS.start() } else { place };
        let end = if place == high { *COUNTS.end() } else { place } + 1;
        bins.extend(tally.at(start..end).map(|figures| Bin { counts: start..end, place, figures }));
    }
    bins
}

fn plot(valued: &Valued, bins: &[Bin], y: Axis, marks: Vec<Mark>) -> Plot {
    let stops: Vec<_> = bins.iter().map(|bin| f64::from(bin.place)).collect();
    let ends = [stops.first().map_or(0.0, |low| low - 0.6), stops.last().map_or(1.0, |high| high + 0.6)];
    let title =
        if valued.setup.table.tags().is_balanced() { text::TRUE_COUNT_TITLE } else { text::RUNNING_COUNT_TITLE };
    let row = |bin: &Bin| {
        let [share, ev] = [bin.figures.share, bin.figures.ev].map(|figure| Figure::percent_estimate(figure).into());
        vec![bin.name().into(), share, ev, format::exact(valued.setup.bets().units(bin.place)).into()]
    };
    let head = [title, text::HOW_OFTEN, text::EDGE, text::BET_IN_UNITS].map(Cell::from).into();
    let x = Axis::linear(title.get(), ends, format::whole_only);
    Plot { x, y, marks, table: DataTable { head, rows: bins.iter().map(row).collect() }, stops }
}

fn edges(valued: &Valued) -> Plot {
    let bins = bins(&valued.tally);
    let mut dots = Vec::new();
    let mut whiskers = Vec::new();
    for Bin { place, figures: AtCount { ev, .. }, .. } in &bins {
        let error = ev.error.unwrap_or_default();
        dots.push([f64::from(*place), ev.value]);
        whiskers.push([f64::from(*place), ev.value - error, ev.value + error]);
    }
    let reach = whiskers.iter().flat_map(|whisker| [whisker[1], whisker[2]]).chain([-0.001, 0.001]);
    let y = Axis::around(text::EDGE_BY_COUNT.get(), reach, format::short_percent);
    let marks = vec![Mark::Whiskers { points: whiskers, ink: INK }, Mark::Dots { points: dots, ink: INK }];
    let mut plot = plot(valued, &bins, y, marks);
    plot.marks.insert(0, plot.level(0.0));
    plot
}

fn frequencies(valued: &Valued) -> Plot {
    let bins = bins(&valued.tally);
    let bar = |bin: &Bin| [[-0.4, 0.4].map(|side| f64::from(bin.place) + side), [0.0, bin.figures.share.value]];
    let tallest = bins.iter().map(|bin| bin.figures.share.value).fold(0.0, f64::max);
    let y = Axis::linear(text::HOW_OFTEN.get(), [0.0, 1.05 * tallest], format::short_percent);
    plot(valued, &bins, y, vec![Mark::Bars { bars: bins.iter().map(bar).collect(), ink: INK, opacity: 1.0 }])
}
