//! The plan, the ways of spending, and the history.

use edgewise::Number;
use edgewise::link::Link;
use edgewise::savings::{self, Source, Way, examples, fields};
use leptos::prelude::*;

use super::file::LIBRARY;
use super::{Savings, plan, text};
use crate::controls::{self, Control, Dial, Preset, button, fold, group, hint, labelled};
use crate::editor::Editor;
use crate::files::intake;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::{self, Catalogue, Listed, edit_list, replace_entry};
use crate::panels::own_file;
use crate::text::Text;
use crate::text::common::{ALLOWED, FORBIDDEN};

const STOCKS: Dial = Dial::stepped(fields::STOCKS, 20, &[[0, 20, 1]]);
const FEE: Dial = Dial::stepped(fields::FEE, 2000, &[[0, 60, 1]]);
const SHELTERED: Dial = Dial::stepped(fields::SHELTERED, 20, &[[0, 20, 1]]);
const TAXES: &[(Number, Text)] = &[
    (Number::ZERO, text::NO_TAX),
    (Number::new(20_315, 100_000), text::JAPAN_TAX),
    (Number::new(3, 20), text::US_TAX),
];

/// These keys change no figure of the plan.
pub const VIEW_KEYS: &[&str] =
    &[fields::GOAL.key, fields::INCOME.key, fields::SPREAD.key, fields::SAFETY.key, fields::BEGUN, fields::YEARLY.key];

const PRESETS: &[Preset] = &[
    Preset { name: text::WITH_A_PENSION, query: examples::WITH_A_PENSION },
    Preset { name: text::SAVER_IN_JAPAN, query: examples::SAVER_IN_JAPAN },
    Preset { name: text::RETIREE_IN_THE_US, query: examples::RETIREE_IN_THE_US },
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
            |way: Way| Listed { word: way.word(), name: text::kind(way), rule: text::rule(way), size: Some(size(way)) };
        Way::KINDS.map(kind).into()
    },
    full_name: |entry| entry.parse().map(text::name).unwrap_or_default(),
    own_rule: |_| None,
    fit: |_, dial| dial,
    add: |editor, word| editor.adjust(|link| edit_list(link, |list| list.push(word.into()))),
    more: bounds,
    adding: text::ADD_WAY,
    full: text::MOST_WAYS,
};

fn size(way: Way) -> Dial {
    let (_, field) = way.size();
    match way {
        Way::Need { .. } => Dial::rounded(field, Number::whole(100), Number::whole(1_000_000)),
        Way::Remaining { .. } => Dial::stepped(field, 1000, &[[0, 80, 1]]),
        _ => Dial::stepped(field, 1000, &[[10, 120, 1]]),
    }
}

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
    let stocks = Control::number(text::STOCKS, STOCKS).named(words(text::STOCKS, text::IN_THE_FUND));
    let mix = [stocks.explained(words(text::MIX_HINT, text::FUND_HINT)).view(), Control::number(text::FEE, FEE).view()];
    let tax = [
        Control::number(text::TAX, fields::TAX).explained(text::TAX_MEANING).view(),
        controls::shortcuts(text::USUAL_TAXES, fields::TAX, TAXES),
        Control::number(text::SHELTERED, SHELTERED).explained(text::SHELTERED_MEANING).view(),
    ];
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        plan::view(),
        plan::flow_list(),
        group(text::TAX_GROUP, tax),
        group(text::THE_MIX, mix),
        savings.if_spending(ways),
        history(is_own),
        fold("more", text::MORE, more),
    ]
}

/// They are folded away from a saver who has said what they will spend.
fn ways() -> AnyView {
    let editor = Editor::current();
    let has_need = Derived::new(move || plan::need_of(&editor.link()).is_some());
    let folded = || fold("ways", text::OTHER_WAYS, || contest::strategy_list(WAYS));
    let open = || group(text::WAYS, [contest::strategy_list(WAYS)]);
    live(move || if has_need.get() { untrack(folded) } else { untrack(open) })
}

fn history(is_own: Derived<bool>) -> AnyView {
    let editor = Editor::current();
    let of_a_fund = move || {
        [
            Control::number(text::INFLATION, fields::INFLATION).explained(text::INFLATION_MEANING).view(),
            hint(text::LINK_CARRIES),
            button(text::USE_US, move || editor.adjust(savings::show_united_states)),
        ]
        .into_any()
    };
    let parts = [intake(LIBRARY), hint(text::WHAT_FILES), own_file::kept(LIBRARY), live_if(is_own.live(), of_a_fund)];
    group(text::THE_HISTORY, parts)
}

fn more() -> AnyView {
    let shuffling = controls::switch(text::BLOCKS, fields::BLOCKS, &[FORBIDDEN, ALLOWED]);
    [labelled(text::BLOCKS, shuffling), controls::seed(fields::SEED)].into_any()
}
