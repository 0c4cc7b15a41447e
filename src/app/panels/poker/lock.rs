//! The controls that fix the frequencies of the decision on show.

use std::fmt::Display;
use std::str::FromStr;

use edgewise::Number;
use edgewise::link::{Link, share_as_meant};
use edgewise::poker::{Choice, Player, fields, mix_of, mix_with};
use edgewise_headless::format;
use leptos::prelude::*;

use super::solver::text;
use crate::controls::{Control, Dial, button, hint, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live};

pub fn edit<Lock: FromStr + Display>(link: &mut Link, change: impl FnOnce(&mut Vec<Lock>)) {
    let mut locks = link.all(fields::LOCK).into_iter().flat_map(str::parse).collect();
    change(&mut locks);
    link.set_all(fields::LOCK, locks);
}

pub fn rounded(frequency: f64) -> Number {
    Number::new((frequency * 1e4).round() as i64, 10_000)
}

/// "Start › 1st: Check · Top pair: Check 20%, Bet 5 80%".
pub fn in_words(whose: &str, (made, open): (Vec<(Player, Choice)>, Vec<Choice>), weights: &[Number]) -> String {
    let place = text::way(made.iter().map(|(player, choice)| text::step(*player, choice)));
    let share =
        |(choice, share): (&Choice, Number)| format!("{} {}", text::choice(choice), format::percent(share.to_f64(), 0));
    let mix = open.iter().zip(mix_of(weights)).map(share).collect::<Vec<_>>().join(", ");
    format!("{place} · {whose}: {mix}")
}

/// A frequency for its box. What is shared out among the other actions can have more digits than anyone typed.
fn for_a_box(frequency: Number) -> String {
    const LARGEST_PLAIN_DENOMINATOR: i64 = 100;
    if frequency == rounded(frequency.to_f64()) || frequency.denominator() <= LARGEST_PLAIN_DENOMINATOR {
        format::entry(frequency, fields::FREQUENCY.unit)
    } else {
        format::near_percent_entry(frequency.to_f64())
    }
}

pub struct Locking<Write, Unlock> {
    /// Chooses the hands that a lock is for.
    pub hands: AnyView,
    pub choices: Derived<Vec<Choice>>,
    /// Those hands' mix. A lock shows in it at once, without waiting for the solver.
    pub mix: Derived<Vec<Number>>,
    /// Each of the game's locks, in words.
    pub listed: Derived<Vec<String>>,
    pub write: Write,
    pub unlock: Unlock,
}

impl<Write, Unlock> Locking<Write, Unlock>
where
    Write: Fn(&mut Link, Vec<Number>) + Copy + Send + Sync + 'static,
    Unlock: Fn(&mut Link) + Copy + 'static,
{
    pub fn view(self) -> AnyView {
        let Self { hands, choices, mix, listed, write, unlock } = self;
        let editor = Editor::current();
        let slider = move |action: usize| {
            let label = Derived::new(move || choices.get().get(action).map(text::choice).unwrap_or_default());
            let value = Derived::new(move || mix.get().get(action).copied().unwrap_or(Number::ZERO));
            let write = move |link: &mut Link, chosen| untrack(|| write(link, mix_with(&mix.get(), action, chosen)));
            Control::number_within(label, Dial::by_percent(fields::FREQUENCY).into(), value, write)
                .shown_as(Derived::new(move || for_a_box(value.get())))
                .respelled(|typed| share_as_meant(typed, Number::ONE))
                .view()
        };
        let actions = Derived::new(move || choices.with(Vec::len).min(mix.with(Vec::len)));
        let sliders = move || {
            let actions = actions.get();
            untrack(|| (0..actions).map(slider).collect_view())
        };
        let entry = move |(index, words): (usize, String)| {
            let remove = move || editor.adjust(|link| edit(link, |locks: &mut Vec<String>| _ = locks.remove(index)));
            view! { <li>{words} " " {button(text::UNLOCK_ONE, remove)}</li> }
        };
        view! {
            {hint(text::LOCK_HINT)}
            <div class="inline-controls">
                {labelled(text::HAND, hands)}
                {button(text::UNLOCK, move || editor.adjust(unlock))}
                {button(text::UNLOCK_ALL, move || editor.adjust(|link| link.remove(fields::LOCK)))}
            </div>
            <div class="thirds">{live(sliders)}</div>
            <ul class="locks">{live(move || listed.get().into_iter().enumerate().map(entry).collect_view())}</ul>
        }
        .into_any()
    }
}
