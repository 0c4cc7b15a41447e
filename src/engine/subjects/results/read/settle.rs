//! What each bet made. A profit in the file comes first, then returns, and last the result and the odds.

use super::entries::{Entry, Source};
use super::evidence::{Votes, agrees};
use super::questions::Questions;
use super::vocabulary::{Outcome, Side};
use super::{Reason, Role, Setting};
use crate::subjects::results::{LARGEST_AMOUNT, Settled};

/// How the file as a whole is kept.
pub(super) struct Habits {
    /// With only results and odds, every bet stakes 1.
    is_level: bool,
    /// Losses are marked, so a bet with no result has none yet.
    marks_losses: bool,
    /// No loss has a minus sign: its profit is 0, or the size of the loss.
    is_unsigned: bool,
    /// A loss has nothing in the column of payouts.
    is_blank_lost: bool,
    has_sides: bool,
    /// A lay's stake is written as its liability, and not as the backer's stake.
    is_stake_liability: bool,
    deducts_commission: bool,
}

/// A bet's own side of it: a lay is a bet on the other side.
#[derive(Clone, Copy)]
struct Position {
    risk: Option<f64>,
    /// What a win pays, beside the risk.
    win: Option<f64>,
    is_lay: bool,
}

impl Habits {
    pub fn of(source: &Source<'_, '_>, entries: &[Entry], questions: &mut Questions<'_>) -> Self {
        let roles = source.roles;
        let marks_losses = entries.iter().any(|entry| entry.outcome == Some(Outcome::Lost));
        let payouts = || entries.iter().map(|entry| entry.returns.or(entry.winnings));
        let blanks = payouts().filter(Option::is_none).count();
        let has_payouts = !roles.has(Role::Profit) && blanks < entries.len();
        let mut as_liability = Votes::default();
        for entry in entries.iter().filter(|entry| entry.side == Some(Side::Lay)) {
            if let (Some(stake), Some(odds), Some(profit @ ..0.0)) = (entry.stake, entry.odds, entry.profit) {
                as_liability.add(agrees(-profit, stake, stake), agrees(-profit, stake * (odds - 1.0), stake));
            }
        }
        let mut habits = Self {
            is_level: ![Role::Profit, Role::Stake, Role::Liability].iter().any(|role| roles.has(*role)),
            marks_losses,
            is_unsigned: !entries.iter().any(|entry| entry.profit.is_some_and(|profit| profit < 0.0)),
            is_blank_lost: has_payouts
                && !marks_losses
                && 5 * blanks >= entries.len()
                && !payouts().any(|paid| paid == Some(0.0)),
            has_sides: roles.has(Role::Side),
            is_stake_liability: as_liability.verdict() == Some(true),
            deducts_commission: false,
        };
        habits.deducts_commission = habits.ask_about_commission(source, entries, questions);
        habits
    }

    fn ask_about_commission(&self, source: &Source<'_, '_>, entries: &[Entry], questions: &mut Questions<'_>) -> bool {
        let roles = source.roles;
        let charged = entries.iter().position(|entry| entry.commission != 0.0 || entry.commission_rate != 0.0);
        let amounts = [Role::Profit, Role::Returns, Role::Winnings].iter().find_map(|role| roles.profile(*role));
        let (Some(index), Some(column), Some(amounts)) = (charged, roles.column(Role::Commission), amounts) else {
            return false;
        };
        let mut is_gross = Votes::default();
        for entry in entries {
            let position = self.position(entry);
            if let (Some(profit), Some(win)) = (self.stated_profit(entry, position), position.win) {
                let from_gross = (profit - win).abs();
                let from_net = (profit - win + entry.cost(win)).abs();
                let is_win = agrees(from_gross.min(from_net), 0.0, position.risk.unwrap_or_default());
                is_gross.add(is_win && from_gross <= from_net, is_win && from_net <= from_gross);
            }
        }
        let by_balance = || roles.profiles.iter().any(|balance| balance.accumulates(amounts)).then_some(false);
        let evident = amounts.heading.is_gross().or(is_gross.verdict()).or_else(by_balance);
        questions.settle(&[true, false], Setting::DeductCommission, evident, source.witness(index, column))
    }

    fn position(&self, entry: &Entry) -> Position {
        let stake = entry.stake.or(self.is_level.then_some(1.0));
        let net_odds = entry.odds.map(|odds| odds - 1.0);
        let at_odds = stake.zip(net_odds).map(|(stake, net)| stake * net);
        let risks_other_amount = entry.liability.is_some() && entry.liability != entry.stake;
        if entry.side != Some(Side::Lay) && (self.has_sides || !risks_other_amount) {
            let risk = stake.or(entry.liability);
            return Position { risk, win: risk.zip(net_odds).map(|(risk, net)| risk * net), is_lay: false };
        }
        let risk = entry.liability.or(if self.is_stake_liability { stake } else { at_odds });
        let backers_stake = stake.filter(|_| !self.is_stake_liability);
        Position { risk, win: backers_stake.or(risk.zip(net_odds).map(|(risk, net)| risk / net)), is_lay: true }
    }

    /// The profit by the file's own amounts.
    fn stated_profit(&self, entry: &Entry, Position { risk, .. }: Position) -> Option<f64> {
        let is_lost = entry.outcome == Some(Outcome::Lost);
        if let Some(profit) = entry.profit {
            return Some(match risk {
                Some(risk) if self.is_unsigned && is_lost && profit == 0.0 => -risk,
                _ if self.is_unsigned && matches!(entry.outcome, Some(Outcome::Lost | Outcome::HalfLost)) => {
                    0.0 - profit
                }
                _ => profit,
            });
        }
        let risk = risk?;
        match (entry.returns, entry.winnings) {
            // It shows what the bet would have paid.
            (Some(returns), _) if is_lost && returns >= risk => Some(-risk),
            (Some(returns), _) => Some(returns - risk),
            (None, Some(winnings)) if entry.outcome.is_none() => Some(if winnings == 0.0 { -risk } else { winnings }),
            (None, Some(winnings)) => (entry.outcome == Some(Outcome::Won)).then_some(winnings),
            (None, None) => (self.is_blank_lost && entry.outcome.is_none() && !entry.has_bad_amount).then_some(-risk),
        }
    }

    pub fn settle(&self, entry: &Entry) -> Result<Settled, Reason> {
        let position = self.position(entry);
        let stated = self.stated_profit(entry, position);
        self.check_is_settled(entry, position, stated)?;
        let profit = match stated {
            Some(profit) if self.deducts_commission => profit - entry.cost(profit),
            Some(profit) => profit,
            None => worked_out(entry, position).map(|profit| profit - entry.cost(profit))?,
        };
        let is_returned = || Some(entry.returns? - entry.profit?).filter(|stake| *stake > 1e-9);
        let stake = position.risk.or_else(is_returned);
        if profit.abs() >= LARGEST_AMOUNT || stake.is_some_and(|stake| !(1e-11..LARGEST_AMOUNT).contains(&stake)) {
            return Err(Reason::BadAmount);
        }
        let own = |odds: f64| if position.is_lay { odds / (odds - 1.0) } else { odds };
        let date = entry.moment.map(|moment| moment.date);
        Ok(Settled { profit, stake, odds: entry.odds.map(own), closing_odds: entry.closing_odds.map(own), date })
    }

    fn check_is_settled(&self, entry: &Entry, position: Position, stated: Option<f64>) -> Result<(), Reason> {
        let is_nil = stated.is_none_or(|profit| profit == 0.0);
        // A sheet's formula takes the stake off as soon as a bet is entered.
        let is_unpaid = is_nil || stated.map(|profit| -profit) == position.risk;
        match entry.outcome {
            Some(Outcome::Void) => Err(Reason::Void),
            Some(Outcome::Pending) => Err(Reason::Pending),
            _ if entry.has_bad_amount => Err(Reason::BadAmount),
            Some(Outcome::Placed) if is_unpaid => Err(Reason::Pending),
            Some(Outcome::Drawn) if is_nil => Err(Reason::Void),
            None if entry.has_bad_result && is_nil => Err(Reason::BadResult),
            None if !entry.has_bad_result && self.marks_losses && (is_unpaid || entry.profit.is_none()) => {
                Err(Reason::Pending)
            }
            // A trade or a night can break even, but a bet at odds cannot.
            None if stated == Some(0.0) && entry.odds.is_some() => Err(Reason::Void),
            _ => Ok(()),
        }
    }
}

impl Entry {
    fn cost(&self, profit: f64) -> f64 {
        self.commission + self.commission_rate * profit.max(0.0)
    }
}

fn worked_out(entry: &Entry, Position { risk, win, .. }: Position) -> Result<f64, Reason> {
    let is_unpriced = entry.stake.or(entry.liability).is_none() && risk.is_none();
    let missing = if is_unpriced && entry.odds.is_some() { Reason::NoStake } else { Reason::NoAmount };
    let win = win.or(entry.winnings.filter(|winnings| *winnings > 0.0));
    match entry.outcome {
        Some(Outcome::Won) => win.ok_or(missing),
        Some(Outcome::HalfWon) => win.map(|win| win / 2.0).ok_or(missing),
        Some(Outcome::Lost) => risk.map(|risk| -risk).ok_or(missing),
        Some(Outcome::HalfLost) => risk.map(|risk| -risk / 2.0).ok_or(missing),
        _ if entry.returns.is_some() => Err(Reason::NoStake),
        Some(_) => Err(Reason::NoAmount),
        None => Err(Reason::Pending),
    }
}
