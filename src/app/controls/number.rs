//! A number with its label, its box and, if its field has one, its slider.

use edgewise::Number;
use edgewise::link::{Link, NumberField};
use leptos::prelude::*;

use super::text_box::TextBox;
use crate::charts::Ink;
use crate::editor::Editor;
use crate::pool;
use crate::text::{Text, common as text, format, problems};

type Write = std::sync::Arc<dyn Fn(&mut Link, Number) + Send + Sync>;

pub struct NumberControl {
    label: Signal<String>,
    field: Signal<NumberField>,
    value: Signal<Number>,
    write: Write,
    ink: Option<Ink>,
    beside_label: Option<AnyView>,
}

impl NumberControl {
    /// For a field that has a key of its own.
    pub fn new(label: Text, field: impl Into<Signal<NumberField>>) -> Self {
        let (editor, field) = (Editor::current(), field.into());
        let value = Signal::derive(move || editor.number(&field.get()));
        Self::custom(label.into(), field, value, move |link, value| link.set(field.get_untracked().key, value))
    }

    /// For a number that is a part of some key's value.
    pub fn custom(
        label: Signal<String>,
        field: Signal<NumberField>,
        value: Signal<Number>,
        write: impl Fn(&mut Link, Number) + Send + Sync + 'static,
    ) -> Self {
        Self { label, field, value, write: std::sync::Arc::new(write), ink: None, beside_label: None }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }

    pub fn beside_label(self, view: impl IntoView + 'static) -> Self {
        Self { beside_label: Some(view.into_any()), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, field, value, write, ink, beside_label } = self;
        let editor = Editor::current();
        let set = Callback::new(move |value| editor.edit(|link| write(link, value)));
        let text_box = TextBox {
            id: super::fresh_id(),
            name: field.get_untracked().key,
            shown: Memo::new(move |_| format::entry(value.get(), field.get().unit)),
            commit: Callback::new(move |text: String| set.run(field.get_untracked().parse_typed(&text)?)),
            allowed: Signal::derive(move || field.with(|field| problems::range(field.unit, field.min, field.max))),
            refusal: RwSignal::new(None),
        };
        let TextBox { shown, refusal, .. } = text_box;

        let ladder = Memo::new(move |_| field.get().slider);
        let stops = Memo::new(move |_| ladder.get().stops());
        let has_slider = Memo::new(move |_| stops.with(|stops| stops.len() > 1));
        let position = move || stops.with(|stops| nearest(stops, value.get()));
        let last = move || stops.with(|stops| stops.len().saturating_sub(1));
        let slide = move |event| {
            let index = event_target_value(&event).parse::<usize>().ok();
            if let Some(stop) = stops.with_untracked(|stops| stops.get(index?).copied()) {
                pool::note_drag();
                refusal.set(set.run(stop).err());
            }
        };
        let slider = move || {
            view! {
                <input
                    type="range"
                    aria-label=label
                    aria-valuetext=shown
                    prop:max=last
                    prop:value=position
                    style=("--filled", move || format!("{}", position() as f64 / last().max(1) as f64))
                    on:input=slide
                />
            }
        };

        view! {
            <div class="control" style=ink.map(Ink::style)>
                <div class="row">
                    <label for=text_box.id.clone()>{ink.map(Ink::dot)} {label}</label>
                    {beside_label}
                    {text_box.input()}
                </div>
                {move || has_slider.get().then(slider)}
                {text_box.message()}
            </div>
        }
        .into_any()
    }
}

fn nearest(stops: &[Number], value: Number) -> usize {
    let distance = |index: &usize| (stops[*index].to_f64() - value.to_f64()).abs();
    (0..stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
}

/// The seed, with a button that picks a new one.
pub fn seed(field: NumberField) -> AnyView {
    /// Short enough to read out.
    const NEW_SEEDS: u32 = 1_000_000;
    let editor = Editor::current();
    let roll = move |_| {
        let old = untrack(|| editor.number(&field)).numerator() as u32 % NEW_SEEDS;
        let step = 1 + getrandom::u32().unwrap_or_default() % (NEW_SEEDS - 1);
        editor.adjust(|link| link.set(field.key, (old + step) % NEW_SEEDS));
    };
    let button = view! { <button class="small" on:click=roll>{text::NEW_DICE.live()}</button> };
    NumberControl::new(text::SEED, field).beside_label(button).view()
}
