//! What the solver was asked.

use edgewise::solver::fields;

use crate::editor::Editor;
use crate::panels::poker::betting;
use crate::panels::premise::{Premise, named, shown};
use crate::text::premise as text;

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

fn opening(editor: Editor) -> String {
    let [first, second] = fields::RANGES.map(|key| editor.value(key).unwrap_or_default());
    let [pot, stack] = [fields::POT, fields::STACK].map(|field| shown(editor, field));
    text::SOLVER.fill(&[&first, &second, &pot, &stack, &text::streets(editor.number(&fields::STREETS))])
}

fn name(editor: Editor, key: &str) -> Option<String> {
    if key == fields::TIES.key {
        return Some(text::TIES.fill(&[]));
    }
    betting::name(editor, key).or_else(|| named(editor, key, &[(fields::DIGITS, text::DIGITS)]))
}
