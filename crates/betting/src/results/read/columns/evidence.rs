//! How far the file's own figures bear an account out.

use super::account::Account;
use super::weights::Weights;
use super::{Profile, Roles};
use crate::results::read::agreement::{Votes, agrees, are_wins_absurd, is_paid};
use crate::results::read::{Outcome, Role};

/// What a check is worth if every row passes it.
const CHECK: f64 = 10.0;
/// Any signed column, such as a percentage, agrees with the results, so that says less.
const WORDS_AGREE: f64 = 4.0;
const WORDS_DISAGREE: f64 = -14.0;
const CONTRADICTED: f64 = -6.0;
/// Where no profit is stated, a stake is needed, so one that no heading names counts little against an account.
const UNCHECKED_STAKE: f64 = 3.0;
/// A win that fits only after some commission fits less well.
const AFTER_COMMISSION: f64 = 0.7;
/// A check needs no more rows than this.
const ENOUGH: usize = 60;

/// The sample under an account, as far as that does not depend on the odds.
pub struct Evidence<'r, 'a> {
    roles: &'r Roles<'a>,
    has_lays: bool,
    profits: Vec<Option<f64>>,
    /// The rows whose amount is that of a win, and those whose amount is that of a loss.
    wins: Vec<Sum>,
    losses: Vec<Sum>,
    /// Whether each row won, by its amount or else by its word.
    has_won: Vec<Option<bool>>,
    score: f64,
    /// What other columns of money add to it.
    borne_out: f64,
    /// Whether the words of the results go with the amounts.
    words_agree: bool,
}

#[derive(Clone, Copy)]
struct Sum {
    row: usize,
    size: f64,
    /// The same without the row's costs, which it may or may not include.
    before_costs: f64,
    stake: Option<f64>,
    /// A loss that is written with no minus may be anything.
    is_signed: bool,
}

impl<'r, 'a> Evidence<'r, 'a> {
    pub fn of(roles: &'r Roles<'a>, weights: &Weights<'_, '_>, account: Account) -> Self {
        let rows = weights.costs.len();
        let mut trial = Self {
            roles,
            has_lays: weights.has_lays,
            profits: vec![None; rows],
            wins: Vec::new(),
            losses: Vec::new(),
            has_won: vec![None; rows],
            score: 0.0,
            borne_out: 0.0,
            words_agree: false,
        };
        let is_potential = is_potential(roles, account);
        for row in 0..rows {
            trial.read_row(row, account, weights, is_potential);
        }
        trial.wins.truncate(ENOUGH);
        trial.losses.truncate(ENOUGH);
        if account.amount.is_some_and(|amount| amount.role != Role::Balance) {
            trial.borne_out = trial.by_other_columns(weights, account);
            trial.score += trial.by_words(account, is_potential) + trial.by_shape(account);
        }
        trial
    }

    fn read_row(&mut self, row: usize, account: Account, weights: &Weights<'_, '_>, is_potential: bool) {
        let value = |column: usize| self.roles.profiles[column].values[row];
        let outcome = account.result.and_then(|result| result.profile(self.roles).outcomes[row]);
        let is_lost = outcome.is_some_and(Outcome::is_loss);
        let by_word = outcome.filter(|outcome| outcome.is_win() || outcome.is_loss()).map(Outcome::is_win);
        self.has_won[row] = by_word;
        let Some(amount) = account.amount.filter(|_| !matches!(outcome, Some(Outcome::Pending | Outcome::Void))) else {
            return;
        };
        let stake = account.stake.and_then(|stake| value(stake.column)).map(f64::abs);
        let lost = weights.loss.and_then(value).filter(|lost| *lost != 0.0 && amount.role == Role::Profit);
        let written = lost.map(|lost| value(amount.column).unwrap_or_default() - lost.abs()).or(value(amount.column));
        let win = |size: f64| Sum { row, size, before_costs: size + weights.costs[row], stake, is_signed: true };
        let loss = |size: f64, is_signed| Sum { row, size, before_costs: size - weights.costs[row], stake, is_signed };
        let profit = match (amount.role, written) {
            (Role::Balance, _) | (Role::Profit, None) => None,
            (_, Some(written @ ..0.0)) => {
                self.losses.push(loss(-written, true));
                Some(written)
            }
            (Role::Profit, Some(written)) if is_lost && is_potential => {
                self.losses.extend((written > 0.0).then(|| loss(written, false)));
                Some(-written)
            }
            (Role::Profit, Some(0.0)) => Some(0.0),
            (_, None | Some(0.0)) => stake.map(|stake| -stake),
            (role, Some(written)) => {
                let gain = if role == Role::Returns { written - stake.unwrap_or_default() } else { written };
                self.wins.push(win(gain));
                if is_lost && is_potential { stake.map(|stake| -stake) } else { Some(gain) }
            }
        };
        self.profits[row] = profit;
        self.has_won[row] = profit.filter(|profit| *profit != 0.0).map(|profit| profit > 0.0).or(by_word);
    }

    /// A running balance, or returns that are the profit and the stake together.
    fn by_other_columns(&self, weights: &Weights<'_, '_>, account: Account) -> f64 {
        let others = |columns: &'_ [usize]| -> Vec<&Profile<'a>> {
            let is_other = |column: &&usize| account.slots().iter().flatten().all(|slot| slot.column != **column);
            columns.iter().filter(is_other).take(ENOUGH / 2).map(|column| &self.roles.profiles[*column]).collect()
        };
        let has_balance = others(&weights.balances).iter().any(|balance| balance.accumulates(&self.profits));
        let is_returns = |returns: &&Profile<'_>| {
            let wins = self.wins.iter().take(ENOUGH / 3);
            let fits = |win: &Sum| {
                returns.values[win.row]
                    .zip(win.stake)
                    .is_some_and(|(returns, stake)| agrees(returns - stake, win.size, 0.0))
            };
            wins.map(fits).collect::<Votes>().are_for()
        };
        let is_signed_profit =
            account.amount.is_some_and(|amount| amount.role == Role::Profit) && !self.losses.is_empty();
        let has_returns = is_signed_profit && others(&weights.figures).iter().any(is_returns);
        CHECK * (f64::from(has_balance) + f64::from(has_returns))
    }

    /// Whether the rows that are called won gain, and those that are called lost do not.
    fn by_words(&mut self, account: Account, is_potential: bool) -> f64 {
        let Some(result) = account.result.map(|result| result.profile(self.roles)) else { return 0.0 };
        let mut by_meaning = Votes::default();
        let mut by_kind = vec![Votes::default(); result.kinds];
        for (row, profit) in self.profits.iter().enumerate() {
            let Some(profit) = profit.filter(|profit| *profit != 0.0) else { continue };
            by_kind[result.kind_of[row]].add(profit > 0.0, profit < 0.0);
            if let Some(outcome) = result.outcomes[row].filter(|outcome| outcome.is_win() || outcome.is_loss()) {
                let fits = outcome.is_win() == (profit > 0.0);
                by_meaning.add(fits, !fits);
            }
        }
        if by_meaning.no > 0 && !by_meaning.are_for() {
            return WORDS_DISAGREE;
        }
        // Words in any language show themselves: one always gains, and another always loses.
        let only = |is_so: fn(&Votes) -> bool| {
            by_kind.iter().filter(|votes| is_so(votes)).map(|votes| votes.count()).sum::<usize>()
        };
        let only_gains = only(|votes| votes.no == 0 && votes.yes > 1);
        let only_losses = only(|votes| votes.yes == 0 && votes.no > 1);
        let are_repeated = only_gains.min(only_losses) > 2 && only(|_| true) >= 3 * result.kinds;
        let are_sorted = are_repeated && 5 * (only_gains + only_losses) >= 4 * only(|_| true);
        self.words_agree =
            !is_potential && (are_sorted || (by_meaning.yes > 0 && result.has_outcome(Outcome::is_loss)));
        // A leg's result goes with its bet's money as a rule, and the bet's own result always.
        let weight = if by_meaning.no == 0 { WORDS_AGREE } else { WORDS_AGREE / 4.0 };
        if self.words_agree { weight } else { 0.0 }
    }

    /// A log has both gains and losses, and a loss has its minus.
    fn by_shape(&self, account: Account) -> f64 {
        const FEW: usize = 2;
        let signs: Votes =
            self.profits.iter().flatten().filter(|profit| **profit != 0.0).map(|profit| *profit > 0.0).collect();
        let has_nils = self.profits.contains(&Some(0.0));
        let lacks_losses = signs.no == 0 && (signs.yes > FEW || (has_nils && account.stake.is_some()));
        let lacks_wins = signs.yes == 0 && !self.wins.is_empty();
        let is_unsigned = account.stake.is_some() && self.losses.iter().any(|loss| !loss.is_signed);
        CONTRADICTED * f64::from(lacks_losses) + CONTRADICTED / 2.0 * f64::from(lacks_wins || is_unsigned)
    }

    /// The same account with its score, or `None` if nothing speaks for its amounts at all.
    pub fn weigh(&self, account: Account) -> Option<Account> {
        let no_odds = [Vec::new()];
        let styles = account.odds.map_or(&no_odds[..], |odds| &odds.profile(self.roles).odds);
        let checks = styles.iter().map(|odds| self.checks(account, odds));
        let Checks { passed, failed } = checks.max_by(|one, other| one.sum().total_cmp(&other.sum()))?;
        let is_confirmed = passed + self.borne_out > CHECK / 2.0;
        if !is_confirmed && !self.is_worth_a_question(account) {
            return None;
        }
        let by_looks: f64 = account.slots().iter().flatten().map(|slot| slot.weight).sum();
        let is_needed = account.amount.is_none_or(|amount| amount.role != Role::Profit);
        let unchecked = match account.stake.filter(|stake| !stake.is_named && is_needed) {
            Some(stake) if stake.profile(self.roles).heading.text.is_empty() => 2.0 * UNCHECKED_STAKE,
            Some(_) => UNCHECKED_STAKE,
            None => 0.0,
        };
        let score = by_looks + unchecked + self.score + self.borne_out + passed + failed;
        Some(Account { score, is_confirmed, words_agree: self.words_agree, ..account })
    }

    fn is_worth_a_question(&self, account: Account) -> bool {
        let Some(amount) = account.amount else {
            let looks_right =
                account.odds.is_some_and(|odds| odds.is_named || odds.profile(self.roles).looks_like_odds());
            return looks_right && account.result.is_some_and(|result| result.is_named);
        };
        let profile = amount.profile(self.roles);
        let has_losses = self.has_won.contains(&Some(false));
        match amount.role {
            Role::Balance => true,
            _ if profile.heading.is_potential() && account.result.is_none() => false,
            _ if amount.is_named => true,
            Role::Profit => self.roles.profiles.len() == 1 || (has_losses && self.has_won.contains(&Some(true))),
            _ => profile.has_gaps() && !profile.has_negatives,
        }
    }

    /// With the odds in one style.
    fn checks(&self, account: Account, odds: &[Option<f64>]) -> Checks {
        let odds_of = |row: usize| odds.get(row).copied().flatten();
        let is_lost_lay = |loss: &Sum| {
            let liability = loss.stake.zip(odds_of(loss.row)).map(|(stake, odds)| (stake * (odds - 1.0), stake));
            loss.is_signed && liability.is_some_and(|(liability, stake)| agrees(loss.size, liability, stake))
        };
        let is_lost_whole = |loss: &Sum| {
            loss.stake.is_some_and(|stake| agrees(loss.size, stake, 0.0) || agrees(loss.before_costs, stake, 0.0))
        };
        let has_lays = self.has_lays || self.losses.iter().any(|loss| is_lost_lay(loss) && !is_lost_whole(loss));
        let mut checks = Checks::default();

        if let Some(stake) = account.stake {
            let lost: Votes = self.losses.iter().map(|loss| is_lost_whole(loss) || is_lost_lay(loss)).collect();
            let exceeds = |factor: f64| {
                let exceeds = |loss: &Sum| Some(loss.size > factor * loss.stake? && !is_lost_lay(loss));
                self.losses.iter().filter_map(exceeds).collect::<Votes>().share()
            };
            let is_in_other_units = account
                .amount
                .is_some_and(|amount| amount.profile(self.roles).is_units() != stake.profile(self.roles).is_units());
            checks.pass(lost.share(), lost.count());
            // Lots are no stakes, and nor is money where the profits are in units.
            if lost.share() < 0.5 && !self.losses.is_empty() {
                let is_too_small = !has_lays && exceeds(1.5) > 0.25;
                let is_far_too_small = !has_lays && exceeds(4.0) > 0.5;
                checks.failed += CONTRADICTED * (f64::from(is_too_small) + f64::from(is_far_too_small));
                checks.failed += 2.0 * CONTRADICTED * f64::from(is_in_other_units);
            }
        }
        if account.odds.is_some() {
            let fit = |win: &Sum| Some(fit_of_win(win, odds_of(win.row)?, account.stake.is_none(), has_lays));
            let fits: Vec<_> = self.wins.iter().map(|win| fit(win).unwrap_or_default()).collect();
            let share = fits.iter().sum::<f64>() / fits.len().max(1) as f64;
            checks.pass(if account.stake.is_some() { share } else { share / 2.0 }, fits.len());
            let bets = self.has_won.iter().enumerate().filter_map(|(row, has_won)| odds_of(row).zip(*has_won));
            let is_unpaid = !fits.is_empty() && share < 0.2;
            if is_unpaid || (share < 0.5 && !has_lays && are_wins_absurd(bets)) {
                checks.failed += CONTRADICTED;
            }
        }
        checks
    }
}

#[derive(Clone, Copy, Default)]
struct Checks {
    passed: f64,
    failed: f64,
}

impl Checks {
    /// A few rows fit anything by chance.
    fn pass(&mut self, share: f64, rows: usize) {
        let certainty = if rows > 1 { 1.0 } else { 0.8 };
        if share >= 0.3 {
            self.passed += CHECK * share * certainty;
        }
    }

    fn sum(self) -> f64 {
        self.passed + self.failed
    }
}

/// From 0 to 1. With no column of stakes, each is 1.
fn fit_of_win(win: &Sum, odds: f64, is_level: bool, has_lays: bool) -> f64 {
    let Some(stake) = win.stake.or(is_level.then_some(1.0)) else { return 0.0 };
    let backed = stake * (odds - 1.0);
    // A lay wins the backer's stake, whether that or the liability is what the file gives.
    let laid = [stake, stake / (odds - 1.0)].into_iter().filter(|_| has_lays);
    let fit = |expected: f64| match () {
        () if agrees(win.size, expected, stake) || agrees(win.before_costs, expected, stake) => 1.0,
        () if is_paid(win.size, expected, stake) => AFTER_COMMISSION,
        () => 0.0,
    };
    laid.chain([backed]).map(fit).fold(0.0, f64::max)
}

/// Whether the bets that are called lost have an amount too: what they would have paid, or a loss with no minus.
fn is_potential(roles: &Roles<'_>, account: Account) -> bool {
    let Some((amount, result)) = account.amount.zip(account.result) else { return false };
    let rows = amount.profile(roles).values.iter().zip(&result.profile(roles).outcomes);
    let lost = rows.filter(|(_, outcome)| outcome.is_some_and(Outcome::is_loss));
    !amount.profile(roles).has_negatives && lost.map(|(value, _)| *value > Some(0.0)).collect::<Votes>().are_for()
}
