//! A card as it looks on a table.

use leptos::prelude::*;

/// `label` is what a screen reader says.
pub fn playing_card(rank: String, suit: char, label: String) -> AnyView {
    let is_red = matches!(suit, '♥' | '♦');
    // The selector keeps the suit from becoming an emoji.
    let suit = format!("{suit}\u{fe0e}");
    view! { <span class="real-card" class:red=is_red role="img" aria-label=label data-suit=suit><b>{rank}</b></span> }
        .into_any()
}
