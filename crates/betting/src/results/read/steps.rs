//! From a file to a log, or to the first question whose answer matters.

use std::sync::Arc;

use edgewise_sheet::{Table, Unopenable};

use super::attempt::Attempt;
use super::doubts::Open;
use super::sheets::Selection;
use super::{Answer, Choices, Doubt, LogFile, Question, Unreadable, layout};
use crate::results::{Falls, Log};

/// Each costs a reading of the file for each of its answers.
const MOST_DOUBTS_TRIED: usize = 8;

pub(super) fn read(bytes: &[u8], choices: &Choices) -> Result<LogFile, Unopenable> {
    let document = edgewise_sheet::open(bytes, &choices.decoding)?;
    let selection = Selection::of(&document, choices)?;
    let tables = selection.tables();
    let mut attempt = Attempt::of(&tables, choices);
    let doubts = std::mem::take(&mut attempt.doubts);
    let question = doubts.into_iter().take(MOST_DOUBTS_TRIED).find_map(|open| question(open, &tables, choices));
    let layout = layout::of(&document, &selection, &tables, &attempt);
    let log = match question {
        Some(question) => Err(Unreadable::Question(question)),
        None => attempt.log.map(Arc::new),
    };
    Ok(LogFile { layout: Some(layout), log })
}

/// `None` if every answer gives the same money.
fn question(Open { doubt, answers }: Open, tables: &[Table<'_>], choices: &Choices) -> Option<Question> {
    let mut distinct: Vec<(Answer, Money)> = Vec::new();
    let mut leads_on = false;
    for corrections in answers {
        let mut answered = choices.clone();
        answered.apply_all(corrections.iter().cloned());
        let attempt = Attempt::of(tables, &answered);
        let money = attempt.log.as_ref().map(Money::of).unwrap_or_default();
        leads_on |= money.bets > 0 || !attempt.doubts.is_empty();
        let is_idle = money.bets == 0 && attempt.doubts.is_empty() && doubt == Doubt::Columns;
        // Closing odds move no money, and still change what is said of the bettor.
        let is_new = matches!(doubt, Doubt::Surprise(_)) || !distinct.iter().any(|(_, other)| other.is_like(money));
        if is_new && !is_idle {
            distinct.push((Answer { corrections, sums: attempt.receipt.sums }, money));
        }
    }
    let needs_confirming = leads_on && matches!(doubt, Doubt::Unconfirmed | Doubt::Surprise(_));
    let answers: Vec<_> = distinct.into_iter().map(|(answer, _)| answer).collect();
    (needs_confirming || answers.len() > 1).then_some(Question { doubt, answers })
}

#[derive(Clone, Copy, Default)]
struct Money {
    bets: usize,
    staked: Option<f64>,
    profit: f64,
    /// It tells one order of the same bets from another.
    worst_fall: f64,
    /// How far the rounding of each bet to the cent can move a sum.
    slack: f64,
}

impl Money {
    fn of(Log { bets, .. }: &Log) -> Self {
        Self {
            bets: bets.len(),
            staked: bets.iter().map(|bet| bet.stake).sum(),
            profit: bets.iter().map(|bet| bet.profit).sum(),
            worst_fall: Falls::of(bets).worst,
            slack: bets.iter().map(|bet| f64::min(0.006, 0.002 * bet.profit.abs())).sum(),
        }
    }

    fn is_like(self, other: Self) -> bool {
        let is_near = |one: f64, other: f64| (one - other).abs() <= self.slack;
        self.bets == other.bets
            && is_near(self.profit, other.profit)
            && is_near(self.worst_fall, other.worst_fall)
            && self.staked.zip(other.staked).is_none_or(|(one, other)| is_near(one, other))
    }
}
