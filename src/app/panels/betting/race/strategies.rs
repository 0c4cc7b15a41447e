//! The staking systems, and the editors for their patterns.

use edgewise::Number;
use edgewise::link::{Link, Unit};
use edgewise::race::{AfterWin, Aim, Progression, Strategy, System, fields};
use leptos::prelude::*;

use super::deeds::stake_share;
use super::{Race, text};
use crate::controls::{self, Control, Dial, Rows};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::{self, Catalogue, Listed, edit_list, replace_entry};
use crate::text::{Shown, Text};

/// The bet's whole Kelly stake, as a share of the bankroll.
#[derive(Clone, Copy)]
struct KellyStake(Derived<f64>);

pub fn view(race: Race) -> AnyView {
    let kelly = move || race.settings.get().map_or(0.0, |settings| settings.scenario.bet().kelly());
    provide_context(KellyStake(Derived::new(kelly)));
    contest::strategy_list(Catalogue {
        kinds,
        full_name: |entry| entry.parse().map(|strategy| super::name(&strategy)).unwrap_or_default(),
        own_rule,
        fit,
        add,
        more,
        adding: text::ADD_STRATEGY,
        full: text::FULL_FIELD,
    })
}

fn kinds() -> Vec<Listed> {
    let kind = |&(word, system): &(&'static str, System)| {
        let (_, rule) = text::system(system);
        Listed { word, name: text::label(system), rule, size: size_dial(system) }
    };
    System::NAMES.options.iter().map(kind).collect()
}

fn own_rule(entry: &str) -> Option<Text> {
    let progression = Progression::of(&entry.parse().ok()?)?;
    Some(if progression.after_win == AfterWin::Carry { text::CARRY_RULE } else { text::TEXTBOOK_RULE })
}

fn size_dial(system: System) -> Option<Dial> {
    let field = system.size_range()?;
    Some(match system {
        System::Kelly => Dial::stepped(field, 20, &[[1, 60, 1]]),
        System::Fraction => Dial::rounded(field, Number::new(1, 1000), Number::ONE),
        _ => field.into(),
    })
}

fn fit(editor: Editor, dial: Dial) -> Dial {
    match dial.field.unit {
        Unit::Amount => Dial::rounded(dial.field, editor.number(&fields::CHIP), editor.number(&fields::BANKROLL)),
        _ => dial,
    }
}

fn add(editor: Editor, word: &str) {
    let Ok(system) = System::NAMES.parse(word) else { return };
    let [bankroll, chip] = [fields::BANKROLL, fields::CHIP].map(|field| editor.number(&field));
    let needs_target = matches!(system, System::Bold | System::Best) && !super::has_goal(editor);
    editor.adjust(|link| {
        edit_list(link, |list| list.push(Strategy::typical(system, bankroll, chip).to_string()));
        if needs_target {
            link.set_all(fields::TARGET.key, bankroll.checked_add(bankroll));
        }
    });
}

fn more(index: usize, entry: Derived<String>) -> AnyView {
    let editor = Editor::current();
    let strategy = move || entry.get().parse::<Strategy>().ok();
    let set_pattern = move |link: &mut Link, pattern: &str| {
        if let Some(strategy) = untrack(strategy) {
            replace_entry(link, index, strategy.with_pattern(pattern));
        }
    };
    let typed = |label| {
        let shown = move || strategy().map(|strategy| strategy.spelled_pattern()).unwrap_or_default();
        Control::text_within(label, fields::STRATEGIES, shown, move |link, text| {
            set_pattern(link, &text.replace([' ', ','], "-"))
        })
        .view()
    };
    match untrack(strategy).map(|strategy| strategy.system()) {
        Some(System::Kelly) => kelly_share(Derived::new(move || strategy().map_or(0.0, |kelly| kelly.size().to_f64()))),
        Some(System::Martingale) => {
            let progression = move || strategy().as_ref().and_then(Progression::of).unwrap_or_default();
            martingale(Derived::new(progression), move |link, changed| set_pattern(link, &changed.to_string()))
        }
        Some(System::Best) => aim(index, entry),
        Some(System::Paroli) => typed(text::PAROLI_WINS),
        Some(System::Labouchere) => typed(text::LINE),
        Some(System::Steps) => Rows {
            columns: [text::UNITS, text::AFTER_A_WIN, text::AFTER_A_LOSS].map(|title| (title, fields::UNITS)).into(),
            rows: Derived::new(move || {
                let Some(Strategy::Steps { rows, .. }) = strategy() else { return Vec::new() };
                rows.iter().map(|row| row.entries().map(|entry| Number::whole(entry.into())).into()).collect()
            }),
            most: fields::MOST_STEPS,
            add: |rows| rows.push(vec![Number::ONE; 3]),
            remove: remove_step,
            write: Callback::new(move |(rows, _): (Vec<Vec<Number>>, _)| {
                let rows: Vec<_> = rows.iter().map(|row| format!("{}-{}-{}", row[0], row[1], row[2])).collect();
                editor.edit(|link| set_pattern(link, &rows.join(",")))
            }),
        }
        .view(),
        _ => ().into_any(),
    }
}

/// Only a race with a ceiling has a choice of aims.
fn aim(index: usize, entry: Derived<String>) -> AnyView {
    let editor = Editor::current();
    let chosen = move || match entry.get().parse() {
        Ok(Strategy::Best { aim }) => Some(aim),
        _ => None,
    };
    let choose = move |aim| editor.adjust(|link| replace_entry(link, index, Strategy::Best { aim }.to_string()));
    let aims = [(Aim::Target, text::FOR_THE_TARGET), (Aim::Mean, text::FOR_THE_MEAN)];
    live_if(
        move || editor.value(fields::CEILING.key).is_some(),
        move || controls::labelled(text::BEST_FOR, controls::segments(text::BEST_FOR, aims, chosen, choose)),
    )
}

fn martingale(
    progression: Derived<Progression>,
    write: impl Fn(&mut Link, Progression) + Copy + Send + Sync + 'static,
) -> AnyView {
    let editor = Editor::current();
    let factor = Control::number_within(
        text::FACTOR.into(),
        Dial::from(fields::FACTOR).into(),
        Derived::new(move || progression.get().factor),
        move |link, factor| write(link, Progression { factor, ..progression.get_untracked() }),
    );
    let ways = AfterWin::NAMES.options.iter().map(|(_, way)| *way).zip([text::CARRY, text::TEXTBOOK]);
    let choose = move |after_win| editor.adjust(|link| write(link, Progression { after_win, ..progression.get() }));
    let after_win = controls::segments(text::ON_A_WIN, ways, move || Some(progression.get().after_win), choose);
    view! {
        <details class="rule" open=progression.get_untracked() != Progression::USUAL>
            <summary>{text::CHANGE_THE_RULE.live()}</summary>
            {factor.view()}
            {controls::labelled(text::ON_A_WIN, after_win)}
        </details>
    }
    .into_any()
}

/// What a multiple of the Kelly stake comes to on this bet.
fn kelly_share(multiple: Derived<f64>) -> AnyView {
    let KellyStake(whole) = expect_context();
    let words = move || match (multiple.get() * whole.get()).min(1.0) {
        0.0 => text::KELLY_COMES_TO_NOTHING.into(),
        share => text::KELLY_COMES_TO.fill(&[&stake_share(share).in_words()]),
    };
    view! { <p class="hint">{live(words)}</p> }.into_any()
}

/// Steps that led to the removed one lead to the first, and the later steps are renumbered.
fn remove_step(rows: &mut Vec<Vec<Number>>, index: usize) {
    rows.remove(index);
    let removed = index as i64 + 1;
    for next in rows.iter_mut().flat_map(|row| &mut row[1..]) {
        let step = next.numerator();
        *next = Number::whole(if step == removed { 1 } else { step - i64::from(step > removed) });
    }
}
