//! The last known price of each month.

use super::quotes::{Quote, TOLERATED};
use super::{Layout, Unreadable};
use crate::savings::Prices;
use crate::savings::fields::{FEWEST_MONTHS, MOST_MONTHS};
use crate::savings::past::LEVELS;

/// No fund moves by this factor in a month. A change of unit or a misread number does.
const LARGEST_MOVE: f64 = 8.0;

pub(super) fn last_prices(quotes: &[Quote], layout: &mut Layout) -> Result<Prices, Unreadable> {
    let (Some(first), Some(last)) = (quotes.first(), quotes.last()) else { return Err(Unreadable::Length(0)) };
    let first = first.month();
    let months = last.month().since(first) + 1;
    if !(FEWEST_MONTHS..=MOST_MONTHS).contains(&months) {
        return Err(Unreadable::Length(months));
    }

    let mut known = vec![None; months];
    for quote in quotes {
        known[quote.month().since(first)] = Some(quote.price);
    }
    let missing = known.iter().filter(|price| price.is_none()).count();
    if missing * TOLERATED > months {
        return Err(Unreadable::Sparse { missing: missing as u32, months: months as u32 });
    }
    layout.filled = missing as u32;
    let mut levels: Vec<f64> = Vec::new();
    for (month, price) in known.into_iter().enumerate() {
        let from = levels.last().copied().or(price).unwrap_or_default();
        let to = price.unwrap_or(from);
        if to > LARGEST_MOVE * from || from > LARGEST_MOVE * to || !LEVELS.contains(&to) {
            return Err(Unreadable::Jump { month: first.plus(month), from, to });
        }
        levels.push(to);
    }
    Ok(Prices { first, levels })
}
