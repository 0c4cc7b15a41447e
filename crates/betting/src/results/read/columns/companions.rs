//! The columns that go with an account: losses, rebuys, costs, closing odds and the like. And money that none explains.

use edgewise_sheet::{Measure, WrittenOdds};

use super::net::is_costs;
use super::{Profile, Roles};
use crate::results::read::agreement::{Votes, agrees};
use crate::results::read::doubts::Doubts;
use crate::results::read::{Correction, Doubt, Role};

/// Closing odds imply a chance that is, as a rule, within this factor of the one that was taken.
const FURTHEST_MOVE: f64 = 2.0;

pub fn give(roles: &mut Roles<'_>) {
    let is_named_money =
        |role| move |_: &Roles<'_>, profile: &Profile<'_>| profile.heading.names(role) && is_money(profile);
    if roles.profile(Role::Profit).is_some_and(|profits| !profits.has_negatives) {
        roles.give_best(Role::Loss, is_named_money(Role::Loss));
    }
    if roles.has(Role::Profit) {
        roles.give_best(Role::Returns, |roles, profile| {
            profile.heading.names(Role::Returns) && is_returns(profile, roles)
        });
    }
    roles.give_best(Role::Liability, is_named_money(Role::Liability));
    roles.give_best(Role::ClosingOdds, is_closing_odds);
    roles.give_best(Role::Terms, |_, profile| {
        profile.heading.names(Role::Terms) && profile.mostly(|cell| WrittenOdds::of(cell).is_some())
    });
    roles.give_best(Role::Market, |_, profile| profile.heading.names(Role::Market));
    roles.give_best(Role::Id, |_, profile| profile.heading.names(Role::Id) && profile.filled > 0);
    let has_guessed_returns =
        !roles.has(Role::Profit) && roles.column(Role::Returns).is_some_and(|column| !roles.is_chosen(column));
    for column in roles.free().collect::<Vec<_>>() {
        let profile = &roles.profiles[column];
        if profile.heading.names(Role::Rebuys) && is_money(profile) {
            roles.given[column] = Some(Role::Rebuys);
        } else if profile.heading.is_extra_payout() && is_money(profile) && has_guessed_returns {
            roles.given[column] = Some(Role::Returns);
        } else if is_costs(profile) {
            roles.given[column] = Some(Role::Commission);
        }
    }
}

fn is_money(profile: &Profile<'_>) -> bool {
    profile.is_numbers && !profile.heading.is_derived && profile.measure != Measure::Percent
}

/// Whether it is the profit and the stake together, on the rows that lost too.
fn is_returns(returns: &Profile<'_>, roles: &Roles<'_>) -> bool {
    let Some(profits) = roles.profile(Role::Profit).filter(|_| is_money(returns) && !returns.has_negatives) else {
        return false;
    };
    let stakes = roles.profile(Role::Stake);
    let fits =
        |row: usize| {
            let staked = returns.values[row]? - profits.values[row]?;
            Some(stakes.map_or(staked > 0.0, |stakes| {
                stakes.values[row].is_some_and(|stake| agrees(staked, stake.abs(), 0.0))
            }))
        };
    let is_paid = stakes.is_some() || (!returns.heading.is_potential() && returns.is_units() == profits.is_units());
    is_paid && (0..returns.values.len()).filter_map(fits).collect::<Votes>().are_for()
}

/// A closing line may be a number of points, which is nowhere near the odds.
fn is_closing_odds(roles: &Roles<'_>, closing: &Profile<'_>) -> bool {
    let is_named = closing.heading.names(Role::ClosingOdds) && !closing.heading.is_derived && closing.is_odds();
    let Some(taken) = roles.profile(Role::Odds).filter(|_| is_named) else { return false };
    let is_near = |taken: &[Option<f64>], closing: &[Option<f64>]| {
        let moves = taken.iter().zip(closing).filter_map(|(taken, closing)| Some((*taken)? / (*closing)?));
        moves.map(|factor| factor.max(1.0 / factor) < FURTHEST_MOVE).collect::<Votes>().share() > 0.5
    };
    taken.odds.iter().any(|taken| closing.odds.iter().any(|closing| is_near(taken, closing)))
}

/// Where no profit is stated and nothing is borne out, another column of money may belong to the stakes or the payouts.
pub fn raise_unexplained(roles: &Roles<'_>, doubts: &mut Doubts<'_>) {
    if roles.has(Role::Profit) || roles.has(Role::Balance) || roles.is_confirmed {
        return;
    }
    let is_unexplained = |column: &usize| {
        let profile = &roles.profiles[*column];
        let is_named = [Role::Returns, Role::Stake].iter().any(|role| profile.heading.names_clearly(*role));
        let is_plainly_money = (is_named && !profile.is_units()) || matches!(profile.measure, Measure::Money(_));
        is_plainly_money && is_money(profile) && profile.has_positives && !is_explained(profile, roles)
    };
    let Some(column) = roles.free().find(is_unexplained) else { return };
    let joining = |role| vec![Correction::Columns(role, roles.columns(role).chain([column]).collect())];
    let mut answers = vec![vec![Correction::Columns(Role::Unused, vec![column])]];
    if roles.profiles[column].has_negatives {
        answers.push(joining(Role::Profit));
    } else {
        answers.extend([Role::Returns, Role::Stake].map(joining));
    }
    doubts.raise(Doubt::Unexplained { column }, answers);
}

/// Whether it is a fixed multiple of the stake, of the payout, or of what the odds would pay.
fn is_explained(profile: &Profile<'_>, roles: &Roles<'_>) -> bool {
    let value = |role, row: usize| roles.profile(role)?.values[row];
    let odds = |row: usize| roles.profile(Role::Odds)?.odds.first()?[row];
    let bases: [&dyn Fn(usize) -> Option<f64>; 5] = [
        &|row| value(Role::Stake, row),
        &|row| value(Role::Returns, row).or(value(Role::Winnings, row)),
        &|row| Some(value(Role::Returns, row)? - value(Role::Stake, row)?),
        &|row| Some(value(Role::Stake, row)? * odds(row)?),
        &|row| Some(value(Role::Stake, row)? * (odds(row)? - 1.0)),
    ];
    let is_multiple = |base: &&dyn Fn(usize) -> Option<f64>| {
        let ratio =
            |(row, own): (usize, &Option<f64>)| Some(own.filter(|own| *own != 0.0)? / base(row).unwrap_or_default());
        let ratios: Vec<_> = profile.values.iter().enumerate().filter_map(ratio).collect();
        let is_like_first = |ratio: &f64| (ratio / ratios[0] - 1.0).abs() < 0.02;
        ratios.len() > 2 && ratios.iter().map(is_like_first).collect::<Votes>().are_for()
    };
    profile.drifts() || bases.iter().any(is_multiple)
}
