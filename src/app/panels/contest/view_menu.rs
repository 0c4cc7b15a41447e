//! The one control behind which a race's picture is chosen and set.

use std::iter::once;

use edgewise::Number;
use edgewise::contest::{View, fields};
use leptos::prelude::*;

use crate::controls::{self, labelled};
use crate::editor::Editor;
use crate::live::{Derived, live_if};
use crate::menu::menu;
use crate::panels::betting::race::text;
use crate::text::{Text, common, players as words};

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Players,
    Medians,
    OneTrial,
}

const SHOWINGS: [(Showing, Text); 3] =
    [(Showing::Players, words::PLAYERS), (Showing::Medians, words::MEDIANS), (Showing::OneTrial, words::ONE_PLAYER)];

impl Showing {
    pub fn of(editor: Editor) -> Self {
        match editor.choice(&fields::VIEW) {
            _ if editor.number(&fields::TRIAL) != Number::ZERO => Self::OneTrial,
            View::Players => Self::Players,
            View::Medians => Self::Medians,
        }
    }
}

/// `players` is how many there are to follow.
pub fn view_menu(showing: Derived<Showing>, players: Derived<usize>) -> AnyView {
    let editor = Editor::current();
    let settings = [
        controls::segments(text::VIEW, SHOWINGS, move || Some(showing.get()), move |showing| show(editor, showing)),
        labelled(common::SCALE, controls::switch(common::SCALE, fields::SCALE, &[common::LOG, common::LINEAR])),
        live_if(move || showing.get() == Showing::Players, move || follow_list(editor, players)),
    ];
    view! { <div class="view-menu">{menu(text::VIEW, RwSignal::new(false), settings.into_any())}</div> }.into_any()
}

/// The player who is followed is the one trial, and the other way round.
fn show(editor: Editor, showing: Showing) {
    let trial = editor.number(&fields::TRIAL);
    let followed = editor.number(&fields::FOLLOW);
    editor.adjust(|link| {
        link.remove(fields::TRIAL.key);
        match showing {
            Showing::Players => link.remove(fields::VIEW.key),
            Showing::Medians => link.set(fields::VIEW.key, fields::VIEW.word(View::Medians)),
            Showing::OneTrial => link.set(fields::TRIAL.key, followed.max(Number::ONE)),
        }
        if followed != Number::ZERO && trial != Number::ZERO && trial <= fields::FOLLOW.max {
            link.set(fields::FOLLOW.key, trial);
        }
    });
}

/// The link counts players from 1, and has 0 for nobody.
pub fn followed(editor: Editor) -> Option<usize> {
    (editor.number(&fields::FOLLOW).numerator() as usize).checked_sub(1)
}

pub fn follow(editor: Editor, player: Option<usize>) {
    editor.adjust(|link| link.set(fields::FOLLOW.key, player.map_or(0, |player| player + 1)));
}

fn follow_list(editor: Editor, players: Derived<usize>) -> AnyView {
    let options = move || once(None).chain((0..players.get()).map(Some));
    let chosen = move || Some(followed(editor).filter(|player| *player < players.get()));
    let list =
        controls::select(words::FOLLOW, None, options, player_name, chosen, move |player| follow(editor, player));
    labelled(words::FOLLOW, list)
}

fn player_name(player: Option<usize>) -> String {
    player.map_or(words::NOBODY.into(), |player| words::PLAYER.fill(&[&(player + 1).to_string()]))
}
