//! A hand of hold'em against the solution.

use edgewise::holdem::{Deal, Look, Point};
use edgewise::poker::Player;
use edgewise::poker::sparring::Moment;
use leptos::prelude::*;

use super::{Holdem, cards, text};
use crate::live::{Derived, effect, live, live_if};
use crate::panels::poker::sparring::Sparring;
use crate::pool;

pub fn view(holdem: Holdem) -> AnyView {
    let game = Derived::new(move || Some(holdem.settings.get()?.game));
    let sparring = Sparring::new(game);
    let deal = Derived::new(move || Deal::new(&game.get()?, &mut sparring.dice()));
    let point = Derived::new(move || Some(Point { path: sparring.path(), cards: deal.get()?.cards }));
    effect(move || holdem.streets.sparring.set(point.get()));
    on_cleanup(move || _ = holdem.streets.sparring.try_set(None));
    let look = pool::compute_as::<Look>("play", move || {
        holdem.solution.current().filter(|answer| answer.is_final && !holdem.asking.is_awaited.get())?;
        let sight = holdem.streets.sight(&point.get()?)?;
        sight.solved_again().iter().all(|street| street.is_finished).then_some(sight)
    });
    let moment = Derived::new(move || deal.get()?.moment(&look.current()?.report));

    let board = move || {
        let settings = holdem.settings.get()?;
        let is_showdown = matches!(moment.get(), Some(Moment::Over { is_showdown: true, .. }));
        let point = point.get()?;
        let seen =
            if is_showdown { [settings.game.board(), &point.cards.0].concat() } else { settings.board_at(&point) };
        Some(cards::faces(&seen))
    };
    let board = view! { <div class="hand"><p>{text::BOARD.live()}</p> <div class="cards">{live(board)}</div></div> };
    let hand = move |player: Player| deal.get().map(|deal| cards::faces(&deal.hands[player as usize].cards()));
    let table = sparring.view(moment, move |player| hand(player).unwrap_or_default(), board.into_any());
    [live_if(holdem.asking.is_awaited.live(), move || holdem.asking.button()), table].into_any()
}
