//! The learner's progress, which stays on the device.

use edgewise::blackjack::practice::{Drill, Owed, Progress, Score, Settings};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::text;
use crate::controls::hint;
use crate::data_table::{DataTable, table};
use crate::live::{Derived, live, live_if};
use crate::panels::blackjack::text as blackjack;
use crate::panels::frame::{self, figure};
use crate::storage::{self, Store};
use crate::text::{Shown, Text};

const STORAGE_KEY: &str = "edgewise.practice";
const CLEARED_KEY: &str = "edgewise.practice.cleared";
const OWED_SHOWN: usize = 10;

#[derive(Clone, Copy)]
pub struct Record {
    pub progress: RwSignal<Progress>,
    has_cleared: RwSignal<bool>,
    is_on_the_device: RwSignal<bool>,
}

/// `None` where a later version's progress is stored, which must not be written over.
fn stored(key: &str) -> Option<Progress> {
    Progress::read(&Store::Device.get(key).unwrap_or_default())
}

impl Record {
    pub fn open() -> Self {
        let record = Self {
            progress: RwSignal::default(),
            has_cleared: RwSignal::new(false),
            is_on_the_device: RwSignal::new(true),
        };
        record.follow_store();
        storage::on_change_elsewhere(STORAGE_KEY, move || record.follow_store());
        record
    }

    fn follow_store(self) {
        if let Some(progress) = stored(STORAGE_KEY) {
            self.progress.set(progress);
        }
        self.has_cleared.set(Store::Device.get(CLEARED_KEY).is_some());
    }

    /// It starts from what is stored, which another tab may have added to.
    pub fn update(self, change: impl FnOnce(&mut Progress)) {
        self.follow_store();
        self.progress.update(change);
        let spelled = self.progress.with_untracked(Progress::to_string);
        self.is_on_the_device.set(stored(STORAGE_KEY).is_some() && Store::Device.set(STORAGE_KEY, &spelled));
        storage::ask_to_keep();
    }

    /// What is cleared is set aside on the device, with whatever was cleared before.
    fn clear(self) {
        let Some(mut cleared) = stored(CLEARED_KEY) else { return };
        self.update(|progress| cleared.add(std::mem::take(progress)));
        Store::Device.set(CLEARED_KEY, &cleared.to_string());
        self.has_cleared.set(true);
    }

    fn restore(self) {
        let Some(cleared) = stored(CLEARED_KEY) else { return };
        Store::Device.remove(CLEARED_KEY);
        self.update(|progress| progress.add(cleared));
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
            sentences.push(
                text::COST_SO_FAR.weave([
                    figure(text::cost(cost * unit).in_digits()),
                    Money::to_the_cent(unit).in_digits().into_any(),
                ]),
            );
        }
        frame::verdict(sentences)
    }

    pub fn card(self, settings: Derived<Option<Settings>>) -> AnyView {
        let owed = move || {
            let unit = settings.get()?.unit;
            let row = |Owed { cards, up, weight }: &Owed| {
                vec![blackjack::against(&cards.to_string(), *up).into(), text::cost(weight * unit).in_digits().into()]
            };
            let rows: Vec<_> = self.progress.with(|progress| progress.owed.iter().take(OWED_SHOWN).map(row).collect());
            (!rows.is_empty()).then(|| DataTable { head: vec![text::HAND.into(), text::STILL_OWED.into()], rows })
        };
        let tool = move |label: Text, act: fn(Self)| {
            view! { <button class="small" on:click=move |_| act(self)>{label.live()}</button> }.into_any()
        };
        let restorer = move || tool(text::RESTORE, Self::restore);
        let tools = vec![live_if(move || self.has_cleared.get(), restorer), tool(text::CLEAR, Self::clear)];
        let whereabouts = move || hint(if self.is_on_the_device.get() { text::ON_THE_DEVICE } else { text::NOT_KEPT });
        let contents = [table(text::COMING_BACK, owed), hint(text::PROGRESS_HINT), live(whereabouts)];
        frame::card(text::COMING_BACK, live(|| ()), tools, contents.into_any())
    }
}
