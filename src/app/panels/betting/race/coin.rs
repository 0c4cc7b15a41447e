//! A lesson: the visitor plays the 60% coin by hand, and then sees the best player on the same flips.

use edgewise::plan::Single;
use edgewise::race::{CoinGame, Entry, LedgerTask};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::text;
use crate::charts::{Axis, Curve, Plot, chart};
use crate::controls::{self, fold};
use crate::ink::Ink;
use crate::live::{live, live_if};
use crate::panels::frame::figure;
use crate::pool::{self, Latest};
use crate::text::{Shown, common};

/// The lesson is there only for a link that opens this.
pub const SECTION: &str = "coin";
/// The stakes on offer, in hundredths of the bankroll.
const SHARES: [u32; 5] = [5, 10, 20, 50, 100];

#[derive(Clone, Copy)]
struct Lesson {
    game: RwSignal<CoinGame>,
    ledgers: Latest<Single<LedgerTask>>,
}

pub fn view() -> AnyView {
    let game = RwSignal::new(CoinGame::new(0));
    let ledgers = pool::compute_as(SECTION, move || Some(game.with(CoinGame::task)));
    let lesson = Lesson { game, ledgers };
    view! { <div class="card">{fold(SECTION, text::COIN, move || lesson.view())}</div> }.into_any()
}

fn dollars(amount: impl Into<f64>) -> String {
    Money::in_full(amount.into()).in_words()
}

impl Lesson {
    fn view(self) -> AnyView {
        let rules = move || {
            let flips = format::count(CoinGame::FLIPS);
            text::COIN_RULES.fill(&[&dollars(CoinGame::START), &flips, &dollars(CoinGame::CEILING)])
        };
        let is_over = move || self.game.with(CoinGame::is_over);
        let again = move || self.game.update(|game| *game = game.next());
        view! {
            <p class="hint">{live(rules)}</p>
            <p class="advice" aria-live="polite">{live(move || self.standing())}</p>
            <div class="coin-stakes">
                {SHARES.map(|percent| self.stake_button(percent)).collect_view()}
                {live_if(is_over, move || controls::button(text::COIN_AGAIN, again))}
            </div>
            {chart(text::COIN_CHART, move || Some(self.plot()))}
        }
        .into_any()
    }

    /// It is never disabled outright, since that would drop the focus.
    fn stake_button(self, percent: u32) -> AnyView {
        let flip = move |_| {
            if let Some(answer) = untrack(|| self.ledgers.current()) {
                self.game.update(|game| game.flip(percent, &answer.report[0]));
            }
        };
        let is_idle = move || (self.ledgers.current().is_none() || self.game.with(CoinGame::is_over)).to_string();
        let stake = move || dollars(self.game.with(|game| game.stake(percent)));
        view! { <button on:click=flip aria-disabled=is_idle>{format!("{percent}% ")} <small>{live(stake)}</small></button> }
            .into_any()
    }

    /// The best player's bankroll after each of its flips. It stays hidden until the visitor is done.
    fn best_bankrolls(self) -> Option<Vec<f64>> {
        let answer = self.ledgers.current().filter(|_| self.game.with(CoinGame::is_over))?;
        let after = answer.report.get(1)?.iter().map(|entry: &Entry| entry.bankroll);
        Some([CoinGame::START.into()].into_iter().chain(after).collect())
    }

    fn standing(self) -> AnyView {
        let game = self.game.get();
        let own = figure(dollars(game.bankroll()));
        let between = || common::BETWEEN_SENTENCES.weave([]);
        if let Some(&best) = self.best_bankrolls().unwrap_or_default().last() {
            return [text::COIN_END.weave([own, figure(dollars(best))]), between(), text::COIN_MORAL.weave([])]
                .into_any();
        }
        let turn = text::COIN_TURN.weave([own, format::count(game.flipped() + 1).into_any()]);
        match game.bankrolls() {
            [.., before, after] => {
                let result = if after > before { text::COIN_WON } else { text::COIN_LOST };
                [result.weave([]), between(), turn].into_any()
            }
            _ => turn,
        }
    }

    fn plot(self) -> Plot {
        let mut own: Vec<_> = self.game.with(|game| game.bankrolls().iter().copied().map(f64::from).collect());
        let mut best = self.best_bankrolls().unwrap_or_default();
        let mut curves = Vec::new();
        if !best.is_empty() {
            // Whoever stopped first keeps what they had.
            let length = own.len().max(best.len());
            for path in [&mut own, &mut best] {
                path.resize(length, path[path.len() - 1]);
            }
        }
        for (index, (name, path)) in [(text::YOU, own), (text::BEST, best)].into_iter().enumerate() {
            let points: Vec<_> = (0..).zip(path).map(|(flip, bankroll)| [f64::from(flip), bankroll]).collect();
            if !points.is_empty() {
                curves.push(Curve { name: Some(name.into()), ink: Ink::Series(index), points });
            }
        }
        let x = Axis::linear(text::FLIPS.get(), [0.0, CoinGame::FLIPS.into()], format::amount);
        let y = Axis::linear(text::BANKROLL.get(), [0.0, 1.05 * f64::from(CoinGame::CEILING)], format::amount);
        let here = self.game.with(|game| [game.flipped(), game.bankroll()].map(f64::from));
        Plot::of_curves(x, y, curves).with_marker(here)
    }
}
