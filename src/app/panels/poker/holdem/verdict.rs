//! The answer in words, and what each size is worth.

use edgewise::holdem::Size;
use edgewise::poker::{Compared, Omission, Player, Shift, Valuation, WIDEST_ERROR};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Holdem, text};
use crate::charts::bars;
use crate::controls::hint;
use crate::live::live;
use crate::panels::frame;
use crate::panels::poker::accuracy::{self, strong_share};
use crate::panels::poker::betting;
use crate::panels::poker::solver::text as solver;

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
    let [oop, ip] = solution.valuations();
    let share = |Valuation { value, error, .. }| strong_share(value, error);

    let mut sentences = Vec::new();
    if ip.error > WIDEST_ERROR && !solution.is_last {
        sentences.push(solver::TOO_EARLY.weave([]));
    } else {
        let equity = format::percent(solution.equity, 1).into_any();
        sentences.push(text::VERDICT.weave([share(ip), equity, share(oop)]));
        if game.has_rake() {
            sentences.push(text::RAKE_TAKES.weave([frame::figure(format::rough_percent(1.0 - oop.value - ip.value))]));
        }
    }
    // With rake, what one player gains is not what the other loses.
    if let Some(unlocked) = holdem.comparisons.current().and_then(|answer| answer.report.first().copied())
        && !game.locks().is_empty()
        && !game.has_rake()
    {
        sentences.push(accuracy::what_the_locks_do(Shift::between(unlocked.worth[1], ip)));
    }

    let mut notes = vec![text::EXPLOITABILITY.fill(&[&format::rough_percent(solution.exploitability)])];
    if solution.is_last && solution.exploitability > game.target() {
        notes.push(text::GAVE_UP.into());
    }
    if game.allows_a_free_block() {
        notes.push(solver::FREE_BLOCK.into());
    }
    Some((frame::verdict(sentences), notes.into_iter().map(frame::note).collect_view()).into_any())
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
