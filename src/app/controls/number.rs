//! Controls for numbers. The box and its messages follow from the field's declaration.

use edgewise::Number;
use edgewise::link::{Field, Link};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text_box::TextBox;
use super::{Control, Dial, Ladder, button};
use crate::browser;
use crate::editor::{Editor, Refusal};
use crate::live::Derived;
use crate::text::{Text, common as text, problems};

impl Control {
    /// For a field that has a key of its own.
    pub fn number(label: Text, dial: impl Into<Dial>) -> Self {
        let dial = dial.into();
        let field = dial.field;
        let editor = Editor::current();
        let value = Derived::new(move || editor.number(&field));
        Self::number_within(label.into(), dial.into(), value, move |link, value| link.set(field.key, value))
    }

    /// For a key that may be absent, which an empty box shows.
    pub fn optional_number(label: Text, field: Field) -> Self {
        Self::optional_number_with(label, field, |_| ())
    }

    /// The same, with `then` done to the link after each change.
    pub fn optional_number_with(label: Text, field: Field, then: impl Fn(&mut Link) + Send + Sync + 'static) -> Self {
        let editor = Editor::current();
        let shown = move || {
            editor.value(field.key).map(|_| format::entry(editor.number(&field), field.unit)).unwrap_or_default()
        };
        let commit = move |text: String| {
            let value = (!text.trim().is_empty()).then(|| field.parse_typed(&text)).transpose()?;
            editor.edit(|link| {
                link.set_all(field.key, value);
                then(link);
            })
        };
        let allowed = Derived::new(move || problems::allowed(&field));
        Self::new(label.into(), TextBox::new(field.key, Derived::new(shown), Callback::new(commit), allowed))
    }

    /// For a number that `write` puts into the link in a way of its own.
    pub fn number_within(
        label: Derived<String>,
        dial: Derived<Dial>,
        value: Derived<Number>,
        write: impl Fn(&mut Link, Number) + Send + Sync + 'static,
    ) -> Self {
        let editor = Editor::current();
        Self::settable(label, dial, value, Callback::new(move |value| editor.edit(|link| write(link, value))))
    }

    /// For a number whose edit `set` makes itself.
    pub fn settable(
        label: Derived<String>,
        dial: Derived<Dial>,
        value: Derived<Number>,
        set: Callback<Number, Result<(), Refusal>>,
    ) -> Control {
        let field = Derived::new(move || dial.get().field);
        let text_box = TextBox::new(
            field.get_untracked().key,
            Derived::new(move || format::entry(value.get(), field.get().unit)),
            Callback::new(move |text: String| set.run(field.get_untracked().parse_typed(&text)?)),
            Derived::new(move || field.with(problems::allowed)),
        );
        let slider = Derived::new(move || dial.get().slider);
        let stops = Derived::new(move || slider.get().stops());
        Control::new(label, text_box).with_ladder(Ladder {
            stops: Derived::new(move || stops.with(Vec::len)),
            position: Derived::new(move || stops.with(|stops| nearest(stops, value.get()))),
            choose: Callback::new(move |index: usize| {
                stops.with_untracked(|stops| stops.get(index).copied()).map_or(Ok(()), |stop| set.run(stop))
            }),
        })
    }
}

pub fn nearest(stops: &[Number], value: Number) -> usize {
    let distance = |index: &usize| (stops[*index].to_f64() - value.to_f64()).abs();
    (0..stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
}

/// The seed, with a button that picks a new one.
pub fn seed(field: Field) -> AnyView {
    /// Short enough to read out.
    const NEW_SEEDS: std::ops::Range<u32> = 0..1_000_000;
    let editor = Editor::current();
    let roll = move || {
        editor.adjust(|link| link.set(field.key, browser::another(editor.number(&field).numerator() as u32, NEW_SEEDS)))
    };
    Control::number(text::SEED, field).beside_label(button(text::NEW_DICE, roll)).view()
}
