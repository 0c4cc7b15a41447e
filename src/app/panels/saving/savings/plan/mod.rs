//! The saver's own figures: ages and amounts.

mod ages;
mod amounts;
mod flows;

use edgewise::Number;
use edgewise::contest::fields::FOCUS;
use edgewise::link::{Field, Link};
use edgewise::savings::{Way, fields};
use leptos::prelude::*;

pub use self::ages::Clock;
pub use self::amounts::Period;
pub use self::flows::{flows_of, list as flow_list};
use super::text::plan as text;
use crate::controls::{self, Control, button, group, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::contest::{self, edit_list, replace_entry};

const SPEND: Field = fields::NEED.with_key("need");

pub fn view() -> AnyView {
    let editor = Editor::current();
    let monthly = Derived::new(move || editor.number(&fields::MONTHLY));
    let pay_in = |link: &mut Link, amount| link.set(fields::MONTHLY.key, amount);
    let parts = [
        ages::now(),
        Control::number(text::START, fields::START).view(),
        amounts::sliding([text::ADD_MONTHLY, text::ADD_YEARLY], fields::MONTHLY, monthly, pay_in).view(),
        ages::stop(),
        spending(),
        ages::end(),
        labelled(text::PERIOD, controls::switch(text::PERIOD, fields::YEARLY, &[text::BY_MONTH, text::BY_YEAR])),
        contest::money_list(),
    ];
    group(text::YOUR_PLAN, parts)
}

/// The place and the amount of the need in focus, or else of the first.
pub fn need_of(link: &Link) -> Option<(usize, Number)> {
    let ways = link.all(fields::STRATEGIES);
    let focus = link.get(FOCUS.key).and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
    let need = |place: usize| Some((place, ways.get(place)?.parse::<Way>().ok()?.need()?));
    focus.into_iter().chain(0..ways.len()).find_map(need)
}

/// Sets that need, and puts it in focus.
pub fn set_need(link: &mut Link, amount: Number) {
    let way = Way::Need { amount }.to_string();
    let place = need_of(link).map(|(place, _)| place);
    match place {
        Some(place) => replace_entry(link, place, way),
        None => edit_list(link, |list| list.insert(0, way)),
    }
    link.set(FOCUS.key, place.unwrap_or(0) + 1);
}

/// A plan that spends only by rates gets a button in place of the box.
fn spending() -> AnyView {
    let editor = Editor::current();
    let need = Derived::new(move || need_of(&editor.link()).map(|(_, amount)| amount));
    let has_need = Derived::new(move || need.get().is_some());
    let amount_box = move || {
        let amount = Derived::new(move || need.get().unwrap_or(SPEND.default));
        let control = amounts::sliding([text::SPEND_MONTHLY, text::SPEND_YEARLY], SPEND, amount, set_need);
        control.explained(text::SPEND_MEANING).view()
    };
    let offer = move || button(text::SPEND_AN_AMOUNT, move || editor.adjust(|link| set_need(link, SPEND.default)));
    live(move || if has_need.get() { untrack(amount_box) } else { untrack(offer) })
}
