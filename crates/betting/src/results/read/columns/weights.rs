//! Which columns could have each part in an account, and how much their headings and their looks speak for it.
//!
//! The weights are on the scale of `evidence`, where one check that the figures pass outweighs any heading.

use edgewise_sheet::Measure;

use super::headings::Claim;
use super::net::is_costs;
use super::{Profile, Roles};
use crate::results::read::{Outcome, Role};

/// So many columns are tried for a part.
const MOST_TRIED: usize = 14;
const MOST_RESULTS_TRIED: usize = 5;
/// A column of results says no more different things, unless its words are known.
const MOST_RESULT_WORDS: usize = 8;

const CHOSEN: f64 = 7.0;
const UNNAMED: f64 = -4.0;
const NAMED_OTHERWISE: f64 = -6.0;
/// People call a profit a return, and a return a profit.
const NAMED_ALIKE: f64 = -3.0;
/// A profit in the file comes before one that is worked out.
const STATED: f64 = 3.0;
const LOOKS_RIGHT: f64 = 2.0;
const LOOKS_WRONG: f64 = -6.0;
const PREFERRED: f64 = 2.0;
const UNITS_BESIDE_MONEY: f64 = -10.0;
const PERCENT: f64 = -14.0;

const PAYOUTS: [Role; 3] = [Role::Profit, Role::Returns, Role::Winnings];

/// A column in a role.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub column: usize,
    pub role: Role,
    pub weight: f64,
    /// By the visitor, or by its heading.
    pub is_named: bool,
}

impl PartialEq for Slot {
    fn eq(&self, other: &Self) -> bool {
        (self.column, self.role) == (other.column, other.role)
    }
}

pub struct Weights<'r, 'a> {
    roles: &'r Roles<'a>,
    /// The free columns of numbers that are no other's running total.
    pub figures: Vec<usize>,
    /// The columns that may be a running total.
    pub balances: Vec<usize>,
    /// Where the losses have a column to themselves.
    pub loss: Option<usize>,
    /// For each row, the sum of the columns that are named as costs.
    pub costs: Vec<f64>,
    pub has_lays: bool,
    has_money: bool,
}

impl<'r, 'a> Weights<'r, 'a> {
    pub fn of(roles: &'r Roles<'a>) -> Self {
        let profiles = &roles.profiles;
        let numeric: Vec<_> = (0..profiles.len()).filter(|column| profiles[*column].is_numbers).collect();
        let free = || numeric.iter().copied().filter(|column| roles.is_free(*column));
        let is_total = |column: usize| {
            let signed = numeric.iter().filter(|other| **other != column && profiles[**other].has_negatives);
            signed.take(MOST_TRIED).any(|other| profiles[column].accumulates(&profiles[*other].values))
        };
        let is_money = |profile: &Profile<'_>| {
            let mut named = PAYOUTS.iter().chain(&[Role::Stake]).filter(|role| profile.heading.names_clearly(**role));
            let is_signed_money = matches!(profile.measure, Measure::Money(_)) && profile.has_both_signs();
            (named.next().is_some() || is_signed_money) && !profile.is_units() && !profile.heading.is_derived
        };
        let is_loss = |column: &usize| profiles[*column].heading.names(Role::Loss) && profiles[*column].has_gaps();
        let loss = roles.column(Role::Loss).or_else(|| free().find(is_loss));
        let mut balances: Vec<_> = free().filter(|column| !profiles[*column].has_gaps()).collect();
        balances.sort_by_key(|column| !profiles[*column].heading.is_derived);
        balances.truncate(MOST_TRIED);
        let mut costs = vec![0.0; profiles.first().map_or(0, |profile| profile.cells.len())];
        for profile in profiles.iter().filter(|profile| is_costs(profile)) {
            for (sum, cost) in costs.iter_mut().zip(&profile.values) {
                *sum += cost.unwrap_or_default().abs();
            }
        }
        Self {
            roles,
            costs,
            figures: free().filter(|column| Some(*column) != loss && !is_total(*column)).collect(),
            balances,
            loss,
            has_lays: roles.has(Role::Liability) || profiles.iter().any(Profile::has_lays),
            has_money: free().any(|column| is_money(&profiles[column])),
        }
    }

    fn chosen(&self, role: Role) -> Option<Slot> {
        self.roles.column(role).map(|column| Slot { column, role, weight: CHOSEN, is_named: true })
    }

    /// The column that the visitor chose, or else the likeliest ones and none at all.
    fn options(&self, role: Role, mut slots: Vec<Slot>, most: usize) -> Vec<Option<Slot>> {
        if let Some(chosen) = self.chosen(role) {
            return vec![Some(chosen)];
        }
        slots.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        slots.into_iter().take(most).map(Some).chain([None]).collect()
    }

    fn by_heading(&self, column: usize, role: Role) -> Slot {
        let Profile { heading, measure, .. } = &self.roles.profiles[column];
        let of_claim = |claim| match claim {
            Claim::Whole => 7.0,
            Claim::InPart => 5.0,
            Claim::Vague => 2.0,
        };
        let alike = PAYOUTS.iter().filter(|_| PAYOUTS.contains(&role)).filter_map(|other| heading.claim(*other)).max();
        let own = heading.claim(role).map(of_claim);
        let named = own.or(alike.map(|claim| of_claim(claim) + NAMED_ALIKE));
        let unnamed = if heading.names_any() { NAMED_OTHERWISE } else { UNNAMED };
        let by_measure = match measure {
            _ if matches!(role, Role::Odds | Role::Result) => 0.0,
            Measure::Percent if self.has_money || !PAYOUTS.contains(&role) => PERCENT,
            Measure::Percent => UNNAMED,
            Measure::Units | Measure::Risks if self.has_money => UNITS_BESIDE_MONEY,
            Measure::Money(_) => PREFERRED,
            _ => 0.0,
        };
        let by_name = match named {
            Some(_) if heading.is_derived => NAMED_OTHERWISE,
            Some(weight) => weight + PREFERRED * heading.preference(),
            None if heading.is_derived => 2.0 * NAMED_OTHERWISE,
            None => unnamed,
        };
        Slot { column, role, weight: by_name + by_measure, is_named: named.is_some() && !heading.is_derived }
    }

    pub fn amounts(&self) -> Vec<Option<Slot>> {
        if let Some(chosen) = self.chosen(Role::Profit).or(self.chosen(Role::Balance)) {
            return vec![Some(chosen)];
        }
        let mut slots = Vec::new();
        for &column in &self.figures {
            let roles = PAYOUTS.into_iter().chain([Role::Balance]);
            slots.extend(roles.filter_map(|role| self.amount(column, role)));
        }
        if let Some(chosen) = self.chosen(Role::Returns).or(self.chosen(Role::Winnings)) {
            let is_profit = |slot: &Slot| slot.role == Role::Profit && slot.weight > CHOSEN;
            let profit = slots.into_iter().filter(is_profit).max_by(|one, other| one.weight.total_cmp(&other.weight));
            return vec![profit.or(Some(chosen))];
        }
        self.options(Role::Profit, slots, 3 * MOST_TRIED)
    }

    fn amount(&self, column: usize, role: Role) -> Option<Slot> {
        let profile = &self.roles.profiles[column];
        let mut slot = self.by_heading(column, role);
        let is_signed = profile.has_negatives || self.loss.is_some();
        slot.weight += match role {
            _ if !slot.is_named
                && (profile.is_serial()
                    || (profile.is_codes() && !profile.has_both_signs() && self.roles.profiles.len() > 1)) =>
            {
                return None;
            }
            Role::Profit if profile.heading.is_potential() => return None,
            // A column of zeros says nothing, unless no other says more.
            _ if !profile.has_positives && !profile.has_negatives => 2.0 * LOOKS_WRONG,
            // Figures beside the table fill a few rows.
            Role::Profit if !slot.is_named && 2 * profile.filled < profile.cells.len() => 2.0 * LOOKS_WRONG,
            Role::Profit if is_signed && slot.is_named => STATED + LOOKS_RIGHT,
            Role::Profit if is_signed => LOOKS_RIGHT,
            Role::Profit => 0.0,
            Role::Balance if !profile.drifts() => return None,
            // A "profit" that drifts may well be a running one.
            Role::Balance if profile.heading.names(Role::Profit) || profile.has_both_signs() => {
                return self.amount(column, Role::Profit).map(|profit| Slot { role, is_named: false, ..profit });
            }
            Role::Balance if profile.heading.names(role) => 0.0,
            Role::Balance => return None,
            Role::Winnings if profile.has_negatives => return None,
            _ if profile.has_negatives => LOOKS_WRONG,
            _ => 0.0,
        };
        Some(slot)
    }

    pub fn stakes(&self) -> Vec<Option<Slot>> {
        let stake = |column: usize| {
            let profile = &self.roles.profiles[column];
            let mut slot = self.by_heading(column, Role::Stake);
            let is_other = profile.heading.names(Role::Rebuys) || (!slot.is_named && profile.is_serial());
            if profile.heading.text.is_empty() && profile.looks_like_odds() {
                slot.weight -= LOOKS_RIGHT;
            }
            (profile.has_positives != profile.has_negatives && !is_other).then_some(slot)
        };
        let mut slots: Vec<_> = self.figures.iter().copied().filter_map(stake).collect();
        if slots.iter().all(|slot| !slot.is_named) {
            let is_liability = |column: &usize| self.roles.profiles[*column].heading.names(Role::Liability);
            let liability = self.roles.column(Role::Liability).or(self.figures.iter().copied().find(is_liability));
            slots.extend(liability.map(|column| Slot {
                column,
                role: Role::Liability,
                weight: CHOSEN,
                is_named: true,
            }));
        }
        self.options(Role::Stake, slots, MOST_TRIED)
    }

    pub fn odds(&self) -> Vec<Option<Slot>> {
        let odds = |column: usize| {
            let profile = &self.roles.profiles[column];
            let mut slot = self.by_heading(column, Role::Odds);
            if profile.heading.names_clearly(Role::ClosingOdds) {
                // They stand in where the odds that were taken are not given.
                slot = Slot { weight: 0.5, is_named: true, ..slot };
            }
            slot.weight += if profile.looks_like_odds() { LOOKS_RIGHT } else { 0.0 };
            (profile.is_odds() && (slot.is_named || !profile.is_serial())).then_some(slot)
        };
        self.options(Role::Odds, self.roles.free().filter_map(odds).collect(), MOST_TRIED)
    }

    pub fn results(&self) -> Vec<Option<Slot>> {
        let result = |column: usize| {
            let profile = &self.roles.profiles[column];
            let mut slot = self.by_heading(column, Role::Result);
            let is_words = !profile.is_numbers || (slot.is_named && profile.is_codes());
            let has_few_words = is_words && profile.filled > 0 && profile.kinds <= MOST_RESULT_WORDS;
            let has_wins = profile.has_outcome(Outcome::is_win);
            // A column of bet types says "win" too, but never "lost".
            let has_losses = profile.has_outcome(Outcome::is_loss);
            slot.is_named |= has_losses;
            slot.weight =
                slot.weight.max(-1.0) + LOOKS_RIGHT * (f64::from(has_wins) + 2.0 * f64::from(has_losses) - 1.0);
            (profile.is_outcomes() || has_few_words).then_some(slot)
        };
        self.options(Role::Result, self.roles.free().filter_map(result).collect(), MOST_RESULTS_TRIED)
    }
}
