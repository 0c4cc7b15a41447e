//! Two games side by side.

use edgewise::contest::Lead;
use edgewise::foundation::link::Link;
use edgewise::subjects::blackjack::table::{Edge, Setup, fields};
use leptos::prelude::*;

use super::long_run::{figures, hourly_win};
use super::{Counter, Valued};
use crate::controls::{button, hint};
use crate::editor::Editor;
use crate::live::{live, live_if};
use crate::panels::frame::figure;
use crate::panels::table_rules;
use crate::table::{Cell, Table, table};
use crate::text::table as text;

fn as_link(query: &str) -> Link {
    Link::parse(&format!("?{query}"))
}

pub(super) fn view(own: Counter, rival: Counter) -> AnyView {
    let editor = Editor::current();
    let keep = move || editor.adjust(|link| link.set(fields::VERSUS, Setup::query_of(link)));
    let comparison = move || {
        let both = move || Some([own.valued()?, rival.valued()?]);
        view! {
            {button(text::SWAP, move || editor.adjust(swap))}
            {button(text::DROP, move || editor.adjust(|link| link.remove(fields::VERSUS)))}
            <p class="advice">{live(move || both().as_ref().map(verdict))}</p>
            {table(text::VERSUS, move || Some(side_by_side(&editor.link(), &both()?)))}
        }
        .into_any()
    };
    view! {
        {hint(text::VERSUS_HINT)}
        <div class="side-by-side">
            {button(text::KEEP, keep)}
            {live_if(move || editor.value(fields::VERSUS).is_some(), comparison)}
        </div>
    }
    .into_any()
}

/// This link's game, and the one that it keeps beside it.
fn games(link: &Link) -> [Link; 2] {
    let kept = as_link(link.get(fields::VERSUS).unwrap_or_default());
    [link, &kept].map(|game| as_link(&Setup::query_of(game)))
}

fn swap(link: &mut Link) {
    let [own, kept] = games(link);
    link.set(fields::VERSUS, Setup::query_of(&own));
    for key in own.keys_unlike(&kept) {
        link.set_all(&key, kept.all(&key));
    }
}

fn verdict(both: &[Valued; 2]) -> AnyView {
    let scores = both.each_ref().map(|valued| hourly_win(valued).into());
    let Some(winner) = Lead::highest(&scores).and_then(|lead| lead.winner()) else { return text::TOO_CLOSE.weave([]) };
    let name = figure([text::THIS_GAME, text::KEPT_GAME][winner].into());
    let words = if Edge::of(both[winner].prospects.win) == Edge::Players { text::WINS_MORE } else { text::LOSES_LESS };
    words.weave([name])
}

/// The name of a key, and its value in this game.
fn setting(game: &Link, key: &str, valued: &Valued) -> (Cell, Cell) {
    if let Some((name, value)) = table_rules::in_words(key, game.get(key), valued.setup.table.rules().stand()) {
        return (name.into(), value.into());
    }
    let name = text::setting_name(key).map_or_else(|| key.to_owned(), String::from);
    let values = game.all(key);
    (name.into(), if values.is_empty() { text::USUAL.into() } else { values.join(" ").replace(',', ", ").into() })
}

fn side_by_side(link: &Link, both: &[Valued; 2]) -> Table {
    let games = games(link);
    let mut rows = Vec::new();
    for key in games[0].keys_unlike(&games[1]) {
        let [own, kept] = [0, 1].map(|game| setting(&games[game], &key, &both[game]));
        let row = vec![own.0, own.1, kept.1];
        rows.push(row);
    }
    let [own, kept] = both.each_ref().map(figures);
    for (own, kept) in own.into_iter().zip(kept) {
        rows.push(vec![own.name.into(), own.value, kept.value]);
    }
    Table { head: vec![text::FIGURE.into(), text::THIS_GAME.into(), text::KEPT_GAME.into()], rows }
}
