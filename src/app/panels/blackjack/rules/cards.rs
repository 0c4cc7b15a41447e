//! Cards on the table. Each is a list of ranks in a card's shape.

use edgewise::blackjack::Rank;
use edgewise::link::Link;
use leptos::prelude::*;

use crate::controls::{Outcome, select};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::blackjack::text;
use crate::text::Text;

const PLUS: Text = Text::same("+");

/// `choose` gets `None` for the last entry, which a card that may be taken away has.
fn card(
    label: Text,
    rank: Derived<Option<Rank>>,
    is_removable: bool,
    choose: impl Fn(Option<Rank>) + 'static,
) -> AnyView {
    let options = move || Rank::ALL.into_iter().map(Some).chain(is_removable.then_some(None));
    let name = |rank: Option<Rank>| rank.map_or("✕".into(), |rank| rank.to_string());
    let list = select(label, Some(PLUS), options, name, move || rank.get().map(Some), choose);
    view! { <span class="playing-card">{list}</span> }.into_any()
}

pub fn rank_picker(
    label: Text,
    rank: Derived<Option<Rank>>,
    outcome: Outcome,
    write: impl Fn(&mut Link, Rank) + 'static,
) -> AnyView {
    let editor = Editor::current();
    card(label, rank, false, move |rank| _ = rank.map(|rank| outcome.report(editor.edit(|link| write(link, rank)))))
}

/// The cards of one key, and an empty place for one more.
pub fn card_picker(key: &'static str, ranks: Derived<Vec<Rank>>, outcome: Outcome) -> AnyView {
    let editor = Editor::current();
    let place = move |index: usize, count: usize| {
        let change = move |rank: Option<Rank>| {
            let mut ranks = ranks.get_untracked();
            ranks.splice(index.min(ranks.len())..ranks.len().min(index + 1), rank);
            let spelled: Vec<_> = ranks.iter().map(Rank::to_string).collect();
            outcome.report(editor.edit(|link| link.set(key, spelled.join(","))));
        };
        let label = if index < count { text::CARD } else { text::ADD_CARD };
        card(label, Derived::new(move || ranks.with(|ranks| ranks.get(index).copied())), index < count, change)
    };
    let count = Derived::new(move || ranks.with(Vec::len));
    live(move || {
        let count = count.get();
        untrack(|| (0..=count).map(|index| place(index, count)).collect_view())
    })
}
