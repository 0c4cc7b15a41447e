//! A profit before costs fits the stakes and the odds better than the one after them, which is the one that counts.

use super::weights::Slot;
use super::{Profile, Roles};
use crate::results::read::Role;
use crate::results::read::agreement::{Votes, agrees};

/// So many other columns are tried.
const MOST_TRIED: usize = 16;

/// The column that is named as this profit less its costs, or is that less the costs that are named, or is the profit
/// of which this is one part.
pub fn instead_of(gross: Slot, roles: &Roles<'_>) -> Option<Slot> {
    let own = gross.profile(roles);
    let named: Vec<_> = roles.profiles.iter().filter(|costs| is_costs(costs)).take(MOST_TRIED).collect();
    let mut candidates = like(gross, roles);
    let column = candidates.find(|column| {
        let net = &roles.profiles[*column];
        let is_called_net = net.heading.is_gross() == Some(false) && own.heading.is_gross() != Some(false);
        let is_same_sum = net.heading.names(Role::Profit)
            && differences(own, net).map(|cost| cost.unwrap_or(-1.0) >= 0.0).collect::<Votes>().are_for();
        (is_called_net && is_same_sum) || differ_by(own, net, &named) || is_part_of(own, net, roles)
    })?;
    Some(Slot { column, ..gross })
}

/// As the bookmaker's side of a matched bet is, with the exchange's.
fn is_part_of(part: &Profile<'_>, whole: &Profile<'_>, roles: &Roles<'_>) -> bool {
    let is_rest = |rest: &Profile<'_>| {
        let add_up = |row: usize| Some(agrees(part.values[row]? + rest.values[row]?, whole.values[row]?, 0.0));
        rest.has_both_signs() && (0..part.values.len()).filter_map(add_up).collect::<Votes>().are_for()
    };
    let mut named = roles.profiles.iter().filter(|rest| rest.heading.names_clearly(Role::Profit)).take(MOST_TRIED);
    whole.heading.names(Role::Profit) && named.any(is_rest)
}

/// The column that is this profit less some other column, which no heading explains.
pub fn may_be_instead_of(gross: Slot, roles: &Roles<'_>) -> Option<Slot> {
    let own = gross.profile(roles);
    let is_unexplained = |costs: &&Profile<'_>| {
        costs.is_numbers && !costs.has_both_signs() && !costs.heading.is_derived && !costs.heading.names_any()
    };
    let others: Vec<_> = roles.profiles.iter().filter(is_unexplained).take(MOST_TRIED).collect();
    let is_net = |column: &usize| {
        let net = &roles.profiles[*column];
        net.has_negatives && others.iter().any(|costs| differ_by(own, net, &[costs]))
    };
    like(gross, roles).find(is_net).map(|column| Slot { column, ..gross })
}

/// The other free columns that could be a profit in the same units.
fn like(gross: Slot, roles: &Roles<'_>) -> impl Iterator<Item = usize> {
    let is_guessed = gross.role == Role::Profit && roles.is_free(gross.column);
    let is_like = move |column: &usize| {
        let profile = &roles.profiles[*column];
        is_guessed
            && *column != gross.column
            && profile.is_numbers
            && (profile.has_negatives || profile.heading.names(Role::Profit))
            && !profile.heading.is_derived
            && profile.is_units() == gross.profile(roles).is_units()
    };
    roles.free().filter(is_like).take(MOST_TRIED)
}

pub fn is_costs(profile: &Profile<'_>) -> bool {
    let Profile { heading, .. } = profile;
    let is_other = heading.names(Role::Profit) || heading.names(Role::Stake) || heading.is_derived;
    profile.is_numbers && heading.names(Role::Commission) && !is_other
}

fn differences(gross: &Profile<'_>, net: &Profile<'_>) -> impl Iterator<Item = Option<f64>> {
    gross.values.iter().zip(&net.values).filter_map(|(gross, net)| gross.map(|gross| net.map(|net| gross - net)))
}

/// On the rows that have costs, whichever sign those are written with.
fn differ_by(gross: &Profile<'_>, net: &Profile<'_>, costs: &[&Profile<'_>]) -> bool {
    let is_signed = costs.iter().any(|costs| costs.has_both_signs());
    let mut votes = Votes::default();
    for (row, (gross, net)) in gross.values.iter().zip(&net.values).enumerate() {
        let items = || costs.iter().filter_map(|costs| costs.values[row]);
        let size: f64 = items().map(f64::abs).sum();
        if let (Some(gross), Some(net), true) = (gross, net, size > 0.0) {
            let fits = gross != net && agrees(gross - net, if is_signed { -items().sum::<f64>() } else { size }, 0.0);
            votes.add(fits, !fits);
        }
    }
    votes.are_for()
}
