//! Playing hands against the solution, with the cost of each decision.

use edgewise::poker::sparring::{Judgement, Moment, Turn};
use edgewise::poker::{Path, Player};
use edgewise::stats::Dice;
use edgewise_headless::format;
use leptos::prelude::*;

use super::sizing::text::chips;
use super::solver::text as solver;
use super::text;
use crate::browser::{self, fresh_seed};
use crate::controls::{self, hint, labelled};
use crate::live::{Derived, effect, live};
use crate::pool::{self, Activity};
use crate::text::common;

#[derive(Clone, PartialEq)]
struct Played {
    turn: Turn,
    action: usize,
}

#[derive(Clone, Default, PartialEq)]
struct Hand {
    seed: u32,
    played: Vec<Played>,
}

#[derive(Clone, Copy, Default)]
struct Score {
    decisions: u32,
    mistakes: u32,
    cost: f64,
}

/// The panel deals from [`Self::dice`], and says what [`Self::path`] comes to.
#[derive(Clone, Copy)]
pub struct Sparring {
    seat: RwSignal<Player>,
    hand: RwSignal<Hand>,
    seed: Derived<u32>,
    score: RwSignal<Score>,
}

impl Sparring {
    /// It starts afresh whenever `game` changes.
    pub fn new<G: Send + Sync + 'static>(game: Derived<G>) -> Self {
        let hand = RwSignal::new(Hand { seed: fresh_seed(), played: Vec::new() });
        let seed = Derived::new(move || hand.with(|hand| hand.seed));
        let sparring = Self { seat: RwSignal::new(Player::Ip), hand, seed, score: RwSignal::default() };
        effect(move || {
            game.with(|_| ());
            sparring.deal_again();
            sparring.score.set(Score::default());
        });
        sparring
    }

    pub fn dice(self) -> Dice {
        Dice::new(self.seed.get())
    }

    pub fn path(self) -> Path {
        self.hand.with(|hand| Path(hand.played.iter().map(|played| played.turn.choices[played.action].act).collect()))
    }

    fn deal_again(self) {
        self.hand.set(Hand { seed: fresh_seed(), played: Vec::new() });
    }

    fn play(self, turn: Turn, action: usize) {
        if turn.player == self.seat.get_untracked() {
            self.score.update(|score| {
                score.decisions += 1;
                if let Judgement::Mistake { cost, .. } = turn.judge(action) {
                    score.mistakes += 1;
                    score.cost += cost;
                }
            });
        }
        self.hand.update(|hand| hand.played.push(Played { turn, action }));
    }

    /// `moment` is `None` until it is known for the present path. `cards` draws a player's hand, and `board` what both see.
    pub fn view(
        self,
        moment: Derived<Option<Moment>>,
        cards: impl Fn(Player) -> Vec<AnyView> + Send + 'static,
        board: AnyView,
    ) -> AnyView {
        effect(move || {
            self.hand.track();
            if let Some(Moment::Turn(turn)) = moment.get()
                && turn.player != self.seat.get()
            {
                let action = Dice::new(fresh_seed()).pick(&turn.frequencies).unwrap_or_default();
                self.play(turn, action);
            }
        });
        let choose_seat = move |seat| {
            self.deal_again();
            self.seat.set(seat);
        };
        let seats = Player::BOTH.map(|player| (player, solver::seat(player)));
        let seats = controls::segments(text::SEAT, seats, move || Some(self.seat.get()), choose_seat);
        let hands = move || {
            let seat = self.seat.get();
            let is_over = matches!(moment.get(), Some(Moment::Over { .. }));
            let hand = |name: &'static str, cards| view! { <div class="hand"><p>{name}</p> <div class="cards">{cards}</div></div> };
            (
                hand(text::YOUR_HAND.get(), cards(seat)),
                is_over.then(|| hand(text::THEIR_HAND.get(), cards(seat.other()))),
            )
        };
        view! {
            {hint(text::HINT)}
            <div class="inline-controls">{labelled(text::SEAT, seats)}</div>
            <div class="baize sparring"><div class="hands">{board} {live(hands)}</div></div>
            <ul class="played" aria-live="polite">{live(move || self.story(moment.get()))}</ul>
            <div class="answers">{self.buttons(moment)}</div>
            <p class="note">{live(move || self.score_words())}</p>
        }
        .into_any()
    }

    /// The last buttons stay while the next are on their way, so that they keep the focus.
    fn buttons(self, moment: Derived<Option<Moment>>) -> AnyView {
        let labels = RwSignal::new(Vec::new());
        effect(move || match moment.get() {
            Some(Moment::Turn(turn)) if turn.player == self.seat.get() => {
                labels.set(turn.choices.iter().map(solver::choice).collect());
            }
            Some(Moment::Over { .. }) => labels.set(vec![text::NEXT_HAND.into()]),
            _ => {}
        });
        let press = move |action: usize| match moment.get_untracked() {
            Some(Moment::Turn(turn)) if turn.player == self.seat.get_untracked() && action < turn.choices.len() => {
                // Only the first button is sure to stay.
                browser::focus(".answers button");
                self.play(turn, action);
            }
            Some(Moment::Over { .. }) => self.deal_again(),
            _ => {}
        };
        let is_waiting = move || moment.with(Option::is_none).to_string();
        let button = move |(action, label): (usize, String)| {
            let click = move |event| {
                if !browser::is_second_click(&event) {
                    press(action);
                }
            };
            view! { <button aria-disabled=is_waiting on:click=click>{label}</button> }
        };
        live(move || labels.get().into_iter().enumerate().map(button).collect_view())
    }

    fn story(self, moment: Option<Moment>) -> Vec<AnyView> {
        let seat = self.seat.get();
        let line = |words: String, class: &'static str| view! { <li class=class>{words}</li> }.into_any();
        let mut lines = Vec::new();
        for Played { turn, action } in self.hand.get().played {
            let choice = solver::choice(&turn.choices[action]);
            let frequency = format::percent(turn.frequencies[action], 0);
            lines.push(match turn.judge(action) {
                _ if turn.player != seat => line(text::THEY_PLAY.fill(&[&choice]), ""),
                Judgement::Sound => line(text::SOUND.fill(&[&choice, &frequency]), "sound"),
                Judgement::Mistake { best, cost } => {
                    let best = solver::choice(&turn.choices[best]);
                    line(text::MISTAKE.fill(&[&choice, &format::significant(cost, 2), &best]), "mistake")
                }
            });
        }
        let last = match moment {
            Some(Moment::Turn(turn)) => text::YOUR_TURN.fill(&[&chips(turn.pot)]),
            Some(Moment::Over { winner, is_showdown, pot }) => {
                let result = match winner {
                    Some(winner) if winner == seat => text::YOU_WIN,
                    Some(_) => text::THEY_WIN,
                    None => text::SPLIT,
                };
                let showdown = is_showdown.then(|| text::SHOWDOWN.into());
                showdown
                    .into_iter()
                    .chain([result.fill(&[&chips(pot)])])
                    .collect::<Vec<_>>()
                    .join(common::BETWEEN_SENTENCES.get())
            }
            None if matches!(pool::activity(), Activity::Running(_)) => text::WAITING.into(),
            None => text::UNFINISHED.into(),
        };
        lines.push(line(last, "strong"));
        lines
    }

    fn score_words(self) -> Option<String> {
        let Score { decisions, mistakes, cost } = self.score.get();
        let figures = [format::count(decisions), format::count(mistakes), format::significant(cost, 2)];
        (decisions > 0).then(|| text::SCORE.fill(&figures.each_ref().map(String::as_str)))
    }
}
