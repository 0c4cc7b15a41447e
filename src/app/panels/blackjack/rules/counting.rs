//! The counter's system and indices, as the table and the practice both set and name them.

use edgewise::blackjack::table::{HowMany, Insuring, Tags, fields};
use leptos::prelude::*;

use crate::controls::select;
use crate::editor::Editor;
use crate::panels::blackjack::table::text;
use crate::panels::premise::named;

pub fn tags(editor: Editor) -> Option<Tags> {
    editor.value(fields::TAGS)?.parse().ok()
}

pub fn system_list() -> AnyView {
    let editor = Editor::current();
    let systems = || Tags::NAMED.options.iter().map(|(_, tags)| *tags);
    let choose = move |tags| editor.adjust(|link| link.set(fields::TAGS, Tags::NAMED.word(tags)));
    let list = select(text::SYSTEM, Some(text::OWN_TAGS), systems, text::system_name, move || tags(editor), choose);
    super::explained(text::SYSTEM, text::SYSTEM_MEANING, list)
}

/// A setting in a premise's words. It may also be a rule.
pub fn name(editor: Editor, key: &str) -> Option<String> {
    let value = editor.value(key)?;
    Some(match key {
        fields::TAGS => text::COUNTING_WITH.fill(&[&text::system_name(value.parse().ok()?)]),
        fields::PLAY => match editor.link().all(key).len() {
            1 => text::ONE_OWN_INDEX.into(),
            count => text::OWN_INDICES.fill(&[&count.to_string()]),
        },
        fields::INDICES if value.parse() == Ok(HowMany::ALL) => text::ALL_INDICES.into(),
        fields::INDICES => text::SOME_INDICES.fill(&[&value]),
        fields::INSURE if value.parse() == Ok(Insuring(None)) => text::NEVER_INSURES.into(),
        fields::INSURE => text::INSURES_FROM.fill(&[&value]),
        _ => {
            let cut = named(
                editor,
                key,
                &[(fields::PENETRATION, text::PENETRATION_IS), (fields::START_COUNT, text::START_COUNT_IS)],
            );
            return cut.or_else(|| (super::PREMISE.name)(editor, key));
        }
    })
}
