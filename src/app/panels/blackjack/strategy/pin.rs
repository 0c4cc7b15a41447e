//! Two sets of rules side by side.

use edgewise::blackjack::strategy::{Request, Settings, fields};
use edgewise::blackjack::{Analysis, Habit, HabitCost, HandTask, RoundSimulation};
use edgewise::contest::Score;
use edgewise::link::Link;
use edgewise::plan::{Reports, Single};
use edgewise::stats::Estimate;
use edgewise_headless::figure::Figure;

use super::habit_text as habits;
use crate::panels::blackjack::{rules, text};
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::pin;

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures };

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    match key {
        fields::HAND => Some(Line::new(text::YOUR_CARDS, settings.hand.cards().to_string())),
        fields::UP => Some(Line::new(text::UP_CARD, settings.hand.up().to_string())),
        _ if key == Habit::NAMED.key => Some(Line::new(habits::YOUR_HABITS, habits_in_words(&settings.habits))),
        _ => rules::line(&settings.rules, link, key),
    }
}

fn habits_in_words(all: &[Habit]) -> String {
    if all.is_empty() { pin::NOT_SET.into() } else { habits::names(all, all.len()) }
}

fn figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let best = reports.of::<Analysis>(settings.rules);
    let hand = reports.of::<Single<HandTask>>(settings.hand.clone());
    let habitual = reports.if_asked::<HabitCost>(Request::of(settings).habits);
    let simulated = reports.if_asked::<RoundSimulation>(settings.simulation);

    let best_ev = best?.ev;
    let per_hundred = |ev: f64| Figure::fixed(100.0 * ev, 3).signed();
    let mut lines = vec![Line::new(text::PER_HUNDRED, per_hundred(best_ev))];
    let mut own_ev = best_ev;
    if !settings.habits.is_empty() {
        own_ev = habitual?.ev;
        lines.push(Line::new(habits::WITH_HABITS, per_hundred(own_ev)));
    }
    if let Some(hand) = hand? {
        lines.push(Line::new(text::BEST_WITH, text::action(hand.best).0));
    }
    if let Some(rounds) = simulated {
        let returned = Estimate { value: 1.0 + rounds.ev, error: rounds.error };
        lines.push(Line::new(text::SIMULATED_RETURN, Figure::percent_estimate(returned)));
    }
    let merit =
        Merit { score: Score::exact(1.0 + own_ev), if_better: text::RETURNS_MORE, if_level: text::RETURN_THE_SAME };
    Some(Figures { lines, merit: Some(merit) })
}
