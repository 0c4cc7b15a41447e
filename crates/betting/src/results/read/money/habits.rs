//! How the file as a whole is kept: its lays, its each-way bets and its commission.

use crate::results::read::agreement::{Votes, agrees};
use crate::results::read::doubts::Doubts;
use crate::results::read::rows::{BetRows, Entry};
use crate::results::read::vocabulary::Side;
use crate::results::read::{Outcome, Role, Setting, Topic};

#[derive(Default)]
pub struct Habits {
    /// With only results and odds, every bet stakes 1.
    pub is_level: bool,
    /// No column names the sides, and some loss is plainly a lay's.
    pub has_unmarked_lays: bool,
    pub has_sides: bool,
    pub has_odds: bool,
    /// A lay's stake is written as its liability, and not as the backer's stake.
    pub is_stake_liability: bool,
    /// No row is marked as each-way, and some were placed.
    pub is_all_each_way: bool,
    pub is_stake_per_part: bool,
    /// For the each-way bets that do not give their own.
    pub terms: f64,
    pub deducts_commission: bool,
    /// The rate that the visitor gave.
    pub exchange: f64,
}

impl Habits {
    /// `is_gross` is what a broker's fills show of its profits.
    pub fn of(source: &BetRows<'_, '_>, entries: &[Entry], is_gross: Option<bool>, doubts: &mut Doubts<'_>) -> Self {
        let roles = source.roles;
        let mut as_liability = Votes::default();
        let mut unmarked_lays = 0;
        for entry in entries.iter().filter(|entry| !entry.is_each_way) {
            if let (Some(stake), Some(odds), Some(profit @ ..0.0)) = (entry.stake, entry.odds, entry.profit) {
                let is_stake = agrees(-profit, stake, stake);
                let is_liability = agrees(-profit, stake * (odds - 1.0), stake);
                if entry.side == Some(Side::Lay) {
                    as_liability.add(is_stake, is_liability);
                }
                unmarked_lays += usize::from(is_liability && !is_stake);
            }
        }
        let has_sides = entries.iter().any(|entry| matches!(entry.side, Some(Side::Back | Side::Lay)));
        let is_placed = |entry: &Entry| entry.outcome == Some(Outcome::Placed) && entry.gain().is_none();
        let mut habits = Self {
            is_level: ![Role::Profit, Role::Balance, Role::Stake, Role::Liability, Role::Quantity]
                .iter()
                .any(|role| roles.has(*role)),
            has_unmarked_lays: !has_sides && unmarked_lays > 1,
            has_sides,
            has_odds: roles.has(Role::Odds),
            is_stake_liability: as_liability.are_for(),
            is_all_each_way: !entries.iter().any(|entry| entry.is_each_way) && entries.iter().any(is_placed),
            ..Self::default()
        };
        if let Some(Setting::Exchange(rate)) = doubts.choices.setting(Topic::Exchange) {
            habits.exchange = rate.to_f64();
        }
        habits.settle_each_way(source, entries, doubts);
        habits.deducts_commission = habits.settle_commission(source, entries, is_gross, doubts).unwrap_or_default();
        habits
    }

    pub(super) fn is_each_way(&self, entry: &Entry) -> bool {
        entry.is_each_way || self.is_all_each_way
    }

    fn settle_each_way(&mut self, source: &BetRows<'_, '_>, entries: &[Entry], doubts: &mut Doubts<'_>) {
        let each_way =
            || entries.iter().enumerate().filter(|(_, entry)| entry.dropped.is_none() && self.is_each_way(entry));
        let Some((first, _)) = each_way().next() else { return };
        let lacks_terms = each_way().find(|(_, entry)| entry.terms.is_none() && entry.gain().is_none());
        let terms = lacks_terms.zip(source.roles.column(Role::Odds)).and_then(|((index, _), column)| {
            doubts.settle(&Setting::TERMS, Setting::Terms, None, source.witness(index, column))
        });

        let mut per_part = Votes::default();
        for (_, entry) in each_way() {
            let Some(stake) = entry.stake else { continue };
            match (entry.profit, entry.gain(), entry.odds) {
                (Some(profit @ ..0.0), ..) => {
                    per_part.add(agrees(-profit, 2.0 * stake, 0.0), agrees(-profit, stake, 0.0))
                }
                // Half of a stake wins less than the whole would, and two stakes win more.
                (_, Some(gain), Some(odds)) if entry.outcome == Some(Outcome::Won) => {
                    per_part.add(gain > stake * (odds - 1.0), gain < stake * (odds - 1.0));
                }
                _ => {}
            }
        }
        let evident = per_part.verdict().or(source.roles.has(Role::Profit).then_some(false));
        let is_per_part = source.roles.column(Role::Stake).and_then(|column| {
            doubts.settle(&[false, true], Setting::StakeIsPerPart, evident, source.witness(first, column))
        });
        self.terms = 1.0 / f64::from(terms.unwrap_or(Setting::TERMS[0]));
        self.is_stake_per_part = is_per_part.unwrap_or_default();
    }

    /// Whether the file's own amounts are before its commission.
    fn settle_commission(
        &self,
        source: &BetRows<'_, '_>,
        entries: &[Entry],
        by_fills: Option<bool>,
        doubts: &mut Doubts<'_>,
    ) -> Option<bool> {
        let roles = source.roles;
        let index = entries.iter().position(|entry| entry.commission != 0.0 || entry.commission_rate != 0.0)?;
        let amounts = &roles.profiles[roles.amount_column()?];
        let mut is_gross = Votes::default();
        for entry in entries {
            let position = self.position(entry);
            let (Some(profit), Some(risk)) = (self.stated_profit(entry, position), position.risk) else { continue };
            let by_returns = entry.profit.and(entry.returns).map(|returns| returns - risk);
            let Some(gross) = by_returns.or(if profit > 0.0 { position.win } else { Some(-risk) }) else { continue };
            let from_gross = (profit - gross).abs();
            let from_net = (profit - gross + entry.cost(gross)).abs();
            let fits = agrees(gross + from_gross.min(from_net), gross, risk);
            is_gross.add(fits && from_gross <= from_net, fits && from_net <= from_gross);
        }
        let by_balance = || {
            let costs: Vec<_> = roles.columns(Role::Commission).map(|column| &roles.profiles[column].values).collect();
            let less_costs = |(row, amount): (usize, &Option<f64>)| {
                amount.map(|amount| amount - costs.iter().filter_map(|costs| costs[row]).sum::<f64>().abs())
            };
            let net: Vec<_> = amounts.values.iter().enumerate().map(less_costs).collect();
            let is_added_up = |values: &[Option<f64>]| roles.profiles.iter().any(|balance| balance.accumulates(values));
            Some(is_added_up(&net)).filter(|is_net| *is_net != is_added_up(&amounts.values))
        };
        // A platform that lists the interest on a position apart lists all its costs apart.
        let has_swap = roles.columns(Role::Commission).any(|column| roles.profiles[column].heading.is_swap());
        let evident = by_fills
            .or(is_gross.verdict())
            .or_else(by_balance)
            .or(amounts.heading.is_gross())
            .or(has_swap.then_some(true));
        doubts.settle(
            &[true, false],
            Setting::DeductCommission,
            evident,
            source.witness(index, roles.column(Role::Commission)?),
        )
    }
}
