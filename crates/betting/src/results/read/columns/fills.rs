//! A broker's list of fills: each row buys or sells a quantity at a price, and no row is a bet by itself.

use std::cmp::Reverse;

use edgewise_sheet::{Mark, Measure, Numbers};

use super::brokers::{
    AMOUNT, CASH, CATEGORY, DESCRIPTION, ENTERED, EXITED, FILLED, NAME, OPTION_TERMS, PRICE, QUANTITY, SYMBOL, VALUE,
};
use super::{Heading, Profile, Roles};
use crate::results::read::agreement::Votes;
use crate::results::read::dealing::{Deal, multiplier, without_coin};
use crate::results::read::doubts::Doubts;
use crate::results::read::{Correction, Doubt, Outcome, Role};

/// So many columns are tried for a part.
const MOST_TRIED: usize = 8;
/// Where a fifth of the trades have no profit, they are those that opened a position.
const LEAST_OPENINGS: f64 = 0.2;
/// A log of bets has one of these.
const OF_BETS: [Role; 5] = [Role::Stake, Role::Returns, Role::Winnings, Role::Liability, Role::Odds];

struct Search<'r, 'a> {
    roles: &'r Roles<'a>,
    /// For each column, its numbers without their coins. It is empty for a column of text.
    figures: Vec<Vec<Option<f64>>>,
    /// What the words call each row.
    deals: Vec<Option<Deal>>,
}

/// The columns that say how much was traded.
#[derive(Clone, Copy)]
struct Size {
    quantity: usize,
    price: Option<usize>,
    value: Option<usize>,
}

/// Gives all the roles, if the table is such a list.
pub fn give(roles: &mut Roles<'_>, doubts: &mut Doubts<'_>) -> Option<()> {
    let is_chosen = roles.has(Role::Quantity);
    if !is_chosen && !may_list_fills(roles) {
        return None;
    }
    let mut search = Search { roles, figures: roles.profiles.iter().map(figures).collect(), deals: Vec::new() };
    let direction = search.direction();
    search.deals = direction.map(|column| search.deals_in(column).collect()).unwrap_or_default();
    let size = search.size()?;
    let profit = search.profit(size);
    if !is_chosen && !search.are_fills(direction, size, profit) {
        return None;
    }
    let symbols = search.symbols();
    let fees: Vec<_> = search.named(Role::Commission, Heading::names_fees).collect();
    if !is_chosen && profit.is_none() && (symbols.is_empty() || search.has_other_results(size)) {
        doubts.raise(Doubt::Unconfirmed, vec![vec![Correction::Columns(Role::Quantity, vec![size.quantity])]]);
    }
    let single = [
        (Role::Side, direction),
        (Role::Quantity, Some(size.quantity)),
        (Role::Price, size.price),
        (Role::Value, size.value),
        (Role::Profit, profit),
    ];
    let given = single.into_iter().filter_map(|(role, column)| Some((role, column?)));
    let symbols = symbols.into_iter().map(|column| (Role::Symbol, column));
    for (role, column) in given.chain(symbols).chain(fees.into_iter().map(|column| (Role::Commission, column))) {
        roles.given[column].get_or_insert(role);
    }
    roles.description = roles.profiles.iter().position(|profile| profile.heading.words.has(&DESCRIPTION));
    roles.is_sure = true;
    roles.is_confirmed = true;
    Some(())
}

fn may_list_fills(roles: &Roles<'_>) -> bool {
    let is_of_bets = |profile: &Profile<'_>| {
        let is_named = OF_BETS.iter().any(|role| profile.heading.names_clearly(*role));
        // In several languages, odds and the price of a share have one name.
        (is_named && profile.is_numbers && !profile.heading.words.has(&PRICE))
            || (profile.is_outcomes() && profile.has_outcome(Outcome::is_loss))
    };
    let has_heading = |names| roles.profiles.iter().any(|profile| profile.heading.words.has(names));
    let is_a_brokers = roles.has(Role::Price) || has_heading(&PRICE) || has_heading(&SYMBOL);
    let is_corrected = OF_BETS.iter().chain(&[Role::Balance]).any(|role| roles.has(*role));
    is_a_brokers && !is_corrected && !roles.profiles.iter().any(is_of_bets)
}

fn figures(profile: &Profile<'_>) -> Vec<Option<f64>> {
    let numbers = Numbers::of(profile.cells.iter().map(|cell| without_coin(*cell).0));
    let count = numbers.each().count();
    let is_figures = count > 0 && 2 * count >= profile.filled && !profile.heading.names_clearly(Role::Date);
    if is_figures { numbers.values(numbers.mark_by_habit().unwrap_or(Mark::Point)) } else { Vec::new() }
}

impl<'a> Search<'_, 'a> {
    fn heading(&self, column: usize) -> &Heading<'a> {
        &self.roles.profiles[column].heading
    }

    fn figure(&self, column: usize, row: usize) -> Option<f64> {
        *self.figures[column].get(row)?
    }

    /// The columns that the visitor chose, or else the free columns of figures with such a heading.
    fn named(&self, role: Role, is_named: impl Fn(&Heading<'a>) -> bool) -> impl Iterator<Item = usize> {
        let is_open = role.is_shared() || !self.roles.has(role);
        let fits =
            move |column: &usize| is_open && !self.figures[*column].is_empty() && is_named(self.heading(*column));
        self.roles.columns(role).chain(self.roles.free().filter(fits))
    }

    fn deals_in(&self, column: usize) -> impl Iterator<Item = Option<Deal>> {
        self.roles.profiles[column].cells.iter().map(|cell| Deal::of(cell.text))
    }

    fn has_both_sides(&self, column: usize) -> bool {
        [Deal::Purchase, Deal::Sale].into_iter().all(|deal| self.deals_in(column).any(|own| own == Some(deal)))
    }

    /// The column of words that calls the most rows a purchase or a sale.
    fn direction(&self) -> Option<usize> {
        let rank = |column: usize| {
            let trades = self.deals_in(column).flatten().filter(|deal| deal.is_trade()).count();
            let has_both = trades > 1 && self.has_both_sides(column);
            // A letter alone, or `BTC`, may be anything.
            let is_spelled =
                self.roles.profiles[column].ever(|cell| Deal::of(cell.text).is_some() && is_word(cell.text));
            (has_both || (trades > 0 && is_spelled)).then_some((has_both, trades, Reverse(column)))
        };
        let columns = self.roles.columns(Role::Side).chain(self.roles.free());
        let (_, _, Reverse(column)) =
            columns.filter(|column| self.figures[*column].is_empty()).filter_map(rank).max()?;
        Some(column)
    }

    /// Whether a column is, as a rule, the quantity times the price.
    fn is_product(&self, column: usize, quantity: usize, price: usize) -> bool {
        let fits = |row: usize| {
            let at_price =
                Some(self.figure(quantity, row)? * self.figure(price, row)?).filter(|money| *money != 0.0)?;
            Some(multiplier(self.figure(column, row)?, at_price, 0.0).is_some())
        };
        (0..self.figures[column].len()).filter_map(fits).collect::<Votes>().share() > 0.5
    }

    /// Whether every purchase has an amount with one sign, and every sale too, as their cash has.
    fn follows_sides(&self, column: usize, quantity: usize) -> bool {
        let mut signs = [Votes::default(); 2];
        for row in 0..self.figures[quantity].len() {
            let Some(units) = self.figure(quantity, row).filter(|units| *units != 0.0) else { continue };
            let by_sign = Some(if units > 0.0 { Deal::Purchase } else { Deal::Sale });
            let Some(deal) = self.deals.get(row).copied().unwrap_or(by_sign).filter(|deal| deal.is_trade()) else {
                continue;
            };
            let Some(amount) = self.figure(column, row).filter(|amount| *amount != 0.0) else { return false };
            signs[usize::from(deal == Deal::Purchase)].add(amount > 0.0, amount < 0.0);
        }
        signs.iter().all(|signs| signs.yes.min(signs.no) == 0) && signs.iter().any(|signs| signs.count() > 0)
    }

    /// Whether a column is what the trades cost and brought in, and so no profit.
    fn is_cash(&self, column: usize, Size { quantity, price, .. }: Size) -> bool {
        let profile = &self.roles.profiles[column];
        let is_flow = profile.has_both_signs()
            && !profile.heading.names_clearly(Role::Profit)
            && self.follows_sides(column, quantity);
        is_flow || price.is_some_and(|price| self.is_product(column, quantity, price))
    }

    /// What changed hands, after the fees if some column has that.
    fn value(&self, quantity: usize, price: Option<usize>) -> Option<usize> {
        let is_other =
            |heading: &Heading<'_>| heading.is_derived || heading.names_fees() || heading.words.has(&QUANTITY);
        let rank = |column: usize| {
            let heading = self.heading(column);
            let may_be_named = heading.words.has(&VALUE) && !heading.names_clearly(Role::Profit);
            let is_named = heading.names_value() || (may_be_named && self.follows_sides(column, quantity));
            let fits = price.is_some_and(|price| self.is_product(column, quantity, price));
            let is_new = column != quantity && Some(column) != price;
            let is_chosen = self.roles.is_chosen(column);
            (is_chosen || (is_new && (is_named || fits)))
                .then(|| (heading.is_after_fees(), fits, is_named, Reverse(column)))
        };
        let columns = self.named(Role::Value, |heading| !is_other(heading) && !heading.words.has(&PRICE));
        columns.take(3 * MOST_TRIED).filter_map(rank).max().map(|(.., Reverse(column))| column)
    }

    /// The quantity and the price whose product the file gives too, or else those that are named as filled.
    fn size(&self) -> Option<Size> {
        let is_quantity = |heading: &Heading<'_>| {
            (heading.words.has(&QUANTITY) && !heading.words.has(&PRICE)) || heading.words.is(&AMOUNT)
        };
        let prices = self.named(Role::Price, |heading| heading.words.has(&PRICE));
        let prices: Vec<_> = prices.take(MOST_TRIED / 2).map(Some).chain([None]).collect();
        let mut sizes = Vec::new();
        for quantity in self.named(Role::Quantity, is_quantity).take(MOST_TRIED / 2) {
            sizes.extend(prices.iter().map(|&price| Size { quantity, price, value: self.value(quantity, price) }));
        }
        let rank = |&Size { quantity, price, value }: &Size| {
            let agrees = price.zip(value).is_some_and(|(price, value)| self.is_product(value, quantity, price));
            let is_clear = self.roles.is_chosen(quantity) || !self.heading(quantity).words.is(&AMOUNT);
            let filled = price.into_iter().chain([quantity]).filter(|column| self.heading(*column).words.has(&FILLED));
            (agrees || (is_clear && price.or(value).is_some())).then(|| (agrees, price.is_some(), filled.count()))
        };
        sizes.into_iter().filter(|size| rank(size).is_some()).min_by_key(|size| Reverse(rank(size)))
    }

    /// What each fill realised, where the file says.
    fn profit(&self, size: Size) -> Option<usize> {
        let is_profit = |heading: &Heading<'_>| {
            let is_other = heading.is_derived || heading.measure == Measure::Percent || heading.words.has(&CASH);
            heading.names(Role::Profit) && !is_other
        };
        let columns = self.named(Role::Profit, is_profit);
        columns.filter(|column| self.roles.is_chosen(*column) || !self.is_cash(*column, size)).min_by_key(|column| {
            let heading = self.heading(*column);
            Reverse((heading.names_clearly(Role::Profit), heading.preference() as i8))
        })
    }

    /// A journal has sides, quantities and prices too, but each of its rows is a whole trade.
    fn are_fills(&self, direction: Option<usize>, size: Size, profit: Option<usize>) -> bool {
        let is_signed = self.roles.profiles[size.quantity].has_both_signs();
        let Some(profit) = profit else {
            let has_price = |named| {
                self.roles
                    .profiles
                    .iter()
                    .any(|Profile { heading, .. }| heading.words.has(&PRICE) && heading.words.has(named))
            };
            let is_journal = has_price(&ENTERED) && has_price(&EXITED);
            let has_sides = if direction.is_some() { !self.deals.contains(&Some(Deal::Redemption)) } else { is_signed };
            let has_money =
                size.price.is_some() || size.value.is_some_and(|value| self.follows_sides(value, size.quantity));
            return has_sides && has_money && !is_journal;
        };
        let traded = (0..self.figures[size.quantity].len()).filter(|row| self.figure(size.quantity, *row).is_some());
        let openings: Votes = traded.map(|row| self.figure(profit, row).unwrap_or_default() == 0.0).collect();
        // A column of entries and exits tells the openings by itself.
        !self.roles.has(Role::Side)
            && direction.map_or(is_signed, |column| self.has_both_sides(column))
            && openings.share() >= LEAST_OPENINGS
    }

    /// Gains and losses that are not the trades' cash may be a profit by another name.
    fn has_other_results(&self, size: Size) -> bool {
        self.roles.free().any(|column| {
            let heading = self.heading(column);
            let is_known = heading.is_derived || heading.names_fees() || heading.names_value();
            self.roles.profiles[column].has_both_signs()
                && column != size.quantity
                && !is_known
                && !self.is_cash(column, size)
        })
    }

    /// The column that names what was traded on the most rows, and any with an option's terms.
    fn symbols(&self) -> Vec<usize> {
        if self.roles.has(Role::Symbol) {
            return self.roles.columns(Role::Symbol).collect();
        }
        let rank = |column: usize| {
            let Profile { heading: Heading { words, .. }, filled, .. } = &self.roles.profiles[column];
            let is_code = words.has(&SYMBOL) && !words.has(&CATEGORY);
            // A description changes from one row to the next, and a fund may have no code.
            (*filled > 0 && (is_code || words.is(&NAME))).then_some((
                !words.is(&DESCRIPTION),
                *filled,
                is_code,
                Reverse(column),
            ))
        };
        let Some((.., Reverse(symbol))) = self.roles.free().filter_map(rank).max() else { return Vec::new() };
        let has_terms =
            |column: &usize| self.heading(*column).words.has(&OPTION_TERMS) && self.roles.profiles[*column].filled > 0;
        [symbol].into_iter().chain(self.roles.free().filter(has_terms)).collect()
    }
}

fn is_word(text: &str) -> bool {
    text.len() > 2 && text != "BTC"
}
