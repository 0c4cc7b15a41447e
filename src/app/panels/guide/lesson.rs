//! The step of a lesson that the link names, above the panel's answer.

use edgewise::link::{LESSON, PICK};
use leptos::prelude::*;

use super::lessons::{LESSONS, Lesson, Quiz};
use super::way::{Sight, way};
use crate::controls;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::text::{common, guide as text};

/// Indices into the lessons, and into that one's steps.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    lesson: usize,
    step: usize,
}

impl Place {
    fn named(name: &str) -> Option<Self> {
        LESSONS.iter().enumerate().find_map(|(lesson, Lesson { quizzes, .. })| {
            let step = quizzes.iter().position(|quiz| quiz.step.name == name)?;
            Some(Self { lesson, step })
        })
    }

    fn lesson(self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    fn quiz(self) -> &'static Quiz {
        &self.lesson().quizzes[self.step]
    }
}

/// Where the visitor is in a lesson, if in any.
#[derive(Clone, Copy)]
pub struct Progress {
    editor: Editor,
    place: Derived<Option<Place>>,
    /// Whether the settings are still the step's. If not, it states no figure, since the page may contradict it.
    is_on_course: Derived<bool>,
    /// An index into the step's choices.
    guess: Derived<Option<usize>>,
}

impl Progress {
    pub fn of(editor: Editor) -> Self {
        let place = Derived::new(move || Place::named(&editor.value(LESSON)?));
        let is_on_course = move || {
            editor.problem().is_none() && place.get().is_some_and(|place| place.quiz().step.is_true_of(&editor.link()))
        };
        let guess = move || (editor.number(&PICK).to_f64() as usize).checked_sub(1);
        Self { editor, place, is_on_course: Derived::new(is_on_course), guess: Derived::new(guess) }
    }

    /// While this holds, the results are hidden.
    pub fn awaits_guess(self) -> bool {
        self.is_on_course.get() && self.guess.get().is_none()
    }

    pub fn view(self) -> AnyView {
        live(move || self.place.get().map(|place| untrack(|| self.card(place))))
    }

    fn card(self, place: Place) -> AnyView {
        let Lesson { title, quizzes } = place.lesson();
        let heading =
            move || text::STEP_OF.fill(&[title.get(), &(place.step + 1).to_string(), &quizzes.len().to_string()]);
        let outside = Derived::new(move || self.editor.link().without_lesson());
        view! {
            <section class="lesson">
                <header>
                    <h2>{live(heading)}</h2>
                    {way("", outside, Sight::Answer, text::LEAVE.live().into_any())}
                </header>
                {live_if(self.is_on_course.live(), move || self.quiz(place))}
                {live_if(move || !self.is_on_course.get(), move || way_back(place))}
            </section>
        }
        .into_any()
    }

    fn quiz(self, place: Place) -> AnyView {
        let quiz = place.quiz();
        let has_guessed = move || self.guess.get().is_some();
        // The buttons stay after the guess, so that the focus does.
        let choice = move |(index, value): (usize, f64)| {
            let pick = move |_| {
                if !untrack(has_guessed) {
                    self.editor.adjust(|link| link.set(PICK.key, index + 1));
                }
            };
            view! {
                <button
                    class:right=move || has_guessed() && index == quiz.step.right
                    aria-pressed=move || (self.guess.get() == Some(index)).to_string()
                    aria-disabled=move || has_guessed().to_string()
                    on:click=pick
                >
                    {live(move || (quiz.word)(value))}
                </button>
            }
        };
        let onward = move || {
            let proof = quiz.proof.map(|proof| controls::button(text::SEE_IT, move || proof.seek()));
            view! { <div class="onward">{way_on(place)} {proof}</div> }.into_any()
        };
        view! {
            <p class="asked">{quiz.question.live()}</p>
            <div class="choices" role="group" aria-label=text::YOUR_GUESS.live()>
                {quiz.step.choices.into_iter().enumerate().map(choice).collect_view()}
            </div>
            <p aria-live="polite">{live(move || reply(quiz, self.guess.get()))}</p>
            {live_if(has_guessed, onward)}
        }
        .into_any()
    }
}

fn reply(quiz: &Quiz, guess: Option<usize>) -> AnyView {
    let Some(guess) = guess else { return text::GUESS_FIRST.get().into_any() };
    let outcome = if guess == quiz.step.right { text::RIGHT } else { text::WRONG };
    let answer = outcome.fill(&[&(quiz.word)(quiz.step.answer())]);
    view! { <strong>{answer}</strong> {common::BETWEEN_SENTENCES.get()} {quiz.reason.get()} }.into_any()
}

/// To the next step, or the next lesson, if there is one.
fn way_on(place: Place) -> Option<AnyView> {
    if let Some(next) = place.lesson().quizzes.get(place.step + 1) {
        return Some(way("button", next.step.link().into(), Sight::Answer, text::NEXT_STEP.live().into_any()));
    }
    let next = LESSONS.get(place.lesson + 1)?;
    let words = live(move || text::NEXT_LESSON.fill(&[next.title.get()]));
    Some(way("button", next.start().into(), Sight::Answer, words))
}

fn way_back(place: Place) -> AnyView {
    let back = way("button", place.quiz().step.link().into(), Sight::Answer, text::BACK_TO_STEP.live().into_any());
    view! { <p>{text::STRAYED.live()}</p> <div class="onward">{back} {way_on(place)}</div> }.into_any()
}
