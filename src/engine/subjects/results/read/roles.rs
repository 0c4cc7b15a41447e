//! Which column holds what: first as the visitor says, then by the headings, and last by the contents alone.

use std::cmp::Reverse;

use super::evidence::{Votes, agrees, is_paid_at};
use super::headings::Claim;
use super::profile::Profile;
use super::vocabulary::Outcome;
use super::{Choices, Role};
use crate::sheet::{Measure, WrittenDate, WrittenOdds};

const MOST_GUESSED_LABELS: usize = 8;

pub(super) struct Roles<'a> {
    pub profiles: Vec<Profile<'a>>,
    /// `None` for a column that is still free.
    given: Vec<Option<Role>>,
    chosen: Vec<bool>,
}

impl<'a> Roles<'a> {
    pub fn find(profiles: Vec<Profile<'a>>, choices: &Choices) -> Self {
        let given: Vec<_> = (0..profiles.len()).map(|column| choices.role(column)).collect();
        let mut roles = Self { profiles, chosen: given.iter().map(Option::is_some).collect(), given };
        roles.give_by_headings();
        roles.give_words_by_contents();
        roles.give_amounts_by_contents();
        roles.check_payouts();
        roles.check_odds();
        roles.check_stakes();
        let labels: Vec<_> = roles.free().filter(|column| roles.profiles[*column].is_labels()).collect();
        for column in labels.into_iter().take(MOST_GUESSED_LABELS) {
            roles.given[column] = Some(Role::Label);
        }
        roles
    }

    pub fn of(&self, column: usize) -> Role {
        self.given[column].unwrap_or(Role::Unused)
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.given.len()).filter(move |column| self.given[*column] == Some(role))
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    pub fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    pub fn profile(&self, role: Role) -> Option<&Profile<'a>> {
        self.column(role).map(|column| &self.profiles[column])
    }

    /// Whether the columns are enough to tell what each bet made.
    pub fn suffice(&self) -> bool {
        let has_stakes = self.has(Role::Stake) || self.has(Role::Liability);
        let has_payouts = self.has(Role::Returns) || self.has(Role::Winnings);
        self.has(Role::Profit)
            || (has_stakes && has_payouts)
            || (self.has(Role::Result) && self.has(Role::Odds) && !has_payouts)
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.given.len()).filter(|column| self.given[*column].is_none())
    }

    /// The column that has the role, unless the visitor gave it.
    fn guessed(&self, role: Role) -> Option<usize> {
        self.column(role).filter(|column| !self.chosen[*column])
    }

    fn is_vague(&self, column: usize) -> bool {
        self.profiles[column].heading.claim(self.of(column)) == Some(Claim::Vague)
    }

    fn give(&mut self, column: usize, role: Role) {
        if self.given[column].is_none() && !(role.is_single() && self.has(role)) {
            self.given[column] = Some(role);
        }
    }

    fn give_first(&mut self, role: Role, fits: impl Fn(&Self, &Profile<'a>) -> bool) {
        let found = self.free().find(|column| !self.has(role) && fits(self, &self.profiles[*column]));
        if let Some(column) = found {
            self.give(column, role);
        }
    }

    fn is_running_total(&self, profile: &Profile<'a>) -> bool {
        self.profiles.iter().any(|other| profile.accumulates(other))
    }

    fn give_by_headings(&mut self) {
        let mut bids = Vec::new();
        for (column, profile) in self.profiles.iter().enumerate() {
            for role in Role::ALL {
                if let Some(claim) = profile.heading.claim(*role).filter(|claim| self.fits(profile, *role, *claim)) {
                    bids.push((Reverse(strength(profile, *role, claim)), *role, column));
                }
            }
        }
        bids.sort_unstable();
        for (_, role, column) in bids {
            self.give(column, role);
        }
    }

    fn fits(&self, profile: &Profile<'a>, role: Role, claim: Claim) -> bool {
        let Profile { heading, measure, .. } = profile;
        let is_amounts = profile.is_numbers() && !heading.is_derived();
        let is_money = is_amounts && *measure != Measure::Percent;
        let is_alone = || self.profiles.iter().filter(|other| other.is_numbers()).count() == 1;
        let is_flags = || {
            profile.mostly(|cell| Outcome::of_any(cell.text).is_some())
                && profile.numbers().all(|value| value.abs() <= 1.0 && value.fract() == 0.0)
        };
        let has_odds = || self.profiles.iter().any(|other| other.heading.claim(Role::Odds).is_some());
        match role {
            Role::Date => profile.mostly(|cell| WrittenDate::of_any(cell).is_some()),
            Role::Time => profile.is_times(),
            Role::Profit => {
                let is_clear =
                    claim > Claim::Vague || is_alone() || (profile.has_negatives() && !(is_flags() && has_odds()));
                is_amounts && is_clear && !heading.is_potential() && !self.is_running_total(profile)
            }
            Role::Returns => {
                let is_result = heading.claim(Role::Result).is_some() && is_flags();
                (is_money || (is_amounts && is_alone())) && !is_result
            }
            Role::Stake => is_money && !profile.has_both_signs() && heading.claim(Role::Rebuys).is_none(),
            Role::Loss | Role::Winnings | Role::Rebuys | Role::Liability => is_money,
            Role::Commission => {
                is_amounts && heading.claim(Role::Profit).is_none() && heading.claim(Role::Stake).is_none()
            }
            Role::Odds => {
                profile.is_odds()
                    && *measure != Measure::Percent
                    && heading.claim(Role::ClosingOdds) <= Some(Claim::Vague)
            }
            Role::ClosingOdds => profile.is_odds() && *measure != Measure::Percent && !heading.is_derived(),
            Role::Result => profile.is_outcomes() || is_flags(),
            Role::Side => profile.is_sides(),
            Role::Id => !profile.cells.is_empty() && !profile.is_sides(),
            Role::Unused | Role::Label => false,
        }
    }

    fn give_words_by_contents(&mut self) {
        self.give_first(Role::Date, |_, profile| profile.is_dates());
        self.give_first(Role::Time, |roles, profile| {
            roles.has(Role::Date) && !profile.has_heading && profile.is_times()
        });
        self.give_first(Role::Side, |_, profile| profile.is_sides());
        // A column of bet types says "win" too, but never "lost".
        self.give_first(Role::Result, |_, profile| {
            profile.is_outcomes() && profile.has_outcome(|found| found == Outcome::Lost)
        });
    }

    /// A column is taken only if nothing else could be meant, or if the other columns bear it out.
    fn give_amounts_by_contents(&mut self) {
        let is_open = |roles: &Self, profile: &Profile<'a>| {
            let is_share = profile.measure == Measure::Percent;
            profile.is_numbers() && !is_share && !profile.heading.is_derived() && !roles.is_running_total(profile)
        };
        if !self.suffice() {
            let numeric = self.free().filter(|column| self.profiles[*column].is_numbers()).count();
            let open = self.free().filter(|column| is_open(self, &self.profiles[*column])).count();
            self.give_first(Role::Profit, |roles, profile| {
                let is_list = numeric == 1 && roles.profiles.len() == 1 && !profile.has_heading && profile.is_numbers();
                let is_only = open == 1 && profile.has_both_signs() && !roles.has(Role::Result);
                is_list
                    || (is_open(roles, profile)
                        && profile.has_negatives()
                        && (is_only || roles.bear_out_profits(profile)))
            });
        }
        if self.has(Role::Profit) {
            self.give_first(Role::Stake, |roles, profile| {
                is_open(roles, profile)
                    && roles.profile(Role::Profit).is_some_and(|profits| is_lost_whole(profile, profits))
            });
            self.give_first(Role::Odds, |roles, profile| {
                profile.is_odds() && roles.bear_out_odds(profile) == Some(true)
            });
        } else if self.has(Role::Result) {
            self.give_first(Role::Odds, |_, profile| !profile.has_heading && looks_like_odds(profile));
            let open: Vec<_> = self.free().filter(|column| is_open(self, &self.profiles[*column])).collect();
            if let [only] = open[..]
                && self.has(Role::Odds)
                && !self.profiles[only].has_heading
            {
                self.give(only, Role::Stake);
            }
        }
    }

    fn bear_out_profits(&self, profits: &Profile<'a>) -> bool {
        let mut votes = Votes::default();
        for (profit, outcome) in
            profits.values.iter().zip(self.profile(Role::Result).map_or(&[][..], |results| &results.outcomes))
        {
            if let (Some(profit), Some(outcome @ (Outcome::Won | Outcome::Lost))) = (profit, outcome) {
                let fits = (*profit > 0.0) == (*outcome == Outcome::Won);
                votes.add(fits, !fits);
            }
        }
        (votes.yes > 0 && votes.no == 0) || self.profiles.iter().any(|stakes| is_lost_whole(stakes, profits))
    }

    /// Each row of the sample that has a stake, a gain in the role's column and odds, read in any of their styles.
    fn wins(&self, role: Role, odds: &Profile<'a>) -> Vec<Vec<Win>> {
        let (Some(stakes), Some(gains)) = (self.profile(Role::Stake), self.profile(role)) else { return Vec::new() };
        let win = |((stake, gain), odds): ((&Option<f64>, &Option<f64>), Option<f64>)| {
            Some(Win { stake: stake.map(f64::abs)?, gain: gain.filter(|gain| *gain > 0.0)?, odds: odds? })
        };
        let in_style =
            |style| stakes.values.iter().zip(&gains.values).zip(odds.odds.values(style)).filter_map(win).collect();
        odds.odds.styles().into_iter().map(in_style).collect()
    }

    /// `None` where no win can tell.
    fn bear_out_odds(&self, odds: &Profile<'a>) -> Option<bool> {
        let styles = self.wins(Role::Profit, odds).into_iter().filter(|wins| !wins.is_empty());
        styles
            .map(|wins| 2 * wins.iter().filter(|win| is_paid_at(win.odds, win.stake, win.gain)).count() > wins.len())
            .max()
    }

    /// People call a profit a return and a return a profit, so the signs and the odds decide.
    fn check_payouts(&mut self) {
        if let Some(column) = self.guessed(Role::Returns) {
            let profile = &self.profiles[column];
            if !self.has(Role::Profit) && (profile.has_negatives() || self.has(Role::Loss)) {
                self.given[column] = Some(Role::Profit);
            } else if profile.has_negatives() || (profile.heading.is_potential() && !self.has(Role::Result)) {
                self.given[column] = None;
            }
        }
        if let Some(column) = self.guessed(Role::Winnings).filter(|_| !self.has(Role::Result)) {
            self.given[column] = None;
        }
        let Some(role) = [Role::Profit, Role::Returns].into_iter().find(|role| self.has(*role)) else { return };
        let Some(column) = self.guessed(role).filter(|column| !self.profiles[*column].has_negatives()) else { return };
        let mut with_stake = Votes::default();
        for Win { stake, gain, odds } in
            self.profile(Role::Odds).into_iter().flat_map(|odds| self.wins(role, odds)).flatten()
        {
            with_stake.add(agrees(gain, stake * odds, stake), agrees(gain, stake * (odds - 1.0), stake));
        }
        let better = match with_stake.verdict() {
            Some(true) => Role::Returns,
            Some(false) if role == Role::Returns => Role::Winnings,
            _ => return,
        };
        if !self.has(better) {
            self.given[column] = Some(better);
        }
    }

    /// Lots are no stakes, and nor is money where the profits are in units.
    fn check_stakes(&mut self) {
        let (Some(column), Some(profit_column)) = (self.guessed(Role::Stake), self.column(Role::Profit)) else {
            return;
        };
        let stakes = &self.profiles[column];
        let profits = &self.profiles[profit_column];
        if is_lost_whole(stakes, profits) {
            return;
        }
        let covered: Votes = losses(stakes, profits).map(|(stake, loss)| loss <= 1.1 * stake).collect();
        let is_too_small =
            self.is_vague(column) && covered.no > 0 && covered.verdict() != Some(true) && !self.has(Role::Odds);
        let is_units =
            |profile: &Profile<'_>| matches!(profile.measure, Measure::Units | Measure::Risks | Measure::Percent);
        if is_units(profits)
            && !is_units(stakes)
            && !self.chosen[profit_column]
            && self.has(Role::Result)
            && self.has(Role::Odds)
        {
            self.given[profit_column] = None;
        } else if is_too_small || is_units(stakes) != is_units(profits) {
            self.given[column] = None;
        }
    }

    /// A trade has a price too.
    fn check_odds(&mut self) {
        if let Some(column) = self.guessed(Role::Odds).filter(|column| self.is_vague(*column) && self.has(Role::Profit))
        {
            let has_lays = self.has(Role::Liability) || (self.has(Role::Side) && self.has(Role::Stake));
            if !has_lays && self.bear_out_odds(&self.profiles[column]) != Some(true) {
                self.given[column] = None;
            }
        }
        if let Some(column) = self.guessed(Role::ClosingOdds).filter(|_| !self.has(Role::Odds)) {
            self.given[column] = (!self.is_vague(column)).then_some(Role::Odds);
        }
        if let Some(column) =
            self.guessed(Role::Loss).filter(|_| self.profile(Role::Profit).is_none_or(Profile::has_negatives))
        {
            self.given[column] = None;
        }
    }
}

struct Win {
    stake: f64,
    gain: f64,
    odds: f64,
}

fn strength(profile: &Profile<'_>, role: Role, claim: Claim) -> i32 {
    let by_name = match claim {
        Claim::Whole => 10,
        Claim::InPart => 8,
        Claim::Vague => 0,
    };
    let by_measure = match profile.measure {
        Measure::Money(_) => 1,
        Measure::Units | Measure::Risks => -15,
        Measure::Percent => -30,
        Measure::Bare | Measure::Times => 0,
    };
    let by_contents = match role {
        Role::Result if profile.has_outcome(Outcome::is_won_or_lost) => 20,
        Role::Profit if profile.has_negatives() => 5,
        _ => 0,
    };
    by_name + by_measure + by_contents + profile.heading.preference()
}

/// The stake and the size of the loss, for each row of the sample that lost.
fn losses(stakes: &Profile<'_>, profits: &Profile<'_>) -> impl Iterator<Item = (f64, f64)> {
    let rows = stakes.values.iter().zip(&profits.values);
    rows.filter_map(|(stake, profit)| Some((stake.map(f64::abs)?, -profit.filter(|profit| *profit < 0.0)?)))
}

/// Whether a loss is, as a rule, the amount in the other column.
fn is_lost_whole(stakes: &Profile<'_>, profits: &Profile<'_>) -> bool {
    let votes: Votes = losses(stakes, profits).map(|(stake, loss)| agrees(loss, stake, 0.0)).collect();
    !stakes.has_negatives() && votes.yes > votes.no
}

/// Fractions, American lines, or small numbers that are not all round.
fn looks_like_odds(profile: &Profile<'_>) -> bool {
    let is_marked = |cell| !matches!(WrittenOdds::of(cell), None | Some(WrittenOdds::Bare(_)));
    let is_decimal = profile.numbers().all(|value| value > 1.0)
        && profile.numbers().any(|value| value < 5.0 && (2.0 * value).fract() != 0.0);
    profile.is_odds() && (is_decimal || profile.cells.iter().any(|cell| is_marked(*cell)))
}
