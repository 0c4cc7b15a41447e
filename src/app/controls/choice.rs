//! Choosing one of a few things.

use edgewise::Number;
use edgewise::link::{Choice, Field};
use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::Text;

/// A row of radio buttons that looks like one control. None is marked while `chosen` is none of the values.
pub fn segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: Text,
    options: impl IntoIterator<Item = (T, Text)>,
    chosen: impl Fn() -> Option<T> + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let listed = values.clone();
    let place = move || chosen().and_then(|chosen| listed.iter().position(|value| *value == chosen));
    let pick = move |place: usize| untrack(|| choose(values[place]));
    segments_by_place(label, &names, Derived::new(place), Callback::new(pick))
}

/// It is not generic, so that the page holds one copy of it.
fn segments_by_place(
    label: Text,
    options: &[Text],
    chosen: Derived<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let group = super::fresh_id();
    let segment = |(index, option): (usize, &Text)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                <span>{option.live()}</span>
            </label>
        }
    };
    let segments = options.iter().enumerate().map(segment).collect_view();
    view! { <div class="segments" role="radiogroup" aria-label=label.live()>{segments}</div> }.into_any()
}

/// Segments for a field, with a name for each of its options.
pub fn switch<T: Copy + PartialEq + Send + Sync>(label: Text, field: Choice<T>, names: &[Text]) -> AnyView {
    let editor = Editor::current();
    let options = field.options.iter().map(|(_, option)| *option).zip(names.iter().copied());
    let choose = move |option| editor.adjust(|link| link.set(field.key, field.word(option)));
    segments(label, options, move || Some(editor.choice(&field)), choose)
}

/// A drop-down list for a field.
pub fn choice_list<T: Copy + PartialEq + Send + Sync>(label: Text, field: Choice<T>, name: fn(T) -> Text) -> AnyView {
    let editor = Editor::current();
    let options = move || field.options.iter().map(|(_, option)| *option);
    let choose = move |option| editor.adjust(|link| link.set(field.key, field.word(option)));
    select(label, None, options, name, move || Some(editor.choice(&field)), choose)
}

/// Segments for a number's most common values.
pub fn shortcuts(label: Text, field: Field, values: &[(Number, Text)]) -> AnyView {
    let editor = Editor::current();
    let choose = move |value| editor.adjust(|link| link.set(field.key, value));
    segments(label, values.iter().copied(), move || Some(editor.number(&field)), choose)
}

pub fn checkbox(label: impl Into<Derived<String>>, is_on: Derived<bool>, set: Callback<bool>) -> AnyView {
    let label = label.into();
    let change = move |event| untrack(|| set.run(event_target_checked(&event)));
    view! { <label><input type="checkbox" prop:checked=is_on.live() on:change=change /> " " {label.live()}</label> }
        .into_any()
}

/// A drop-down list of values. While `chosen` is none of them, it shows `placeholder`.
pub fn select<T: PartialEq, Options: IntoIterator<Item = T>, Name: Into<String>>(
    label: impl Into<Derived<String>>,
    placeholder: Option<Text>,
    options: impl Fn() -> Options + Copy + Send + Sync + 'static,
    name: impl Fn(T) -> Name + Send + Sync + 'static,
    chosen: impl Fn() -> Option<T> + Send + Sync + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let names = move || options().into_iter().map(|option| name(option).into()).collect();
    let place = move || chosen().and_then(|chosen| options().into_iter().position(|option| option == chosen));
    let pick = move |place| {
        if let Some(option) = untrack(options).into_iter().nth(place) {
            untrack(|| choose(option));
        }
    };
    select_by_place(label.into(), placeholder, Derived::new(names), Derived::new(place), Box::new(pick))
}

/// It is not generic, so that the page holds one copy of it.
fn select_by_place(
    label: Derived<String>,
    placeholder: Option<Text>,
    options: Derived<Vec<String>>,
    chosen: Derived<Option<usize>>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    // The list goes back to what is chosen, and moves only if the choice is taken.
    let change = move |event| {
        let list = event_target::<HtmlSelectElement>(&event);
        let picked = list.value().parse();
        list.set_value(&chosen.get_untracked().map(|index| index.to_string()).unwrap_or_default());
        _ = picked.map(&choose);
    };
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index prop:selected=move || chosen.get() == Some(index)>{name}</option> }
    };
    let placeholder = placeholder.map(|text| {
        view! { <option value="" disabled hidden prop:selected=move || chosen.get().is_none()>{text.live()}</option> }
    });
    view! {
        <select aria-label=label.live() on:change=change>
            {placeholder}
            {live(move || options.get().into_iter().enumerate().map(option).collect_view())}
        </select>
    }
    .into_any()
}
