//! What each row of a broker's list bought or sold, and for how much.

use edgewise_sheet::{Mark, Numbers, Words, fold};
use indexmap::IndexSet;

use super::{BetRows, Chronology, Entry, Meanings};
use crate::results::LARGEST_AMOUNT;
use crate::results::read::agreement::Votes;
use crate::results::read::dealing::{self, Deal, multiplier, without_coin};
use crate::results::read::doubts::Doubts;
use crate::results::read::money::Fill;
use crate::results::read::vocabulary::{Glossary, Side, word_in};
use crate::results::read::{Correction, Doubt, Kind, Meaning, Reason, Role, Setting, Surprise, Unreadable};

/// One row's figures, as they are written.
#[derive(Clone, Copy, Default)]
struct Ticket {
    quantity: Option<f64>,
    price: Option<f64>,
    value: Option<f64>,
    fees: f64,
    /// Those that were paid in what was traded.
    fees_in_kind: f64,
}

/// The fills, oldest first. The other rows are dropped, unless they have a profit of their own.
pub fn read_fills<'a>(
    source: &BetRows<'a, '_>,
    entries: &mut [Entry],
    chronology: &Chronology,
    meanings: &mut Meanings<'a>,
    doubts: &mut Doubts<'_>,
) -> Result<Vec<Fill>, Unreadable> {
    let has_profits = source.roles.has(Role::Profit);
    if !has_profits && !source.roles.has(Role::Value) && source.are_contracts() {
        return Err(Unreadable::Contracts);
    }
    let tickets = source.tickets(doubts);
    source.read_deals(entries, &tickets, meanings);
    source.drop_unfilled(entries, meanings);
    source.drop_details(entries);
    if !has_profits {
        source.drop_other_currencies(entries);
    }
    let deducts_fees = source.are_values_gross(entries, &tickets, doubts);
    let mut symbols = IndexSet::new();
    let mut fills = Vec::new();
    for &index in &chronology.oldest_first {
        let entry = &mut entries[index];
        if entry.dropped.is_some() {
            continue;
        }
        match source.fill(index, entry, tickets[index], deducts_fees, &mut symbols) {
            Ok(fill) => fills.push(fill),
            Err(_) if entry.profit.is_some_and(|profit| profit != 0.0) => {}
            Err(reason) => entry.drop(reason),
        }
    }
    source.drop_reversed(entries, &mut fills);
    Ok(fills)
}

impl Ticket {
    fn at_price(self) -> Option<f64> {
        Some((self.quantity? * self.price?).abs())
    }

    /// What the quantity was worth at the price, if the value is near enough to show the multiplier.
    fn gross(self) -> Option<f64> {
        Some(self.at_price()? * multiplier(self.value?, self.at_price()?, self.fees)?)
    }
}

impl<'a> BetRows<'a, '_> {
    pub(super) fn symbol(&self, index: usize) -> &'a str {
        self.roles.column(Role::Symbol).map_or("", |column| word_in(self.rows[index].cell(column)))
    }

    fn are_contracts(&self) -> bool {
        let mut columns = self.roles.columns(Role::Symbol).chain(self.roles.columns(Role::Quantity));
        columns.any(|column| self.roles.profiles[column].heading.is_of_contracts())
            || self.roles.profile(Role::Symbol).is_some_and(|own| own.mostly(|cell| dealing::is_contract(cell.text)))
    }

    fn tickets(&self, doubts: &mut Doubts<'_>) -> Vec<Ticket> {
        let roles = [Role::Quantity, Role::Price, Role::Value, Role::Commission];
        let columns: Vec<_> = roles.iter().flat_map(|role| self.roles.columns(*role)).collect();
        let mut tickets = vec![Ticket::default(); self.rows.len()];
        let mut mark = None;
        let mut has_other_fees = false;
        for &column in &columns {
            let numbers = Numbers::of(self.cells(column).map(|cell| without_coin(cell).0));
            // Beside a profit, the figures only tell which fills are openings.
            if let Some(index) = numbers.first_in_doubt().filter(|_| !self.roles.has(Role::Profit)) {
                mark = mark.or_else(|| Some(self.decimal_mark(&columns, index, column, doubts)));
            }
            let values = numbers.values(mark.unwrap_or(Mark::Point));
            let is_signed = values.iter().flatten().sum::<f64>() < 0.0;
            for (index, (ticket, value)) in tickets.iter_mut().zip(values).enumerate() {
                let Some(value) = value.filter(|value| value.abs() < LARGEST_AMOUNT) else { continue };
                let fee = if is_signed { -value } else { value };
                match self.roles.of(column) {
                    Role::Quantity => ticket.quantity = Some(value).filter(|quantity| *quantity != 0.0),
                    Role::Price => ticket.price = Some(value),
                    Role::Value => ticket.value = Some(value),
                    _ => match self.coin_of_fee(index, column) {
                        None => ticket.fees += fee,
                        Some(coin) if self.symbol(index).starts_with(coin) => ticket.fees_in_kind += fee,
                        Some(_) => has_other_fees |= fee != 0.0,
                    },
                }
            }
        }
        if has_other_fees && !self.roles.has(Role::Profit) && !doubts.choices.is_confirmed(Surprise::Fees) {
            doubts.raise(Doubt::Surprise(Surprise::Fees), vec![vec![Correction::Confirm(Surprise::Fees)]]);
        }
        tickets
    }

    /// In its cell or in the next, unless it is the one that the pair is priced in.
    fn coin_of_fee(&self, index: usize, column: usize) -> Option<&'a str> {
        let row = self.rows[index];
        let next = self.roles.profiles.get(column + 1);
        let has_column = next.is_some_and(|next| next.heading.names(Role::Commission) && !next.is_numbers);
        let coin = if has_column { row.cell(column + 1).text } else { without_coin(row.cell(column)).1 };
        let symbol = self.symbol(index);
        (dealing::quote_of(symbol).is_some() && !symbol.ends_with(coin)).then_some(coin)
    }

    /// By the visitor's word, or the file's, or else by the sign of the quantity.
    fn read_deals(&self, entries: &mut [Entry], tickets: &[Ticket], meanings: &mut Meanings<'a>) {
        let mut deals = Glossary::new(Deal::of);
        let mut opens = Glossary::new(dealing::opens);
        let mut has_words = false;
        for column in self.roles.columns(Role::Side) {
            for (entry, cell) in entries.iter_mut().zip(self.cells(column)) {
                let deal = deals.get(cell);
                has_words |= deal.is_some();
                entry.deal = entry.deal.or(deal);
                entry.side = opens.get(cell).map(|opens| if opens { Side::Entry } else { Side::Exit }).or(entry.side);
                if let Some(deal) = deal.filter(|deal| deal.is_trade()) {
                    let kind = if deal == Deal::Purchase { Kind::Purchase } else { Kind::Sale };
                    meanings.entry((column, cell.text)).or_insert(Meaning::Kind(kind));
                }
            }
        }
        if !has_words && tickets.iter().any(|ticket| ticket.quantity.is_some_and(|quantity| quantity < 0.0)) {
            for (entry, ticket) in entries.iter_mut().zip(tickets) {
                let by_sign = |quantity: f64| if quantity > 0.0 { Deal::Purchase } else { Deal::Sale };
                entry.deal = entry.deal.or(ticket.quantity.map(by_sign));
            }
        }
    }

    /// Whether the fees have yet to come off the column of values.
    fn are_values_gross(&self, entries: &[Entry], tickets: &[Ticket], doubts: &mut Doubts<'_>) -> bool {
        let first = tickets.iter().position(|ticket| ticket.fees != 0.0);
        let Some((first, values)) = first.zip(self.roles.profile(Role::Value)) else { return true };
        let mut is_gross = Votes::default();
        for (entry, ticket) in entries.iter().zip(tickets) {
            let Some((gross, value)) = ticket.gross().zip(ticket.value) else { continue };
            let net = if entry.deal == Some(Deal::Purchase) { gross + ticket.fees } else { gross - ticket.fees };
            let [from_gross, from_net] = [gross, net].map(|expected| (value.abs() - expected).abs());
            is_gross.add(from_gross <= from_net, from_net <= from_gross);
        }
        let evident = is_gross.verdict().or(values.heading.is_after_fees().then_some(false));
        if self.roles.has(Role::Profit) {
            return evident.unwrap_or(true);
        }
        let witness = self.witness(first, self.roles.column(Role::Commission).unwrap_or_default());
        doubts.settle(&[true, false], Setting::DeductCommission, evident, witness).unwrap_or(true)
    }

    /// A share and its options are different things, though they may have one symbol.
    fn name(&self, index: usize) -> Words {
        let row = self.rows[index];
        let mut name: Vec<_> = self.roles.columns(Role::Symbol).map(|column| word_in(row.cell(column))).collect();
        if let Some(column) = self.roles.description.filter(|_| !self.symbol(index).contains(char::is_numeric)) {
            name.extend(dealing::option_in(row.cell(column).text));
        }
        Words::of(&fold(&name.join(" ")))
    }

    fn fill(
        &self,
        index: usize,
        entry: &Entry,
        ticket: Ticket,
        deducts_fees: bool,
        symbols: &mut IndexSet<Words>,
    ) -> Result<Fill, Reason> {
        let is_named = !self.roles.has(Role::Symbol) || !self.symbol(index).is_empty();
        let deal = entry.deal.filter(|deal| is_named && *deal != Deal::Redemption).ok_or(Reason::Transfer)?;
        let mut fill = Fill {
            index,
            symbol: symbols.insert_full(self.name(index)).0,
            deal,
            quantity: ticket.quantity.unwrap_or_default(),
            cash: 0.0,
            fees: 0.0,
            opens: entry.side.map(|side| side == Side::Entry),
            date: entry.moment.map(|moment| moment.date),
        };
        match deal {
            Deal::Split => return Ok(fill),
            Deal::Expiry => return Ok(Fill { quantity: ticket.quantity.map_or(f64::MAX, f64::abs), ..fill }),
            _ => {}
        }
        // The dividend that a reinvestment is paid from has no quantity.
        let quantity =
            ticket.quantity.ok_or(if ticket.price.is_some() { Reason::BadAmount } else { Reason::Transfer })?.abs();
        let may_be_profit = self.roles.profile(Role::Value).is_some_and(|values| values.heading.is_cash_or_profit());
        let value = ticket.value.filter(|_| !may_be_profit || ticket.gross().is_some()).map(f64::abs);
        let money = value.or(ticket.at_price()).ok_or(Reason::BadAmount)?;
        let fees_left = if value.is_none() || deducts_fees { ticket.fees } else { 0.0 };
        fill.fees = ticket.fees;
        (fill.quantity, fill.cash) = match deal {
            Deal::Purchase => (quantity - ticket.fees_in_kind, -money - fees_left),
            _ => (quantity + ticket.fees_in_kind, money - fees_left),
        };
        if fill.quantity > 0.0 { Ok(fill) } else { Err(Reason::BadAmount) }
    }
}
