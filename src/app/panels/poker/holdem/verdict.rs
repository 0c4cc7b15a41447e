//! The answer in words, how exact it is, and what each size is worth.

use edgewise::holdem::{Game, Group, Next, Size, Solve, View};
use edgewise::poker::{Compared, Omission, Player, Shift, Valuation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::review::{grades, text as review};
use super::walk::NEVER;
use super::{Holdem, asking, text};
use crate::charts::{bars, chart};
use crate::controls::hint;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::panels::poker::advice::{self, Outcome};
use crate::panels::poker::sizing::text::chips;
use crate::panels::poker::solver::text as solver;
use crate::panels::poker::{accuracy, betting, spoken};
use crate::pool::Answer;
use crate::text::Shown;

pub fn view(holdem: Holdem) -> Option<AnyView> {
    let settings = holdem.settings.get()?;
    if holdem.asking.is_awaited.get() {
        let waits = text::WAITS.weave(asking::cost(&settings.game).map(figure));
        return Some(before_solving(holdem, waits, holdem.asking.button()));
    }
    let not_yet = if settings.hand.is_some() { review::GRADING } else { advice::TOO_EARLY };
    // The last answer stays up only while the next is a moment away.
    let is_far_off = settings.game.is_large() || holdem.solution.last().is_none();
    if is_far_off && holdem.solution.current().is_none() {
        return holdem.equity.current().map(|_| before_solving(holdem, not_yet.weave([]), ().into_any()));
    }
    let answer = holdem.solution.get()?;
    let sentences = match holdem.review.get() {
        Some(review) => grades::verdict(&review, &settings),
        None if answer.report.shares().is_some() => Some(advice(holdem)?),
        None => None,
    };
    let sentences = sentences.unwrap_or_else(|| equity(holdem).into_iter().chain([not_yet.weave([])]).collect());
    Some((frame::verdict(sentences), remarks(holdem, &answer)).into_any())
}

/// It is about the link's own game, so it is not dimmed with the last solution.
fn before_solving(holdem: Holdem, sentence: AnyView, button: AnyView) -> AnyView {
    let verdict = frame::verdict(equity(holdem).into_iter().chain([sentence]));
    view! { <div class="unsolved">{verdict} {button}</div> }.into_any()
}

fn equity(holdem: Holdem) -> Option<AnyView> {
    let second = holdem.equity.current()?.report;
    let (player, share) = if second >= 0.5 { (Player::Ip, second) } else { (Player::Oop, 1.0 - second) };
    Some(text::STRONGER.weave([solver::player(player).weave([]), figure(spoken::share(share).in_words())]))
}

/// How far the solving has got, and what else to know of it.
fn remarks(holdem: Holdem, Answer { input: game, report: solution, .. }: &Answer<Solve>) -> AnyView {
    let progress = accuracy::progress(&solution.certainty(game), solution.exploitability);
    let rake = 1.0 - solution.values.iter().sum::<f64>();
    let notes = [
        holdem.review.get().is_some_and(|review| review.is_rough).then(|| review::ROUGH.into()),
        game.has_rake().then(|| text::RAKE_TAKES.fill(&[&format::percent(rake.max(0.0), 1)])),
        game.allows_a_free_block().then(|| solver::FREE_BLOCK.into()),
    ];
    (progress, notes.into_iter().flatten().map(frame::note).collect_view()).into_any()
}

/// What to do at the point on show, once that is known.
pub fn advice(holdem: Holdem) -> Option<Vec<AnyView>> {
    let answer = holdem.solution.get()?;
    let shares = answer.report.shares()?;
    Some(sentences(holdem, &*holdem.view.get()?, shares, what_the_locks_do(holdem, &answer.input, shares)))
}

fn sentences(holdem: Holdem, view: &View, shares: [Valuation; 2], locks: Option<Shift>) -> Vec<AnyView> {
    if let Some(play) = view.advice() {
        let what_to_do = advice::what_to_do(play, holdem.is_locked(&view.point));
        return vec![what_to_do, advice::what_comes_of_it(shares[play.player as usize], locks)];
    }
    match view.next {
        Next::Decision(_) => vec![accuracy::shares(shares)],
        Next::Card => vec![text::CHOOSE_A_CARD.weave([figure(chips(view.pot))])],
        Next::Unsolved => {
            let is_running = holdem.solution.last().is_some_and(|answer| !answer.is_at_rest());
            let can_cut_in = is_running && holdem.settings.get().is_some_and(|settings| settings.solves_again);
            [text::UNSOLVED]
                .into_iter()
                .chain(can_cut_in.then_some(text::STOP_TO_WALK))
                .map(|words| words.weave([]))
                .collect()
        }
        Next::Over { folder } => {
            let chance = (view.chance >= NEVER).then_some(view.chance);
            let equity = Group::of(&view.ranges[Player::Ip as usize]).equity;
            Outcome { folder, pot: view.pot, chance, equity }.sentences()
        }
    }
}

fn what_the_locks_do(holdem: Holdem, game: &Game, [_, second]: [Valuation; 2]) -> Option<Shift> {
    let unlocked = holdem.comparisons.current()?.report.first()?.worth[1];
    // With rake, what one player gains is not what the other loses.
    (!game.locks().is_empty() && !game.has_rake()).then(|| Shift::between(unlocked, second))
}

pub fn accuracy(holdem: Holdem) -> AnyView {
    let shares = move || holdem.solution.get()?.report.shares().map(accuracy::shares);
    let plot = move || {
        let answer = holdem.solution.get()?;
        accuracy::convergence(&answer.report.history, answer.input.target())
    };
    view! { <p class="advice">{live(shares)}</p> {hint(solver::CONVERGENCE_HINT)} {chart(solver::CONVERGENCE, plot)} }
        .into_any()
}

pub fn worth(holdem: Holdem) -> AnyView {
    let rows = move || {
        let answer = holdem.comparisons.get()?;
        let whole = answer.report.first()?;
        let bar = |Compared { without, worth }: &Compared<Size, [Valuation; 2]>| {
            let Omission { player, is_raise, size } = (*without)?;
            // A shift goes by the in-position player's value, which is the other's with its sign changed.
            let shift = match player {
                Player::Oop => Shift::between(worth[0], whole.worth[0]),
                Player::Ip => Shift::between(whole.worth[1], worth[1]),
            };
            Some(accuracy::worth_of(player, is_raise, &betting::size(&size.to_string()), shift))
        };
        Some(bars(answer.report.iter().filter_map(bar).collect()))
    };
    [hint(solver::WORTH_HINT), hint(text::WORTH_HINT), live(rows)].into_any()
}
