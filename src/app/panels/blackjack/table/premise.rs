//! What the table was asked.

use edgewise::blackjack::fields::{DECKS, NATURAL, SHOE};
use edgewise::blackjack::table::fields;
use edgewise::contest::fields::STRATEGIES;
use edgewise::link::SHOW;
use edgewise_headless::format;

use super::text;
use crate::editor::Editor;
use crate::panels::blackjack::rules as table_rules;
use crate::panels::premise::{Premise, named, shown};
use crate::text::{common, premise, units};

/// They choose what is set beside the game, and change none of its figures.
pub const VIEW_KEYS: &[&str] = &[SHOW, fields::SPREAD.key, fields::RISK.key, fields::SIT_OUT.key];

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        DECKS,
        SHOE,
        NATURAL.key,
        fields::UNIT.key,
        fields::BANKROLL.key,
        fields::ROUNDS.key,
        fields::OTHERS.key,
        STRATEGIES,
    ],
    views: VIEW_KEYS,
    name,
    usual: table_rules::PREMISE.usual,
};

pub fn rounds_an_hour(editor: Editor) -> f64 {
    fields::ROUNDS_AN_HOUR[editor.number(&fields::OTHERS).numerator() as usize].into()
}

pub fn hours(editor: Editor) -> f64 {
    editor.number(&fields::ROUNDS).to_f64() / rounds_an_hour(editor)
}

fn opening(editor: Editor) -> String {
    let [unit, bankroll] = [fields::UNIT, fields::BANKROLL].map(|field| shown(editor, field));
    let hands = if editor.number(&fields::ROUNDS).to_f64() == 1.0 {
        units::ONE_HAND.into()
    } else {
        units::MANY_HANDS.fill(&[&shown(editor, fields::ROUNDS)])
    };
    let visit = text::VISIT.fill(&[&format::significant(hours(editor), 3), &hands, &unit, &bankroll]);
    [visit, (table_rules::PREMISE.opening)(editor)].join(common::BETWEEN_SENTENCES.get())
}

fn name(editor: Editor, key: &str) -> Option<String> {
    if key == fields::RAMP {
        return Some(text::RAMP_IS.fill(&[&text::ramp_in_words(&editor.value(key)?.parse().ok()?)]));
    }
    // The walk is named even where it has its default.
    if key == fields::LEAVE.key && editor.value(fields::WALK.key).is_none() {
        let leaving = text::LEAVE_IS.fill(&[&shown(editor, fields::LEAVE)]);
        let walk = text::WALK_IS.fill(&[&shown(editor, fields::WALK)]);
        return Some([leaving, walk].join(premise::BETWEEN_SETTINGS.get()));
    }
    let numbers = [
        (fields::TWO_FROM, text::TWO_FROM_IS),
        (fields::LEAVE, text::LEAVE_IS),
        (fields::WALK, text::WALK_IS),
        (fields::MIN, text::MIN_IS),
        (fields::CHIP, text::CHIP_IS),
        (fields::MAX, text::MAX_IS),
        (fields::TRIALS, text::TRIALS_IS),
        (fields::VISITS, text::VISITS_IS),
        (fields::SEED, premise::SEED),
    ];
    named(editor, key, &numbers).or_else(|| table_rules::counting::name(editor, key))
}
