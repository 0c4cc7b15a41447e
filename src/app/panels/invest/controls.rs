//! The market, the plan and the ways of buying.

use edgewise::Number;
use edgewise::invest::{Page, Strategy, Way, fields};
use edgewise::link::Link;
use edgewise::race::fields::{FOCUS, SCALE, SEED, TRIAL};
use leptos::prelude::*;

use crate::controls::{self, Control, Preset, group};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::contest::{self, Catalogue, Listed, edit_list};
use crate::text::{common, format, invest as text};

const PRESETS: &[Preset] = &[
    Preset { name: text::RISING, query: "" },
    Preset { name: text::CHOPPY, query: "drift=0.08&volatility=0.4&show=weights" },
    Preset { name: text::FALLING, query: "drift=-0.05" },
];

const WAYS: Catalogue = Catalogue {
    kinds: || {
        let kind = |&(word, way): &(&'static str, Way)| Listed {
            word,
            name: text::way(way).0,
            rule: text::way(way).1,
            size: way.size_field(),
        };
        Way::NAMES.options.iter().map(kind).collect()
    },
    full_name: |entry| entry.parse().map(|strategy| text::name(&strategy)).unwrap_or_default(),
    fit: |_, field| field,
    add: |editor, word| {
        editor.adjust(|link| {
            edit_list(link, |list| list.extend(Way::NAMES.parse(word).map(|way| Strategy::typical(way).to_string())))
        })
    },
    more: |_, _| ().into_any(),
};

pub fn view(page: Derived<Option<Page>>) -> Vec<AnyView> {
    let editor = Editor::current();
    let hint = |words: fn(&Page) -> String| {
        view! { <p class="hint">{live(move || page.get().as_ref().map(words))}</p> }.into_any()
    };
    // Buying more often keeps the horizon, as nearly as whole periods can.
    let set_frequency = move |link: &mut Link, per_year: Number| {
        let [periods, before] =
            untrack(|| [fields::PERIODS, fields::PER_YEAR].map(|field| editor.number(&field).to_f64()));
        link.set(fields::PER_YEAR.key, per_year);
        link.set(fields::PERIODS.key, (periods / before * per_year.to_f64()).round().max(1.0));
    };
    let frequency = Derived::new(move || editor.number(&fields::PER_YEAR));
    let market = [
        Control::number(text::DRIFT, fields::DRIFT).view(),
        Control::number(text::VOLATILITY, fields::VOLATILITY).view(),
        hint(|page| text::MARKET_HINT.fill(&[&format::signed(format::percent(page.scenario.median_growth(), 1))])),
    ];
    let plan = [
        Control::number(text::PERIODS, fields::PERIODS).view(),
        Control::number_within(text::PER_YEAR.into(), fields::PER_YEAR.into(), frequency, set_frequency).view(),
        hint(|page| text::YEARS.fill(&[&format::significant(page.scenario.years(), 3)])),
        Control::number(text::BUDGET, fields::BUDGET).view(),
        Control::number(text::FEE, fields::FEE).view(),
        Control::number(text::INTEREST, fields::INTEREST).view(),
        Control::number(common::TRIALS, fields::TRIALS).view(),
        controls::seed(SEED),
    ];
    vec![
        controls::presets(PRESETS, &[SCALE.key, TRIAL.key, FOCUS.key]),
        group(text::THE_MARKET, market),
        group(text::THE_PLAN, plan),
        group(text::WAYS, [contest::strategy_list(WAYS)]),
    ]
}
