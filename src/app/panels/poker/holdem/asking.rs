//! Which games start by themselves, and which wait for a press.

use edgewise::holdem::{Game, Settings, Solve};
use edgewise_headless::format;
use leptos::prelude::*;

use super::text;
use crate::editor::Editor;
use crate::live::Derived;
use crate::pool::Answered;
use crate::text::common;

/// In gigabytes. It is the most that many browsers will own up to.
const AMPLE_MEMORY: f64 = 8.0;

fn has_ample_memory() -> bool {
    let reported = js_sys::Reflect::get(&window().navigator(), &"deviceMemory".into());
    reported.ok().and_then(|memory| memory.as_f64()).is_some_and(|memory| memory >= AMPLE_MEMORY)
}

/// Whether a game may start with no press of its own.
pub fn suits_the_device(game: &Game) -> bool {
    !game.is_large() || has_ample_memory() || untrack(|| Answered::answer::<Solve>(game)).is_some()
}

#[derive(Clone, Copy)]
pub struct Asking {
    /// The game to solve. While the link's own waits, it is the last one.
    pub game: Derived<Option<Game>>,
    /// Whether the link's game waits for its press.
    pub is_awaited: Derived<bool>,
    presses: RwSignal<u32>,
}

impl Asking {
    /// A flop takes seconds and much memory, so after an edit it waits. A large game on a small device always does.
    pub fn new(settings: Derived<Option<Settings>>) -> Self {
        let editor = Editor::current();
        let presses = RwSignal::new(0);
        let last_counts = StoredValue::new((None, 0));
        let last_game = StoredValue::new(None);
        let game = Derived::new(move || {
            let (last_visits, last_presses) = last_counts.get_value();
            let (visits, presses) = (Some(editor.visits()), presses.get());
            last_counts.set_value((visits, presses));
            let game = settings.get()?.game;
            // A lock is itself a request to solve again.
            let is_same_spot = last_game.get_value().is_some_and(|last: Game| last.unlocked() == game.unlocked());
            let is_quick = !game.is_flop() && !game.is_large();
            let is_linked = visits != last_visits && suits_the_device(&game);
            if is_quick || is_same_spot || is_linked || presses != last_presses {
                last_game.set_value(Some(game));
            }
            last_game.get_value()
        });
        let is_awaited = Derived::new(move || settings.get().is_some_and(|own| Some(own.game) != game.get()));
        Self { game, is_awaited, presses }
    }

    pub fn button(self) -> AnyView {
        let press = move |_| self.presses.update(|presses| *presses += 1);
        view! { <button class="primary" on:click=press>{text::SOLVE.live()}</button> }.into_any()
    }
}

/// The memory and the time that a game takes, in words.
pub fn cost(game: &Game) -> [String; 2] {
    const LEAST_SECONDS: f64 = 5.0;
    let time = match game.cost().seconds {
        seconds @ ..90.0 => common::SECONDS.fill(&[&format::significant(seconds.max(LEAST_SECONDS), 1)]),
        seconds => common::MINUTES.fill(&[&format::significant(seconds / 60.0, 1)]),
    };
    [format::significant(game.megabytes() as f64, 2), time]
}
