//! Bet by bet.

use edgewise::Number;
use edgewise::contest::Landmarks;
use edgewise::race::{Entry, LEDGER_PAGE, Unplayed, fields};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::{Race, text};
use crate::controls::{self, Control, button};
use crate::data_table::{Cell, DataTable, table};
use crate::editor::Editor;
use crate::live::{Derived, live, live_if};
use crate::panels::contest::focus_list;
use crate::panels::frame;
use crate::text::Shown;
use crate::text::{Text, common};

pub fn view(race: Race) -> AnyView {
    let editor = Editor::current();
    let jump = move |label: Text, pick: fn(Landmarks) -> u32| {
        button(label, move || {
            let Some(landmarks) = landmarks(race) else { return };
            editor.adjust(|link| {
                link.set(fields::TRIAL.key, pick(landmarks));
                if link.get(fields::RESULTS).is_some() {
                    link.remove(fields::RESULTS);
                    editor.tell_of_loss(text::RESULTS_DROPPED);
                }
                link.remove(fields::FROM.key);
            });
        })
    };
    let is_typed = Derived::new(move || editor.value(fields::RESULTS).is_some());
    let typed = move || editor.value(fields::RESULTS).unwrap_or_default();
    let notes = move || Some(notes(race)?.into_iter().map(frame::note).collect_view());
    view! {
        <div class="inline-controls">
            {controls::labelled(text::STRATEGY, focus_list(text::LEDGER_OF, race.current_names()))}
            <div class="row">
                {jump(text::BEST_TRIAL, |marks| marks.best)}
                {jump(text::MEDIAN_TRIAL, |marks| marks.median)}
                {jump(text::WORST_TRIAL, |marks| marks.worst)}
            </div>
            {Control::text(text::TYPED_RESULTS, fields::RESULTS, typed).view()}
        </div>
        {live(notes)}
        <div class="data">{table(text::LEDGER, move || entries(race).map(|entries| ledger(&entries)))}</div>
        <div class="inline-controls">{live_if(move || !is_typed.get(), move || pager(race))}</div>
    }
    .into_any()
}

/// Those of the strategy in focus, unless they belong to earlier settings.
fn landmarks(race: Race) -> Option<Landmarks> {
    let settings = race.settings.get()?;
    let results = race.results.get().filter(|results| results.scenario == settings.scenario)?;
    Some(results.report.strategies.get(settings.focus)?.simulated.summary.landmarks)
}

fn entries(race: Race) -> Option<Vec<Entry>> {
    race.ledger.get()?.report.get(race.settings.get()?.focus).cloned()
}

fn pager(race: Race) -> AnyView {
    let editor = Editor::current();
    let rows = i64::from(LEDGER_PAGE);
    let rounds = move || editor.number(&fields::ROUNDS).numerator();
    // A first round past the last one shows the last.
    let first = move || editor.number(&fields::FROM).numerator().min(rounds());
    let turn_to = move |round: i64| editor.adjust(|link| link.set(fields::FROM.key, Number::whole(round)));
    let earlier = move || turn_to((first() - rows).max(1));
    let later = move || {
        let has_ended = entries(race).is_some_and(|entries| entries.len() < LEDGER_PAGE as usize);
        if !has_ended && first() + rows <= rounds() {
            turn_to(first() + rows);
        }
    };
    [Control::number(text::FROM_ROUND, fields::FROM).view(), button(text::EARLIER, earlier), button(text::LATER, later)]
        .into_any()
}

/// Where the results come from, where play ended, and what stands beside a stake.
fn notes(race: Race) -> Option<Vec<String>> {
    let settings = race.settings.get()?;
    let answer = race.ledger.get()?;
    let entries = answer.report.get(settings.focus)?;
    let mut notes = Vec::new();
    if answer.input.is_typed() {
        notes.push(text::LEDGER_OF_TYPED.fill(&[]));
        notes.extend(Unplayed::of(&answer.input, settings.focus, entries).map(unplayed));
    } else {
        notes.push(text::LEDGER_OF_TRIAL.fill(&[&format::count(settings.trial.unwrap_or_default() + 1)]));
        match entries.last() {
            None => notes.push(text::PLAY_IS_OVER.fill(&[])),
            Some(last) if entries.len() < LEDGER_PAGE as usize && last.round < settings.scenario.rounds() => {
                notes.push(text::ENDED_AFTER.fill(&[&format::count(last.round)]));
            }
            Some(_) => {}
        }
    }
    if entries.iter().any(|entry| entry.carried > 0.0) {
        notes.push([text::SHORTFALL_NOTE.get(), text::CARRIED_NOTE.get()].join(common::BETWEEN_SENTENCES.get()));
    } else if entries.iter().any(|entry| entry.shortfall > 0.0) {
        notes.push(text::SHORTFALL_NOTE.fill(&[]));
    }
    if entries.iter().any(|entry| entry.sat_out) {
        notes.push(text::SAT_OUT_NOTE.fill(&[]));
    }
    Some(notes)
}

fn unplayed(Unplayed { played, left, ending }: Unplayed) -> String {
    let when = if played == 0 { text::NEVER_STARTED } else { text::ENDED_AFTER };
    let rest = if left == 1 { text::ONE_UNPLAYED } else { text::SOME_UNPLAYED };
    let sentences = [
        when.fill(&[&format::count(played)]),
        text::why_play_ended(ending).fill(&[]),
        rest.fill(&[&format::count(left)]),
    ];
    sentences.join(common::BETWEEN_SENTENCES.get())
}

fn stake(entry: &Entry) -> Cell {
    let mut remarks = Vec::new();
    if entry.shortfall > 0.0 {
        remarks.push(text::OF_WANTED.fill(&[&Money::in_full(entry.stake + entry.shortfall).in_digits()]));
    }
    if entry.carried > 0.0 {
        remarks.push(text::WITH_CARRIED.fill(&[&Money::in_full(entry.carried).in_digits()]));
    }
    let remark = (!remarks.is_empty()).then(|| remarks.join(text::BETWEEN_DETAILS.get()));
    Cell::from(Money::in_full(entry.stake)).with_remark(remark)
}

fn ledger(entries: &[Entry]) -> DataTable {
    let row = |entry: &Entry| {
        let results = [text::LOST, text::PUSHED, text::WON];
        let result = if entry.sat_out { text::SAT_OUT } else { results[(entry.result + 1) as usize] };
        let change = Cell::from(Money::in_full(entry.change).signed());
        vec![
            format::count(entry.round).into(),
            stake(entry),
            result.into(),
            change.with_class(if entry.change < 0.0 { "warning" } else { "" }),
            Money::in_full(entry.bankroll).into(),
        ]
    };
    DataTable {
        head: [text::ROUND, text::STAKE, text::RESULT, text::CHANGE, text::BANKROLL].map(Cell::from).into(),
        rows: entries.iter().map(row).collect(),
    }
}
