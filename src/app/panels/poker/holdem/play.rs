//! A hand of hold'em against the solution.

use edgewise::holdem::{Deal, LookTask, Point};
use edgewise::plan::Single;
use edgewise::poker::Player;
use edgewise::poker::sparring::Moment;
use leptos::prelude::*;

use super::verdict::solve_button;
use super::{Holdem, cards, finished, text};
use crate::live::{Derived, live, live_if};
use crate::panels::poker::sparring::Sparring;
use crate::pool;

pub fn view(holdem: Holdem) -> AnyView {
    let game = Derived::new(move || Some(holdem.settings.get()?.game));
    let sparring = Sparring::new(game);
    let deal = Derived::new(move || Deal::new(&game.get()?, &mut sparring.dice()));
    let point = Derived::new(move || Some(Point { path: sparring.path(), cards: deal.get()?.cards }));
    let look = pool::compute_as::<Single<LookTask>>("play", move || {
        let answer = finished(holdem.solution, holdem.awaits_asking)?;
        Some(LookTask::new(&answer.input, &answer.report, &point.get()?))
    });
    let moment = Derived::new(move || deal.get()?.moment(look.current()?.report.as_ref()?));

    let board = move || {
        let game = game.get()?;
        let is_showdown = matches!(moment.get(), Some(Moment::Over { is_showdown: true, .. }));
        let point = point.get()?;
        let seen = if is_showdown { point.cards } else { point.within(&game).cards };
        Some(cards::faces(&[game.board(), &seen.0].concat()))
    };
    let board = view! { <div class="hand"><p>{text::BOARD.live()}</p> <div class="cards">{live(board)}</div></div> };
    let hand = move |player: Player| deal.get().map(|deal| cards::faces(&deal.hands[player as usize].cards()));
    let table = sparring.view(moment, move |player| hand(player).unwrap_or_default(), board.into_any());
    [live_if(holdem.awaits_asking.live(), move || solve_button(holdem)), table].into_any()
}
