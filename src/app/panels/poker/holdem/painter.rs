//! A range that is painted on the grid.

use edgewise::Number;
use edgewise::holdem::{Class, Range, fields};
use edgewise::poker::Player;
use edgewise_headless::format;
use leptos::prelude::*;

use super::grid::{Square, Touch, grid};
use super::text;
use crate::controls::{self, hint, labelled};
use crate::ink::Ink;
use crate::live::Derived;
use crate::panels::poker::betting::Reshaper;
use crate::pool;
use crate::text::Text;

const BRUSHES: [(Number, Text); 4] = [
    (Number::ONE, text::WHOLE),
    (Number::new(3, 4), text::THREE_QUARTERS),
    (Number::new(1, 2), text::HALF),
    (Number::new(1, 4), text::QUARTER),
];

pub fn view(reshaper: Reshaper, player: Player) -> AnyView {
    let key = fields::RANGES[player as usize];
    let range =
        Derived::new(move || reshaper.editor.value(key).and_then(|range| Range::read(&range)).unwrap_or_default());
    let squares =
        Derived::new(move || range.with(|range| (0..Class::COUNT).map(|place| square(range, place)).collect()));
    let brush = RwSignal::new(Number::ONE);
    let stroke = StoredValue::new(Number::ONE);
    let last = RwSignal::new(None);
    let paint = move |touch: Touch| {
        let (Touch::Press(place) | Touch::Drag(place)) = touch;
        let mut range = range.get();
        if let Touch::Press(_) = touch {
            // A stroke that starts on its own weight rubs out.
            let weight = brush.get();
            stroke.set_value(if range.even_weight(Class::at(place)) == Some(weight) { Number::ZERO } else { weight });
        }
        range.paint(Class::at(place), stroke.get_value());
        last.set(Some(place));
        pool::note_drag();
        reshaper.adjust(|link| link.set(key, range));
    };
    let brushes = controls::segments(text::WEIGHT, BRUSHES, move || Some(brush.get()), move |weight| brush.set(weight));
    let clear = controls::button(text::CLEAR, move || reshaper.adjust(|link| link.set(key, Range::default())));
    view! {
        {grid(text::PAINT, squares, Derived::new(move || last.get()), Callback::new(paint))}
        {labelled(text::WEIGHT, brushes)}
        {hint(text::PAINT_HINT)}
        {clear}
    }
    .into_any()
}

fn square(range: &Range, place: usize) -> Square {
    let height = range.mean_weight(Class::at(place));
    let stripes = if height > 0.0 { vec![(Ink::Named("stand"), 1.0)] } else { Vec::new() };
    Square { height, stripes, words: format::percent(height, 0) }
}
