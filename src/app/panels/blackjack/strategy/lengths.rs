//! With a Charlie rule, the choice of how many cards the grid's totals hold.

use leptos::prelude::*;

use super::BasicStrategy;
use crate::controls::{labelled, segments};
use crate::live::{Derived, live};
use crate::panels::blackjack::text;
use crate::panels::frame;
use crate::text::{Text, common};

const FEWEST: u8 = 2;
const NAMES: [Text; 5] = [Text::same("2"), Text::same("3"), Text::same("4"), Text::same("5"), Text::same("6")];

#[derive(Clone, Copy)]
pub struct Lengths {
    /// That of the grid on show.
    charlie: Derived<Option<u8>>,
    wanted: RwSignal<u8>,
    /// The number wanted, or the nearest that has a grid.
    pub cards: Derived<u8>,
}

impl Lengths {
    pub fn new(basic: BasicStrategy) -> Self {
        let charlie = Derived::new(move || basic.analysis.get()?.input.charlie());
        let wanted = RwSignal::new(FEWEST);
        let cards = Derived::new(move || charlie.get().map_or(FEWEST, |enough| wanted.get().min(enough - 1)));
        Self { charlie, wanted, cards }
    }

    pub fn view(self) -> AnyView {
        live(move || {
            let enough = self.charlie.get()?;
            Some(untrack(|| self.choice(enough)))
        })
    }

    fn choice(self, enough: u8) -> AnyView {
        let options = (FEWEST..enough).zip(NAMES);
        let chosen = move || Some(self.cards.get());
        let choose = move |cards| self.wanted.set(cards);
        let note = move || {
            let cards = self.cards.get();
            let mut sentences = vec![text::CHARLIE_GRID.fill(&[&enough.to_string(), &cards.to_string()])];
            if cards + 1 == enough {
                sentences.push(text::ONE_SHORT.fill(&[]));
            }
            frame::note(sentences.join(common::BETWEEN_SENTENCES.get()))
        };
        let control = labelled(text::CARDS_HELD, segments(text::CARDS_HELD, options, chosen, choose));
        view! { <div class="inline-controls">{control}</div> {live(note)} }.into_any()
    }
}
