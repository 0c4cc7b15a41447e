//! A log may be kept twice over, in units and in money. Both agree with themselves, and the money is the larger.

use edgewise_sheet::Measure;

use super::Roles;
use crate::results::read::agreement::Votes;
use crate::results::read::doubts::Doubts;
use crate::results::read::{Correction, Doubt, Role};

/// A column that is less than this multiple of another is the same money with some cost.
const LEAST_FACTOR: f64 = 1.5;
/// Any column is a multiple of stakes that never change.
const FEWEST_SIZES: usize = 3;

pub fn raise(roles: &Roles<'_>, doubts: &mut Doubts<'_>) {
    let own: Vec<_> = roles.amount_column().into_iter().chain(roles.column(Role::Stake)).collect();
    let is_answered = own.iter().all(|column| roles.is_chosen(*column));
    let is_money = own.iter().any(|column| matches!(roles.profiles[*column].measure, Measure::Money(_)));
    let Some(stakes) = stakes(roles).filter(|_| !is_answered && !is_money) else { return };
    let is_multiple = |column: &usize| {
        let profile = &roles.profiles[*column];
        let factors: Vec<_> =
            profile.values.iter().zip(&stakes).filter_map(|(value, stake)| Some((*value)? / (*stake)?)).collect();
        let is_like_first = |factor: &f64| (factor / factors[0] - 1.0).abs() < 0.02 && *factor > LEAST_FACTOR;
        let is_plain = !profile.is_units() && !profile.heading.is_derived && !profile.has_negatives;
        is_plain
            && 2 * factors.len() > stakes.iter().flatten().count()
            && factors.iter().map(is_like_first).collect::<Votes>().share() > 0.9
    };
    let Some(larger) = roles.free().find(is_multiple) else { return };
    let as_read = own.iter().map(|column| Correction::Columns(roles.of(*column), vec![*column])).collect();
    let in_money = vec![Correction::Columns(Role::Stake, vec![larger]), Correction::Columns(Role::Unused, own)];
    doubts.raise(Doubt::Scale, vec![in_money, as_read]);
}

/// The sample's stakes, or else its losses, if they differ enough to be known again.
fn stakes(roles: &Roles<'_>) -> Option<Vec<Option<f64>>> {
    let losses =
        || Some(roles.profile(Role::Profit)?.values.iter().map(|profit| profit.map(|profit| -profit)).collect());
    let sizes: Vec<_> = roles.profile(Role::Stake).map(|stakes| stakes.values.clone()).or_else(losses)?;
    let sizes: Vec<_> = sizes.into_iter().map(|size| size.filter(|size| *size > 0.0)).collect();
    let mut distinct: Vec<_> = sizes.iter().flatten().map(|size| size.to_bits()).collect();
    distinct.sort_unstable();
    distinct.dedup();
    (distinct.len() >= FEWEST_SIZES).then_some(sizes)
}
