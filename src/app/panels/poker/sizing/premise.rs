//! What the sizing panel was asked.

use edgewise::sizing::fields;

use crate::editor::Editor;
use crate::panels::premise::{Premise, named, shown};
use crate::text::premise as text;

pub const PREMISE: Premise = Premise {
    opening,
    covered: &[
        fields::POT.key,
        fields::STACK.key,
        fields::STREETS.key,
        fields::NUTS.key,
        fields::DRILL.key,
        fields::GUESS.key,
    ],
    views: &[],
    name,
    usual: |_| Vec::new(),
};

fn opening(editor: Editor) -> String {
    let [pot, stack, nuts] = [fields::POT, fields::STACK, fields::NUTS].map(|field| shown(editor, field));
    text::SIZING.fill(&[&pot, &stack, &text::streets(editor.number(&fields::STREETS)), &nuts])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    if key == fields::BET.key {
        return Some(text::OWN_BETS.fill(&[]));
    }
    named(
        editor,
        key,
        &[(fields::BLUFF, text::OWN_BLUFF), (fields::CALL, text::OWN_CALL), (fields::DEFENDERS, text::DEFENDERS)],
    )
}
