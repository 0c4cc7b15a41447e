//! Practice: playing hands, keeping the count, and recalling indices.

mod count;
mod felt;
mod indices;
mod play;
mod record;
pub mod text;

use edgewise::Number;
use edgewise::blackjack::practice::{Drill, Settings, fields};
use edgewise::blackjack::table::fields as table_fields;
use edgewise::blackjack::{Analysis, fields as rule_fields};
use edgewise::link::{Link, SHOW};
use leptos::prelude::*;

use self::record::Record;
use super::rules;
use super::table::text as table;
use crate::controls::{Control, Dial, group, switch};
use crate::downloads;
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest;
use crate::panels::frame::{self, Frame, Sticky};
use crate::panels::premise::Premise;
use crate::pool::{self, Latest};

const UNIT: Dial = Dial::rounded(table_fields::UNIT, Number::ONE, Number::whole(10_000));
const LENGTH: Dial = Dial::stepped(fields::LENGTH, 1, &[[2, 26, 2]]);

const PREMISE: Premise = Premise {
    opening: rules::PREMISE.opening,
    covered: &[rule_fields::DECKS, rule_fields::SHOE, rule_fields::NATURAL.key],
    views: &[SHOW, fields::DRILL.key, fields::LENGTH.key, table_fields::UNIT.key, table_fields::INDICES],
    name: rules::counting::name,
    usual: rules::PREMISE.usual,
};

/// What each drill works with.
#[derive(Clone, Copy)]
struct Practice {
    settings: Derived<Option<Settings>>,
    grid: Latest<Analysis>,
    record: Record,
}

pub fn panel(link: Derived<Link>) -> AnyView {
    let settings = Editor::provide::<Settings>(link);
    let editor = Editor::current();
    contest::follow_units(|_| false);
    let table_rules = move || Some(settings.get()?.rules);
    let practice = Practice { settings, grid: pool::compute(table_rules), record: Record::open() };
    let drill = Derived::new(move || editor.choice(&fields::DRILL));
    let exercise = move || {
        let drill = drill.get();
        downloads::mark_as_lead();
        untrack(|| match drill {
            Drill::Play => play::view(practice),
            Drill::Count => count::view(practice),
            Drill::Indices => indices::view(practice),
        })
    };
    let drills = switch(text::DRILL, fields::DRILL, &[text::PLAY, text::COUNT, text::INDICES]);
    let when =
        move |wanted: &'static [Drill], view: fn() -> AnyView| live_if(move || wanted.contains(&drill.get()), view);
    let choices = [
        when(&[Drill::Play], || [Control::number(table::UNIT, UNIT).view(), contest::money_list()].into_any()),
        when(&[Drill::Count, Drill::Indices], rules::counting::system_list),
        when(&[Drill::Count], || Control::number(text::LENGTH, LENGTH).view()),
        when(&[Drill::Indices], how_many_indices),
    ];

    Frame {
        pin: None,
        sticky: Sticky::Neither,
        premise: PREMISE,
        verdict: live(move || Some(practice.record.verdict(drill.get(), settings.get()?.unit))),
        lead: vec![frame::card(text::TITLE, ().into_any(), vec![drills], live(exercise))],
        controls: vec![group(text::DRILL, choices), rules::shoe(), rules::beside_the_shoe(Derived::new(table_rules))],
        cards: vec![practice.record.card(settings)],
        folds: vec![frame::method(text::METHOD)],
    }
    .view()
}

fn how_many_indices() -> AnyView {
    let editor = Editor::current();
    Control::text(table::HOW_MANY, table_fields::INDICES, move || {
        editor.value(table_fields::INDICES).unwrap_or_default()
    })
    .view()
}
