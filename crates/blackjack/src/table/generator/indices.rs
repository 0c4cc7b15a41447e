//! The count from which each departure from the grid gains, and how much.

use super::effects::{AllEffects, Line};
use super::levels::{Level, levels};
use crate::analysis::insurance;
use crate::table::playbook::Basic;
use crate::table::{Question, Table, When};
use crate::{Action, Rank, Report, Row};

/// A generated index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generated {
    /// `None` for insurance.
    pub question: Option<Question>,
    /// The counts at which the answer is yes.
    pub when: When,
    /// What it adds to each round of a counter with a typical spread, in units.
    pub worth: f64,
}

/// Every departure from the grid that gains at some count.
#[derive(Clone, Debug, PartialEq)]
pub struct Indices {
    /// The most valuable first.
    pub list: Vec<Generated>,
    /// That of the tags with the effects of removal.
    pub betting_correlation: f64,
}

impl Indices {
    /// `effects` and `grid` are those of the table's rules.
    pub fn new(table: &Table, grid: &Report, AllEffects(effects): &AllEffects) -> Self {
        let levels = levels(table);
        let basic = Basic::new(grid);
        let mut list: Vec<_> = insurance_index(table, &levels).into_iter().collect();
        for asked in effects.iter().flat_map(|effects| &effects.asked) {
            let Question { row, up, action } = asked.question;
            let usually = if basic.answers(row, up).has(action) { Usually::Yes } else { Usually::No };
            if action == Action::Stand && usually == Usually::No && is_free_to_draw(row) {
                continue;
            }
            list.extend(best_index(&levels, Some(asked.question), usually, &|level| asked.gain(level)));
        }
        list.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        let of_removal = |rank: Rank| effects.iter().map(|effects| effects.of_removal[rank.index()]).sum();
        Self { list, betting_correlation: table.tags.correlation(of_removal) }
    }
}

/// How a question is answered with no index.
#[derive(Clone, Copy, PartialEq)]
enum Usually {
    Yes,
    No,
}

/// The index that gains most over always giving the usual answer, if any gains.
fn best_index(
    levels: &[Level],
    question: Option<Question>,
    usually: Usually,
    gain: &dyn Fn(&Level) -> f64,
) -> Option<Generated> {
    let gains: Vec<_> = levels.iter().map(|level| level.frequency * level.typical_bet * gain(level)).collect();
    let always: f64 = gains.iter().sum();
    let basic = if usually == Usually::Yes { always } else { 0.0 };
    let mut best = None;
    let mut best_worth = always.max(0.0) - basic;
    let mut below = 0.0;
    for (level, gain) in levels.iter().skip(1).zip(&gains) {
        below += gain;
        for (when, won) in [(When::From(level.count), always - below), (When::Below(level.count), below)] {
            if won - basic > best_worth + f64::EPSILON {
                best_worth = won - basic;
                best = Some(Generated { question, when, worth: best_worth });
            }
        }
    }
    best
}

/// Such a hand cannot bust and cannot get worse. At an extreme count, a straight line would still have it stand.
fn is_free_to_draw(row: Row) -> bool {
    matches!(row, Row::Hard(..=11) | Row::Soft(..=16))
}

fn insurance_index(table: &Table, levels: &[Level]) -> Option<Generated> {
    let shoe = &table.rules.shoe;
    let rest = shoe.without_one(Rank::ACE)?;
    let tens = rest.chance(Rank::TEN);
    let effect = |rank| (tens - f64::from(rank == Rank::TEN)) / f64::from(rest.size() - 1);
    let share = Line::new(table.tags, &rest, tens, effect);
    let gain = |level: &Level| shoe.chance(Rank::ACE) * insurance::value_with(share.at(level));
    best_index(levels, None, Usually::No, &gain).filter(|index| matches!(index.when, When::From(_)))
}
