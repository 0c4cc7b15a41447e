//! From a broker's fills to the entries of closed trades.

use super::book::{Book, Fill, Leftover, Rules};
use crate::results::read::agreement::{Votes, agrees};
use crate::results::read::doubts::Doubts;
use crate::results::read::rows::{BetRows, Entry, Unused};
use crate::results::read::{Reason, Role, Setting};

/// Each trade is entered in the row that closed it. The fills are oldest first.
pub fn close_trades<'a>(
    source: &BetRows<'a, '_>,
    fills: &[Fill],
    entries: &mut [Entry],
    unused: &mut Vec<Unused<'a>>,
    doubts: &mut Doubts<'_>,
) {
    let mut book = Book::of(fills, Rules { sells_short: true, joins_closings: true });
    if let Some(index) = book.first_oversold {
        let witness = source.witness(index, source.roles.column(Role::Quantity).unwrap_or_default());
        let evident = (!book.is_oversold_overnight).then_some(true);
        if doubts.settle(&[false, true], Setting::SellsShort, evident, witness) != Some(true) {
            book = Book::of(fills, Rules { sells_short: false, joins_closings: true });
        }
    }
    for fill in fills {
        entries[fill.index].dropped = Some(Reason::SameBet);
    }
    for trade in &book.trades {
        let entry = &mut entries[trade.index];
        *entry = Entry { stake: Some(trade.stake), profit: Some(trade.profit), dropped: None, ..*entry };
    }
    for Leftover { index, reason, cash } in book.leftovers {
        let (stake, profit) = if reason == Reason::Held { (Some(cash.abs()), None) } else { (None, Some(cash)) };
        let entry = &mut entries[index];
        if entry.dropped.is_some() {
            *entry = Entry { stake, profit, dropped: Some(reason), ..*entry };
        } else {
            unused.push(Unused { sheet: source.sheets[index], row: source.rows[index], reason, stake, profit });
        }
    }
}

/// Where the file gives what each fill realised, that stands, and the fills that realised nothing opened a position.
/// This tells whether those profits are before the fees, if the fills show it.
pub fn mark_openings(fills: &mut [Fill], entries: &mut [Entry]) -> Option<bool> {
    let realised = |entry: &Entry| entry.profit.filter(|profit| *profit != 0.0);
    for fill in &mut *fills {
        let entry = &mut entries[fill.index];
        fill.opens = Some(realised(entry).is_none());
        if realised(entry).is_none() {
            *entry = Entry { profit: Some(0.0), dropped: Some(Reason::SameBet), ..*entry };
        }
    }
    let book = Book::of(fills, Rules::default());
    let mut is_gross = Votes::default();
    for trade in &book.trades {
        let entry = &mut entries[trade.index];
        let own = entry.profit.unwrap_or_default();
        let fits_gross = agrees(own, trade.profit + trade.fees, 0.0);
        is_gross.add(fits_gross, agrees(own, trade.profit, 0.0));
        // It closed at the price that it opened at.
        entry.dropped = entry.dropped.filter(|_| !fits_gross);
    }
    for Leftover { index, cash, .. } in book.leftovers.into_iter().filter(|rest| rest.reason == Reason::Held) {
        let entry = &mut entries[index];
        if entry.dropped.is_some() {
            *entry = Entry { stake: Some(cash.abs()), profit: None, dropped: Some(Reason::Held), ..*entry };
        }
    }
    is_gross.verdict()
}
