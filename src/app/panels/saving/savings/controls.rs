//! The plan, the ways of spending, and the history.

use edgewise::Number;
use edgewise::link::{FILE, Link};
use edgewise::savings::{Source, Way, examples, fields};
use leptos::prelude::*;

use super::file::LIBRARY;
use super::{Savings, text};
use crate::controls::{self, Control, Dial, Preset, button, group, hint, labelled};
use crate::editor::Editor;
use crate::files::intake;
use crate::live::{Derived, live_if};
use crate::panels::contest::{self, Catalogue, Listed, edit_list, replace_entry};
use crate::panels::own_file;
use crate::text::Text;
use crate::text::common::{ALLOWED, FORBIDDEN};

const MONTHLY: Dial = Dial::rounded(fields::MONTHLY, Number::whole(100), Number::whole(500_000));
const SAVING: Dial = Dial::stepped(fields::SAVING, 1, &[[0, 50, 1]]);
const SPENDING: Dial = Dial::stepped(fields::SPENDING, 1, &[[0, 60, 1]]);
const STOCKS: Dial = Dial::stepped(fields::STOCKS, 20, &[[0, 20, 1]]);
const FEE: Dial = Dial::stepped(fields::FEE, 2000, &[[0, 60, 1]]);
const RATE: Dial = Dial::stepped(fields::RATE, 1000, &[[10, 120, 1]]);
const YEARS: &[&str] = &["years", "year", "yrs", "年間", "年"];

/// These keys change no figure of the plan.
pub const VIEW_KEYS: &[&str] = &[fields::AGE.key, fields::GOAL.key, fields::INCOME.key, fields::SPREAD.key];

const PRESETS: &[Preset] = &[
    Preset { name: text::SAVE_THEN_SPEND, query: examples::SAVE_THEN_SPEND },
    Preset { name: text::FOUR_PERCENT, query: examples::FOUR_PERCENT },
    Preset { name: text::EARLY_RETIREMENT, query: examples::EARLY_RETIREMENT },
    Preset { name: text::SAVING_ONLY, query: examples::SAVING_ONLY },
    Preset { name: text::DEAR_FUND, query: examples::DEAR_FUND },
    Preset { name: text::WINDFALL, query: examples::WINDFALL },
];

const WAYS: Catalogue = Catalogue {
    kinds: || {
        let kind =
            |way: Way| Listed { word: way.word(), name: text::kind(way), rule: text::rule(way), size: Some(RATE) };
        Way::USUAL.map(kind).into()
    },
    full_name: |entry| entry.parse().map(text::name).unwrap_or_default(),
    own_rule: |_| None,
    fit: |_, dial| dial,
    add: |editor, word| editor.adjust(|link| edit_list(link, |list| list.push(word.into()))),
    more: bounds,
    adding: text::ADD_WAY,
    full: text::MOST_WAYS,
};

/// The floor and the ceiling, of a way that has them.
fn bounds(index: usize, entry: Derived<String>) -> AnyView {
    let ends = move || match entry.get().parse() {
        Ok(Way::Bounded { rate, floor, ceiling }) => Some((rate, [floor, ceiling])),
        _ => None,
    };
    let end = move |place: usize, label: Text, field| {
        let write = move |link: &mut Link, value| {
            let Some((rate, mut ends)) = untrack(ends) else { return };
            ends[place] = value;
            replace_entry(link, index, Way::Bounded { rate, floor: ends[0], ceiling: ends[1] }.to_string());
        };
        let value = Derived::new(move || ends().map_or(Number::ONE, |(_, ends)| ends[place]));
        Control::number_within(label.into(), Dial { field, ..fields::FLOOR.into() }.into(), value, write).view()
    };
    ends().map(|_| [end(0, text::FLOOR, fields::FLOOR), end(1, text::CEILING, fields::CEILING)]).into_any()
}

pub fn view(savings: Savings) -> Vec<AnyView> {
    let is_own =
        Derived::new(move || savings.settings.get().is_some_and(|settings| settings.source != Source::UnitedStates));
    let words = move |built_in: Text, own: Text| Derived::new(move || if is_own.get() { own } else { built_in }.into());
    let mix_hint = words(text::MIX_HINT, text::FUND_HINT);
    let plan = [
        Control::number(text::MONTHLY, MONTHLY).view(),
        Control::number(text::SAVING, SAVING).counted_in(YEARS).view(),
        Control::number(text::SPENDING, SPENDING).counted_in(YEARS).view(),
        Control::number(text::START, fields::START).view(),
        Control::optional_number(text::AGE, fields::AGE).counted_in(&["years old", "years", "歳", "才"]).view(),
        contest::money_list(),
    ];
    let mix = [
        Control::number(text::STOCKS, STOCKS).named(words(text::STOCKS, text::IN_THE_FUND)).view(),
        Control::number(text::FEE, FEE).view(),
        view! { <p class="hint">{mix_hint.live()}</p> }.into_any(),
    ];
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        group(text::THE_PLAN, plan),
        group(text::THE_MIX, mix),
        savings.if_spending(|| group(text::WAYS, [contest::strategy_list(WAYS)])),
        history(savings, is_own),
    ]
}

fn history(savings: Savings, is_own: Derived<bool>) -> AnyView {
    let editor = Editor::current();
    let go_back = move || {
        editor.adjust(|link| {
            link.remove(FILE);
            link.remove(fields::PRICES);
            link.remove(fields::SOURCE.key);
        });
    };
    let is_drawn = move || savings.figures().is_some_and(|figures| figures.report.is_drawn);
    let parts = [
        intake(LIBRARY),
        hint(text::WHAT_FILES),
        own_file::kept(LIBRARY),
        live_if(is_own.live(), move || [hint(text::LINK_CARRIES), button(text::USE_US, go_back)].into_any()),
        labelled(text::BLOCKS, controls::switch(text::BLOCKS, fields::BLOCKS, &[FORBIDDEN, ALLOWED])),
        live_if(is_drawn, || controls::seed(fields::SEED)),
    ];
    group(text::THE_HISTORY, parts)
}
