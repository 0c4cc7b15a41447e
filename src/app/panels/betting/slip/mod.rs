//! "Today's bets": how much on each of several bets at once.

mod arbitrage;
mod controls;
mod day;
mod doubt;
mod fair;
mod figures;
mod markets;
mod names;
mod parlay;
mod pin;
mod position;
mod season;
mod stakes;
pub mod text;
mod verdict;

use edgewise::link::{Link, OddsFormat};
use edgewise::slip::{Report, Settings, Staking, fields};
use leptos::prelude::*;

use self::markets::Markets;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::follow_units;
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::pin::Pin;
use crate::pool::{self, Latest};

pub const FIRST_SLIP: &str = "kelly=0.5&step=1&m=0.5:2.2,0.28:3.5,0.22:3.6&m=0.55:1.91&m=0.3:3.7\
                              &name=1:Leeds–Derby&name=1.1:Leeds&name=1.2:Draw&name=1.3:Derby&name=2:Porto&name=3:Ajax";

/// The markets as the link has them, and what was last worked out.
#[derive(Clone, Copy)]
struct Slip {
    markets: Markets,
    answer: Latest<Staking>,
}

impl Slip {
    fn read<T>(self, read: impl FnOnce(&Report) -> T) -> Option<T> {
        Some(read(&self.answer.get()?.report))
    }

    fn odds(self) -> OddsFormat {
        self.markets.editor.choice(&fields::ODDS)
    }

    /// Of the last report, however old.
    fn holds(self, test: fn(&Report) -> bool) -> bool {
        self.answer.last().is_some_and(|answer| test(&answer.report))
    }

    fn is_lone_hedge(self) -> bool {
        self.holds(|report| report.lone_hedge().is_some())
    }

    fn shown_if(self, test: fn(&Report) -> bool, view: fn(Self) -> AnyView) -> AnyView {
        live_if(move || self.holds(test), move || view(self))
    }
}

fn has_a_day(report: &Report) -> bool {
    report.staked > 0.0 || report.has_held()
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    follow_units(|_| false);
    let slip = Slip { markets: Markets::follow(), answer: pool::compute(move || Some(settings.get()?.scenario)) };
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: verdict::PREMISE,
        verdict: live(move || {
            slip.answer.get().map(|answer| verdict::view(&answer.report, answer.is_final, slip.odds()))
        }),
        lead: vec![
            position::lead(slip),
            slip.shown_if(|report| has_a_day(report) && report.lone_hedge().is_none(), day::card),
        ],
        controls: controls::view(slip),
        cards: vec![position::cards(slip), stakes::card(slip), slip.shown_if(has_a_day, doubt::card), fair::card(slip)],
        folds: vec![parlay::section(slip), arbitrage::section(slip), frame::method(text::METHOD)],
    }
    .view()
}
