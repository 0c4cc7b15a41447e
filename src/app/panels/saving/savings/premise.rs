//! What the savings panel was asked.

use edgewise::Number;
use edgewise::link::FILE;
use edgewise::savings::fields;

use super::controls::VIEW_KEYS;
use super::file::LIBRARY;
use super::plan::{Clock, Period};
use super::text::{answer as text, years};
use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::{common, files};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::AGE.key,
        fields::START.key,
        fields::MONTHLY.key,
        fields::SAVING.key,
        fields::SPENDING.key,
        fields::STOCKS.key,
        fields::STRATEGIES,
        fields::FLOWS,
        fields::ONCE,
        fields::SOURCE.key,
        FILE,
        fields::PRICES,
        fields::US_MIX,
        fields::BLOCKS.key,
    ],
    views: VIEW_KEYS,
    name,
    usual: |_| Vec::new(),
};

fn name(editor: Editor, key: &str) -> Option<String> {
    let others = [
        (fields::FEE, text::FEE_IS),
        (fields::TAX, text::TAX_IS),
        (fields::SHELTERED, text::SHELTERED_IS),
        (fields::HAIRCUT, text::HAIRCUT_IS),
        (fields::INFLATION, text::INFLATION_IS),
        (fields::SEED, text::SEED_IS),
    ];
    named(editor, key, &others)
}

fn opening(editor: Editor) -> String {
    let clock = Clock::of(editor);
    let age = clock.age.map(|age| text::AT_AGE.fill(&[&age.to_string()])).unwrap_or_default();
    age + &[saving(editor, clock), mix(editor)].join(common::BETWEEN_SENTENCES.get())
}

fn saving(editor: Editor, clock: Clock) -> String {
    let has = |field| editor.number(&field) > Number::ZERO;
    let start = shown(editor, fields::START);
    let monthly = Period::of(editor).exactly(editor.number(&fields::MONTHLY));
    let until = match clock.age {
        Some(_) => text::UNTIL_AGE.fill(&[&clock.name(clock.saving).to_string()]),
        None => text::FOR_YEARS.fill(&[&years(clock.saving.into())]),
    };
    match (has(fields::START), has(fields::MONTHLY)) {
        _ if clock.saving == 0 => text::HAS.fill(&[&start]),
        (_, false) => text::HAS_AND_LEAVES.fill(&[&start, &until]),
        (false, true) => text::ADDS.fill(&[&monthly, &until]),
        (true, true) => text::HAS_AND_ADDS.fill(&[&start, &monthly, &until]),
    }
}

fn mix(editor: Editor) -> String {
    let stocks = shown(editor, fields::STOCKS);
    if editor.choice(&fields::SOURCE) {
        let file = LIBRARY.on_show(editor).map_or(text::YOUR_FILE.into(), |listed| files::file_name(&listed.name));
        text::IN_A_FUND.fill(&[&stocks, &file])
    } else if editor.value(fields::PRICES).is_some() {
        text::IN_A_FUND.fill(&[&stocks, text::THE_LINK.get()])
    } else {
        text::IN_THE_US.fill(&[&stocks])
    }
}
