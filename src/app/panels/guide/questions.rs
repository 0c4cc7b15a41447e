//! Entry by question. A panel that answers a new one adds it to `QUESTIONS`.

use edgewise::link::{FromLink, Link, SHOW};
use edgewise::subjects::TableSettings;
use edgewise::{blackjack, invest, race, results, savings, sizing, slip};
use leptos::prelude::*;

use super::lessons::{LESSONS, Lesson};
use super::way::{Sight, way};
use crate::address::Address;
use crate::live::Derived;
use crate::text::{Text, guide as text};

struct Question {
    words: Text,
    hint: Text,
    panel: &'static str,
    start: Start,
    sight: Sight,
}

/// The settings that a question opens with.
#[derive(Clone, Copy)]
enum Start {
    /// Those that the visitor last had in the panel.
    Own,
    /// The same, with this section open.
    OwnWith(&'static str),
    /// The part of a link after `?`.
    Example(&'static str),
}

const QUESTIONS: &[Question] = &[
    Question {
        words: text::WHAT_STAKE,
        hint: text::WHAT_STAKE_HINT,
        panel: race::Settings::PANEL,
        start: Start::OwnWith("size"),
        sight: Sight::Part("[data-section=size]"),
    },
    Question {
        words: text::WHAT_BANKROLL,
        hint: text::WHAT_BANKROLL_HINT,
        panel: race::Settings::PANEL,
        start: Start::Example("win=0.55&pays=10/11&odds=american&bankroll=5000&rounds=1000&s=flat:110&show=need"),
        sight: Sight::Part("[data-section=need]"),
    },
    Question {
        words: text::IS_EDGE_REAL,
        hint: text::IS_EDGE_REAL_HINT,
        panel: results::Settings::PANEL,
        start: Start::Own,
        sight: Sight::Answer,
    },
    Question {
        words: text::WHAT_ON_EACH,
        hint: text::WHAT_ON_EACH_HINT,
        panel: slip::Settings::PANEL,
        start: Start::Own,
        sight: Sight::Answer,
    },
    Question {
        words: text::WHAT_PLAY,
        hint: text::WHAT_PLAY_HINT,
        panel: blackjack::strategy::Settings::PANEL,
        start: Start::Own,
        sight: Sight::HAND,
    },
    Question {
        words: text::WHAT_NIGHT,
        hint: text::WHAT_NIGHT_HINT,
        panel: TableSettings::PANEL,
        start: Start::Own,
        sight: Sight::Answer,
    },
    Question {
        words: text::WHAT_POKER_BET,
        hint: text::WHAT_POKER_BET_HINT,
        panel: sizing::Settings::PANEL,
        start: Start::Own,
        sight: Sight::Answer,
    },
    Question {
        words: text::WHY_THIS_PLAY,
        hint: text::WHY_THIS_PLAY_HINT,
        panel: edgewise::holdem::Settings::PANEL,
        start: Start::Own,
        sight: Sight::Answer,
    },
    Question {
        words: text::WILL_IT_LAST,
        hint: text::WILL_IT_LAST_HINT,
        panel: savings::Settings::PANEL,
        start: Start::Own,
        sight: Sight::Answer,
    },
    Question {
        words: text::WHAT_TO_SAVE,
        hint: text::WHAT_TO_SAVE_HINT,
        panel: savings::Settings::PANEL,
        start: Start::Example("show=need"),
        sight: Sight::Part("[data-section=need]"),
    },
    Question {
        words: text::LUMP_OR_SPREAD,
        hint: text::LUMP_OR_SPREAD_HINT,
        panel: invest::Settings::PANEL,
        start: Start::Example("s=lump&s=dca"),
        sight: Sight::Answer,
    },
];

impl Question {
    fn link(&self, address: Address) -> Link {
        match self.start {
            Start::Own => address.resume(self.panel),
            Start::OwnWith(section) => {
                let mut link = address.resume(self.panel);
                let open = link.all(SHOW).join(",");
                let others = open.split(',').filter(|name| !name.is_empty() && *name != section);
                link.set(SHOW, others.chain([section]).collect::<Vec<_>>().join(","));
                link
            }
            Start::Example(query) => Link::parse(&format!("#/{}?{query}", self.panel)),
        }
    }
}

pub fn questions() -> AnyView {
    let address = expect_context::<Address>();
    let question = move |question: &'static Question| {
        let words = view! { <b>{question.words.live()}</b> " " <span>{question.hint.live()}</span> };
        way("ask", Derived::new(move || question.link(address)), question.sight, words.into_any())
    };
    let lesson =
        |lesson: &'static Lesson| way("", lesson.start().into(), Sight::Answer, lesson.title.live().into_any());
    view! {
        <section class="questions" aria-label=text::QUESTIONS.live()>
            {QUESTIONS.iter().map(question).collect_view()}
            <p><span>{text::LESSONS.live()}</span> {LESSONS.iter().map(lesson).collect_view()}</p>
        </section>
    }
    .into_any()
}
