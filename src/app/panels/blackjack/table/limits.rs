//! The table's minimum, its maximum and its smallest chip.

use edgewise::blackjack::table::{Chips, fields};
use edgewise::link::{Field, Link};
use leptos::prelude::*;

use super::text;
use crate::controls::Control;
use crate::editor::Editor;
use crate::text::Text;

pub(super) fn boxes() -> Vec<AnyView> {
    vec![
        raising_the_bet(text::MIN, fields::MIN).view(),
        Control::optional_number(text::MAX, fields::MAX).view(),
        raising_the_bet(text::CHIP, fields::CHIP).explained(text::CHIP_MEANING).view(),
    ]
}

/// The visitor's bet rises to the next that the table then takes.
fn raising_the_bet(label: Text, field: Field) -> Control {
    let editor = Editor::current();
    Control::optional_number_with(label, field, move |link: &mut Link| {
        let unit = untrack(|| editor.number(&fields::UNIT));
        let raised = Chips::in_link(link).raised(unit);
        if raised != unit {
            link.set(fields::UNIT.key, raised);
            editor.tell_of_loss(text::BET_RAISED);
        }
    })
}
