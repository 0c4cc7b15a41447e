//! Figures that are known to within a solution's error.

use edgewise::poker::{Certainty, Player, Shift, Valuation};
use edgewise::stats::Estimate;
use edgewise_headless::figure::Figure;
use edgewise_headless::format;
use leptos::prelude::*;

use super::solver::text;
use super::spoken::ROUNDING;
use crate::charts::{Axis, Bar, Curve, Mark, Plot};
use crate::data_table::Cell;
use crate::ink::Ink;
use crate::term::about;
use crate::text::Shown;

/// A share of the pot with the digits that are known, up to three decimals.
pub fn share_of_pot(Valuation { value, error }: Valuation) -> Figure {
    /// Half of the third decimal.
    const UNSEEN: f64 = 5e-6;
    if error < UNSEEN {
        Figure::percent(value, 3)
    } else {
        Figure::percent_estimate(Estimate { value, error: Some(error) })
    }
}

/// Both players' shares, in a sentence.
pub fn shares(shares: [Valuation; 2]) -> AnyView {
    text::SHARES.weave(shares.map(|share| Cell::from(share_of_pot(share)).with_class("strong").view()))
}

/// How far the solving has got, in a line.
pub fn progress(certainty: &Certainty, exploitability: f64) -> AnyView {
    let words = match certainty {
        Certainty::Proved(_) => text::SOLVED_EXACTLY,
        Certainty::Solved => text::SOLVED,
        Certainty::Unfinished => text::UNFINISHED,
        Certainty::GaveUp => text::STOPPED_SHORT,
    };
    let line = words.fill(&[&format::rough_percent(exploitability.max(ROUNDING))]);
    view! { <p class="note solving">{line} {about(text::SOLVED_MEANING)}</p> }.into_any()
}

/// What an action is worth in chips, to the fourth digit of the pot.
pub fn action_value(chips: f64, pot: f64) -> String {
    let decimals = (2.0 - pot.log10().floor()).max(0.0) as i32 + 1;
    Figure::fixed(chips, decimals).signed().in_digits()
}

/// What a player loses without one size.
pub fn worth_of(player: Player, is_raise: bool, size: &str, shift: Shift) -> Bar {
    let kind = if is_raise { text::RAISES } else { text::BETS };
    let name = text::WITHOUT.fill(&[text::seat(player).get(), kind.get(), size]);
    let (value, words) = match shift {
        Shift::Nothing => (0.0, format::percent(0.0, 3)),
        Shift::AtMost(share) => (0.0, format!("<\u{a0}{}", format::rough_percent(share))),
        Shift::To { player: gainer, gain } => {
            // With rake, a player can gain by having fewer sizes.
            let loss = if gainer == player { -gain.value } else { gain.value };
            (loss, share_of_pot(Valuation { value: loss, ..gain }).in_words_with_margin())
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
