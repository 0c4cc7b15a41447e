//! What the hold'em solver was asked.

use edgewise::holdem::{CardSet, Cards, Combo, Preflop, Range, fields};
use edgewise_headless::format;

use super::review::text as review;
use super::{spot, text};
use crate::editor::Editor;
use crate::panels::poker::betting;
use crate::panels::premise::{Premise, named, shown};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[fields::BOARD, fields::POT.key, fields::STACK.key, fields::RANGES[0], fields::RANGES[1]],
    views: &[fields::NODE, fields::NEXT],
    name,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let Cards(board) = editor.value(fields::BOARD).and_then(|board| board.parse().ok()).unwrap_or_default();
    let [oop, ip] = fields::RANGES.map(|key| {
        let range = editor.value(key).and_then(|range| Range::read(&range)).unwrap_or_default();
        format::count(range.beside(CardSet::of(&board)).len() as u32)
    });
    let [pot, stack] = [fields::POT, fields::STACK].map(|field| shown(editor, field));
    text::PREMISE.fill(&[&text::signs(&board), &pot, &stack, &oop, &ip])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    let numbers = [(fields::RAKE, text::RAKE_IS), (fields::CAP, text::CAP_IS), (fields::ACCURACY, text::ACCURACY_IS)];
    let value = editor.value(key)?;
    Some(match key {
        _ if editor.value(fields::PREFLOP).is_some() && Preflop::is_typical(key, &value) => text::TYPICAL_SIZES.into(),
        fields::LATER_BETS => text::LATER_BETS_ARE.fill(&[&betting::sizes(&value)]),
        fields::LATER_RAISES => text::LATER_RAISES_ARE.fill(&[&betting::sizes(&value)]),
        fields::PREFLOP => spot::name(value.parse().ok()?),
        _ if [fields::HAND, fields::SEAT.key, fields::PLAYED].contains(&key) => holding(editor),
        _ => return betting::name(editor, key).or_else(|| named(editor, key, &numbers)),
    })
}

fn holding(editor: Editor) -> String {
    let cards = editor.value(fields::HAND).and_then(|hand| hand.parse::<Combo>().ok());
    let words = [review::HOLDING_FIRST, review::HOLDING][editor.choice(&fields::SEAT) as usize];
    words.fill(&[&cards.map_or("?".into(), |hand| text::signs(&hand.cards()))])
}
