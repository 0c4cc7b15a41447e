//! The spot, and a slider for each street's bet.

use edgewise::Number;
use edgewise::link::{Link, share_as_meant};
use edgewise::sizing::{Bets, all_in_size, fields};
use edgewise_headless::slider::Slider;
use leptos::prelude::*;

use super::{Sizing, text};
use crate::controls::{self, Control, Dial, Ladder, Preset, group};
use crate::editor::Editor;
use crate::live::{Derived, live};
use crate::panels::poker::betting::explained_row;
use crate::text::common;

const SPR: Dial = Dial::rounded(fields::SPR, Number::new(1, 10), Number::whole(50));
const DEFENDERS: Dial = Dial::stepped(fields::DEFENDERS, 1, &[[1, 8, 1]]);

/// A bare bet from 1 up to this may be pots or a percentage.
const MOST_POTS_MEANT: Number = Number::whole(9);

const PRESETS: &[Preset] = &[
    Preset { name: text::TWO_STREETS, query: "" },
    Preset { name: text::BASIC, query: "pot=100&stack=100&streets=1" },
    Preset { name: text::DEEP, query: "pot=100&stack=1000&streets=1" },
    Preset { name: text::THREE_STREETS, query: "pot=100&stack=1300&streets=3&nuts=0.2" },
    Preset { name: text::MULTIWAY, query: "pot=100&stack=100&defenders=3" },
    Preset { name: text::TEXTBOOK, query: "pot=1500&stack=6000&show=saturation" },
];
const NOT_THE_SPOT: &[&str] = &[fields::BLUFF.key, fields::CALL.key, fields::DRILL.key, fields::GUESS.key];

fn edit_bets(link: &mut Link, change: impl FnOnce(&mut Vec<Option<Number>>)) {
    let Bets(mut bets) = link.get(fields::BET.key).and_then(|bets| bets.parse().ok()).unwrap_or_default();
    change(&mut bets);
    link.set_all(fields::BET.key, bets.iter().any(Option::is_some).then_some(Bets(bets)));
}

fn keep_streets(editor: Editor, link: &mut Link, streets: usize) {
    link.set(fields::STREETS.key, streets);
    edit_bets(link, |bets| {
        if bets.iter().skip(streets).any(Option::is_some) {
            editor.tell_of_loss(text::LATER_STREETS_LOST.get());
        }
        bets.truncate(streets);
    });
}

pub fn view(report: Sizing) -> Vec<AnyView> {
    let editor = Editor::current();
    let streets = Derived::new(move || editor.number(&fields::STREETS).numerator() as usize);
    let spot = [
        Control::number(text::POT, fields::POT).view(),
        Control::number(text::STACK, fields::STACK).explained(text::STACK_MEANING).view(),
        stack_over_pot(editor),
        street_count(editor, streets),
        Control::number(text::NUTS, Dial::by_percent(fields::NUTS)).explained(text::NUTS_MEANING).view(),
        opponents(editor),
    ];
    let sliders = move || {
        let streets = streets.get();
        untrack(|| (0..streets).map(|street| bet(report, street)).collect_view())
    };
    let reset = controls::button(text::GEOMETRIC, move || editor.adjust(|link| link.remove(fields::BET.key)));
    vec![
        controls::presets(PRESETS, NOT_THE_SPOT),
        group(text::THE_SPOT, spot),
        group(text::THE_BETS, [live(sliders), reset]),
    ]
}

fn stack_over_pot(editor: Editor) -> AnyView {
    let pot = move || editor.number(&fields::POT);
    let spr = Derived::new(move || Number::near(editor.number(&fields::STACK).to_f64() / pot().to_f64()));
    let write = move |link: &mut Link, spr: Number| {
        let pot = untrack(pot);
        let stack = pot.checked_mul(spr).unwrap_or_else(|| Number::near(pot.to_f64() * spr.to_f64()));
        link.set(fields::STACK.key, stack);
    };
    Control::number_within(text::SPR.into(), SPR.into(), spr, write).view()
}

fn street_count(editor: Editor, streets: Derived<usize>) -> AnyView {
    let write = move |link: &mut Link, streets: usize| {
        if streets > 1 && link.get(fields::DEFENDERS.key).is_some() {
            link.remove(fields::DEFENDERS.key);
            editor.tell_of_loss(text::ONE_DEFENDER_NOW.get());
        }
        keep_streets(editor, link, streets);
    };
    let choose = move |streets| editor.adjust(|link| write(link, streets));
    let counts = controls::segments(text::STREETS, (1..).zip(common::ONE_TO_FOUR), move || Some(streets.get()), choose);
    explained_row(text::STREETS, text::STREETS_MEANING, counts)
}

fn opponents(editor: Editor) -> AnyView {
    let count = Derived::new(move || editor.number(&fields::DEFENDERS));
    let write = move |link: &mut Link, count: Number| {
        link.set(fields::DEFENDERS.key, count);
        if count > Number::ONE {
            keep_streets(editor, link, 1);
        }
    };
    Control::number_within(text::DEFENDERS.into(), DEFENDERS.into(), count, write)
        .explained(text::DEFENDERS_MEANING)
        .view()
}

fn bet(report: Sizing, index: usize) -> AnyView {
    let editor = Editor::current();
    let street = move || report.get().and_then(|report| report.streets.get(index).cloned());
    let all_in = Derived::new(move || street().map_or(Number::ZERO, |street| all_in_size(&street)));
    let chosen = move || editor.value(fields::BET.key)?.parse::<Bets>().ok()?.0.get(index).copied()?;
    // An all-in size has more digits than anyone wants to read.
    let size = Derived::new(move || match chosen() {
        Some(size) if size != all_in.get() => size,
        _ => Number::near(street().map_or(0.0, |street| street.size)),
    });
    let write = move |link: &mut Link, size| {
        edit_bets(link, |bets| {
            bets.resize(bets.len().max(index + 1), None);
            bets[index] = Some(size);
        });
        // Later bets that no longer fit go back to geometric.
        if !editor.accepts(link) {
            edit_bets(link, |bets| bets.truncate(index + 1));
            editor.tell_of_loss(text::LATER_BETS_LOST.get());
        }
    };
    let stops = Derived::new(move || {
        let mut stops = Slider::Round { grain: Number::new(1, 100), to: all_in.get() }.stops();
        stops.retain(|stop| *stop < all_in.get());
        stops.push(all_in.get());
        stops
    });
    let choose = move |stop: usize| match stops.with_untracked(|stops| stops.get(stop).copied()) {
        Some(size) => editor.edit(|link| write(link, size)),
        None => Ok(()),
    };
    let ladder = Ladder {
        stops: Derived::new(move || stops.with(Vec::len)),
        position: Derived::new(move || stops.with(|stops| controls::nearest(stops, size.get()))),
        choose: Callback::new(choose),
    };
    let label = Derived::new(move || text::STREET.fill(&[&(index + 1).to_string()]));
    Control::number_within(label, Dial::from(fields::BET).into(), size, write)
        .respelled(|typed| share_as_meant(typed, MOST_POTS_MEANT))
        .with_ladder(ladder)
        .explained(text::BET_MEANING)
        .view()
}
