//! Named values as bars on either side of zero. It is a table, so it needs no readout.

use leptos::prelude::*;

pub struct Bar {
    pub name: AnyView,
    pub value: f64,
    pub words: String,
    pub is_marked: bool,
}

pub fn bars(bars: Vec<Bar>) -> AnyView {
    let low = bars.iter().map(|bar| bar.value).fold(0.0, f64::min);
    let span = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max) - low;
    let row = |Bar { name, value, words, is_marked }| {
        let [zero, start, length] = [-low, value.min(0.0) - low, value.abs()].map(|part| 100.0 * part / span);
        view! {
            <tr class=if is_marked { "marked" } else { "" }>
                <th scope="row">{name}</th>
                <td><div style=format!("--zero: {zero}%; --start: {start}%; --length: {length}%") /></td>
                <td>{words}</td>
            </tr>
        }
    };
    view! { <table class="bars"><tbody>{bars.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}
