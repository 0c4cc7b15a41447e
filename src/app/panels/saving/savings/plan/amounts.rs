//! Amounts that recur. A link holds them by the month, and the page may show them by the year.

use edgewise::Number;
use edgewise::link::{Fault, Field, Link};
use edgewise::savings::fields;
use edgewise_headless::figure::Money;
use leptos::prelude::*;

use super::text;
use crate::controls::{Control, Dial};
use crate::editor::Editor;
use crate::live::Derived;
use crate::panels::saving::savings::text::WORDED_DIGITS;
use crate::text::{Shown, Text};

#[derive(Clone, Copy, PartialEq)]
pub enum Period {
    Month,
    Year,
}

impl Period {
    pub fn of(editor: Editor) -> Self {
        if editor.choice(&fields::YEARLY) { Self::Year } else { Self::Month }
    }

    fn months(self) -> Number {
        Number::whole(self.either([1, 12]))
    }

    fn either<T>(self, [monthly, yearly]: [T; 2]) -> T {
        if self == Self::Month { monthly } else { yearly }
    }

    /// The size of a monthly amount over this period.
    pub fn sum(self, monthly: Number) -> Money {
        Money::to_the_cent(monthly.to_f64().abs() * self.months().to_f64())
    }

    /// "50,000 a month", of an amount that the saver gave.
    pub fn exactly(self, monthly: Number) -> String {
        self.each(self.sum(monthly))
    }

    pub fn roughly(self, monthly: f64) -> String {
        self.each(Money::rounded(monthly * self.months().to_f64(), WORDED_DIGITS))
    }

    fn each(self, money: Money) -> String {
        self.either([text::A_MONTH, text::A_YEAR]).fill(&[&money.in_words()])
    }
}

/// A box for a monthly amount, with a label for each period.
pub fn boxed(
    labels: [Text; 2],
    field: Field,
    monthly: Derived<Number>,
    write: impl Fn(&mut Link, Number) + Send + Sync + 'static,
) -> Control {
    recurring(labels, [field.into(); 2], monthly, write)
}

/// The same with a slider.
pub fn sliding(
    labels: [Text; 2],
    field: Field,
    monthly: Derived<Number>,
    write: impl Fn(&mut Link, Number) + Send + Sync + 'static,
) -> Control {
    let dial = |grain, to| Dial::rounded(field, Number::whole(grain), Number::whole(to));
    recurring(labels, [dial(100, 1_000_000), dial(1000, 10_000_000)], monthly, write)
}

fn recurring(
    labels: [Text; 2],
    dials: [Dial; 2],
    monthly: Derived<Number>,
    write: impl Fn(&mut Link, Number) + Send + Sync + 'static,
) -> Control {
    let editor = Editor::current();
    let period = Derived::new(move || Period::of(editor));
    let shown = move || {
        let (monthly, months) = (monthly.get(), period.get().months());
        monthly.checked_mul(months).unwrap_or_else(|| Number::near(monthly.to_f64() * months.to_f64()))
    };
    let set = move |amount: Number| {
        let monthly = amount.checked_div(period.get_untracked().months()).ok_or(Fault::TooPrecise)?;
        editor.edit(|link| write(link, monthly))
    };
    Control::settable(
        Derived::new(move || period.get().either(labels).into()),
        Derived::new(move || period.get().either(dials)),
        Derived::new(shown),
        Callback::new(set),
    )
}
