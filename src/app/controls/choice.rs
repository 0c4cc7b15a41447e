//! Choosing one of a few things.

use edgewise::link::Choice;
use leptos::prelude::*;

use crate::editor::Editor;
use crate::text::Text;

/// A row of radio buttons that looks like one control. None is marked while `chosen` is `None`.
pub fn segments(
    label: Text,
    options: &[Text],
    chosen: impl Fn() -> Option<usize> + Send + Sync + 'static,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    let (group, chosen, choose) = (super::fresh_id(), Signal::derive(chosen), Callback::new(choose));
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

/// A drop-down list. While `chosen` is `None`, it shows `placeholder`.
pub fn select(
    label: Text,
    placeholder: Option<Text>,
    options: impl Fn() -> Vec<String> + Send + Sync + 'static,
    chosen: impl Fn() -> Option<usize> + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    let chosen = Memo::new(move |_| chosen());
    let option = move |(index, name): (usize, String)| {
        view! { <option value=index prop:selected=move || chosen.get() == Some(index)>{name}</option> }
    };
    let placeholder = placeholder.map(|text| {
        view! { <option value="" disabled hidden prop:selected=move || chosen.get().is_none()>{text.live()}</option> }
    });
    view! {
        <select aria-label=label.live() on:change=move |event| _ = event_target_value(&event).parse().map(&choose)>
            {placeholder}
            {move || options().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}
