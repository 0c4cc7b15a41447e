//! The visit, the rules and the ways of betting.

use edgewise::Number;
use edgewise::blackjack::table::{Chips, examples, fields};
use edgewise::contest::fields::{STRATEGIES, TRIAL};
use edgewise::link::{Field, Link, Unit};
use edgewise::race::System;
use leptos::prelude::*;

use super::premise::{self, VIEW_KEYS};
use super::{Dealt, counting, limits, text};
use crate::controls::{self, Control, Dial, Preset, fold, group};
use crate::editor::Editor;
use crate::live::Derived;
use crate::panels::betting::race::text as race;
use crate::panels::blackjack::rules;
use crate::panels::contest::{self, edit_list};

const BANKROLL: Dial = Dial::rounded(fields::BANKROLL, Number::whole(10), Number::whole(1_000_000));
const OTHERS: Dial = Dial::stepped(fields::OTHERS, 1, &[[0, 6, 1]]);
/// The link holds rounds, which the pace makes of these.
const HOURS: Field = Field::new("hours", Unit::Amount, [Number::new(1, 1000), Number::whole(2000)], Number::whole(3));
const HOURS_DIAL: Dial = Dial::stepped(HOURS, 2, &[[1, 16, 1], [20, 100, 4], [120, 400, 20]]);

const PRESETS: &[Preset] = &[
    Preset { name: text::AN_EVENING, query: examples::EVENING },
    Preset { name: text::SIX_TO_FIVE, query: examples::SIX_TO_FIVE },
    Preset { name: text::SHORT_OF_MONEY, query: examples::SHORT_OF_MONEY },
    Preset { name: text::PROGRESSIONS, query: examples::PROGRESSIONS },
    Preset { name: text::HI_LO_SHOE, query: examples::HI_LO },
    Preset { name: text::DOUBLE_DECK, query: examples::DOUBLE_DECK },
    Preset { name: text::KO_SHOE, query: examples::KO },
    Preset { name: text::BACK_COUNTING, query: examples::BACK_COUNTING },
    Preset { name: text::TWO_HANDS, query: examples::TWO_HANDS },
];

const PROGRESSIONS: [System; 10] = [
    System::Martingale,
    System::Grand,
    System::Paroli,
    System::DAlembert,
    System::Fibonacci,
    System::Cocomo,
    System::Labouchere,
    System::MonteCarlo,
    System::Oscar,
    System::Steps,
];

pub(super) fn view(dealt: Dealt) -> Vec<AnyView> {
    let visit = [
        unit(),
        hours(),
        Control::number(race::BANKROLL, BANKROLL).explained(text::BANKROLL_MEANING).view(),
        others(),
        contest::money_list(),
    ];
    let table_rules = move || rules::beside_the_shoe(Derived::new(move || Some(dealt.setup.get()?.table.rules())));
    vec![
        controls::presets(PRESETS, VIEW_KEYS),
        group(text::YOUR_VISIT, visit),
        fold("count", text::COUNTING, move || counting::view(dealt)),
        group(text::COMPARE_WITH, [progressions()]),
        group(text::LIMITS, limits::boxes()),
        rules::shoe(),
        fold("rules", text::RULES, table_rules),
        fold("luck", race::LUCK, luck),
    ]
}

/// Its slider stops at whole chips.
fn unit() -> AnyView {
    const HIGHEST_STOP: Number = Number::whole(10_000);
    let editor = Editor::current();
    let grain = move || Chips::in_link(&editor.link()).size.unwrap_or(Number::ONE);
    let dial = Derived::new(move || Dial::rounded(fields::UNIT, grain(), HIGHEST_STOP));
    let unit = Derived::new(move || editor.number(&fields::UNIT));
    let write = |link: &mut Link, unit: Number| link.set(fields::UNIT.key, unit);
    Control::number_within(text::UNIT.into(), dial, unit, write).explained(text::UNIT_MEANING).view()
}

fn set_rounds(link: &mut Link, rounds: f64) {
    link.set(fields::ROUNDS.key, rounds.round().max(1.0));
}

fn hours() -> AnyView {
    let editor = Editor::current();
    let hours = Derived::new(move || Number::new((100.0 * premise::hours(editor)).round() as i64, 100));
    let write = move |link: &mut Link, hours: Number| {
        set_rounds(link, hours.to_f64() * untrack(|| premise::rounds_an_hour(editor)));
    };
    Control::number_within(text::HOURS.into(), HOURS_DIAL.into(), hours, write)
        .counted_in(&["hours", "hour", "h", "時間"])
        .view()
}

/// A change of pace keeps the hours.
fn others() -> AnyView {
    let editor = Editor::current();
    let write = move |link: &mut Link, others: Number| {
        let pace = fields::ROUNDS_AN_HOUR[others.numerator() as usize];
        link.set(fields::OTHERS.key, others);
        set_rounds(link, untrack(|| premise::hours(editor)) * f64::from(pace));
    };
    let others = Derived::new(move || editor.number(&fields::OTHERS));
    let pace = Derived::new(move || text::PACE.fill(&[&premise::rounds_an_hour(editor).to_string()]));
    Control::number_within(text::OTHERS.into(), OTHERS.into(), others, write).explained(pace).view()
}

fn progressions() -> AnyView {
    let editor = Editor::current();
    let switch = move |system: System| {
        let word = System::NAMES.word(system);
        let is_it = move |entry: &str| entry.split(':').next() == Some(word);
        let is_on = move || editor.link().all(STRATEGIES).into_iter().any(is_it);
        let set = move |is_wanted: bool| {
            editor.adjust(|link| {
                edit_list(link, |list| {
                    list.retain(|entry| !is_it(entry));
                    list.extend(is_wanted.then(|| format!("{word}:1")));
                });
            });
        };
        let name = if system == System::Steps { text::ONE_THREE_TWO_SIX } else { race::system(system).0 };
        controls::checkbox(name, Derived::new(is_on), Callback::new(set))
    };
    view! { <div class="switches">{PROGRESSIONS.map(switch).collect_view()}</div> }.into_any()
}

fn luck() -> AnyView {
    let editor = Editor::current();
    // If the visit on show is not among the new ones, the last of them takes its place.
    let write = move |link: &mut Link, visits: Number| {
        link.set(fields::VISITS.key, visits);
        link.set(TRIAL.key, untrack(|| editor.number(&TRIAL)).min(visits));
    };
    let visits = Derived::new(move || editor.number(&fields::VISITS));
    [
        Control::number(text::ROUNDS, fields::ROUNDS).view(),
        Control::number_within(text::VISITS.into(), Dial::from(fields::VISITS).into(), visits, write).view(),
        Control::number(text::TRIALS, fields::TRIALS).view(),
        controls::seed(fields::SEED),
    ]
    .into_any()
}
