//! A toy game against its solution.

use edgewise::poker::Player;
use edgewise::solver::sparring;
use leptos::prelude::*;

use super::Solver;
use crate::live::Derived;
use crate::panels::playing_card::playing_card;
use crate::panels::poker::sparring::Sparring;

pub fn view(solver: Solver) -> AnyView {
    let game = Derived::new(move || Some(solver.settings.get()?.game));
    let sparring = Sparring::new(game);
    let ranks = Derived::new(move || sparring::deal(&game.get()?, &mut sparring.dice()));
    let moment = Derived::new(move || {
        let answer = solver.solution.current().filter(|answer| answer.is_final)?;
        sparring::moment(&answer.report, &answer.input, &sparring.path(), ranks.get()?)
    });
    let cards = move |player: Player| {
        let name = ranks.get().map(|ranks| solver.rank_name(ranks[player as usize]));
        name.map(|name| playing_card(name.clone(), '♠', name)).into_iter().collect()
    };
    sparring.view(moment, cards, ().into_any())
}
