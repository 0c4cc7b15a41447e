//! The search for the columns that say what each bet made: every likely account of them is weighed.

use super::evidence::Evidence;
use super::rivals::is_sure;
use super::weights::{Slot, Weights};
use super::{Profile, Roles};
use crate::results::read::Role;

/// An account that is less than this behind the best fits as well.
const MARGIN: f64 = 2.0;
/// The same where neither figures nor headings vouch for the best.
const WIDE_MARGIN: f64 = 5.0;

/// Which columns give the money.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Account {
    /// With none, the profit is worked out from the result and the odds.
    pub amount: Option<Slot>,
    pub result: Option<Slot>,
    pub odds: Option<Slot>,
    pub stake: Option<Slot>,
    pub score: f64,
    /// Whether the file says its money twice, and agrees.
    pub is_confirmed: bool,
    /// Whether the words of the results go with the amounts.
    pub words_agree: bool,
}

impl Account {
    /// In the order in which they are asked about.
    pub fn slots(&self) -> [Option<Slot>; 4] {
        [self.amount, self.result, self.odds, self.stake]
    }

    fn is_sufficient(&self) -> bool {
        match self.amount.map(|amount| amount.role) {
            Some(Role::Returns | Role::Winnings) => self.stake.is_some(),
            Some(_) => true,
            None => self.result.is_some() && self.odds.is_some(),
        }
    }

    fn uses_a_column_twice(&self) -> bool {
        let columns = self.slots().map(|slot| slot.map(|slot| slot.column));
        (1..columns.len()).any(|place| columns[place].is_some() && columns[..place].contains(&columns[place]))
    }
}

/// The best account and those that fit as well, best first.
pub fn best(roles: &Roles<'_>) -> Vec<Account> {
    let weights = Weights::of(roles);
    let all_odds = weights.odds();
    let stakes = weights.stakes();
    let results = weights.results();
    let mut accounts: Vec<Account> = Vec::new();
    let mut highest = f64::MIN;
    for amount in weights.amounts() {
        for &stake in &stakes {
            for &result in &results {
                let partial =
                    Account { amount, result, odds: None, stake, score: 0.0, is_confirmed: false, words_agree: false };
                if partial.uses_a_column_twice() {
                    continue;
                }
                let evidence = Evidence::of(roles, &weights, partial);
                for &odds in &all_odds {
                    let account = Account { odds, ..partial };
                    if !account.is_sufficient() || account.uses_a_column_twice() {
                        continue;
                    }
                    if let Some(account) =
                        evidence.weigh(account).filter(|account| account.score > highest - WIDE_MARGIN)
                    {
                        highest = highest.max(account.score);
                        accounts.push(account);
                    }
                }
            }
        }
    }
    accounts.sort_by(|one, other| other.score.total_cmp(&one.score));
    let is_sure = accounts.first().is_some_and(|best| is_sure(best, roles));
    accounts.retain(|account| account.score > highest - if is_sure { MARGIN } else { WIDE_MARGIN });
    accounts
}

impl Slot {
    pub fn profile<'p, 'a>(self, roles: &'p Roles<'a>) -> &'p Profile<'a> {
        &roles.profiles[self.column]
    }
}
