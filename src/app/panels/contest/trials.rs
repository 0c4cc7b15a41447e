//! The box for the number of trials.

use edgewise::Number;
use edgewise::contest::fields::TRIAL;
use edgewise::link::{Field, Link};
use leptos::prelude::*;

use crate::controls::{Control, Dial};
use crate::editor::Editor;
use crate::live::Derived;
use crate::text::common;

/// If the trial on show is not among the new ones, the last of them takes its place.
pub fn trials_box(field: Field) -> AnyView {
    let editor = Editor::current();
    let write = move |link: &mut Link, trials: Number| {
        link.set(field.key, trials);
        link.set(TRIAL.key, untrack(|| editor.number(&TRIAL)).min(trials));
    };
    let trials = Derived::new(move || editor.number(&field));
    Control::number_within(common::TRIALS.into(), Dial::from(field).into(), trials, write).view()
}
