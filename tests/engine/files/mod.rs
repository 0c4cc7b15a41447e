//! The reader of logs, on small files whose answers are worked out by hand.

mod brokers;
mod containers;
mod corrections;
mod doubts;
mod figures;
mod layouts;
mod mutations;
mod random_layouts;
mod workbooks;

use std::sync::Arc;

use edgewise::job::{Cache, Work};
use edgewise::results::Log;
use edgewise::results::read::{Choices, LogFile, Question, ReadTask, Reason, Unreadable};

fn read_with(file: impl AsRef<[u8]>, choices: &str) -> Arc<LogFile> {
    ReadTask { bytes: file.as_ref().into(), choices: Choices::from_query(choices) }.run(&mut Cache::default())
}

#[track_caller]
fn log_with(file: impl AsRef<[u8]>, choices: &str) -> Arc<Log> {
    let reading = read_with(file, choices);
    assert!(reading.log.is_ok(), "{reading:?}");
    reading.log.clone().unwrap()
}

#[track_caller]
fn log(file: impl AsRef<[u8]>) -> Arc<Log> {
    log_with(file, "")
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> Unreadable {
    read_with(file, "").log.clone().unwrap_err()
}

#[track_caller]
fn question_with(file: impl AsRef<[u8]>, choices: &str) -> Question {
    match read_with(file, choices).log.clone() {
        Err(Unreadable::Question(question)) => question,
        other => panic!("no question, but {other:?}"),
    }
}

/// Each answer as its choices, with the bets and the profit that it gives.
#[track_caller]
fn answers(file: impl AsRef<[u8]>) -> Vec<String> {
    let answers = question_with(file, "").answers;
    answers
        .iter()
        .map(|answer| format!("{} {} {:+.2}", answer.to_query(), answer.sums.bets, answer.sums.profit))
        .collect()
}

fn skipped(file: impl AsRef<[u8]>) -> Vec<(u32, Reason)> {
    read_with(file, "").layout.as_ref().unwrap().skipped.iter().map(|row| (row.row, row.reason)).collect()
}

/// Each reason on the receipt, with its rows, their stakes and their profit.
fn left_out(file: impl AsRef<[u8]>) -> Vec<(Reason, u32, f64, f64)> {
    let receipt = read_with(file, "").layout.clone().unwrap().receipt;
    let to_the_cent = |amount: f64| (amount * 100.0).round() / 100.0;
    receipt
        .left_out
        .iter()
        .map(|all| (all.reason, all.rows, to_the_cent(all.staked), to_the_cent(all.profit)))
        .collect()
}

/// Each bet as `profit`, `profit/stake` or `profit/stake@odds`, to three decimals.
fn spelled(log: &Log) -> String {
    let rounded = |value: f64| (value * 1000.0).round() / 1000.0;
    let mut bets = Vec::new();
    for bet in &log.bets {
        let stake = bet.stake.map(|stake| format!("/{}", rounded(stake))).unwrap_or_default();
        let odds = bet.odds.map(|odds| format!("@{}", rounded(odds))).unwrap_or_default();
        bets.push(format!("{}{stake}{odds}", rounded(bet.profit)));
    }
    bets.join(" ")
}

/// It reports every file that is misread, and not just the first.
#[track_caller]
fn assert_bets(cases: &[(&str, &str)]) {
    let mut misread = Vec::new();
    for (file, expected) in cases {
        let bets = read_with(file, "").log.as_ref().map_or_else(Unreadable::to_string, |log| spelled(log));
        if bets != *expected {
            misread.push(format!("{file}\n  gives {bets}\n  and not {expected}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
