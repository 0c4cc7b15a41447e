//! Playing, stepping and scrubbing through the rounds. Nothing plays by itself.
//!
//! A film moves sixty times a second, which no link could, so the link only takes the round at which it comes to rest.

use edgewise::contest::fields;
use edgewise_headless::format;
use leptos::prelude::*;

use crate::browser;
use crate::editor::Editor;
use crate::live::{Derived, effect};
use crate::text::players as text;

const FILM_MILLISECONDS: f64 = 8000.0;
/// For a visitor who asks for less motion, the film is this many stills.
const STILLS: f64 = 10.0;

/// When a film was started, and from which share of its length.
#[derive(Clone, Copy, PartialEq)]
struct Showing {
    since: f64,
    from: f64,
    in_stills: bool,
}

#[derive(Clone, Copy)]
pub struct Film {
    editor: Editor,
    /// The rounds that there is a picture of.
    rounds: Derived<Vec<u32>>,
    /// `None` for the end, whatever the number of rounds.
    round: RwSignal<Option<u32>>,
    showing: RwSignal<Option<Showing>>,
}

impl Film {
    pub fn new(rounds: Derived<Vec<u32>>) -> Self {
        let editor = Editor::current();
        let linked = Derived::new(move || editor.value(fields::AT.key)?.parse().ok());
        let film = Self { editor, rounds, round: RwSignal::new(linked.get_untracked()), showing: RwSignal::new(None) };
        effect(move || {
            editor.visits();
            film.round.set(linked.get());
            film.showing.set(None);
        });
        film
    }

    pub fn round(self) -> Option<u32> {
        self.round.get()
    }

    fn last_frame(self) -> usize {
        self.rounds.with(Vec::len).saturating_sub(1)
    }

    fn frame(self) -> usize {
        let round = self.round.get().unwrap_or(u32::MAX);
        self.rounds.with(|rounds| rounds.partition_point(|shown| *shown <= round)).saturating_sub(1)
    }

    fn show(self, frame: usize) {
        let round = if frame < self.last_frame() { self.rounds.with(|rounds| Some(rounds[frame])) } else { None };
        if round != self.round.get_untracked() {
            self.round.set(round);
        }
    }

    fn rest(self) {
        self.showing.set(None);
        self.editor.adjust(|link| link.set_all(fields::AT.key, self.round.get_untracked()));
    }

    fn step(self, by: isize) {
        self.show(self.frame().saturating_add_signed(by));
        self.rest();
    }

    fn play_or_pause(self) {
        if self.showing.get_untracked().is_some() {
            return self.rest();
        }
        let is_at_the_end = self.frame() == self.last_frame();
        let from = if is_at_the_end { 0.0 } else { self.frame() as f64 / self.last_frame() as f64 };
        let showing = Showing { since: browser::milliseconds(), from, in_stills: browser::prefers_less_motion() };
        self.showing.set(Some(showing));
        self.advance(showing);
    }

    fn advance(self, showing: Showing) {
        // It may have been paused, or started anew, or have left the page.
        if self.showing.try_get_untracked() != Some(Some(showing)) {
            return;
        }
        let mut played = (browser::milliseconds() - showing.since) / FILM_MILLISECONDS;
        if showing.in_stills {
            played = (played * STILLS).floor() / STILLS;
        }
        let share = showing.from + played;
        self.show((share * self.last_frame() as f64).round() as usize);
        if share >= 1.0 {
            return self.rest();
        }
        request_animation_frame(move || untrack(|| self.advance(showing)));
    }

    /// `round_name` says what a round is called.
    pub fn controls(self, round_name: Derived<String>) -> AnyView {
        let position = Derived::new(move || {
            let round_at =
                |frame: usize| format::count(self.rounds.with(|rounds| rounds.get(frame).copied().unwrap_or(0)));
            text::POSITION.fill(&[&round_name.get(), &round_at(self.frame()), &round_at(self.last_frame())])
        });
        let scrub = move |event| {
            self.showing.set(None);
            if let Ok(frame) = event_target_value(&event).parse() {
                untrack(|| self.show(frame));
            }
        };
        let action = move || if self.showing.get().is_some() { text::PAUSE.get() } else { text::PLAY.get() };
        // Stepping and scrubbing appear once the film has left its end, and then stay under the hand.
        let has_started = RwSignal::new(false);
        effect(move || {
            if self.round.get().is_some() && !has_started.get_untracked() {
                has_started.set(true);
            }
        });
        view! {
            <div class="film" class:started=move || has_started.get()>
                <button class="primary" on:click=move |_| untrack(|| self.play_or_pause())>{action}</button>
                <button class="small" aria-label=text::STEP_BACK.live() on:click=move |_| untrack(|| self.step(-1))>"‹"</button>
                <button class="small" aria-label=text::STEP_ON.live() on:click=move |_| untrack(|| self.step(1))>"›"</button>
                <input
                    type="range"
                    aria-label=round_name.live()
                    aria-valuetext=position.live()
                    prop:max=move || self.last_frame()
                    prop:value=move || self.frame()
                    style=move || format!("--filled: {}", self.frame() as f64 / self.last_frame().max(1) as f64)
                    on:input=scrub
                    on:change=move |_| self.rest()
                />
                <span class="position" hidden=move || self.last_frame() == 0>{position.live()}</span>
            </div>
        }
        .into_any()
    }
}
