//! One row's stake and profit.

use super::Habits;
use crate::results::read::agreement::{agrees, is_paid};
use crate::results::read::rows::Entry;
use crate::results::read::vocabulary::Side;
use crate::results::read::{Outcome, Reason};
use crate::results::{LARGEST_AMOUNT, Settled};

/// A bet's own side of it: a lay is a bet on the other side.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub risk: Option<f64>,
    /// What a win pays, beside the risk.
    pub win: Option<f64>,
    /// The profit of an each-way bet that is only placed.
    place: Option<f64>,
    is_lay: bool,
}

impl Habits {
    fn is_lay(&self, entry: &Entry) -> bool {
        if self.has_sides {
            return entry.side == Some(Side::Lay);
        }
        if entry.liability.is_some() && entry.stake.is_some() {
            return entry.liability != entry.stake;
        }
        let (true, Some(stake), Some(odds), Some(profit)) =
            (self.has_unmarked_lays, entry.stake, entry.odds, entry.profit)
        else {
            return false;
        };
        let at_odds = stake * (odds - 1.0);
        if profit > 0.0 {
            is_paid(profit, stake, stake) && !is_paid(profit, at_odds, stake)
        } else {
            agrees(-profit, at_odds, stake) && !agrees(-profit, stake, stake)
        }
    }

    pub(super) fn position(&self, entry: &Entry) -> Position {
        let stake = entry.stake.or(self.is_level.then_some(1.0));
        let net_odds = entry.odds.map(|odds| odds - 1.0);
        let at_odds = |amount: Option<f64>| amount.zip(net_odds).map(|(amount, net)| amount * net);
        if self.is_lay(entry) {
            let risk = entry.liability.or(if self.is_stake_liability { stake } else { at_odds(stake) });
            let backers_stake = stake.filter(|_| !self.is_stake_liability);
            let win = backers_stake.or(risk.zip(net_odds).map(|(risk, net)| risk / net));
            return Position { risk, win, place: None, is_lay: true };
        }
        if self.is_each_way(entry) {
            let part = stake.map(|stake| if self.is_stake_per_part { stake } else { stake / 2.0 });
            let terms = entry.terms.unwrap_or(self.terms);
            return Position {
                risk: part.map(|part| 2.0 * part),
                win: at_odds(part).map(|win| win * (1.0 + terms)),
                place: at_odds(part).zip(part).map(|(win, part)| win * terms - part),
                is_lay: false,
            };
        }
        let risk = stake.or(entry.liability);
        Position { risk, win: at_odds(risk), place: None, is_lay: false }
    }

    /// The profit by the file's own amounts.
    pub(super) fn stated_profit(&self, entry: &Entry, Position { risk, win, .. }: Position) -> Option<f64> {
        if entry.profit.is_some() {
            return entry.profit;
        }
        let risk = risk.unwrap_or_default();
        let Some(returns) = entry.returns else {
            return entry.winnings.map(|winnings| if winnings == 0.0 { entry.loss(risk) } else { winnings });
        };
        // A free bet's stake is not paid back, though a sheet's formula may put it in.
        let has_stake = !entry.is_free || win.is_some_and(|win| agrees(returns, win + risk, risk));
        Some(if has_stake && returns >= 0.0 { returns - risk } else { returns })
    }

    /// A rate of commission is left for its market to take off.
    pub fn settle(&self, entry: &Entry) -> Result<Settled, Reason> {
        match (entry.dropped, entry.outcome) {
            (Some(Reason::BadAmount) | None, Some(Outcome::Void)) => return Err(Reason::Void),
            (Some(Reason::BadAmount) | None, Some(Outcome::Pending)) => return Err(Reason::Pending),
            (Some(reason), _) => return Err(reason),
            (None, _) => {}
        }
        let position = self.position(entry);
        let profit = self.profit(entry, position)?;
        let is_returned = || Some(entry.returns? - entry.profit?).filter(|stake| *stake > 1e-9);
        // Some write a free bet's stake as 0. A win shows what it was, and a loss is as if it had not been.
        let is_free = || Some(profit / (entry.odds? - 1.0)).filter(|stake| entry.has_nil_stake && *stake > 0.0);
        let stake = position.risk.or_else(is_returned).or_else(is_free);
        if stake.is_none() && entry.has_nil_stake && profit == 0.0 {
            return Err(Reason::Void);
        }
        if profit.abs() >= LARGEST_AMOUNT || stake.is_some_and(|stake| !(1e-11..LARGEST_AMOUNT).contains(&stake)) {
            return Err(Reason::BadAmount);
        }
        let own = |odds: f64| if position.is_lay { odds / (odds - 1.0) } else { odds };
        // Such a bet is not won or lost whole at its odds, which is what luck is judged by.
        let risks_nothing = entry.is_free || (entry.has_nil_stake && position.risk.is_none());
        let is_plain = !risks_nothing && !self.is_each_way(entry);
        let [odds, closing_odds] = [entry.odds, entry.closing_odds].map(|odds| odds.filter(|_| is_plain).map(own));
        let date = entry.moment.filter(|_| !entry.is_date_in_doubt).map(|moment| moment.date);
        Ok(Settled { profit, stake, odds, closing_odds, date })
    }

    fn profit(&self, entry: &Entry, position: Position) -> Result<f64, Reason> {
        let profit = match self.stated_profit(entry, position) {
            // A trade or a night can break even, but a bet at odds cannot.
            Some(0.0) if entry.outcome.is_none() && entry.odds.is_some() && !entry.is_free => return Err(Reason::Void),
            Some(profit) => profit,
            None => worked_out(entry, position)?,
        };
        Ok(if self.is_gross(entry) { profit - entry.commission } else { profit })
    }

    /// Whether the file's commission has yet to come off its profit.
    pub(super) fn is_gross(&self, entry: &Entry) -> bool {
        self.deducts_commission || entry.gain().is_none()
    }

    /// The stake and the profit of a row that is left out, as far as it shows them.
    pub fn money_of(&self, entry: &Entry) -> (Option<f64>, Option<f64>) {
        let position = self.position(entry);
        let is_decided = !matches!(entry.outcome, Some(Outcome::Void | Outcome::Pending));
        (position.risk, self.profit(entry, position).ok().filter(|_| is_decided))
    }
}

impl Entry {
    pub(super) fn cost(&self, profit: f64) -> f64 {
        self.commission + self.commission_rate * profit.max(0.0)
    }

    fn loss(&self, risk: f64) -> f64 {
        if self.is_free { 0.0 } else { -risk }
    }
}

fn worked_out(entry: &Entry, Position { risk, win, place, .. }: Position) -> Result<f64, Reason> {
    let missing = if risk.is_none() && entry.odds.is_some() { Reason::NoStake } else { Reason::NoAmount };
    let win = entry.to_win.or(win);
    let loss = risk.map(|risk| entry.loss(risk));
    let profit = match entry.outcome.ok_or(Reason::Pending)? {
        Outcome::Won => win,
        Outcome::HalfWon => win.map(|win| win / 2.0),
        Outcome::Placed if place.is_some() => place,
        // A bet to win is lost by a horse that is only placed.
        Outcome::Placed if entry.odds.is_some() => loss,
        Outcome::Lost => loss,
        Outcome::HalfLost => loss.map(|loss| loss / 2.0),
        Outcome::Placed | Outcome::Settled | Outcome::Void | Outcome::Pending => return Err(Reason::NoAmount),
    };
    profit.ok_or(missing)
}
