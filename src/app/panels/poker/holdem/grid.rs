//! The 13 × 13 grid of hands, which shows a strategy and paints a range.

use edgewise::holdem::{Card, Class};
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::ink::Ink;
use crate::live::{Derived, live};
use crate::text::Text;

#[derive(Clone, Default, PartialEq)]
pub struct Square {
    /// How much of it is filled, from the bottom up.
    pub height: f64,
    /// The fill, from left to right.
    pub stripes: Vec<(Ink, f64)>,
    /// The same, for a screen reader.
    pub words: String,
}

impl Square {
    fn style(&self) -> String {
        let mut stops = Vec::new();
        let mut end = 0.0;
        for (ink, share) in &self.stripes {
            end += 100.0 * share;
            stops.push(format!("var({}) 0 {end:.1}%", ink.variable()));
        }
        if stops.is_empty() {
            return String::new();
        }
        format!("--stripes: linear-gradient(90deg, {}); --height: {:.1}%", stops.join(", "), 100.0 * self.height)
    }
}

/// What is done to the square at a place.
#[derive(Clone, Copy)]
pub enum Touch {
    Press(usize),
    /// A pressed mouse has come to it.
    Drag(usize),
}

fn place_of(event: &Event) -> Option<usize> {
    event_target::<Element>(event).closest("[data-place]").ok()??.get_attribute("data-place")?.parse().ok()
}

/// The arrow keys move the focus, in any group with a button for each rank in a row.
pub fn step(event: KeyboardEvent) {
    let row = isize::from(Card::RANKS);
    let by = match event.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -row,
        "ArrowDown" => row,
        _ => return,
    };
    event.prevent_default();
    let next = || {
        let place = place_of(&event)?.checked_add_signed(by)?;
        event_target::<Element>(&event).parent_element()?.query_selector(&format!("[data-place='{place}']")).ok()?
    };
    if let Some(button) = next() {
        _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

/// `chosen` is outlined, and is where the keyboard comes in.
pub fn grid(
    label: Text,
    squares: Derived<Vec<Square>>,
    chosen: Derived<Option<usize>>,
    touch: Callback<Touch>,
) -> AnyView {
    let buttons = move || {
        let chosen = chosen.get();
        let button = |(place, square): (usize, &Square)| {
            let name = Class::at(place).to_string();
            view! {
                <button
                    data-place=place
                    class:chosen=chosen == Some(place)
                    class:absent=square.stripes.is_empty()
                    tabindex=if chosen.unwrap_or(0) == place { 0 } else { -1 }
                    style=square.style()
                    aria-label=format!("{name} {}", square.words)
                >
                    {name.clone()}
                </button>
            }
        };
        squares.with(|squares| squares.iter().enumerate().map(button).collect_view())
    };
    let act = move |event: &Event, kind: fn(usize) -> Touch| {
        if let Some(place) = place_of(event) {
            untrack(|| touch.run(kind(place)));
        }
    };
    // A mouse acts as it goes down. A finger may be scrolling, so it acts by its click, as a key does.
    let is_mouse = StoredValue::new(false);
    let on_down = move |event: PointerEvent| {
        is_mouse.set_value(event.pointer_type() == "mouse");
        if is_mouse.get_value() && event.buttons() == 1 {
            act(&event, Touch::Press);
        }
    };
    let on_over = move |event: PointerEvent| {
        if is_mouse.get_value() && event.buttons() == 1 {
            act(&event, Touch::Drag);
        }
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 || !is_mouse.get_value() {
            act(&event, Touch::Press);
        }
    };
    view! {
        <div class="hand-grid" role="group" aria-label=label.live() on:pointerdown=on_down on:pointerover=on_over on:click=on_click on:keydown=step>
            {live(buttons)}
        </div>
    }
    .into_any()
}
