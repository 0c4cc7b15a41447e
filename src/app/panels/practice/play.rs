//! Playing hands, with each decision priced by the calculator.

use edgewise::foundation::plan::Single;
use edgewise::subjects::blackjack::practice::{Deal, Judgement};
use edgewise::subjects::blackjack::{Action, HandTask};
use leptos::prelude::*;

use super::Lesson;
use super::felt::{self, Feedback};
use crate::live::{Derived, effect, live};
use crate::pool;
use crate::text::{blackjack, common, format, practice as text};

/// The last decision, with the hand that it was made on.
#[derive(Clone)]
struct Decision {
    question: HandTask,
    judgement: Judgement,
}

pub(super) fn view(lesson: Lesson) -> AnyView {
    let rules = Derived::new(move || Some(lesson.page.get()?.rules));
    let deal = RwSignal::new(None::<Deal>);
    let last = RwSignal::new(None::<Decision>);
    let deal_again = move || {
        let Some(rules) = rules.get() else { return };
        deal.set(lesson.record.progress.with_untracked(|progress| progress.deal(&rules, &mut felt::fresh_dice())));
        last.set(None);
    };
    effect(deal_again);

    let question = Derived::new(move || deal.with(|deal| deal.as_ref()?.question()));
    let values = pool::compute_as::<Single<HandTask>>("practice", move || question.get());
    // A quick player may be ahead of the calculator, so an action waits for its values.
    let waiting = RwSignal::new(None::<Action>);
    effect(move || {
        let (Some(action), Some(values), Some(grid)) = (waiting.get(), values.current(), lesson.grid.current()) else {
            return;
        };
        let Some(mut next) = deal.get_untracked() else { return };
        waiting.set(None);
        let judgement = values.report.as_ref().and_then(|report| Judgement::of(&next, action, report, &grid.report));
        if let Some(judgement) = judgement {
            let cost = if let Judgement::Mistake { cost, .. } = judgement { Some(cost) } else { None };
            lesson.record.update(|progress| progress.note_play(values.input.cards(), values.input.up(), cost));
            last.set(Some(Decision { question: values.input.clone(), judgement }));
        }
        next.act(action);
        deal.set(Some(next));
    });

    let feedback = Derived::new(move || {
        let unit = lesson.page.get()?.unit;
        let mut feedback = feedback(&last.get()?, unit);
        if let Some(result) = deal.with(|deal| deal.as_ref()?.result) {
            let outcome = text::ROUND_RESULT.fill(&[&format::signed(text::price(result * unit))]);
            feedback.words = [feedback.words, outcome].join(common::BETWEEN_SENTENCES.get());
        }
        Some(feedback)
    });
    let allowed = Derived::new(move || deal.with(|deal| deal.as_ref().map(Deal::allowed).unwrap_or_default()));
    let mut buttons = felt::action_buttons(allowed, Callback::new(move |action| waiting.set(Some(action))));
    let is_over = Derived::new(move || allowed.with(Vec::is_empty));
    buttons.push(felt::keyed(text::NEXT_HAND, felt::NEXT_KEY, is_over, Callback::new(move |()| deal_again())));
    let cards = live(move || deal.with(|deal| deal.as_ref().map_or_else(|| text::NO_DECISION.weave([]), felt::table)));
    felt::layout(cards, feedback, buttons)
}

fn feedback(Decision { question, judgement }: &Decision, unit: f64) -> Feedback {
    let hand = format!("{} {} {}", question.cards(), blackjack::AGAINST.get(), question.up());
    let (is_right, words, best, cost) = match *judgement {
        Judgement::Best => return Feedback { is_right: true, words: text::BEST_PLAY.fill(&[&hand]) },
        Judgement::ByTheGrid { best, cost } => (true, text::BY_THE_GRID, best, cost),
        Judgement::Mistake { best, cost } => (false, text::MISTAKE, best, cost),
    };
    Feedback { is_right, words: words.fill(&[&hand, blackjack::action(best).0.get(), &text::price(cost * unit)]) }
}
