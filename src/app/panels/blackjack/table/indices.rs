//! The indices: on the grid, ranked by their worth, and open to the visitor's own.

use edgewise::blackjack::table::{BestRamp, Game, Generated, Index, Play, QUESTIONS, Question, When, fields};
use edgewise::blackjack::{Action, Rank, Report, Row, Rules, practice};
use edgewise::link::{Fault, Link};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text::{self, condition};
use super::{Dealt, card};
use crate::controls::{self, Control, button, hint};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::blackjack::strategy::{PARTS, ink_of, part_of};
use crate::panels::blackjack::{rules as table_rules, text as blackjack};
use crate::panels::frame;

/// The ranking goes on for this many past those that are played.
const UNPLAYED_SHOWN: usize = 25;

type Spot = (Row, Rank);

pub(super) fn view(dealt: Dealt, best: Derived<Option<BestRamp>>) -> AnyView {
    let editor = Editor::current();
    let shown = move |key: &'static str| move || editor.value(key).unwrap_or_default();
    let chosen = RwSignal::new((Row::Hard(16), Rank::TEN));
    let grid = move || {
        let (grid, game) = dealt.grid.get().zip(dealt.game.get())?;
        let parts = [0, 1, 2].map(|part| part_view(part, &grid.report, &game, chosen));
        Some(view! { <div class="index-card">{parts}</div> {card::key(&game)} })
    };
    // The ramp that is on show goes on the printed card, beside the rules that it is for.
    let ramp = move || {
        let setup = dealt.setup.get()?;
        let advised = best.get().and_then(BestRamp::bets);
        let (ramp, unit) = advised.map_or((setup.bets(), setup.unit), |bets| (bets.ramp, bets.unit.to_f64()));
        Some(card::ramp(card::steps_of(&ramp, unit, setup.seating)))
    };
    let rules = Derived::new(move || Some(dealt.setup.get()?.table.rules()));
    let forbidden = move || {
        let (rules, mut own) = (rules.get()?, dealt.setup.get()?.skills.own);
        own.retain(|index| !index.question.is_open_under(&rules));
        (!own.is_empty()).then(|| frame::note(text::FORBIDDEN_INDICES.fill(&[&text::indices_in_words(&own)])))
    };
    let drill = Derived::new(move || Some(practice::Settings::drilling_indices_of(&editor.link())));
    view! {
        <div class="inline-controls">
            {Control::text(text::HOW_MANY, fields::INDICES, shown(fields::INDICES)).view()}
            {Control::text(text::INSURE_FROM, fields::INSURE, shown(fields::INSURE)).view()}
            {button(text::PRINT, || _ = window().print())}
            {controls::link(text::PRACTISE, drill)}
        </div>
        <p class="card-rules">{live(move || table_rules::in_full(editor))}</p>
        {live(ramp)}
        {live(grid)}
        <div class="own-index">
            {live(move || Some(own_indices(chosen.get(), &rules.get()?)))} {hint(text::OWN_HINT)} {live(forbidden)}
        </div>
        <div class="tall">{table(text::INDICES, move || Some(ranking(&dealt.indices.get()?.list, &dealt.game.get()?)))}</div>
        {hint(text::WORTH_HINT)}
    }
    .into_any()
}

fn part_view(part: usize, grid: &Report, game: &Game, chosen: RwSignal<Spot>) -> AnyView {
    let cell = |row: Row, up: Rank| {
        let Some(cell) = grid.cell(row, up) else { return view! { <td /> }.into_any() };
        let plays = game.playbook.plays(row, up);
        let has_index = plays.iter().any(|play| play.when.is_some());
        let lines = if has_index {
            plays.iter().map(play_in_brief).collect()
        } else {
            vec![vec![basic_play(cell.best, cell.fallback)]]
        };
        let spelled: Vec<_> = lines.iter().map(|pieces| pieces.concat()).collect();
        let name = format!("{}: {}", blackjack::cell(row, up), spelled.join(" "));
        view! {
            <td>
                <button class:indexed=has_index style=ink_of(cell.best).style() aria-label=name on:click=move |_| chosen.set((row, up))>
                    {lines.into_iter().map(foldable).collect_view()}
                </button>
            </td>
        }
        .into_any()
    };
    let line = |row: Row| view! { <tr><th scope="row">{row.to_string()}</th> {Rank::ace_high().map(|up| cell(row, up)).collect_view()}</tr> };
    view! {
        <table>
            <caption>{PARTS[part].get()}</caption>
            <thead><tr><td /> {Rank::ace_high().map(|up| view! { <th scope="col">{up.to_string()}</th> }).collect_view()}</tr></thead>
            <tbody>{Row::all().filter(|row| part_of(*row) == part).map(line).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// In the pieces that a narrow cell may fold it into: "S≥−12" folds after its sign, and nowhere else.
fn play_in_brief(play: &Play) -> Vec<String> {
    let letter = blackjack::action(play.action).1.to_owned();
    match play.when.map(text::condition_in_parts) {
        Some([sign, count]) => vec![letter + &sign, count],
        None => vec![letter],
    }
}

fn foldable(pieces: Vec<String>) -> AnyView {
    let pieces = pieces.into_iter().map(|piece| view! { <span>{piece}</span> });
    view! { <span class="play">{pieces.collect_view()}</span> }.into_any()
}

/// "Ds" doubles, or else stands.
fn basic_play(best: Action, fallback: Option<Action>) -> String {
    let otherwise = fallback.filter(|action| *action != Action::Hit).map_or("", |action| blackjack::action(action).1);
    format!("{}{}", blackjack::action(best).1, otherwise.to_lowercase())
}

/// A box for each question that the chosen cell asks.
fn own_indices((row, up): Spot, rules: &Rules) -> AnyView {
    let editor = Editor::current();
    let mut boxes = Vec::new();
    for &(_, action) in QUESTIONS.options {
        let question = Question { row, up, action };
        if !question.is_ever_asked() || !question.is_open_under(rules) {
            continue;
        }
        let own = Derived::new(move || {
            let link = editor.link();
            let mut own = link.all(fields::PLAY).into_iter().filter_map(|entry| entry.parse::<Index>().ok());
            own.rfind(|index| index.question == question).map(|index| index.when)
        });
        let shown = move || match own.get() {
            Some(When::From(count)) => count.to_string(),
            Some(When::Below(count)) => format!("<{count}"),
            None => String::new(),
        };
        let write = move |link: &mut Link, typed: &str| set_own(link, question, typed);
        let control =
            || Control::text_within(blackjack::action(action).0, fields::PLAY, shown, write).respelled(as_in_a_link);
        boxes.push(untrack(|| control().view()));
    }
    let title = text::OWN_FOR.fill(&[&blackjack::row(row), &up.to_string()]);
    view! { <strong>{title}</strong> <div class="inline-controls">{boxes}</div> }.into_any()
}

fn as_in_a_link(typed: &str) -> Result<String, Fault> {
    if typed.trim().is_empty() {
        return Ok(String::new());
    }
    Ok(match When::typed(typed)? {
        When::From(count) => count.to_string(),
        When::Below(count) => format!("{count}:below"),
    })
}

fn set_own(link: &mut Link, question: Question, typed: &str) {
    let prefix = format!("{question}:");
    let mut entries: Vec<_> = link.all(fields::PLAY).into_iter().map(str::to_owned).collect();
    entries.retain(|entry| !entry.starts_with(&prefix));
    entries.extend((!typed.is_empty()).then(|| prefix + typed));
    link.set_all(fields::PLAY, entries);
}

fn ranking(list: &[Generated], game: &Game) -> DataTable {
    let playbook = &game.playbook;
    let mut rows = Vec::new();
    let mut unplayed = 0;
    for (rank, generated) in (1..).zip(list) {
        let (hand, action, played) = match generated.question {
            Some(question @ Question { row, up, action }) => (
                blackjack::cell(row, up),
                blackjack::action(action).0,
                playbook.indices.iter().find(|index| index.question == question).map(|index| index.when),
            ),
            None => (text::AGAINST_AN_ACE.into(), text::INSURE, playbook.insuring.0.map(When::From)),
        };
        let state: Cell = match played {
            Some(when) if when == generated.when => text::PLAYED.into(),
            Some(when) => text::PLAYED_AS.fill(&[&condition(when)]).into(),
            None if unplayed == UNPLAYED_SHOWN => continue,
            None => {
                unplayed += 1;
                Cell::dash()
            }
        };
        let worth = format::significant(100.0 * generated.worth, 2);
        rows.push(vec![
            format!("{rank}. {hand}").into(),
            action.into(),
            condition(generated.when).into(),
            worth.into(),
            state,
        ]);
    }
    let head = vec![
        text::HAND.into(),
        text::PLAY.into(),
        Cell::main(text::AT_COUNTS),
        text::WORTH.into(),
        text::IN_USE.into(),
    ];
    DataTable { head, rows }
}
