//! A labelled box, perhaps with a slider under it.

use edgewise::link::{Fault, Link};
use leptos::prelude::*;

use super::text_box::TextBox;
use crate::editor::{Editor, Refusal};
use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::pool;
use crate::term::about;
use crate::text::Text;

/// A slider's stops, known only by their indices.
#[derive(Clone, Copy)]
pub struct Ladder {
    pub stops: Derived<usize>,
    pub position: Derived<usize>,
    pub choose: Callback<usize, Result<(), Refusal>>,
}

pub struct Control {
    label: Derived<String>,
    text_box: TextBox,
    ladder: Option<Ladder>,
    ink: Option<Ink>,
    meaning: Option<Derived<String>>,
    beside_label: Option<AnyView>,
    is_wide: bool,
}

impl Control {
    pub(super) fn new(label: Derived<String>, text_box: TextBox) -> Self {
        Self { label, text_box, ladder: None, ink: None, meaning: None, beside_label: None, is_wide: false }
    }

    /// For a key whose text is typed as the link spells it. An empty box takes the key out.
    pub fn text(label: Text, key: &'static str, shown: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self::text_with(label, key, shown, |_| ())
    }

    /// The same, with `then` done to the link after each change.
    pub fn text_with(
        label: Text,
        key: &'static str,
        shown: impl Fn() -> String + Send + Sync + 'static,
        then: impl Fn(&mut Link) + Send + Sync + 'static,
    ) -> Self {
        Self::text_within(label, key, shown, move |link, text| {
            link.set_all(key, Some(text).filter(|text| !text.is_empty()));
            then(link);
        })
    }

    /// For a text that `write` puts into the link in a way of its own.
    pub fn text_within(
        label: Text,
        key: &'static str,
        shown: impl Fn() -> String + Send + Sync + 'static,
        write: impl Fn(&mut Link, &str) + Send + Sync + 'static,
    ) -> Self {
        let editor = Editor::current();
        let commit = move |text: String| editor.edit(|link| write(link, text.trim()));
        Self::new(label.into(), TextBox::new(key, Derived::new(shown), Callback::new(commit), String::new().into()))
    }

    /// Respells what is typed before it is read, for a box in which a bare number has a meaning of its own.
    pub fn respelled(mut self, respell: impl Fn(&str) -> Result<String, Fault> + Send + Sync + 'static) -> Self {
        let commit = self.text_box.commit;
        self.text_box.commit = Callback::new(move |text: String| commit.run(respell(&text)?));
        self
    }

    /// Lets the number be typed with one of these words after it, as in "20 years". Longer words come first.
    pub fn counted_in(self, words: &'static [&'static str]) -> Self {
        self.respelled(move |typed| {
            let typed = typed.trim().to_lowercase();
            Ok(words.iter().find_map(|word| typed.strip_suffix(word)).unwrap_or(&typed).to_owned())
        })
    }

    /// For a label that follows other settings.
    pub fn named(self, label: Derived<String>) -> Self {
        Self { label, ..self }
    }

    pub fn with_ladder(self, ladder: Ladder) -> Self {
        Self { ladder: Some(ladder), ..self }
    }

    /// For a value that its box words in a way of its own.
    pub fn shown_as(mut self, shown: Derived<String>) -> Self {
        self.text_box.shown = shown;
        self
    }

    /// What the box says while it is empty.
    pub fn with_placeholder(mut self, words: Derived<String>) -> Self {
        self.text_box.placeholder = Some(words);
        self
    }

    /// Puts an ⓘ beside the label.
    pub fn explained(self, meaning: impl Into<Derived<String>>) -> Self {
        Self { meaning: Some(meaning.into()), ..self }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }

    pub fn beside_label(self, view: AnyView) -> Self {
        Self { beside_label: Some(view), ..self }
    }

    /// Gives the box a line of its own.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, text_box, ladder, ink, meaning, beside_label, is_wide } = self;
        let TextBox { shown, refusal, .. } = text_box;
        let has_slider = Derived::new(move || ladder.is_some_and(|ladder| ladder.stops.get() > 1));
        let slider = move |Ladder { stops, position, choose }| {
            let last = move || stops.get().saturating_sub(1);
            let slide = move |event| {
                if let Ok(index) = event_target_value(&event).parse() {
                    pool::note_drag();
                    refusal.set(choose.run(index).err());
                }
            };
            view! {
                <input
                    type="range"
                    aria-label=label.live()
                    aria-valuetext=shown.live()
                    prop:max=last
                    prop:value=move || {
                        // A browser cuts the value to the old maximum, so a new maximum sets it again.
                        stops.get();
                        position.get()
                    }
                    style=move || format!("--filled: {}", position.get() as f64 / last().max(1) as f64)
                    on:input=slide
                />
            }
        };
        view! {
            <div class="control" class:wide=is_wide class:sliding=has_slider.live() style=ink.map(Ink::style)>
                <div class="row">
                    <label for=text_box.id.clone()>{ink.map(Ink::dot)} {label.live()}</label>
                    {meaning.map(about)}
                    {beside_label}
                    {text_box.input()}
                </div>
                {live(move || ladder.filter(|_| has_slider.get()).map(slider))}
                {text_box.message()}
            </div>
        }
        .into_any()
    }
}
