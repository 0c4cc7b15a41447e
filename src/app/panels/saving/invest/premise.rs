//! What the investing race was asked.

use edgewise::contest::fields::{SEED, STRATEGIES};
use edgewise::invest::{fields, rates};
use edgewise_headless::figure::Figure;
use edgewise_headless::format;

use super::text as own;
use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::{Shown, premise as text};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[fields::DRIFT.key, fields::VOLATILITY.key, fields::PERIODS.key, fields::BUDGET.key, STRATEGIES],
    views: &[],
    name,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let [budget, volatility] = [fields::BUDGET, fields::VOLATILITY].map(|field| shown(editor, field));
    let [periods, per_year] = [fields::PERIODS, fields::PER_YEAR].map(|field| editor.number(&field).to_f64());
    let growth = Figure::significant_percent(rates::yearly(editor.number(&fields::DRIFT).to_f64()), 3).signed();
    own::PREMISE.fill(&[&budget, &own::years(periods / per_year), &growth.in_words(), &volatility])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    if key == fields::INTEREST.key {
        return Some(text::INTEREST.fill(&[&yearly(editor.number(&fields::INTEREST).to_f64())]));
    }
    let others = [
        (fields::PER_YEAR, own::PER_YEAR_IS),
        (fields::FEE, text::FEE),
        (fields::TRIALS, text::TRIALS),
        (SEED, text::SEED),
    ];
    named(editor, key, &others)
}

/// A link's rates are compounded continuously.
fn yearly(rate: f64) -> String {
    format::short_percent(rates::yearly(rate))
}
