//! The three changes that would each make the plan safe enough. One press applies each.

use edgewise::Number;
use edgewise::link::Link;
use edgewise::savings::{Levers, Settings, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::Savings;
use super::plan::{Clock, Period, set_need};
use super::text::{answer as text, years};
use crate::controls::select;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::text::{Shown, Text};

/// In hundredths.
const SAFETIES: [i64; 6] = [50, 80, 90, 95, 99, 100];

/// A change to the plan.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Spend(Number),
    Save(Number),
    Stop(u32),
}

impl Change {
    fn words(self, editor: Editor) -> String {
        let clock = Clock::of(editor);
        match self {
            Self::Spend(amount) | Self::Save(amount) => Period::of(editor).sum(amount).in_words(),
            Self::Stop(saving) if clock.age.is_some() => text::AGE_IS.fill(&[&clock.name(saving).to_string()]),
            Self::Stop(saving) => text::YEARS_ON.fill(&[&years(saving.into())]),
        }
    }

    fn apply(self, link: &mut Link, clock: Clock) {
        match self {
            Self::Spend(amount) => set_need(link, amount),
            Self::Save(amount) => link.set(fields::MONTHLY.key, amount),
            Self::Stop(saving) => clock.stopping_after(saving).unwrap_or(clock).write(link),
        }
    }
}

pub fn view(savings: Savings) -> AnyView {
    let has_levers = move || {
        let spends_a_need =
            |settings: Settings| settings.way().need().is_some() && settings.scenario.spending_years() > 0;
        savings.settings.get().is_some_and(spends_a_need) && savings.figures().is_some()
    };
    live_if(has_levers, move || {
        let save = move || lever(savings, text::SAVE, |levers| levers.save.map(Change::Save));
        view! {
            <div class="levers">
                <div class="aim">{live(|| text::TO_LAST.weave([untrack(safety)]))}</div>
                {lever(savings, text::SPEND, |levers| levers.spend.map(Change::Spend))}
                {savings.if_saving(save)}
                {lever(savings, text::STOP, |levers| levers.stop.map(Change::Stop))}
            </div>
        }
        .into_any()
    })
}

fn safety() -> AnyView {
    let editor = Editor::current();
    let chosen = move || editor.number(&fields::SAFETY);
    let options = move || {
        let mut options = SAFETIES.map(|hundredths| Number::new(hundredths, 100)).to_vec();
        if let Err(place) = options.binary_search(&chosen()) {
            options.insert(place, chosen());
        }
        options
    };
    let name = |safety: Number| format::significant(100.0 * safety.to_f64(), 6);
    let choose = move |safety| editor.adjust(|link| link.set(fields::SAFETY.key, safety));
    select(text::SAFETY, None, options, name, move || Some(chosen()), choose)
}

/// Levers come after the answer, so old ones fade by themselves, and do not mark the whole panel as old.
fn lever(savings: Savings, name: Text, change: fn(Levers) -> Option<Change>) -> AnyView {
    let editor = Editor::current();
    let shown = move || match savings.search.last().and_then(|answer| answer.report.levers) {
        Some(levers) => change(levers).map_or(text::NO_WAY.into(), |change| change.words(editor)),
        None => "…".to_owned(),
    };
    let current = Derived::new(move || change(savings.search.current()?.report.levers?));
    let press = move |_| {
        let Some(change) = current.get_untracked() else { return };
        let clock = untrack(|| Clock::of(editor));
        untrack(|| editor.adjust(|link| change.apply(link, clock)));
    };
    let is_idle = move || current.get().is_none().then_some("true");
    view! {
        <button title=text::PUTS_IN_PLAN.live() aria-disabled=is_idle on:click=press>
            <small>{name.live()}</small> " " <strong>{Derived::new(shown).live()}</strong>
        </button>
    }
    .into_any()
}
