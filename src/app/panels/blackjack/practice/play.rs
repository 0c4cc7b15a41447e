//! Playing hands, with each decision priced by the calculator.

use edgewise::blackjack::practice::{Deal, Judgement, insurance_mistake};
use edgewise::blackjack::{Action, HandReport, HandTask, Report};
use edgewise::plan::Single;
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::felt::{self, Feedback};
use super::record::Record;
use super::{Practice, text};
use crate::live::{Derived, effect, live, live_if};
use crate::panels::blackjack::text as blackjack;
use crate::pool;
use crate::text::{Shown, common};

#[derive(Clone, Copy)]
enum Decision {
    Insurance { takes_it: bool },
    Play(Action),
}

/// How the last answer was judged.
#[derive(Clone)]
enum Judged {
    Insurance { tens: f64, cost: Option<f64> },
    Play { question: HandTask, judgement: Judgement },
}

pub(super) fn view(practice: Practice) -> AnyView {
    let rules = Derived::new(move || Some(practice.settings.get()?.rules));
    let deal = RwSignal::new(None::<Deal>);
    let last = RwSignal::new(None::<Judged>);
    let deal_again = move || {
        let Some(rules) = rules.get() else { return };
        deal.set(practice.record.progress.with_untracked(|progress| progress.deal(&rules, &mut felt::fresh_dice())));
        last.set(None);
    };
    effect(deal_again);

    let question = Derived::new(move || deal.with(|deal| deal.as_ref()?.question()));
    let values = pool::compute_as::<Single<HandTask>>("practice", move || question.get());
    // A quick player may be ahead of the calculator, so an answer waits for its values.
    let waiting = RwSignal::new(None::<Decision>);
    effect(move || {
        let (Some(answer), Some(values), Some(grid)) = (waiting.get(), values.current(), practice.grid.current())
        else {
            return;
        };
        let Some(mut next) = deal.get_untracked() else { return };
        waiting.set(None);
        if let Some(judged) = values.report.as_ref().and_then(|report| judge(&next, answer, report, &grid.report)) {
            note(practice.record, &judged);
            last.set(Some(judged));
        }
        match answer {
            Decision::Insurance { takes_it } => next.insure(takes_it),
            Decision::Play(action) => next.act(action),
        }
        deal.set(Some(next));
    });

    let feedback = Derived::new(move || {
        let unit = practice.settings.get()?.unit;
        let mut feedback = feedback(&last.get()?, unit);
        if let Some(result) = deal.with(|deal| deal.as_ref()?.result) {
            let outcome = text::ROUND_RESULT.fill(&[&Money::to_the_cent(result * unit).signed().in_digits()]);
            feedback.words = [feedback.words, outcome].join(common::BETWEEN_SENTENCES.get());
        }
        Some(feedback)
    });
    let buttons =
        buttons(deal, Callback::new(move |answer| waiting.set(Some(answer))), Callback::new(move |()| deal_again()));
    let cards = live(move || deal.with(|deal| deal.as_ref().map_or_else(|| text::NO_DECISION.weave([]), on_the_felt)));
    felt::layout(cards, feedback, buttons)
}

fn on_the_felt(deal: &Deal) -> AnyView {
    let offer = deal.offers_insurance.then(|| view! { <p class="offer">{text::INSURANCE_OFFERED.get()}</p> });
    view! { {offer} {felt::table(deal)} }.into_any()
}

/// The two for insurance come last, so that the others stay where they are.
fn buttons(deal: RwSignal<Option<Deal>>, answer: Callback<Decision>, deal_again: Callback<()>) -> Vec<AnyView> {
    let is_offered = Derived::new(move || deal.with(|deal| deal.as_ref().is_some_and(|deal| deal.offers_insurance)));
    let open = Derived::new(move || deal.with(|deal| deal.as_ref().map(Deal::allowed).unwrap_or_default()));
    let allowed = Derived::new(move || if is_offered.get() { Vec::new() } else { open.get() });
    let insure = Callback::new(move |takes_it| answer.run(Decision::Insurance { takes_it }));

    let mut buttons = felt::action_buttons(allowed, Callback::new(move |action| answer.run(Decision::Play(action))));
    let is_over = Derived::new(move || open.with(Vec::is_empty));
    buttons.push(felt::keyed(text::NEXT_HAND, felt::NEXT_KEY, is_over, deal_again));
    buttons.push(live_if(is_offered.live(), move || felt::insurance_buttons(is_offered, insure)));
    buttons
}

fn judge(deal: &Deal, answer: Decision, report: &HandReport, grid: &Report) -> Option<Judged> {
    Some(match answer {
        Decision::Insurance { takes_it } => {
            let insurance = report.insurance?;
            Judged::Insurance { tens: insurance.tens, cost: insurance_mistake(insurance, takes_it) }
        }
        Decision::Play(action) => {
            Judged::Play { question: deal.question()?, judgement: Judgement::of(deal, action, report, grid)? }
        }
    })
}

fn note(record: Record, judged: &Judged) {
    record.update(|progress| match judged {
        Judged::Insurance { cost, .. } => progress.note_decision(*cost),
        Judged::Play { question, judgement } => {
            let cost = if let Judgement::Mistake { cost, .. } = judgement { Some(*cost) } else { None };
            progress.note_play(question.cards(), question.up(), cost);
        }
    });
}

fn feedback(judged: &Judged, unit: f64) -> Feedback {
    match judged {
        Judged::Insurance { tens, cost } => {
            let words = if cost.is_some() { text::WRONG_ON_INSURANCE } else { text::RIGHT_ON_INSURANCE };
            let words =
                words.fill(&[&format::percent(*tens, 1), &text::cost(cost.unwrap_or_default() * unit).in_digits()]);
            Feedback { is_right: cost.is_none(), words }
        }
        Judged::Play { question, judgement } => feedback_on_play(question, *judgement, unit),
    }
}

fn feedback_on_play(question: &HandTask, judgement: Judgement, unit: f64) -> Feedback {
    let hand = blackjack::against(&question.cards().to_string(), question.up());
    let (is_right, words, best, cost) = match judgement {
        Judgement::Best => return Feedback { is_right: true, words: text::BEST_PLAY.fill(&[&hand]) },
        Judgement::ByTheGrid { best, cost } => (true, text::BY_THE_GRID, best, cost),
        Judgement::Mistake { best, cost } => (false, text::MISTAKE, best, cost),
    };
    Feedback {
        is_right,
        words: words.fill(&[&hand, blackjack::action(best).0.get(), &text::cost(cost * unit).in_digits()]),
    }
}
