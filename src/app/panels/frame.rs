//! A panel's layout: the answer in words, the lead picture, the controls, then the detail.

use edgewise::link::{EMBED, Notice};
use edgewise::plan::DataSet;
use leptos::html;
use leptos::prelude::*;

use super::exports::Exports;
use super::guide::{self, Progress};
use super::pin::Pin;
use super::premise::Premise;
use super::progress;
use crate::address;
use crate::chunk::Missing;
use crate::controls::{fold, loss_note};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::pool::{self, Activity, Region};
use crate::size::height_of;
use crate::text::problems::{self, AnyProblem};
use crate::text::{Text, common as text};

/// What stays in view on a phone while the controls scroll under it.
#[derive(Clone, Copy, PartialEq)]
pub enum Sticky {
    Lead,
    /// For a panel whose lead is too tall.
    Verdict,
    /// For a panel with no slider to watch it by.
    Neither,
}

/// The context of a panel that reads the visitor's file.
#[derive(Clone, Copy)]
pub struct FromFile {
    pub data_set: fn() -> Option<DataSet>,
    /// Whether the file is on its way to or from the pool.
    pub is_busy: Derived<bool>,
}

/// The context of a panel whose work can end in a message and no result.
#[derive(Clone, Copy)]
pub struct Failure(pub Derived<bool>);

pub struct Frame {
    /// Every panel that has a verdict has one.
    pub pin: Option<Pin>,
    pub sticky: Sticky,
    pub premise: Premise,
    pub verdict: AnyView,
    pub lead: Vec<AnyView>,
    pub controls: Vec<AnyView>,
    pub cards: Vec<AnyView>,
    pub folds: Vec<AnyView>,
}

impl Frame {
    pub fn view(self) -> AnyView {
        let editor = Editor::current();
        let region = Region::current();
        let lesson = Progress::of(editor);
        // Panels share an owner, so a context that was left in place would reach the next one.
        let from_file = take_context::<FromFile>();
        let data_set = from_file.map(|file| file.data_set);
        Exports::current().offer(editor, data_set);
        let is_refused = Derived::new(move || editor.problem().is_some());
        Region::note_reading(Derived::new(move || editor.has_refused_text()));
        let has_failed = take_context::<Failure>();
        let missing = expect_context::<Missing>();
        let status = move || match pool::activity() {
            _ if is_refused.get() || missing.has_any_failed() => "error",
            Activity::Done if missing.is_any_awaited() => "running",
            Activity::Done if has_failed.is_some_and(|Failure(has_failed)| has_failed.get()) => "error",
            Activity::Done if from_file.is_some_and(|file| file.is_busy.get()) => "running",
            Activity::Done => "done",
            Activity::Running(_) => "running",
            Activity::Stopped(_) => "stopped",
            Activity::Failed(_) => "error",
        };
        // The style sheet may pin something right under the answer.
        let answer = NodeRef::<html::Div>::new();
        let answer_height = height_of(answer);
        let style = move || format!("--answer-height: {}px", answer_height.get());
        view! {
            <main data-status=status class:guessing=move || lesson.awaits_guess() class:old=region.is_dimmed() style=style>
                <div class="answer" node_ref=answer class:sticky=self.sticky == Sticky::Verdict>
                    {messages(editor)}
                    {lesson.view()}
                    <div hidden=is_refused.live()>
                        {self.pin.map(Pin::button)}
                        {self.premise.view()}
                        <div class="verdicts">{self.verdict}</div>
                        {region.mark()}
                    </div>
                </div>
                <div class="workbench">
                    <div class="lead" class:sticky=self.sticky == Sticky::Lead hidden=is_refused.live()>{self.lead}</div>
                    <section class="controls" aria-label=text::SETTINGS.live()>{self.controls}</section>
                </div>
                <div class="detail" hidden=is_refused.live()>
                    {self.pin.map(|pin| pin.card(data_set))}
                    {self.cards}
                    <div class="folds">{self.folds}</div>
                    {guide::next_questions()}
                </div>
                {sources(editor)}
                {progress::view()}
                {loss_note()}
            </main>
        }
        .into_any()
    }
}

fn messages(editor: Editor) -> impl IntoView {
    let (problem, notices) = (Derived::new(move || editor.problem()), Derived::new(move || editor.notices()));
    let refusal = move |problem: AnyProblem| {
        // Where the fault was a value that the controls cannot hold, they already show a link that works.
        let is_mendable = untrack(|| editor.accepts(&editor.link()));
        let button = view! { <button on:click=move |_| editor.adjust(|_| ())>{text::USE_SHOWN.live()}</button> };
        view! { <p class="message" role="alert">{problem.words()}</p> {is_mendable.then_some(button)} }
    };
    let notice = |notice: Notice| match notice {
        Notice::BadValue { .. } => view! { <p class="message" role="alert">{problems::notice(&notice)}</p> }.into_any(),
        Notice::Repeated { .. } | Notice::Overridden { .. } | Notice::UnknownKeys(_) => note(problems::notice(&notice)),
    };
    view! {
        {live(move || problem.get().map(refusal))}
        {live(move || notices.get().into_iter().map(notice).collect_view())}
    }
}

/// The way to the whole panel, from another site's frame and from paper. The style sheet shows each only there.
fn sources(editor: Editor) -> impl IntoView {
    let whole = Derived::new(move || {
        editor.link();
        let mut link = editor.link_for_others().unwrap_or_default();
        link.remove(EMBED.key);
        address::absolute(&link)
    });
    view! {
        <a class="source" href=whole.live() target="_blank" rel="noopener">{text::OPEN_WHOLE.live()}</a>
        <p class="printed-link">{whole.live()}</p>
    }
}

/// A titled box. `tools` go at the right of the title.
pub fn card(title: impl Into<Derived<String>>, subtitle: AnyView, tools: Vec<AnyView>, contents: AnyView) -> AnyView {
    titled_card(title.into(), subtitle, tools, contents)
}

fn titled_card(title: Derived<String>, subtitle: AnyView, tools: Vec<AnyView>, contents: AnyView) -> AnyView {
    view! {
        <section class="card">
            <header>
                <h2>{title.live()}</h2>
                <div class="subtitle">{subtitle}</div>
                <div class="tools">{tools}</div>
            </header>
            {contents}
        </section>
    }
    .into_any()
}

pub fn note(words: String) -> AnyView {
    view! { <p class="note">{words}</p> }.into_any()
}

pub fn figure(text: String) -> AnyView {
    view! { <strong>{text}</strong> }.into_any()
}

/// The answer, in a sentence or two.
pub fn verdict(sentences: impl IntoIterator<Item = AnyView>) -> AnyView {
    let spaced: Vec<_> =
        sentences.into_iter().flat_map(|sentence| [sentence, text::BETWEEN_SENTENCES.get().into_any()]).collect();
    view! { <p class="verdict">{spaced}</p> }.into_any()
}

/// The folded "How this is computed".
pub fn method(paragraphs: &'static [Text]) -> AnyView {
    method_from(move || prose(paragraphs))
}

/// The same, where the words are not yet here.
pub fn method_from(words: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fold("method", text::METHOD, words)
}

pub fn prose(paragraphs: &[Text]) -> AnyView {
    view! { <div class="prose">{paragraphs.iter().map(|text| view! { <p>{text.live()}</p> }).collect_view()}</div> }
        .into_any()
}
