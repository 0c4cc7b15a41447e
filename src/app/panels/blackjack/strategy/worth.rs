//! What each rule and each card is worth.

use edgewise::blackjack::{Outcome, RuleChange};
use edgewise_headless::figure::Figure;
use leptos::prelude::*;

use super::BasicStrategy;
use crate::charts::{Bar, bars};
use crate::controls::hint;
use crate::editor::Editor;
use crate::live::live;
use crate::panels::blackjack::{rules as table_rules, text};
use crate::text::Shown;

fn bar(name: AnyView, Outcome { change, .. }: Outcome) -> Bar {
    let words = Figure::fixed(100.0 * change, 3).signed().in_digits();
    Bar { name, value: change, words, is_marked: change > 0.0 }
}

pub fn of_rules(basic: BasicStrategy) -> AnyView {
    let editor = Editor::current();
    let row = move |(change, outcome): (RuleChange, Outcome), stand| {
        let name = table_rules::describe(&change, stand);
        let apply = move |_| {
            editor.adjust(|link| {
                link.set(change.key, &change.value);
                table_rules::give_up_impossible_cards(editor, link);
            });
        };
        bar(view! { <button class="plain" on:click=apply>{name}</button> }.into_any(), outcome)
    };
    let rows = move || {
        let answer = basic.changes.get()?;
        let mut changes = answer.report.clone();
        changes.sort_by(|(_, one), (_, other)| other.change.total_cmp(&one.change));
        Some(bars(changes.into_iter().map(|change| row(change, answer.input.stand())).collect()))
    };
    [hint(text::CHANGES_NOTE), live(rows), hint(text::LEFT_OUT)].into_any()
}

pub fn of_cards(basic: BasicStrategy) -> AnyView {
    let rows = move || {
        let answer = basic.removal.get()?;
        Some(match answer.input.cards_left() {
            Some(_) => {
                bars(answer.report.iter().map(|(rank, outcome)| bar(rank.to_string().into_any(), *outcome)).collect())
            }
            None => hint(text::NEVER_DEPLETED),
        })
    };
    [hint(text::REMOVAL_NOTE), live(rows), hint(text::LEFT_OUT)].into_any()
}
