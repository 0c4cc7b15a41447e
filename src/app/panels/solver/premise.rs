//! What the solver was asked.

use edgewise::subjects::solver::fields;

use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::{Text, format, premise as text};

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::POT.key,
        fields::STACK.key,
        fields::STREETS.key,
        fields::RANGES[0],
        fields::RANGES[1],
        fields::NODE,
    ],
    views: &[],
    name,
    usual: |_| Vec::new(),
};

const PLAYERS: [Text; 2] = [text::FIRST_PLAYER, text::SECOND_PLAYER];
const NO_SIZES: &str = "none";

fn opening(editor: Editor) -> String {
    let [first, second] = fields::RANGES.map(|key| editor.value(key).unwrap_or_default());
    let [pot, stack] = [fields::POT, fields::STACK].map(|field| shown(editor, field));
    text::SOLVER.fill(&[&first, &second, &pot, &stack, &text::streets(editor.number(&fields::STREETS))])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    let value = editor.value(key)?;
    let lists =
        [(fields::BETS, text::NEVER_BETS, text::BETS_OF), (fields::RAISE_SIZES, text::NEVER_RAISES, text::RAISES_OF)];
    for (keys, never, some) in lists {
        if let Some(player) = keys.iter().position(|listed| *listed == key) {
            let player = PLAYERS[player].get();
            return Some(if value == NO_SIZES { never.fill(&[player]) } else { some.fill(&[player, &sizes(&value)]) });
        }
    }
    match key {
        fields::LOCK => Some(text::LOCKS.fill(&[&editor.link().all(key).len().to_string()])),
        _ if key == fields::RAISES.key => Some(text::MOST_RAISES.fill(&[&value.replace(';', text::THEN.get())])),
        _ if key == fields::TIES.key => Some(text::TIES.fill(&[])),
        _ if key == fields::MIN_RAISE.key => Some(text::NO_MIN_RAISE.fill(&[])),
        _ => named(editor, key, &[(fields::DIGITS, text::DIGITS)]),
    }
}

/// `0.5,1;allin` as "50% pot or 100% pot, then all-in".
fn sizes(by_street: &str) -> String {
    let size = |size: &str| match fields::POT.parse(size) {
        Ok(pots) => text::POTS.fill(&[&format::short_percent(pots.to_f64())]),
        Err(_) if size == NO_SIZES => text::NOTHING.fill(&[]),
        Err(_) => text::ALL_IN.fill(&[]),
    };
    let street = |list: &str| list.split(',').map(size).collect::<Vec<_>>().join(text::OR.get());
    by_street.split(';').map(street).collect::<Vec<_>>().join(text::THEN.get())
}
