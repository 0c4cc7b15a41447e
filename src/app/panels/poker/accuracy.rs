//! Figures that are known to within a solution's error.

use edgewise::poker::{NEGLIGIBLE, Player, Shift};
use edgewise::stats::Estimate;
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use super::solver::text;
use crate::charts::{Axis, Bar, Curve, Mark, Plot};
use crate::data_table::Cell;
use crate::ink::Ink;
use crate::panels::frame::figure;
use crate::text::Shown;

/// A share of the pot that is known to within `error`.
fn share_of_pot(value: f64, error: f64) -> Figure {
    if error < NEGLIGIBLE {
        Figure::percent(value, 3)
    } else {
        Figure::percent_estimate(Estimate { value, error: Some(error) })
    }
}

pub fn strong_share(value: f64, error: f64) -> AnyView {
    Cell::from(share_of_pot(value, error)).with_class("strong").view()
}

/// What an action is worth in chips, to the fourth digit of the pot.
pub fn action_value(chips: f64, pot: f64) -> String {
    let decimals = (2.0 - pot.log10().floor()).max(0.0) as i32 + 1;
    Figure::fixed(chips, decimals).signed().in_digits()
}

pub fn what_the_locks_do(shift: Shift) -> AnyView {
    match shift {
        Shift::Nothing => text::NO_LEAK.weave([]),
        Shift::AtMost(share) => text::SMALL_LEAK.weave([figure(format::rough_percent(share))]),
        Shift::To { player, gain } => {
            text::LEAK_COST.weave([strong_share(gain.value, gain.error), text::player(player).get().into_any()])
        }
    }
}

/// What a player loses without one size.
pub fn worth_of(player: Player, is_raise: bool, size: &str, shift: Shift) -> Bar {
    let kind = if is_raise { text::RAISES } else { text::BETS };
    let name = text::WITHOUT.fill(&[text::player(player).get(), kind.get(), size]);
    let (value, words) = match shift {
        Shift::Nothing => (0.0, format::percent(0.0, 3)),
        Shift::AtMost(share) => (0.0, format!("<\u{a0}{}", format::rough_percent(share))),
        Shift::To { player: gainer, gain } => {
            // With rake, a player can gain by having fewer sizes.
            let loss = if gainer == player { -gain.value } else { gain.value };
            (loss, share_of_pot(loss, gain.error).in_words_with_margin())
        }
    };
    Bar { name: name.into_any(), value, words, is_marked: true }
}

/// `history` has the iterations and the exploitability at each reading.
pub fn convergence(history: &[(u32, f64)], target: f64) -> Option<Plot> {
    let points: Vec<_> = history.iter().map(|&(count, error)| [count.into(), error.max(target / 100.0)]).collect();
    let [low, high] = points.iter().fold([target; 2], |[low, high], point| [low.min(point[1]), high.max(point[1])]);
    let y = Axis { is_log: true, ..Axis::linear(text::ERROR.get(), [low / 2.0, high * 2.0], format::rough_percent) };
    let x = Axis::linear(text::ITERATIONS.get(), [0.0, points.last()?[0]], format::whole_only);
    let last = Mark::Dots { points: vec![*points.last()?], ink: Ink::Series(0) };
    let mut plot = Plot::of_curves(x, y, [Curve { name: None, ink: Ink::Series(0), points }]);
    plot.marks.extend([plot.level(target), last]);
    Some(plot)
}
