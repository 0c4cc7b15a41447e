//! What the investing race was asked.

use edgewise::contest::fields::{SEED, STRATEGIES};
use edgewise::invest::{fields, rates};
use edgewise_headless::format;

use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::premise as text;

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::DRIFT.key,
        fields::VOLATILITY.key,
        fields::PERIODS.key,
        fields::PER_YEAR.key,
        fields::BUDGET.key,
        STRATEGIES,
    ],
    views: &[],
    name,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let [budget, periods, per_year, volatility] =
        [fields::BUDGET, fields::PERIODS, fields::PER_YEAR, fields::VOLATILITY].map(|field| shown(editor, field));
    let trend = format::signed_percent(rates::yearly(editor.number(&fields::DRIFT).to_f64()));
    text::INVEST.fill(&[&budget, &periods, &per_year, &trend, &volatility])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    if key == fields::INTEREST.key {
        return Some(text::INTEREST.fill(&[&yearly(editor.number(&fields::INTEREST).to_f64())]));
    }
    named(editor, key, &[(fields::FEE, text::FEE), (fields::TRIALS, text::TRIALS), (SEED, text::SEED)])
}

/// A link's rates are compounded continuously.
fn yearly(rate: f64) -> String {
    format::short_percent(rates::yearly(rate))
}
