//! A range as bars that can be drawn on. Its box does the same by keyboard.

use edgewise::Number;
use edgewise::poker::Player;
use edgewise::solver::{Range, fields};
use leptos::ev::PointerEvent;
use leptos::html;
use leptos::prelude::*;

use super::Solver;
use crate::controls::Outcome;
use crate::live::live;
use crate::panels::poker::betting::Reshaper;
use crate::pool;

const ACE: u8 = 14;
/// A drawn weight is one of this many steps up to the top of the bars.
const STEPS: i64 = 10;

/// A finger draws once it has gone this many pixels sideways. Until then it may be scrolling.
const SIDEWAYS: f64 = 12.0;

/// What a finger on the bars has done so far.
#[derive(Clone, Copy, PartialEq)]
enum Touch {
    Landed([f64; 2]),
    Drawing,
}

fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

fn place_of(event: &PointerEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

impl Touch {
    fn moved_to(self, [x, y]: [f64; 2]) -> Self {
        match self {
            Self::Landed([from_x, from_y]) if (x - from_x).abs() <= SIDEWAYS.max((y - from_y).abs()) => self,
            _ => Self::Drawing,
        }
    }
}

pub fn view(solver: Solver, reshaper: Reshaper, player: Player) -> AnyView {
    let (editor, outcome, area) = (reshaper.editor, Outcome::new(), NodeRef::<html::Div>::new());
    let key = fields::RANGES[player as usize];
    let range = move || editor.value(key)?.parse::<Range>().ok();
    let ranks = move || {
        let held = solver.settings.get().map(|settings| settings.game.ranks()).unwrap_or_default();
        held.first().map_or(2, |lowest| 2.min(*lowest))..=held.last().map_or(ACE, |highest| ACE.max(*highest))
    };
    let top = |range: &Range| range.weights().iter().map(|(_, weight)| *weight).fold(Number::ONE, Ord::max);
    let paint = move |event: &PointerEvent| {
        let (bounds, range, ranks) = (area.get()?.get_bounding_client_rect(), range()?, ranks());
        let along = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let rank = ranks.clone().rev().nth((along * ranks.len() as f64) as usize)?;
        let height = ((bounds.bottom() - f64::from(event.client_y())) / bounds.height()).clamp(0.0, 1.0);
        let weight = top(&range).checked_mul(Number::new((height * STEPS as f64).round() as i64, STEPS))?;
        pool::note_drag();
        outcome.report(
            editor.edit(|link| reshaper.reshape(link, |link| link.set(key, format!("{range},{rank}:{weight}")))),
        );
        Some(())
    };
    let draw = move |event: &PointerEvent| _ = untrack(|| paint(event));
    let touch = StoredValue::new(Touch::Drawing);
    let on_down = move |event: PointerEvent| {
        if is_finger(&event) {
            touch.set_value(Touch::Landed(place_of(&event)));
        } else if event.buttons() == 1 {
            draw(&event);
        }
    };
    let on_move = move |event: PointerEvent| {
        touch.update_value(|touch| *touch = touch.moved_to(place_of(&event)));
        if event.buttons() == 1 && (!is_finger(&event) || touch.get_value() == Touch::Drawing) {
            draw(&event);
        }
    };
    // A scroll cancels the pointer, so only a tap or a drawing ends here.
    let on_up = move |event: PointerEvent| {
        if is_finger(&event) {
            draw(&event);
        }
    };
    let bars = move || {
        let (range, ranks) = (range()?, ranks());
        let bar = |rank: u8| {
            let name = if ranks.len() <= ACE.into() { Range::name(rank, ACE) } else { String::new() };
            view! { <span style=format!("--weight: {}%", 100.0 * range.weight(rank).to_f64() / top(&range).to_f64())>{name}</span> }
        };
        Some(ranks.clone().rev().map(bar).collect_view())
    };
    view! {
        <div class="range-bars" aria-hidden="true" node_ref=area on:pointerdown=on_down on:pointermove=on_move on:pointerup=on_up>
            {live(bars)}
        </div>
        {outcome.message()}
    }
    .into_any()
}
