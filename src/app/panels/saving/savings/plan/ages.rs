//! Ages. A link holds years from the start, and the saver's age only names them.

use edgewise::Number;
use edgewise::link::{Field, Link};
use edgewise::savings::{Flow, Span, fields};
use leptos::prelude::*;

use super::flows::{flows_of, write_flows};
use super::text::{self, Impossible};
use crate::controls::{Control, Dial};
use crate::editor::{Editor, Refusal};
use crate::live::{Derived, live};
use crate::text::Text;

const SAVING: Dial = Dial::stepped(fields::SAVING, 1, &[[0, 50, 1]]);
const SPENDING: Dial = Dial::stepped(fields::SPENDING, 1, &[[0, 60, 1]]);
const STOP: Dial = Dial::stepped(any_age("stop"), 1, &[[30, 80, 1]]);
const UNTIL: Field = any_age("until");
const YEARS: &[&str] = &["years", "year", "yrs", "年間", "年"];
pub const AGES_OR_YEARS: &[&str] = &["years old", "years", "year", "歳", "才", "年後", "年"];

pub const fn any_age(name: &'static str) -> Field {
    Field::count(name, [0, 320], 0)
}

/// The plan's times, as the link has them.
#[derive(Clone, Copy, PartialEq)]
pub struct Clock {
    pub age: Option<u32>,
    pub saving: u32,
    pub spending: u32,
}

impl Clock {
    pub fn of(editor: Editor) -> Self {
        let [age, saving, spending] =
            [fields::AGE, fields::SAVING, fields::SPENDING].map(|field| editor.number(&field).numerator() as u32);
        Self { age: editor.value(fields::AGE.key).map(|_| age), saving, spending }
    }

    pub fn years(self) -> u32 {
        self.saving + self.spending
    }

    /// What the saver calls a year of the plan: their age then or, with no age, its number.
    pub fn name(self, year: u32) -> u32 {
        self.age.unwrap_or(0) + year
    }

    /// The year of the plan that has this name, unless it is past.
    pub fn year(self, name: u32) -> Option<u32> {
        name.checked_sub(self.name(0))
    }

    /// Stops after so many years, and ends when it did. A plan that only saves goes on doing so.
    pub fn stopping_after(self, saving: u32) -> Result<Self, Impossible> {
        let spending = if self.spending == 0 { Some(0) } else { self.years().checked_sub(saving) };
        Ok(Self { saving, spending: spending.ok_or(Impossible::StopsAfterTheEnd(self.name(self.years())))?, ..self })
    }

    pub fn write(self, link: &mut Link) {
        link.set_all(fields::AGE.key, self.age);
        link.set(fields::SAVING.key, self.saving);
        link.set(fields::SPENDING.key, self.spending);
    }
}

/// A box for an age, or a year, whose edit may be impossible.
pub fn age_box(
    label: Derived<String>,
    dial: Dial,
    value: impl Fn(Clock) -> u32 + Send + Sync + 'static,
    set: impl Fn(Clock, u32) -> Result<(), Refusal> + Send + Sync + 'static,
) -> AnyView {
    let editor = Editor::current();
    let value = Derived::new(move || Number::whole(value(Clock::of(editor)).into()));
    let set = move |age: Number| untrack(|| set(Clock::of(editor), age.numerator() as u32));
    Control::settable(label, dial.into(), value, Callback::new(set)).counted_in(AGES_OR_YEARS).view()
}

/// One control for a saver who has given an age, and another for one who has not.
fn by_age_or_years(by_age: fn(Editor) -> AnyView, by_years: fn() -> AnyView) -> AnyView {
    let editor = Editor::current();
    let has_age = Derived::new(move || Clock::of(editor).age.is_some());
    live(move || if has_age.get() { untrack(|| by_age(editor)) } else { untrack(by_years) })
}

fn years_box(label: Text, dial: Dial) -> AnyView {
    Control::number(label, dial).counted_in(YEARS).view()
}

pub fn now() -> AnyView {
    by_age_or_years(
        |editor| {
            let set = move |clock, age| set_age(editor, clock, age);
            age_box(text::AGE.into(), fields::AGE.into(), |clock| clock.name(0), set)
        },
        || Control::optional_number(text::AGE, fields::AGE).counted_in(AGES_OR_YEARS).view(),
    )
}

pub fn stop() -> AnyView {
    let by_age = |editor: Editor| {
        let set = move |clock: Clock, age| {
            let saving = clock.year(age).ok_or(Impossible::StopsBeforeToday(clock.name(0)))?;
            let clock = clock.stopping_after(saving)?;
            editor.edit(|link| clock.write(link))
        };
        age_box(text::STOP.into(), STOP, |clock| clock.name(clock.saving), set)
    };
    by_age_or_years(by_age, || years_box(text::SAVING, SAVING))
}

pub fn end() -> AnyView {
    let by_age = |editor: Editor| {
        let set = move |clock: Clock, age: u32| {
            let stop = clock.name(clock.saving);
            let spending = age.checked_sub(stop).ok_or(Impossible::EndsBeforeTheStop(stop))?;
            editor.edit(|link| Clock { spending, ..clock }.write(link))
        };
        age_box(text::UNTIL.into(), UNTIL.into(), |clock| clock.name(clock.years()), set)
    };
    by_age_or_years(by_age, || years_box(text::SPENDING, SPENDING))
}

/// Every other age stays as it is. What was to begin at once, or earlier than the new age, begins at once.
fn set_age(editor: Editor, before: Clock, age: u32) -> Result<(), Refusal> {
    let moved = |year: u32| before.name(year).checked_sub(age);
    let beginning = |year: u32| if year == 0 { 0 } else { moved(year).unwrap_or(0) };
    let years = moved(before.years()).filter(|years| *years > 0);
    let years = years.ok_or(Impossible::OlderThanTheEnd(before.name(before.years())))?;
    let saving = beginning(before.saving);
    let after = Clock { age: Some(age), saving, spending: years - saving };

    let move_flow = |flow: Flow| {
        let span = match flow.span {
            Span::Once { year: 0 } => Some(flow.span),
            Span::Once { year } => moved(year).map(|year| Span::Once { year }),
            Span::Monthly { from, to: None } => Some(Span::Monthly { from: beginning(from), to: None }),
            Span::Monthly { from, to: Some(to) } => {
                moved(to).filter(|to| *to > 0).map(|to| Span::Monthly { from: beginning(from), to: Some(to) })
            }
        };
        match span {
            Some(span) => Ok(Flow { span, ..flow }),
            None => Err(Impossible::AlreadyOver(flow)),
        }
    };
    let flows = flows_of(&editor.link()).into_iter().map(move_flow).collect::<Result<Vec<_>, _>>()?;
    editor.edit(|link| {
        after.write(link);
        write_flows(link, &flows);
    })?;
    if before.saving > 0 && moved(before.saving).is_none() {
        editor.tell_of_loss(text::STOPS_NOW);
    }
    Ok(())
}
