//! What the savings panel was asked.

use edgewise::link::FILE;
use edgewise::savings::fields;

use super::controls::VIEW_KEYS;
use super::file::LIBRARY;
use super::text;
use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::{common, files};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::START.key,
        fields::MONTHLY.key,
        fields::SAVING.key,
        fields::SPENDING.key,
        fields::STOCKS.key,
        fields::FEE.key,
        fields::STRATEGIES,
        fields::SOURCE.key,
        FILE,
        fields::PRICES,
        fields::BLOCKS.key,
    ],
    views: VIEW_KEYS,
    name: |editor, key| named(editor, key, &[(fields::SEED, text::SEED_IS)]),
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let has = |field| editor.number(&field).to_f64() > 0.0;
    let [start, monthly, stocks, fee] =
        [fields::START, fields::MONTHLY, fields::STOCKS, fields::FEE].map(|field| shown(editor, field));
    let [saving, spending] =
        [fields::SAVING, fields::SPENDING].map(|field| text::years(editor.number(&field).to_f64()));
    let mut sentences = vec![match (has(fields::START), has(fields::MONTHLY), has(fields::SAVING)) {
        (_, _, false) => text::STARTS_WITH.fill(&[&start]),
        (_, false, true) => text::LEAVES.fill(&[&start, &saving]),
        (false, true, true) => text::PAYS_IN.fill(&[&monthly, &saving]),
        (true, true, true) => text::STARTS_AND_PAYS_IN.fill(&[&start, &monthly, &saving]),
    }];
    if has(fields::SPENDING) {
        sentences.push(text::SPENDS_FOR.fill(&[&spending]));
    }
    let has_rest = editor.number(&fields::STOCKS).to_f64() < 1.0;
    let [bonds, cash] = [text::REST_IN_BONDS, text::REST_IN_CASH].map(|rest| if has_rest { rest.get() } else { "" });
    sentences.push(if editor.choice(&fields::SOURCE) {
        let file = LIBRARY.on_show(editor).map_or(text::YOUR_FILE.into(), |listed| files::file_name(&listed.name));
        text::IN_A_FUND.fill(&[&stocks, &fee, &file, cash])
    } else if editor.value(fields::PRICES).is_some() {
        text::IN_A_FUND.fill(&[&stocks, &fee, text::THE_LINK.get(), cash])
    } else {
        text::IN_THE_US.fill(&[&stocks, &fee, bonds])
    });
    sentences.join(common::BETWEEN_SENTENCES.get())
}
