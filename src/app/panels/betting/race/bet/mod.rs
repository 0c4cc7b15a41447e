//! The bet: a win rate and its odds or, in their place, a record or a table of outcomes.

pub mod casino;
pub mod log;
pub mod poker;
pub mod slip;

use edgewise::Number;
use edgewise::link::{Link, Unit};
use edgewise::race::{Bet, Outcome, Outcomes, Record, counts_pushes, fields};
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, text};
use crate::controls::{Control, Dial, Rows, hint};
use crate::editor::{Editor, Refusal};
use crate::live::{Derived, live};
use crate::panels::frame;
use crate::term::term;
use crate::text::common;

const WIN: Dial = Dial::stepped(fields::WIN, 1000, &[[10, 390, 10], [400, 600, 1], [610, 990, 10]]);
const PAYS: Dial = Dial::stepped(fields::PAYS, 100, &[[5, 75, 5], [80, 120, 1], [125, 300, 5], [400, 3600, 100]]);

/// The outcomes as the link has them, even if they do not add up.
fn listed(editor: Editor) -> Option<Vec<Outcome>> {
    editor.value(fields::OUTCOMES)?.parse().ok().map(|Outcomes(outcomes)| outcomes)
}

/// The chance of a win and its usual net, whichever way the bet is given.
fn win_and_pays(editor: Editor, race: Race) -> [Number; 2] {
    let record = editor.value(fields::RECORD).and_then(|record| record.parse().ok());
    match listed(editor) {
        None => [record.map_or_else(|| editor.number(&fields::WIN), Record::mean), editor.number(&fields::PAYS)],
        Some(outcomes) => [
            Number::near(
                outcomes
                    .iter()
                    .filter(|outcome| outcome.net > Number::ZERO)
                    .map(|outcome| outcome.chance.to_f64())
                    .sum(),
            ),
            race.settings.get().map_or(Number::ONE, |settings| settings.scenario.bet().usual_win()),
        ],
    }
}

/// Goes back from a table of outcomes to the win rate and the odds on show.
fn simplify(editor: Editor, race: Race, link: &mut Link) {
    if link.get(fields::OUTCOMES).is_some() {
        let [win, pays] = untrack(|| win_and_pays(editor, race));
        link.remove(fields::OUTCOMES);
        link.set(fields::WIN.key, win);
        link.set(fields::PAYS.key, pays);
        editor.tell_of_loss(text::OUTCOMES_DROPPED);
    }
}

fn drop_record(editor: Editor, link: &mut Link) {
    if link.get(fields::RECORD).is_some() {
        link.remove(fields::RECORD);
        editor.tell_of_loss(text::RECORD_DROPPED);
    }
}

pub fn simple(race: Race) -> [AnyView; 3] {
    let editor = Editor::current();
    let [win, pays] = [0, 1].map(|which| Derived::new(move || win_and_pays(editor, race)[which]));
    let win = Control::number_within(text::WIN_RATE.into(), WIN.into(), win, move |link, win| {
        simplify(editor, race, link);
        drop_record(editor, link);
        link.set(fields::WIN.key, win);
    });
    let odds = Derived::new(move || {
        let field = fields::PAYS.with_unit(Unit::Odds(editor.choice(&fields::ODDS)));
        Dial { field, ..PAYS }
    });
    let pays = Control::number_within(text::PAYS.into(), odds, pays, move |link, pays| {
        simplify(editor, race, link);
        link.set(fields::PAYS.key, pays);
    });
    let summary = move || race.settings.get().map(|settings| summary(editor, settings.scenario.bet()));
    [win.view(), pays.view(), view! { <p class="hint">{live(summary)}</p> }.into_any()]
}

fn summary(editor: Editor, bet: &Bet) -> AnyView {
    let edge = [term(text::EDGE_TERM, text::EDGE_MEANING), format::signed_percent(bet.edge()).into_any()];
    let details = [
        bet.break_even().map(|rate| text::BREAK_EVEN.fill(&[&format::short_percent(rate)])),
        listed(editor).map(|outcomes| text::FROM_OUTCOMES.fill(&[&outcomes.len().to_string()])),
        editor.value(fields::RECORD).map(|record| text::FROM_RECORD.fill(&[&record])),
    ];
    let space = common::BETWEEN_SENTENCES.get();
    let details: Vec<_> = details.into_iter().flatten().collect();
    (text::EDGE.weave(edge), space, details.join(space)).into_any()
}

pub fn kelly_stake(bet: &Bet) -> String {
    match bet.kelly() {
        0.0 => text::NO_KELLY_STAKE.fill(&[]),
        share => text::KELLY_STAKE.fill(&[&format::short_percent(share)]),
    }
}

fn has_pushes(link: &Link) -> bool {
    link.get(fields::RECORD).is_some_and(counts_pushes)
}

/// For a link as it arrived. The editor's no longer has the pushes.
pub fn pushes_note(link: Derived<Link>) -> AnyView {
    live(move || link.with(has_pushes).then(|| frame::note(text::PUSHES_DROPPED.fill(&[]))))
}

pub fn others(race: Race) -> AnyView {
    let editor = Editor::current();
    let record = Control::text_with(
        text::RECORD,
        fields::RECORD,
        move || editor.value(fields::RECORD).unwrap_or_default(),
        move |link| {
            if has_pushes(link) {
                editor.tell_of_loss(text::PUSHES_DROPPED);
            }
            simplify(editor, race, link);
            link.set_all(
                fields::WIN.key,
                link.get(fields::RECORD).is_none().then(|| untrack(|| win_and_pays(editor, race))[0]),
            );
        },
    );
    let rows = Derived::new(move || {
        let outcomes = listed(editor)
            .or_else(|| Some(race.settings.get()?.scenario.bet().outcomes().to_vec()))
            .unwrap_or_default();
        outcomes.iter().map(|outcome| vec![outcome.chance, outcome.net]).collect()
    });
    let table = Rows {
        columns: vec![(text::CHANCE, fields::CHANCE), (text::NET, fields::NET)],
        rows,
        most: fields::MOST_OUTCOMES,
        add: |rows| rows.insert(rows.len().saturating_sub(1), vec![Number::ZERO; 2]),
        remove: |rows, index| _ = rows.remove(index),
        write: Callback::new(move |(rows, changed): (Vec<_>, _)| write_rows(editor, race, &rows, changed)),
    };
    [record.explained(text::RECORD_HINT).view(), table.view(), hint(text::OUTCOMES_HINT)].into_any()
}

fn write_rows(editor: Editor, race: Race, rows: &[Vec<Number>], changed: Option<usize>) -> Result<(), Refusal> {
    let mut outcomes: Vec<_> = rows.iter().map(|row| Outcome { chance: row[0], net: row[1] }).collect();
    take_up_slack(&mut outcomes, changed);
    if let Some(pays) = untrack(|| new_odds(editor, race, &outcomes)) {
        return editor.edit(|link| link.set(fields::PAYS.key, pays));
    }
    editor.edit(|link| {
        drop_record(editor, link);
        // Edited outcomes are the visitor's own, and no longer a game of blackjack.
        link.remove(fields::IS_BLACKJACK.key);
        link.remove(fields::WIN.key);
        link.remove(fields::PAYS.key);
        link.set(fields::OUTCOMES, Outcomes(outcomes));
    })
}

/// The odds, if these outcomes change nothing else in a bet that is simply won or lost. A record then still holds.
fn new_odds(editor: Editor, race: Race, outcomes: &[Outcome]) -> Option<Number> {
    let [win, loss] = outcomes else { return None };
    let is_same_bet = listed(editor).is_none() && win.chance == win_and_pays(editor, race)[0];
    let are_odds = (fields::PAYS.min..=fields::PAYS.max).contains(&win.net) && loss.net == Number::whole(-1);
    (is_same_bet && are_odds).then_some(win.net)
}

/// The last row that was not just changed takes up the slack, if it can, so that one edit leaves a whole bet.
fn take_up_slack(outcomes: &mut [Outcome], changed: Option<usize>) {
    let Some(slack) = (0..outcomes.len()).rfind(|index| Some(*index) != changed) else { return };
    let mut rest = Number::ONE;
    for (index, other) in outcomes.iter().enumerate() {
        if index != slack {
            let taken = Number::new(-other.chance.numerator(), other.chance.denominator());
            let Some(left) = rest.checked_add(taken) else { return };
            rest = left;
        }
    }
    if rest >= Number::ZERO {
        outcomes[slack].chance = rest;
    }
}
