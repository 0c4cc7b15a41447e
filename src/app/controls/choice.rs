//! Choosing one of a few things.

use edgewise::Number;
use edgewise::link::{Choice, Field};
use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::Text;

/// A row of radio buttons that looks like one control. None is marked while `chosen` is `None`.
pub fn segments(
    label: Text,
    options: &[Text],
    chosen: impl Fn() -> Option<usize> + Send + Sync + 'static,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    boxed_segments(label, options, Derived::new(chosen), Callback::new(choose))
}

fn boxed_segments(label: Text, options: &[Text], chosen: Derived<Option<usize>>, choose: Callback<usize>) -> AnyView {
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
    segments(
        label,
        names,
        move || field.options.iter().position(|(_, option)| *option == editor.choice(&field)),
        move |index| editor.adjust(|link| link.set(field.key, field.options[index].0)),
    )
}

/// Segments for a number's most common values.
pub fn shortcuts(label: Text, field: Field, values: &'static [(Text, Number)]) -> AnyView {
    let editor = Editor::current();
    segments(
        label,
        &values.iter().map(|(name, _)| *name).collect::<Vec<_>>(),
        move || values.iter().position(|(_, value)| *value == editor.number(&field)),
        move |index| editor.adjust(|link| link.set(field.key, values[index].1)),
    )
}

pub fn checkbox(label: impl Into<Derived<String>>, is_on: Derived<bool>, set: Callback<bool>) -> AnyView {
    let label = label.into();
    let change = move |event| untrack(|| set.run(event_target_checked(&event)));
    view! { <label><input type="checkbox" prop:checked=is_on.live() on:change=change /> " " {label.live()}</label> }
        .into_any()
}

/// A drop-down list. While `chosen` is `None`, it shows `placeholder`.
pub fn select(
    label: impl Into<Derived<String>>,
    placeholder: Option<Text>,
    options: impl Fn() -> Vec<String> + Send + Sync + 'static,
    chosen: impl Fn() -> Option<usize> + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    boxed_select(label.into(), placeholder, Derived::new(options), Derived::new(chosen), Box::new(choose))
}

fn boxed_select(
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
