//! The strip of buttons that walks a tree: the steps so far, each of which goes back to it, then those that can follow.

use edgewise::link::Link;
use edgewise::poker::{Act, Choice, Player};
use leptos::prelude::*;

use super::solver::text;
use super::spoken;
use crate::data_table::Cell;
use crate::editor::Editor;
use crate::ink::Ink;
use crate::text::Shown;

/// The colours that players know: blue to fold, green to check or call, and reds that deepen with the bet.
pub fn ink(choice: &Choice) -> Ink {
    const BETS: [&str; 8] = ["bet-1", "bet-2", "bet-3", "bet-4", "bet-5", "bet-6", "bet-7", "bet-8"];
    Ink::Named(match choice.act {
        Act::Fold => "fold",
        Act::Check | Act::Call => "call",
        Act::Bet(index) => BETS[usize::from(index) % BETS.len()],
    })
}

pub fn choice_cell(choice: &Choice) -> Cell {
    Cell::series(text::choice(choice), ink(choice))
}

/// Shows another point of the tree, as a step in the history.
pub fn go_to(editor: Editor, write: impl FnOnce(&mut Link)) {
    let here = untrack(|| editor.link());
    let mut there = here.clone();
    write(&mut there);
    if editor.understand(&there) != here {
        editor.visit(&there);
    }
}

pub struct StripButton {
    label: Cell,
    is_past: bool,
}

impl StripButton {
    pub fn past(words: String) -> Self {
        Self { label: words.into(), is_past: true }
    }

    pub fn taken(player: Player, choice: &Choice) -> Self {
        Self::past(text::step(player, choice))
    }

    pub fn open(choice: &Choice) -> Self {
        Self { label: choice_cell(choice).with_remark(spoken::share(choice.frequency).in_digits()), is_past: false }
    }

    /// `write` puts the point that it leads to into a link. It says if that decision is locked.
    pub fn view(self, editor: Editor, is_locked: bool, write: impl Fn(&mut Link) + 'static) -> AnyView {
        let write: Box<dyn Fn(&mut Link)> = Box::new(write);
        let mark = is_locked.then(|| view! { " " <span class="locked">{text::LEADS_TO_LOCK.get()}</span> });
        view! { <button class:past=self.is_past on:click=move |_| go_to(editor, &write)>{self.label.view()} {mark}</button> }
            .into_any()
    }
}
