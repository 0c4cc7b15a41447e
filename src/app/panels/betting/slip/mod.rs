//! "Today's bets": how much on each of several bets at once.

mod controls;
mod day;
mod doubt;
mod fair;
mod markets;
mod pin;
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

pub const FIRST_SLIP: &str = "kelly=0.5";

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

    fn while_betting(self, view: fn(Self) -> AnyView) -> AnyView {
        live_if(move || self.answer.last().is_some_and(|answer| answer.report.staked > 0.0), move || view(self))
    }
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    follow_units(|_| false);
    let slip = Slip { markets: Markets::follow(), answer: pool::compute(move || Some(settings.get()?.scenario)) };
    Frame {
        pin: Some(Pin::new(pin::COMPARISON)),
        sticky: Sticky::Lead,
        premise: verdict::PREMISE,
        verdict: live(move || slip.read(|report| verdict::view(report, slip.odds()))),
        lead: vec![slip.while_betting(day::card)],
        controls: controls::view(slip),
        cards: vec![stakes::card(slip), slip.while_betting(doubt::card), fair::card(slip)],
        folds: vec![frame::method(text::METHOD)],
    }
    .view()
}
