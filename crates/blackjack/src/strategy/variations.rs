//! The same game, with one card gone or one rule changed.

use edgewise_core::Number;
use edgewise_core::link::Choice;
use serde::Serialize;

use crate::{Decks, Rank, Rules, Variations, fields};

/// The shoe with one card gone.
pub struct Removals;

impl Variations for Removals {
    type Label = Rank;

    fn of(rules: &Rules) -> Vec<(Rank, Rules)> {
        Rank::ALL
            .into_iter()
            .filter_map(|rank| Some((rank, Rules { shoe: rules.shoe.without_one(rank)?, ..*rules })))
            .collect()
    }
}

/// Each single rule changed.
pub struct RuleChanges;

/// One key of the link, with another value.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RuleChange {
    /// One of [`fields::RULE_KEYS`].
    pub key: &'static str,
    /// As a link spells it.
    pub value: String,
}

impl Variations for RuleChanges {
    type Label = RuleChange;

    fn of(base: &Rules) -> Vec<(RuleChange, Rules)> {
        let games = [
            vary_decks(base),
            vary_natural(base),
            vary(base, fields::SOFT_17, |rules| &mut rules.hits_soft),
            vary(base, fields::PEEK, |rules| &mut rules.peek),
            vary(base, fields::TIE_21, |rules| &mut rules.all_21s_tie),
            vary(base, fields::DOUBLE, |rules| &mut rules.doubling),
            vary(base, fields::DOUBLE_AFTER_SPLIT, |rules| &mut rules.double_after_split),
            vary(base, fields::HANDS, |rules| &mut rules.most_hands),
            vary(base, fields::RESPLIT_ACES, |rules| &mut rules.resplit_aces),
            vary(base, fields::HIT_SPLIT_ACES, |rules| &mut rules.hit_split_aces),
            vary(base, fields::SURRENDER, |rules| &mut rules.surrender),
            vary(base, fields::EARLY_TEN, |rules| &mut rules.early_ten),
            vary(base, fields::CHARLIE, |rules| &mut rules.charlie),
            vary(base, fields::PUSH_22, |rules| &mut rules.push_22),
        ];
        games.into_iter().flatten().filter(|(_, rules)| rules != base).collect()
    }
}

/// A shoe that is not whole decks has no other number of them.
fn vary_decks(base: &Rules) -> Vec<(RuleChange, Rules)> {
    if base.decks.is_none() {
        return Vec::new();
    }
    let game = |decks: Decks| {
        let change = RuleChange { key: fields::DECKS, value: decks.to_string() };
        (change, Rules { decks: Some(decks), shoe: decks.shoe(), ..*base })
    };
    [1, 2, 4, 6, 8, 12].map(Decks::Count).into_iter().chain([Decks::Infinite]).map(game).collect()
}

fn vary_natural(base: &Rules) -> Vec<(RuleChange, Rules)> {
    let game = |(win, stake)| {
        let change = RuleChange { key: fields::NATURAL.key, value: format!("{win}/{stake}") };
        (change, Rules { natural: Number::new(win, stake), ..*base })
    };
    [(2, 1), (3, 2), (6, 5), (1, 1)].map(game).into()
}

/// Each option of `field`, put in the rule that `place` points to.
fn vary<T: Copy>(base: &Rules, field: Choice<T>, place: fn(&mut Rules) -> &mut T) -> Vec<(RuleChange, Rules)> {
    let game = |&(word, option): &(&str, T)| {
        let mut rules = *base;
        *place(&mut rules) = option;
        (RuleChange { key: field.key, value: word.into() }, rules)
    };
    field.options.iter().map(game).collect()
}
