//! A table's rules in words.

use edgewise::blackjack::{Counts, Decks, Doubling, Habit, Surrender, dealer, fields, strategy};
use edgewise_headless::format;

use crate::editor::Editor;
use crate::panels::premise::{Premise, shown};
use crate::text::{Text, common, premise as text};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::DECKS,
        fields::SHOE,
        fields::NATURAL.key,
        strategy::fields::HAND,
        strategy::fields::UP,
        Habit::NAMED.key,
        dealer::fields::CARDS,
        strategy::fields::COLOUR.key,
        strategy::fields::VALUES.key,
        fields::TRIALS.key,
        fields::SEED.key,
    ],
    views: &[],
    name,
    usual,
};

/// The rules that are either on or off, with the words for whichever is not their default.
const SWITCHES: &[(&str, Text)] = &[
    (fields::PEEK.key, text::NO_PEEK),
    (fields::TIE_21.key, text::TIE_21),
    (fields::DOUBLE_AFTER_SPLIT.key, text::NO_DOUBLE_AFTER_SPLIT),
    (fields::RESPLIT_ACES.key, text::RESPLIT_ACES),
    (fields::HIT_SPLIT_ACES.key, text::HIT_SPLIT_ACES),
    (fields::EARLY_TEN.key, text::EARLY_TEN),
    (fields::PUSH_22.key, text::PUSH_22),
];

fn decks(editor: Editor) -> Option<Decks> {
    editor.value(fields::DECKS)?.parse().ok()
}

fn cards_in(editor: Editor, key: &str) -> u32 {
    let counts: Counts = editor.value(key).and_then(|counts| counts.parse().ok()).unwrap_or_default();
    counts.0.iter().sum()
}

fn opening(editor: Editor) -> String {
    let shoe = match decks(editor) {
        Some(Decks::Count(1)) => text::ONE_DECK.fill(&[]),
        Some(Decks::Count(count)) => text::DECKS.fill(&[&count.to_string()]),
        Some(Decks::Infinite) => text::INFINITE_DECK.fill(&[]),
        None => text::OWN_SHOE.fill(&[&format::count(cards_in(editor, fields::SHOE))]),
    };
    text::TABLE.fill(&[&shoe, &format::ratio(editor.number(&fields::NATURAL))])
}

/// Every rule, for a printout that has no premise.
pub fn in_full(editor: Editor) -> String {
    let given = fields::RULE_KEYS.iter().filter(|key| editor.value(key).is_some());
    let mut rules: Vec<_> = given.filter_map(|key| name(editor, key)).collect();
    rules.extend(usual(editor).into_iter().map(String::from));
    opening(editor) + &text::AS_USUAL.fill(&[&rules.join(text::BETWEEN_SETTINGS.get())])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    let stand = shown(editor, fields::STAND);
    Some(match key {
        fields::DEALT => dealt(editor),
        _ if key == fields::STAND.key => text::STANDS_ON.fill(&[&stand]),
        _ if key == fields::SOFT_17.key => text::HITS_SOFT.fill(&[&stand]),
        _ if key == fields::DOUBLE.key => match editor.choice(&fields::DOUBLE) {
            Doubling::AnyTwo => return None,
            Doubling::NineToEleven => text::DOUBLE_HARD.fill(&[&common::SPAN.fill(&["9", "11"])]),
            Doubling::TenOrEleven => text::DOUBLE_HARD.fill(&[&common::SPAN.fill(&["10", "11"])]),
            Doubling::Anytime => text::DOUBLE_ANYTIME.fill(&[]),
            Doubling::Never => text::NO_DOUBLING.fill(&[]),
        },
        _ if key == fields::HANDS.key => match editor.choice(&fields::HANDS) {
            1 => text::NO_SPLITS.fill(&[]),
            hands => text::SPLITS.fill(&[&hands.to_string()]),
        },
        _ if key == fields::SURRENDER.key => match editor.choice(&fields::SURRENDER) {
            Surrender::Never => return None,
            Surrender::Late => text::LATE_SURRENDER.fill(&[]),
            Surrender::Early => text::EARLY_SURRENDER.fill(&[]),
            Surrender::Anytime => text::SURRENDER_ANYTIME.fill(&[]),
        },
        _ if key == fields::CHARLIE.key => text::CHARLIE.fill(&[&editor.choice(&fields::CHARLIE)?.to_string()]),
        _ => SWITCHES.iter().find(|(switch, _)| *switch == key)?.1.fill(&[]),
    })
}

/// A rule that another one makes pointless is left out.
fn usual(editor: Editor) -> Vec<Text> {
    let is_usual = |key| editor.value(key).is_none();
    let may_split = editor.choice(&fields::HANDS) > 1;
    let may_double = editor.choice(&fields::DOUBLE) != Doubling::Never;
    let rules = [
        (is_usual(fields::SOFT_17.key) && is_usual(fields::STAND.key), text::STANDS_SOFT),
        (is_usual(fields::PEEK.key), text::PEEKS),
        (is_usual(fields::DOUBLE.key), text::DOUBLE_ANY),
        (is_usual(fields::DOUBLE_AFTER_SPLIT.key) && may_split && may_double, text::DOUBLE_AFTER_SPLIT),
        (is_usual(fields::HANDS.key), text::SPLITS_TO_FOUR),
        (is_usual(fields::RESPLIT_ACES.key) && may_split, text::NO_RESPLIT_ACES),
        (is_usual(fields::HIT_SPLIT_ACES.key) && may_split, text::ONE_CARD_TO_ACES),
        (is_usual(fields::SURRENDER.key) && is_usual(fields::EARLY_TEN.key), text::NO_SURRENDER),
    ];
    rules.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words).collect()
}

fn dealt(editor: Editor) -> String {
    match cards_in(editor, fields::DEALT) {
        _ if decks(editor) == Some(Decks::Infinite) => text::NONE_GONE.fill(&[]),
        1 => text::ONE_GONE.fill(&[]),
        gone => text::GONE.fill(&[&format::count(gone)]),
    }
}
