//! The market, the plan and the ways of buying.

use edgewise::Number;
use edgewise::contest::fields::SEED;
use edgewise::invest::{Settings, Strategy, Way, examples, fields, rates};
use edgewise::link::{Fault, Field, Link, Unit};
use leptos::prelude::*;

use super::problem::PartOfATrade;
use super::text;
use crate::controls::{self, Control, Dial, Preset, fold, group};
use crate::editor::{Editor, Refusal};
use crate::live::Derived;
use crate::panels::betting::race::text as race;
use crate::panels::contest::{self, Catalogue, Listed, edit_list, trials_box};
use crate::text::Text;
use crate::text::problems::AnyProblem;

const DRIFT: Dial = Dial::stepped(fields::DRIFT, 200, &[[-30, 40, 1]]);
const VOLATILITY: Dial = Dial::by_percent(fields::VOLATILITY);
const YEARS: Dial = Dial::stepped(
    Field::new("years", Unit::Amount, [Number::ZERO, fields::PERIODS.max], Number::ONE),
    1,
    &[[1, 50, 1]],
);
const PER_YEAR: Dial = Dial::stepped(fields::PER_YEAR, 1, &[[1, 4, 1], [6, 12, 6], [26, 52, 26], [252, 252, 1]]);
const FEE: Dial = Dial::stepped(fields::FEE, 1000, &[[0, 30, 1]]);
const INTEREST: Dial = Dial::stepped(fields::INTEREST, 400, &[[0, 40, 1]]);

const PRESETS: &[Preset] = &[
    Preset { name: text::AT_ONCE_OR_NOT, query: examples::AT_ONCE_OR_NOT },
    Preset { name: text::RISING, query: examples::RISING },
    Preset { name: text::CHOPPY, query: examples::FLAT_AND_CHOPPY },
    Preset { name: text::FALLING, query: examples::FALLING },
];

const WAYS: Catalogue = Catalogue {
    kinds: || {
        let kind = |&(word, way): &(&'static str, Way)| Listed {
            word,
            name: text::way(way).0,
            rule: text::way(way).1,
            size: size_dial(way),
        };
        Way::NAMES.options.iter().map(kind).collect()
    },
    full_name: |entry| entry.parse().map(|strategy| text::name(&strategy)).unwrap_or_default(),
    own_rule: |_| None,
    fit: |_, dial| dial,
    adding: race::ADD_STRATEGY,
    full: race::FULL_FIELD,
    add: |editor, word| {
        editor.adjust(|link| {
            edit_list(link, |list| list.extend(Way::NAMES.parse(word).map(|way| Strategy::typical(way).to_string())))
        })
    },
    more: |_, _| ().into_any(),
};

fn size_dial(way: Way) -> Option<Dial> {
    let field = way.size_range()?;
    Some(match way {
        Way::Quantity => Dial::rounded(field, Number::new(1, 100), Number::whole(100)),
        _ => Dial::by_percent(field),
    })
}

/// The box and the slider hold an ordinary yearly rate, and the link the continuous one.
fn yearly_rate(label: Text, Dial { field, slider }: Dial) -> Control {
    let editor = Editor::current();
    let dial = Dial { field: rates::yearly_field(field), slider };
    let yearly = Derived::new(move || Number::near(rates::yearly(editor.number(&field).to_f64())));
    let write = move |link: &mut Link, yearly| link.set(field.key, rates::continuous(yearly));
    Control::number_within(label.into(), dial.into(), yearly, write)
        .shown_as(Derived::new(move || text::yearly_rate(editor.number(&field))))
}

/// The link holds the horizon as a number of trades.
fn years() -> AnyView {
    let editor = Editor::current();
    let per_year = move || editor.number(&fields::PER_YEAR);
    let years = Derived::new(move || editor.number(&fields::PERIODS).checked_div(per_year()).unwrap_or(Number::ONE));
    let set = move |years: Number| {
        let periods = years.checked_mul(untrack(per_year)).ok_or(Fault::TooPrecise)?;
        if !periods.is_whole() || periods == Number::ZERO {
            return Err(Refusal::Whole(AnyProblem::new(PartOfATrade)));
        }
        editor.edit(|link| link.set(fields::PERIODS.key, periods))
    };
    Control::settable(text::HORIZON.into(), YEARS.into(), years, Callback::new(set)).view()
}

#[derive(Clone, Copy, PartialEq)]
struct Schedule {
    periods: f64,
    per_year: f64,
}

/// A schedule that a change of frequency made, and the horizon that it was rounded from.
#[derive(Clone, Copy)]
struct Rounded {
    schedule: Schedule,
    years: f64,
}

/// Buying more or less often keeps the horizon, as nearly as whole periods can. Rounding never adds up, since each
/// change starts from the horizon that the visitor set.
fn frequency() -> AnyView {
    let editor = Editor::current();
    let latest = StoredValue::new(None::<Rounded>);
    let schedule = Derived::new(move || Schedule {
        periods: editor.number(&fields::PERIODS).to_f64(),
        per_year: editor.number(&fields::PER_YEAR).to_f64(),
    });
    let set = move |per_year: Number| {
        let before = schedule.get_untracked();
        let years = match latest.get_value() {
            Some(rounded) if rounded.schedule == before => rounded.years,
            _ => before.periods / before.per_year,
        };
        let periods = (years * per_year.to_f64()).round().max(1.0);
        editor.edit(|link| {
            link.set(fields::PER_YEAR.key, per_year);
            link.set(fields::PERIODS.key, periods);
        })?;
        latest.set_value(Some(Rounded { schedule: Schedule { periods, per_year: per_year.to_f64() }, years }));
        Ok(())
    };
    let per_year = Derived::new(move || editor.number(&fields::PER_YEAR));
    Control::settable(text::PER_YEAR.into(), PER_YEAR.into(), per_year, Callback::new(set)).view()
}

pub fn view(settings: Derived<Option<Settings>>) -> Vec<AnyView> {
    let growth_meaning = Derived::new(move || match settings.get() {
        Some(settings) => text::market_hint(rates::yearly(settings.scenario.median_growth())),
        None => text::MARKET_HINT.into(),
    });
    let plan = [
        yearly_rate(text::DRIFT, DRIFT).explained(growth_meaning).view(),
        Control::number(text::VOLATILITY, VOLATILITY).explained(text::VOLATILITY_MEANING).view(),
        years(),
        Control::number(text::BUDGET, fields::BUDGET).view(),
    ];
    vec![
        controls::presets(PRESETS, &[]),
        group(text::THE_PLAN, plan),
        group(text::WAYS, [contest::strategy_list(WAYS)]),
        fold("more", text::MORE, more),
    ]
}

fn more() -> AnyView {
    [
        Control::number(text::FEE, FEE).view(),
        yearly_rate(text::INTEREST, INTEREST).view(),
        frequency(),
        Control::number(text::PERIODS, fields::PERIODS).view(),
        trials_box(fields::TRIALS),
        controls::seed(SEED),
        contest::currency_list(),
    ]
    .into_any()
}
