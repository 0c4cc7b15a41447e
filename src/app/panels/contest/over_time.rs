//! The lead card of a race: its players, their medians, or one of them bet by bet.

use std::sync::Arc;

use edgewise::contest::{TimelineReport, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::view_menu::{Showing, view_menu};
use super::{Board, Lines, players};
use crate::charts::players::Headings;
use crate::charts::{Plot, chart, provide_key};
use crate::controls::{self, Control};
use crate::downloads;
use crate::editor::Editor;
use crate::live::{Derived, Shared, live, live_if, shared};
use crate::panels::betting::race::text;
use crate::panels::frame;
use crate::text::{Text, players as words};

/// A timeline, with what its lines are.
pub struct Followed {
    pub lines: Lines,
    pub report: Arc<TimelineReport>,
}

/// What the card draws from.
#[derive(Clone, Copy)]
pub struct OverTime {
    /// The title of the medians and of one trial.
    pub title: Text,
    /// The titles of the players' view, with many players and with one.
    pub crowd_titles: [Text; 2],
    /// The names in the link, which may be ahead of the results.
    pub names: Derived<Vec<String>>,
    pub timeline: Shared<Followed>,
    pub board: Shared<Board>,
    /// The plot of the one trial on show, and a few words on it.
    pub one_trial: Shared<(Plot, String)>,
}

impl OverTime {
    /// With each strategy's typical end and its ruin over its picture.
    pub fn card(self) -> AnyView {
        self.card_headed(shared(move || Some(self.board.get()?.headings())))
    }

    /// With the figures of the panel's own verdict over the pictures.
    pub fn card_headed(self, headings: Shared<Headings>) -> AnyView {
        let editor = Editor::current();
        let showing = Derived::new(move || Showing::of(editor));
        let title = Derived::new(move || match showing.get() {
            Showing::Players => players::title(self),
            Showing::Medians | Showing::OneTrial => self.title.into(),
        });
        let subtitle = move || match showing.get() {
            Showing::Players => ().into_any(),
            Showing::Medians => untrack(|| self.bands_subtitle()),
            Showing::OneTrial => untrack(|| self.trial_subtitle()),
        };
        let count = Derived::new(move || self.timeline.get().map_or(0, |followed| players::count(&followed.report)));
        let tools = vec![view_menu(showing, count)];
        let picture = move || {
            let showing = showing.get();
            downloads::mark_as_lead();
            untrack(|| match showing {
                Showing::Players => players::view(self, title, headings),
                Showing::Medians => self.medians(),
                Showing::OneTrial => self.trial(),
            })
        };
        frame::card(title, live(subtitle), tools, live(picture))
    }

    fn bands_subtitle(self) -> AnyView {
        let words = move || Some(text::BANDS_SUBTITLE.fill(&[&format::count(self.timeline.get()?.report.trials)]));
        view! { <span>{live(words)}</span> {focus_list(text::BANDS_OF, self.names)} }.into_any()
    }

    fn trial_subtitle(self) -> AnyView {
        let words = move || self.one_trial.get().map(|trial| view! { <span>{trial.1.clone()}</span> });
        [trial_stepper(self.board), live(words)].into_any()
    }

    fn trial(self) -> AnyView {
        provide_key(Derived::new(move || self.one_trial.get().map(|trial| trial.1.clone()).unwrap_or_default()));
        chart(self.title, move || Some(self.one_trial.get()?.0.clone()))
    }

    /// A median says nothing of the worse half, so the losses stand under it.
    fn medians(self) -> AnyView {
        let editor = Editor::current();
        let scale = Derived::new(move || editor.choice(&fields::SCALE));
        let focus = Derived::new(move || editor.number(&fields::FOCUS).numerator() as usize - 1);
        provide_key(Derived::new(move || {
            let trials = self.timeline.get().map_or(0, |followed| followed.report.trials);
            let name = self.names.with(|names| names.get(focus.get()).or(names.last()).cloned()).unwrap_or_default();
            format!("{} {name}", text::BANDS_SUBTITLE.fill(&[&format::count(trials)]))
        }));
        let bands = move || {
            let followed = self.timeline.get()?;
            Some(followed.lines.bands(&followed.report, scale.get(), focus.get()))
        };
        let losses = move || {
            let followed = self.timeline.get()?;
            followed.lines.losses(&followed.report)
        };
        let losses_chart = move || {
            provide_key(String::new().into());
            view! { <div class="losses-chart">{chart(words::LOST_BY_THEN, losses)}</div> }.into_any()
        };
        [chart(self.title, bands), live_if(move || losses().is_some(), losses_chart)].into_any()
    }
}

/// Chooses the strategy that the bands and the ledger are about.
pub fn focus_list(label: Text, names: Derived<Vec<String>>) -> AnyView {
    let editor = Editor::current();
    let count = move || names.with(Vec::len);
    let name = move |number: usize| names.with(|names| names.get(number - 1).cloned()).unwrap_or_default();
    let chosen = move || Some((editor.number(&fields::FOCUS).numerator() as usize).min(count()));
    let choose = move |number| editor.adjust(|link| link.set(fields::FOCUS.key, number));
    controls::select(label, None, move || 1..=count(), name, chosen, choose)
}

fn trial_stepper(board: Shared<Board>) -> AnyView {
    let editor = Editor::current();
    // Stepping wraps round, so that a button never goes dead under the focus.
    let step = move |by: i64| {
        let trial = untrack(|| editor.number(&fields::TRIAL).numerator());
        let trials = board.get_untracked().map_or(1, |board| i64::from(board.trials)).max(trial);
        editor.adjust(|link| link.set(fields::TRIAL.key, (trial - 1 + by).rem_euclid(trials) + 1));
    };
    view! {
        {Control::number(text::TRIAL, fields::TRIAL).view()}
        <button class="small" aria-label=text::PREVIOUS_TRIAL.live() on:click=move |_| step(-1)>"‹"</button>
        <button class="small" aria-label=text::NEXT_TRIAL.live() on:click=move |_| step(1)>"›"</button>
    }
    .into_any()
}
