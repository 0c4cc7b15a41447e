//! The learner's progress, which stays on the device.

use edgewise::subjects::blackjack::practice::{Drill, Owed, Page, Progress, Score};
use leptos::prelude::*;

use crate::browser::Store;
use crate::controls::hint;
use crate::live::{Derived, live};
use crate::panels::frame::{self, figure};
use crate::table::{Table, table};
use crate::text::{blackjack, format, practice as text};

const STORAGE_KEY: &str = "edgewise.practice";
const OWED_SHOWN: usize = 10;

#[derive(Clone, Copy)]
pub struct Record {
    pub progress: RwSignal<Progress>,
    /// False where a later version's progress is stored, which must not be written over.
    is_kept: bool,
}

impl Record {
    pub fn open() -> Self {
        let stored = Progress::read(&Store::Device.get(STORAGE_KEY).unwrap_or_default());
        Self { is_kept: stored.is_some(), progress: RwSignal::new(stored.unwrap_or_default()) }
    }

    pub fn update(self, change: impl FnOnce(&mut Progress)) {
        self.progress.update(change);
        if self.is_kept {
            Store::Device.set(STORAGE_KEY, &self.progress.with_untracked(Progress::to_string));
        }
    }

    pub fn verdict(self, drill: Drill, unit: f64) -> AnyView {
        let Progress { cost, .. } = self.progress.get();
        let Score { right, asked } = self.progress.with(|progress| progress.score(drill));
        let mut sentences = Vec::new();
        if asked == 0 {
            sentences.push(text::invitation(drill).weave([]));
        } else {
            sentences.push(text::SO_FAR.weave([right, asked].map(|count| figure(format::count(count)))));
        }
        if drill == Drill::Play && cost > 0.0 {
            sentences.push(text::COST_SO_FAR.weave([figure(text::cost(cost * unit)), text::price(unit).into_any()]));
        }
        frame::verdict(sentences)
    }

    pub fn card(self, page: Derived<Option<Page>>) -> AnyView {
        let owed = move || {
            let unit = page.get()?.unit;
            let row = |Owed { cards, up, weight }: &Owed| {
                vec![blackjack::against(&cards.to_string(), *up).into(), text::cost(weight * unit).into()]
            };
            let rows: Vec<_> = self.progress.with(|progress| progress.owed.iter().take(OWED_SHOWN).map(row).collect());
            (!rows.is_empty()).then(|| Table { head: vec![text::HAND.into(), text::STILL_OWED.into()], rows })
        };
        // The same button brings back what it cleared, until there is newer progress to lose.
        let cleared = RwSignal::new(None);
        let restorable = move || cleared.get().filter(|_| self.progress.get() == Progress::default());
        let clear = move |_| match untrack(restorable) {
            Some(before) => {
                self.update(|progress| *progress = before);
                cleared.set(None);
            }
            None => self.update(|progress| cleared.set(Some(std::mem::take(progress)))),
        };
        let label = move || if restorable().is_some() { text::RESTORE } else { text::CLEAR }.get();
        let tools = vec![view! { <button class="small" on:click=clear>{label}</button> }.into_any()];
        let contents = [table(text::COMING_BACK, owed), hint(text::PROGRESS_HINT)];
        frame::card(text::COMING_BACK, live(|| ()), tools, contents.into_any())
    }
}
