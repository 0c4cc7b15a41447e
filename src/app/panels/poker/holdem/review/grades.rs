//! A hand's grades, and the verdict on it.

use edgewise::holdem::{Grade, Review, Settings};
use edgewise::poker::Choice;
use edgewise_headless::format;
use leptos::prelude::*;

use super::text;
use crate::browser;
use crate::controls::hint;
use crate::editor::Editor;
use crate::live::{live, live_if};
use crate::panels::frame::{self, figure};
use crate::panels::poker::holdem::{Holdem, spot, text as holdem};
use crate::panels::poker::sizing::text::rough_chips;
use crate::panels::poker::solver::text as solver;
use crate::panels::poker::{spoken, strip};
use crate::term::about;
use crate::text::{Shown, common, premise};

/// A cost under this many chips, or a frequency under this share, would be said as nothing.
const NEXT_TO_NOTHING: f64 = 0.005;

/// A link that names its spot counts in big blinds.
fn amount(chips: f64, settings: &Settings) -> String {
    match rough_chips(chips) {
        digits if settings.preflop.is_none() => text::CHIPS.fill(&[&digits]),
        digits if digits == "1" => text::ONE_BIG_BLIND.into(),
        digits => text::BIG_BLINDS.fill(&[&digits]),
    }
}

/// `None` until there is a grade to speak of.
pub fn verdict(review: &Review, settings: &Settings) -> Option<Vec<AnyView>> {
    let count = |count: usize| format::count(count as u32).into_any();
    let more_to_come = (!review.is_complete()).then(|| text::MORE_TO_COME.weave([]));
    let Some((grade, price)) = review.costliest() else {
        let sound = match review.grades.len() {
            _ if review.decisions == 0 => text::NO_DECISION.weave([]),
            0 => return None,
            _ if !review.is_complete() => text::SOUND_SO_FAR.weave([]),
            1 => text::ONLY_DECISION_SOUND.weave([]),
            decisions => text::ALL_SOUND.weave([count(decisions)]),
        };
        return Some([sound].into_iter().chain(more_to_come).collect());
    };
    let [taken, best] = [grade.taken, price.best].map(|choice| solver::choice(&grade.choices[choice]));
    let street = text::street(grade.board.len()).weave([]);
    let costliest = text::COSTLIEST.weave([figure(taken), street, figure(amount(price.cost, settings)), figure(best)]);
    let rest = more_to_come.unwrap_or_else(|| match review.mistakes().count() {
        1 => text::ONLY_MISTAKE.weave([]),
        _ => text::ALL_MISTAKES.weave([figure(amount(review.cost(), settings))]),
    });
    Some(vec![costliest, rest])
}

pub fn card(holdem: Holdem) -> AnyView {
    let editor = Editor::current();
    let has_grades = move || holdem.review.with(|review| review.as_ref().is_some_and(|own| !own.grades.is_empty()));
    let items = move || {
        let (review, settings) = (holdem.review.get()?, untrack(|| holdem.settings.get())?);
        Some(review.grades.into_iter().map(|grade| item(holdem, editor, grade, &settings)).collect_view())
    };
    let notes = move || {
        let Settings { hand, preflop, .. } = holdem.settings.get()?;
        let outside = (!hand?.is_in_range).then_some(text::OUTSIDE_THE_RANGE);
        Some(outside.into_iter().chain(preflop.map(|_| spot::MODEL_WRITTEN)).map(hint).collect_view())
    };
    live_if(has_grades, move || {
        let contents = view! { <ol class="played grades">{live(items)}</ol> {live(notes)} };
        frame::card(text::GRADES, ().into_any(), vec![about(text::GRADES_MEANING)], contents.into_any())
    })
}

fn item(holdem: Holdem, editor: Editor, grade: Grade, settings: &Settings) -> AnyView {
    let board = holdem::signs(&grade.board);
    let taken = solver::choice(&grade.choices[grade.taken]);
    let title = match &grade.facing {
        Some(bet) => text::ANSWER.fill(&[&board, &taken, &solver::choice(bet).to_lowercase()]),
        None => text::DECISION.fill(&[&board, &taken]),
    };
    let mark = grade.price.as_ref().map(|price| match price.is_mistake {
        true => view! { <b class="mistake">{text::COSTS.fill(&[&amount(price.cost, settings)])}</b> },
        false => view! { <b class="sound">{String::from(text::IS_SOUND)}</b> },
    });
    let words = explanation(&grade, settings).join(common::BETWEEN_SENTENCES.get());
    let walk_there = move |_| {
        holdem.chosen.set(None);
        strip::go_to(editor, |link| grade.point.write(link));
        browser::scroll_to(".card:has(.board)");
    };
    view! { <li><button on:click=walk_there>{title}</button> " " {mark} <p>{words}</p></li> }.into_any()
}

fn explanation(grade: &Grade, settings: &Settings) -> Vec<String> {
    let Some(price) = &grade.price else {
        return vec![if grade.choices.len() == 1 { text::FORCED } else { text::BLOCKED }.into()];
    };
    let mut mix: Vec<_> = grade.choices.iter().filter(|choice| choice.frequency >= NEXT_TO_NOTHING).collect();
    mix.sort_by(|one, other| other.frequency.total_cmp(&one.frequency));
    let share = |choice: &Choice| text::SHARE.fill(&[&solver::choice(choice), &format::percent(choice.frequency, 0)]);
    let mix = mix.into_iter().map(share).collect::<Vec<_>>().join(premise::BETWEEN_SETTINGS.get());
    let explained = &grade.choices[if price.is_mistake { price.best } else { grade.taken }];
    let mut sentences = vec![
        text::MIX.fill(&[&mix]),
        text::YOU_HAVE.fill(&[holdem::kind(grade.kind).get(), &spoken::share(price.equity).in_words()]),
        text::reason(price.reason, &solver::choice(explained)),
    ];
    if !price.is_mistake && price.cost >= NEXT_TO_NOTHING {
        sentences.push(text::WITHIN_THE_ERROR.fill(&[&amount(price.cost, settings)]));
    }
    sentences.extend(price.is_unsure.then(|| text::UNSURE.into()));
    sentences
}
