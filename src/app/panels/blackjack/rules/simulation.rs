//! How many rounds to deal, and from which seed.

use edgewise::Number;
use edgewise::blackjack::fields;
use leptos::prelude::*;

use crate::controls::{self, Control};
use crate::panels::blackjack::text;
use crate::text::{Text, common};

const SIZES: [(Number, Text); 4] = [
    (Number::ZERO, text::NO_TRIALS),
    (Number::whole(1_000_000), text::MILLION),
    (Number::whole(100_000_000), text::HUNDRED_MILLION),
    (Number::whole(1_000_000_000), text::BILLION),
];

pub fn simulation_controls() -> AnyView {
    view! {
        {controls::hint(text::SIMULATION_HINT)}
        <div class="inline-controls">
            {controls::shortcuts(text::SIMULATION, fields::TRIALS, &SIZES)}
            {Control::number(common::TRIALS, fields::TRIALS).view()}
            {controls::seed(fields::SEED)}
        </div>
    }
    .into_any()
}
