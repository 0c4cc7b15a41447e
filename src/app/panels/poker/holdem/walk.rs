//! Walking the tree, and what every hand does at the decision on show.

use edgewise::holdem::{Card, CardSet, Decision, Event, Group, Next, Point, View};
use edgewise::link::Link;
use edgewise_headless::format;
use leptos::prelude::*;

use super::grid::{Square, Touch, grid};
use super::{Holdem, cards, hands, review, text, verdict};
use crate::browser;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::frame;
use crate::panels::poker::sizing::text::chips;
use crate::panels::poker::solver::text as solver;
use crate::panels::poker::spoken;
use crate::panels::poker::strip::{self, ink};
use crate::term::about;
use crate::text::Shown;

/// A solution of the usual accuracy cannot tell a chance under this from none.
pub const NEVER: f64 = 1e-4;

pub fn card(holdem: Holdem) -> AnyView {
    let editor = Editor::current();
    let is_at = move |wanted: fn(&Next) -> bool| move || holdem.view.get().is_some_and(|view| wanted(&view.next));
    let contents = view! {
        <div class="board">{live(move || board(holdem).map(|board| cards::faces(&board)))}</div>
        {live(move || advice_under_a_review(holdem))}
        {live(move || solved_again(holdem))}
        {live(move || holdem.view.get().map(|view| steps(holdem, editor, &view)))}
        {live_if(is_at(|next| *next == Next::Card), move || next_card(holdem, editor))}
        {live_if(is_at(|next| matches!(next, Next::Decision(_))), move || strategy(holdem))}
    };
    let subtitle = live(move || situation(&*holdem.view.get()?));
    frame::card(solver::SOLUTION, subtitle, vec![about(text::GRID_MEANING)], contents.into_any())
}

fn board(holdem: Holdem) -> Option<Vec<Card>> {
    holdem.view.get().map(|view| view.board.clone()).or_else(|| Some(holdem.settings.get()?.game.board().to_vec()))
}

/// The verdict is then on the whole hand, so what to do here is said here.
fn advice_under_a_review(holdem: Holdem) -> Option<AnyView> {
    holdem.review.with(Option::is_some).then_some(())?;
    let sentence = verdict::advice(holdem)?.into_iter().next();
    Some(view! { <p class="advice">{sentence}</p> }.into_any())
}

fn solved_again(holdem: Holdem) -> Option<AnyView> {
    let street = holdem.look.get()?.input.solved_again().last()?.clone();
    let words = if street.is_finished { text::SOLVED_AGAIN } else { text::SOLVING_AGAIN };
    let error = format::rough_percent(street.exploitability.max(spoken::ROUNDING));
    let line = words.fill(&[review::text::street(street.board.len()).get(), &error]);
    let caution = street.follows_a_stop.then(|| frame::note(text::AFTER_A_STOP.into()));
    Some(view! { <p class="note">{line} {about(text::SOLVED_AGAIN_MEANING)}</p> {caution} }.into_any())
}

/// The way to the point on show, in words.
pub fn line(view: &View) -> String {
    let words = |step: &Event| match step {
        Event::Act(player, choice) => solver::step(*player, choice),
        Event::Card(card) => text::signs(&[*card]),
    };
    solver::way(view.steps.iter().map(words))
}

/// Where the decision on show is. The premise has said that of the first.
fn situation(view: &View) -> Option<String> {
    view.decision().filter(|_| !view.steps.is_empty())?;
    let words = if view.chance >= NEVER { solver::REACHED } else { text::NEVER_REACHED };
    Some(words.fill(&[&chips(view.pot), &spoken::share(view.chance).in_words()]))
}

fn steps(holdem: Holdem, editor: Editor, view: &View) -> AnyView {
    let is_locked = |point: &Point| holdem.is_locked(point);
    let button = |step: strip::StripButton, point: &Point| {
        let there = point.clone();
        step.view(editor, is_locked(point), move |link: &mut Link| there.write(link))
    };

    let mut point = Point::default();
    let mut buttons = vec![button(strip::StripButton::past(solver::START.into()), &point)];
    for step in &view.steps {
        let step = match step {
            Event::Act(player, choice) => {
                point.path.0.push(choice.act);
                strip::StripButton::taken(*player, choice)
            }
            Event::Card(card) => {
                point.cards.0.push(*card);
                strip::StripButton::past(text::signs(&[*card]))
            }
        };
        buttons.push(button(step, &point));
    }
    for choice in view.decision().map_or(&[][..], |decision| &decision.choices) {
        let mut next = point.clone();
        next.path.0.push(choice.act);
        buttons.push(button(strip::StripButton::open(choice), &next));
    }
    let note = (view.decision().is_some() && is_locked(&point)).then(|| frame::note(text::LOCKED_HERE.into()));
    view! { <div class="strip">{buttons}</div> {note} }.into_any()
}

fn next_card(holdem: Holdem, editor: Editor) -> AnyView {
    let board = Derived::new(move || holdem.view.get().map(|view| CardSet::of(&view.board)).unwrap_or_default());
    let pick = move |card: Card| {
        let Some(view) = holdem.view.get().filter(|_| !board.get().has(card)) else { return };
        let mut point = view.point.clone();
        point.cards.0.push(card);
        // The deck is about to go, and the focus would go with it.
        browser::focus(".strip button:last-child");
        strip::go_to(editor, |link| point.write(link));
    };
    cards::deck(text::NEXT_CARD, board, Callback::new(pick))
}

fn strategy(holdem: Holdem) -> AnyView {
    let squares = Derived::new(move || {
        let Some(view) = holdem.view.get() else { return Vec::new() };
        view.decision().map(|decision| squares(&view, decision)).unwrap_or_default()
    });
    let chosen = Derived::new(move || holdem.chosen_place());
    let choose = move |(Touch::Press(place) | Touch::Drag(place))| holdem.chosen.set(Some(place));
    view! {
        <div class="solution">
            <div>{grid(text::GRID, squares, chosen, Callback::new(choose))}</div>
            <div>{hands::combos(holdem, chosen)}</div>
        </div>
    }
    .into_any()
}

fn squares(view: &View, decision: &Decision) -> Vec<Square> {
    /// A class that is here at all stays visible.
    const THINNEST: f64 = 0.1;
    let groups = view.by_class(decision.player);
    let mean_reach = |group: &Group| group.reach / group.combos.max(1) as f64;
    // Where the player's own range hardly gets here, the hands that slip in are drawn whole.
    let most = groups.iter().map(mean_reach).fold(f64::MIN_POSITIVE, f64::max);
    let square = |group: &Group| {
        let height = mean_reach(group) / most;
        if height < hands::ABSENT {
            return Square { words: text::NOT_HERE.into(), ..Square::default() };
        }
        let mix = decision.choices.iter().zip(&group.frequencies);
        let words: Vec<_> = mix
            .clone()
            .map(|(choice, share)| format!("{} {}", solver::choice(choice), format::percent(*share, 0)))
            .collect();
        let stripes = mix.rev().map(|(choice, share)| (ink(choice), *share)).collect();
        Square { height: height.max(THINNEST), stripes, words: words.join(", ") }
    };
    groups.iter().map(square).collect()
}
