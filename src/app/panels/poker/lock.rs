//! The controls that fix the frequencies of the decision on show.

use std::fmt::Display;
use std::str::FromStr;

use edgewise::foundation::Number;
use edgewise::foundation::link::{Link, share_as_meant};
use edgewise::subjects::solver::{Choice, fields, mix_with};
use leptos::prelude::*;

use crate::controls::{Control, Dial, button, hint, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::text::solver as text;

pub fn edit<Lock: FromStr + Display>(link: &mut Link, change: impl FnOnce(&mut Vec<Lock>)) {
    let mut locks = link.all(fields::LOCK).into_iter().flat_map(str::parse).collect();
    change(&mut locks);
    link.set_all(fields::LOCK, locks);
}

pub fn rounded(frequency: f64) -> Number {
    Number::new((frequency * 1e4).round() as i64, 10_000)
}

pub struct Locking<Write, Unlock> {
    /// Chooses the hands that a lock is for.
    pub hands: AnyView,
    pub choices: Derived<Vec<Choice>>,
    /// Those hands' mix. A lock shows in it at once, without waiting for the solver.
    pub mix: Derived<Vec<Number>>,
    pub write: Write,
    pub unlock: Unlock,
}

impl<Write, Unlock> Locking<Write, Unlock>
where
    Write: Fn(&mut Link, Vec<Number>) + Copy + Send + Sync + 'static,
    Unlock: Fn(&mut Link) + Copy + 'static,
{
    pub fn view(self) -> AnyView {
        let Self { hands, choices, mix, write, unlock } = self;
        let editor = Editor::current();
        let slider = move |action: usize| {
            let label = Derived::new(move || choices.get().get(action).map(text::choice).unwrap_or_default());
            let value = Derived::new(move || mix.get().get(action).copied().unwrap_or(Number::ZERO));
            let write = move |link: &mut Link, chosen| untrack(|| write(link, mix_with(&mix.get(), action, chosen)));
            Control::number_within(label, Dial::by_percent(fields::FREQUENCY).into(), value, write)
                .respelled(|typed| share_as_meant(typed, Number::ONE))
                .view()
        };
        let actions = Derived::new(move || choices.with(Vec::len).min(mix.with(Vec::len)));
        let sliders = move || {
            let actions = actions.get();
            untrack(|| (0..actions).map(slider).collect_view())
        };
        let count = move || text::LOCKS.fill(&[&editor.link().all(fields::LOCK).len().to_string()]);
        view! {
            {hint(text::LOCK_HINT)}
            <div class="inline-controls">
                {labelled(text::HAND, hands)}
                {button(text::UNLOCK, move || editor.adjust(unlock))}
                {button(text::UNLOCK_ALL, move || editor.adjust(|link| link.remove(fields::LOCK)))}
                <span class="hint">{live(count)}</span>
            </div>
            <div class="thirds">{live(sliders)}</div>
        }
        .into_any()
    }
}
