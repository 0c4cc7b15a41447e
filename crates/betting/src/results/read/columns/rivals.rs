//! The doubt that is left where several accounts fit, or none is borne out.

use super::account::Account;
use super::weights::Slot;
use super::{Profile, Roles, net};
use crate::results::read::agreement::Votes;
use crate::results::read::doubts::Doubts;
use crate::results::read::{Correction, Doubt, Role};

/// A question offers no more columns than this. Any other can be chosen in the list of columns.
const MOST_RIVALS: usize = 4;

/// Whether the figures or the headings vouch for the amounts, or the file has nothing else that could be meant.
pub fn is_sure(best: &Account, roles: &Roles<'_>) -> bool {
    let needed = best.amount.or(best.odds);
    let is_only_figure = roles.free().filter(|column| roles.profiles[*column].is_numbers).count() == 1;
    let is_plain = |slot: Slot| match slot.role {
        Role::Profit if best.words_agree => roles.profiles.iter().filter(|profile| profile.has_negatives).count() == 1,
        Role::Profit => is_only_figure && (slot.profile(roles).has_negatives || roles.profiles.len() == 1),
        Role::Odds => slot.profile(roles).heading.text.is_empty(),
        _ => false,
    };
    let has_stake =
        best.amount.is_none_or(|amount| amount.role == Role::Profit) || best.stake.is_none_or(|stake| stake.is_named);
    best.is_confirmed || (has_stake && needed.is_some_and(|slot| slot.is_named || is_plain(slot)))
}

/// The accounts are those that fit, best first.
pub fn raise(accounts: &[Account], roles: &Roles<'_>, doubts: &mut Doubts<'_>) {
    let best = accounts[0];
    for part in 0..best.slots().len() {
        let mut rivals: Vec<Option<Slot>> = Vec::new();
        let further = if part == 0 { further_amounts(&best, roles) } else { Vec::new() };
        // Each earlier part is taken as settled.
        let like_best = accounts.iter().filter(|account| account.slots()[..part] == best.slots()[..part]);
        for slot in like_best.map(|account| account.slots()[part]).chain(further) {
            if !rivals.contains(&slot) && rivals.len() < MOST_RIVALS {
                rivals.push(slot);
            }
        }
        if rivals.len() > 1 {
            doubts.raise(Doubt::Columns, answers(&rivals, roles));
        }
    }
    if !roles.is_sure {
        let given = best.slots().into_iter().flatten().map(|slot| Correction::Columns(slot.role, vec![slot.column]));
        doubts.raise(Doubt::Unconfirmed, vec![given.collect()]);
    }
}

/// Whatever their score: a profit that is plainly named and was passed over, or is about other bets, one that may be
/// after costs, and returns that tell another story.
fn further_amounts(best: &Account, roles: &Roles<'_>) -> Vec<Option<Slot>> {
    let is_named_profit = |column: usize| {
        let profile = &roles.profiles[column];
        let is_plain = !profile.heading.is_derived && !profile.is_units() && profile.heading.preference() >= 0.0;
        profile.has_both_signs() && profile.heading.names_clearly(Role::Profit) && is_plain && !profile.drifts()
    };
    let is_settled = best.amount.is_some_and(|amount| !roles.is_free(amount.column) || is_named_profit(amount.column));
    let is_of_others = |column: usize| {
        let guessed = best.amount.filter(|amount| roles.is_free(amount.column) && amount.column != column);
        guessed.is_some_and(|amount| is_apart(amount.profile(roles), &roles.profiles[column]))
    };
    let passed_over = roles.free().find(|column| is_named_profit(*column) && (!is_settled || is_of_others(*column)));
    let named = passed_over.map(|column| Slot { column, role: Role::Profit, weight: 0.0, is_named: true });
    let after_costs = best.amount.and_then(|amount| net::may_be_instead_of(amount, roles));
    let is_called_profit =
        |amount: &Slot| roles.is_free(amount.column) && amount.profile(roles).heading.names_clearly(Role::Profit);
    let as_called = best.amount.filter(|amount| !best.is_confirmed && !best.words_agree && is_called_profit(amount));
    named
        .into_iter()
        .chain(as_called.map(|amount| Slot { role: Role::Profit, ..amount }))
        .chain(after_costs)
        .chain(contrary_returns(best, roles))
        .map(Some)
        .collect()
}

/// Returns that are plainly named, and by which the bets did not go as the profit says.
fn contrary_returns(best: &Account, roles: &Roles<'_>) -> Option<Slot> {
    let profits = best
        .amount
        .filter(|amount| amount.role == Role::Profit && !best.is_confirmed && roles.is_free(amount.column))?;
    let stakes = &best.stake?.profile(roles).values;
    let is_contrary = |column: &usize| {
        let returns = &roles.profiles[*column];
        let rows = returns.values.iter().zip(stakes).zip(&profits.profile(roles).values);
        let agree = rows.filter_map(|((returns, stake), profit)| Some(((*returns)? > (*stake)?) == ((*profit)? > 0.0)));
        let is_paid = returns.heading.names_clearly(Role::Returns) && returns.has_gaps() && !returns.has_negatives;
        is_paid && agree.collect::<Votes>().share() < 0.8
    };
    roles.free().find(is_contrary).map(|column| Slot { column, role: Role::Returns, weight: 0.0, is_named: true })
}

/// Each rival in turn, and then all together where they may be parts of one sum.
fn answers(rivals: &[Option<Slot>], roles: &Roles<'_>) -> Vec<Vec<Correction>> {
    let columns = || rivals.iter().flatten().map(|slot| slot.column);
    let answer = |slot: &Option<Slot>| {
        let others: Vec<_> = columns().filter(|column| slot.is_none_or(|slot| slot.column != *column)).collect();
        let own = slot.map(|slot| Correction::Columns(slot.role, vec![slot.column]));
        own.into_iter().chain((!others.is_empty()).then_some(Correction::Columns(Role::Unused, others))).collect()
    };
    let mut answers: Vec<_> = rivals.iter().map(answer).collect();
    let may_add_up = |first: &Slot| {
        let others = columns().filter(|column| *column != first.column);
        first.role != Role::Profit
            || others.map(|column| &roles.profiles[column]).all(|other| is_apart(first.profile(roles), other))
    };
    if let Some(first) = rivals[0].filter(|first| first.role.is_summed() && may_add_up(first))
        && rivals.iter().all(|slot| slot.is_some_and(|slot| slot.role == first.role && slot.is_named))
    {
        answers.push(vec![Correction::Columns(first.role, columns().collect())]);
    }
    answers
}

/// Whether two columns are about different bets: each has rows of its own, or they are in tables side by side.
fn is_apart(one: &Profile<'_>, other: &Profile<'_>) -> bool {
    let has_one =
        |(one, other): (&Option<f64>, &Option<f64>)| one.unwrap_or_default() * other.unwrap_or_default() == 0.0;
    one.heading.text == other.heading.text || one.values.iter().zip(&other.values).all(has_one)
}
