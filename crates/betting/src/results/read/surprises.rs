//! Results that are more often a misreading than the truth.

use super::agreement::agrees;
use super::columns::Roles;
use super::doubts::Doubts;
use super::rows::Unused;
use super::{Correction, Doubt, Reason, Receipt, Role, Surprise};
use crate::results::{Closing, Log, Totals};

/// From so many bets on, it is odd that none lost, as it is where several made 0. Long shots can all lose for longer.
const MANY_WINS: u32 = 8;
const MANY_LOSSES: u32 = 20;
/// Beyond what bettors reach, even at the low end of its interval. A file that bears itself out is believed further.
const HIGHEST_YIELD: f64 = 0.25;
const HIGHEST_CONFIRMED_YIELD: f64 = 1.0;
const LARGEST_CLOSING_VALUE: f64 = 0.25;

pub(super) fn raise(log: &Log, roles: &Roles<'_>, unused: &[Unused<'_>], receipt: &Receipt, doubts: &mut Doubts<'_>) {
    let totals = Totals::of(&log.bets);
    let highest_yield = if roles.is_confirmed { HIGHEST_CONFIRMED_YIELD } else { HIGHEST_YIELD };
    let lowest_yield = totals.trusted(totals.rate).error.map(|error| totals.rate.value - error);
    let closing_value = Closing::of(&log.bets).map_or(0.0, |closing| closing.value.value);
    let found = [
        (Surprise::ManyLeftOut, are_many_left_out(log, roles, unused)),
        (Surprise::NoLosses, totals.losses == 0 && (totals.wins >= MANY_WINS || totals.bets > totals.wins + 1)),
        (Surprise::NoWins, totals.wins == 0 && totals.losses >= MANY_LOSSES),
        (Surprise::Total, receipt.own_total.is_some()),
        (Surprise::Yield, totals.staked.is_some() && lowest_yield > Some(highest_yield)),
        (Surprise::Closing, closing_value.abs() > LARGEST_CLOSING_VALUE),
    ];
    for (surprise, is_found) in found {
        if is_found && !doubts.choices.is_confirmed(surprise) {
            let mut answers = vec![vec![Correction::Confirm(surprise)]];
            if surprise == Surprise::Closing {
                answers.push(vec![Correction::Columns(Role::Unused, roles.columns(Role::ClosingOdds).collect())]);
            }
            doubts.raise(Doubt::Surprise(surprise), answers);
        }
    }
}

/// More than one that cannot be read and over a fifth of the bets, or more that are not counted than are.
fn are_many_left_out(log: &Log, roles: &Roles<'_>, unused: &[Unused<'_>]) -> bool {
    const FEW: usize = 4;
    let faults = unused.iter().filter(|unused| unused.reason.is_fault()).count();
    let is_unasked = |unused: &&Unused<'_>| {
        matches!(unused.reason, Reason::Pending | Reason::Void | Reason::Note | Reason::Total)
            && unused.stake.or(unused.profit).is_some()
    };
    // A broker has a subtotal for each holding, and orders that were never filled.
    let unasked = if roles.lists_fills() { 0 } else { unused.iter().filter(is_unasked).count() };
    (faults > 1 && 4 * faults > log.bets.len()) || unasked > log.bets.len().max(FEW)
}

/// What the file's one row of totals gives as the profit, unless that is the sum of the bets, or of all the rows.
pub(super) fn contrary_total(log: &Log, roles: &Roles<'_>, unused: &[Unused<'_>]) -> Option<f64> {
    let rows: Vec<_> = unused.iter().filter(|unused| unused.reason == Reason::Total).collect();
    let [total] = rows[..] else { return None };
    let own = total.profit.filter(|_| roles.has(Role::Profit) && !roles.has(Role::Commission))?;
    let totals = Totals::of(&log.bets);
    let others = unused.iter().filter(|unused| unused.reason.is_on_the_receipt());
    let with_others = totals.profit + others.clone().filter_map(|unused| unused.profit).sum::<f64>();
    let open: f64 = others.filter(|unused| unused.reason == Reason::Pending).filter_map(|unused| unused.stake).sum();
    let bets = f64::from(totals.bets);
    let meanings = [totals.profit, with_others, with_others - open, totals.profit / bets];
    // Each row may be rounded.
    meanings.iter().all(|meant| !agrees(own, *meant, bets) && !agrees(own, meant.round(), 0.0)).then_some(own)
}
