//! The questions and the lessons as links: by topic in the header, and three at the foot of each panel.

use leptos::prelude::*;

use super::lessons::{LESSONS, Lesson};
use super::questions::{FOLLOWING, QUESTIONS, Question};
use super::way::{Sight, way};
use crate::address::Address;
use crate::live::Derived;
use crate::panels::{Panel, Topic};
use crate::text::{Text, guide as text};

pub fn questions_on(topic: Topic) -> AnyView {
    let is_on_topic = |panel: &str| Panel::named(panel).is_some_and(|panel| panel.topic == topic);
    let questions = QUESTIONS.iter().filter(|question| is_on_topic(question.panel)).map(question);
    let lessons = LESSONS.iter().filter(|lesson| is_on_topic(lesson.start().panel())).map(lesson);
    questions.chain(lessons).collect_view().into_any()
}

pub fn next_questions() -> AnyView {
    let address = expect_context::<Address>();
    let present = untrack(|| Panel::at(address)).map(Panel::name);
    let following = FOLLOWING.iter().filter(|(panel, _)| Some(*panel) == present).flat_map(|(_, questions)| questions);
    view! { <nav class="questions" aria-label=text::NEXT_QUESTIONS.live()>{following.map(question).collect_view()}</nav> }
        .into_any()
}

fn question(question: &'static Question) -> AnyView {
    let address = expect_context::<Address>();
    let target = Derived::new(move || (question.start)(address.resume(question.panel)));
    way("ask", target, question.sight, words(question.words, question.hint))
}

fn lesson(lesson: &'static Lesson) -> AnyView {
    way("ask learn", lesson.start().into(), Sight::Answer, words(lesson.title, text::LESSON))
}

fn words(title: Text, hint: Text) -> AnyView {
    view! { <b>{title.live()}</b> " " <span>{hint.live()}</span> }.into_any()
}
