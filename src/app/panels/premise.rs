//! The line above a verdict, which says what was asked. No setting that is off its default goes unnamed.

use edgewise::contest::fields::VIEW_KEYS;
use edgewise::link::{EMBED, Field, Link, READING_KEYS, Unit, VERSUS};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::editor::Editor;
use crate::live::Derived;
use crate::text::{Shown, Text, premise as text};

#[derive(Clone, Copy)]
pub struct Premise {
    /// A sentence with the main settings.
    pub opening: fn(Editor) -> String,
    /// The keys that the opening names, that the results name themselves, or that only choose a view.
    pub covered: &'static [&'static str],
    /// More keys that only choose a view, where the panel already lists them for its presets.
    pub views: &'static [&'static str],
    /// A few words for any other key that is off its default.
    pub name: fn(Editor, &str) -> Option<String>,
    /// Words for the defaults that a picture or a printout must name too, having no controls beside it.
    pub usual: fn(Editor) -> Vec<Text>,
}

impl Premise {
    pub fn view(self) -> AnyView {
        let editor = Editor::current();
        let usual = editor.understand(&Link::default());
        let words = Derived::new(move || self.words(editor, &usual));
        let rest = Derived::new(move || self.usual_words(editor));
        view! { <p class="premise">{words.live()} <span class="usual">{rest.live()}</span></p> }.into_any()
    }

    fn usual_words(self, editor: Editor) -> String {
        let words: Vec<_> = (self.usual)(editor).into_iter().map(Text::get).collect();
        if words.is_empty() {
            return String::new();
        }
        text::AS_USUAL.fill(&[&words.join(text::BETWEEN_SETTINGS.get())])
    }

    fn words(self, editor: Editor, usual: &Link) -> String {
        let link = editor.link();
        let mut others = Vec::new();
        for key in link.keys_unlike(usual) {
            let Some(value) = link.get(&key) else { continue };
            let unnamed = [self.covered, self.views, VIEW_KEYS, &READING_KEYS, &[EMBED.key, VERSUS]];
            if !unnamed.iter().any(|keys| keys.contains(&key.as_str())) {
                others.push((self.name)(editor, &key).unwrap_or_else(|| format!("{key}={value}")));
            }
        }
        others.dedup();
        let opening = (self.opening)(editor);
        if others.is_empty() {
            return opening;
        }
        text::WITH_SETTINGS.fill(&[opening.trim_end_matches('.'), &others.join(text::BETWEEN_SETTINGS.get())])
    }
}

/// A field's value, for a sentence.
pub fn shown(editor: Editor, field: Field) -> String {
    match field.unit {
        Unit::Amount => Money::as_typed(editor.number(&field)).in_words(),
        unit => format::entry(editor.number(&field), unit),
    }
}

/// Fills the text of whichever of these fields has this key.
pub fn named(editor: Editor, key: &str, fields: &[(Field, Text)]) -> Option<String> {
    let (field, words) = fields.iter().find(|(field, _)| field.key == key)?;
    Some(words.fill(&[&shown(editor, *field)]))
}
