//! What the file came to, for a bettor to check against their own total, and any question about it.

use edgewise::results::read::{Answer, Layout, LeftOut, LogFile, Question, Receipt, Unreadable};
use edgewise_headless::figure::Money;
use edgewise_headless::format;
use leptos::prelude::*;

use super::OwnFile;
use super::corrections::correct;
use super::text::{self, questions, reading};
use crate::controls::button;
use crate::editor::Editor;
use crate::live::live;
use crate::panels::own_file::{self, Cause};
use crate::text::{Shown, Text, files};

/// A broker's statement has dozens. The corrections list them all.
const MOST_SHEETS_NAMED: usize = 3;

pub fn view(file: OwnFile) -> AnyView {
    let receipt = move || {
        let reading = file.reading.get()?;
        let layout = reading.layout.as_ref().filter(|_| is_worth_checking(&reading))?;
        Some(receipt(layout, reading.log.is_ok()))
    };
    (live(receipt), own_file::messages(file, cause)).into_any()
}

/// While an answer would change the totals, each answer shows its own.
fn is_worth_checking(reading: &LogFile) -> bool {
    match &reading.log {
        Ok(_) => true,
        Err(Unreadable::Question(question)) => question.answers.len() == 1,
        Err(_) => false,
    }
}

fn receipt(layout: &Layout, is_settled: bool) -> AnyView {
    let Receipt { sums, written_dates, left_out, .. } = &layout.receipt;
    let dates = sums.dates.map(|dates| dates.map(files::date)).or(written_dates.clone());
    let figures = [
        (if sums.staked.is_some() { text::BETS } else { text::RESULTS }, Some(format::count(sums.bets))),
        (text::STAKED, sums.staked.map(|staked| Money::to_the_cent(staked).in_digits())),
        (text::PROFIT, Some(Money::to_the_cent(sums.profit).signed().in_digits())),
        (reading::DATES, dates.map(|[first, last]| text::RANGE.fill(&[&first, &last]))),
    ];
    let figure = |(name, value): (Text, Option<String>)| {
        value.map(|value| view! { <div><dt>{name.get()}</dt><dd>{value}</dd></div> })
    };
    let mut unused_sheets = [&layout.like_sheets[..], &layout.other_sheets].concat();
    if unused_sheets.len() > MOST_SHEETS_NAMED {
        unused_sheets.truncate(MOST_SHEETS_NAMED);
        unused_sheets.push("…".into());
    }
    let lines = [
        listed(reading::LEFT_OUT, left_out.iter().map(rows_left_out).collect()),
        listed(reading::SHEETS_NOT_USED, unused_sheets),
    ];
    view! {
        <div class="receipt">
            <dl>{figures.map(figure)}</dl>
            {lines.map(|line| line.map(|line| view! { <p>{line}</p> }))}
            {is_settled.then(|| button(files::CHECK_IT, own_file::go_to_corrections))}
        </div>
    }
    .into_any()
}

fn listed(words: Text, items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| words.fill(&[&items.join(reading::AND.get())]))
}

fn rows_left_out(&LeftOut { reason, rows, staked, profit }: &LeftOut) -> String {
    let rows = reading::ROWS_OF.fill(&[&format::count(rows), reading::reason(reason).get()]);
    let staked = (staked != 0.0).then(|| reading::STAKED.fill(&[&Money::to_the_cent(staked).in_digits()]));
    let profit = (profit != 0.0).then(|| Money::to_the_cent(profit).signed().in_digits());
    let money: Vec<_> = staked.into_iter().chain(profit).collect();
    if money.is_empty() { rows } else { reading::WITH_MONEY.fill(&[&rows, &money.join(reading::AND.get())]) }
}

fn cause(found: &LogFile, editor: Editor) -> Option<Cause> {
    Some(Cause::Fault(match found.log.as_ref().err()? {
        Unreadable::Question(asked) => return Some(question(asked, found.layout.as_ref()?, editor)),
        Unreadable::Unopenable(cause) => files::unopenable(*cause),
        Unreadable::NoResults => reading::NO_RESULTS.into(),
        Unreadable::NoBets => reading::NO_BETS.into(),
        Unreadable::Fills => reading::FILLS.into(),
        Unreadable::Contracts => reading::CONTRACTS.into(),
        Unreadable::NothingClosed => reading::NOTHING_CLOSED.into(),
        Unreadable::Statement { row } => reading::STATEMENT.fill(&[&row.to_string()]),
    }))
}

fn question(Question { doubt, answers }: &Question, layout: &Layout, editor: Editor) -> Cause {
    let answer = |answer: &Answer| {
        let corrections = answer.corrections.clone();
        own_file::Answer {
            label: questions::label(doubt, answer, layout),
            outcome: questions::outcome(doubt, answer.sums),
            give: Box::new(move || correct(editor, |choices| choices.apply_all(corrections.clone()))),
        }
    };
    Cause::Question(questions::question(doubt, layout), answers.iter().map(answer).collect())
}
