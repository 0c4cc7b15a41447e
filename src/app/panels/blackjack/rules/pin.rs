//! The rules, as lines of a comparison.

use edgewise::blackjack::{Counts, Rank, Rules, fields};
use edgewise::link::{Field, Link};
use edgewise_headless::format;

use crate::panels::blackjack::text;
use crate::panels::pin::Line;
use crate::text::{Text, common, pin};

const NUMBERS: &[(Field, Text)] =
    &[(fields::STAND, text::STANDS_ON), (fields::TRIALS, common::TRIALS), (fields::SEED, common::SEED)];

/// For a rule, or a setting of the simulation that checks it. `link` is the one that has these rules.
pub fn line(rules: &Rules, link: &Link, key: &str) -> Option<Line> {
    let value = link.get(key);
    match key {
        fields::SHOE => Some(Line::new(text::OWN_SHOE, cards_in_words(value))),
        fields::DEALT => Some(Line::new(text::DEALT, cards_in_words(value))),
        _ => match super::in_words(key, value, rules.stand()) {
            Some((name, value)) => Some(Line::new(name, value)),
            None => Line::of_number(link, key, NUMBERS),
        },
    }
}

/// "4 × A, 9 × 10".
fn cards_in_words(counts: Option<&str>) -> String {
    let Counts(counts) = counts.and_then(|counts| counts.parse().ok()).unwrap_or_default();
    let held = Rank::ALL.into_iter().zip(counts).filter(|(_, count)| *count > 0);
    let words: Vec<_> =
        held.map(|(rank, count)| text::SO_MANY_OF.fill(&[&format::count(count), &rank.to_string()])).collect();
    if words.is_empty() { pin::NOT_SET.into() } else { words.join(text::COMMA.get()) }
}
