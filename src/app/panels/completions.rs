//! What else must change after an edit, so that a setting which the visitor never chose does not spoil the answer.

use edgewise::blackjack::table;
use edgewise::contest::Currency;
use edgewise::contest::fields::CURRENCY;
use edgewise::link::{FromLink, Link, Refusal, SHOW};
use edgewise::race::fields::CHIP;
use edgewise::race::{Problem, Settings};

use crate::panels::blackjack::table::text;
use crate::text::Text;

/// The race counts in cents once its odds or its sums come to call for them.
pub fn cents(before: &Link, after: &mut Link) -> Option<Text> {
    let has_chip = before.get(CHIP.key).or(after.get(CHIP.key)).is_some();
    let finds_a_size = |link: &Link| link.get(SHOW).is_some_and(|open| open.contains("size"));
    let is_news = || !calls_for_cents(before) || (finds_a_size(after) && !finds_a_size(before));
    if !has_chip && calls_for_cents(after) && is_news() {
        let mut in_cents = after.clone();
        in_cents.set(CHIP.key, "0.01");
        if Settings::from_link(&in_cents).settings.is_ok() {
            *after = in_cents;
        }
    }
    None
}

fn calls_for_cents(link: &Link) -> bool {
    match Settings::from_link(link).settings {
        Ok(settings) => settings.scenario.is_coarse() && link.get(CURRENCY.key) != Some(CURRENCY.word(Currency::Yen)),
        Err(refusal) => matches!(refusal, Refusal::Whole(Problem::OffChip { .. })),
    }
}

/// A count means something else in another system or shoe, so all that is set in counts moves with those.
pub fn counts(before: &Link, after: &mut Link) -> Option<Text> {
    table::follow_counts(before, after).then_some(text::COUNTS_MOVED)
}

/// The same at the table, whose best ramp should also be one that can be placed.
pub fn counts_and_chips(before: &Link, after: &mut Link) -> Option<Text> {
    table::assume_chips(before, after);
    counts(before, after)
}
