//! The answer in words, how exact it is, and what each size is worth.

use edgewise::holdem::{Game, Group, Next, Size, View};
use edgewise::poker::{Compared, Omission, Player, Shift, Valuation};
use edgewise_headless::format;
use leptos::prelude::*;

use super::walk::NEVER;
use super::{Holdem, text};
use crate::charts::{bars, chart};
use crate::controls::hint;
use crate::live::live;
use crate::panels::frame::{self, figure};
use crate::panels::poker::advice::{self, Outcome};
use crate::panels::poker::sizing::text::chips;
use crate::panels::poker::solver::text as solver;
use crate::panels::poker::{accuracy, betting};

pub fn solve_button(holdem: Holdem) -> AnyView {
    let ask = move |_| holdem.asked.update(|asked| *asked += 1);
    view! { <button class="primary" on:click=ask>{text::SOLVE.live()}</button> }.into_any()
}

pub fn view(holdem: Holdem) -> Option<AnyView> {
    if holdem.awaits_asking.get() {
        let megabytes = holdem.settings.get()?.game.megabytes().to_string();
        return Some(
            (frame::verdict([text::FLOP_WAITS.weave([megabytes.into_any()])]), solve_button(holdem)).into_any(),
        );
    }
    let answer = holdem.solution.get()?;
    let (game, solution) = (&answer.input, &answer.report);
    let sentences = match solution.shares() {
        Some(shares) => sentences(holdem, &*holdem.view.get()?, shares, what_the_locks_do(holdem, game, shares)),
        None => vec![advice::TOO_EARLY.weave([])],
    };
    let progress = accuracy::progress(&solution.certainty(game), solution.exploitability);
    let rake = 1.0 - solution.values.iter().sum::<f64>();
    let notes = [
        game.has_rake().then(|| text::RAKE_TAKES.fill(&[&format::percent(rake.max(0.0), 1)])),
        game.allows_a_free_block().then(|| solver::FREE_BLOCK.into()),
    ];
    Some((frame::verdict(sentences), progress, notes.into_iter().flatten().map(frame::note).collect_view()).into_any())
}

fn sentences(holdem: Holdem, view: &View, shares: [Valuation; 2], locks: Option<Shift>) -> Vec<AnyView> {
    if let Some(play) = view.advice() {
        let what_to_do = advice::what_to_do(play, holdem.is_locked(&view.point));
        return vec![what_to_do, advice::what_comes_of_it(shares[play.player as usize], locks)];
    }
    match view.next {
        Next::Decision(_) => vec![accuracy::shares(shares)],
        Next::Card => vec![text::CHOOSE_A_CARD.weave([figure(chips(view.pot))])],
        Next::Unsolved => vec![text::UNSOLVED.weave([])],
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
