//! A column of dates, and the order of day, month and year in it.

use super::{Cell, Date, DateOrder, Moment, WrittenDate};

/// A column of dates, read as a whole. It has an entry for each cell, date or not.
#[derive(Clone, Debug)]
pub struct Dates(Vec<Option<WrittenDate>>);

impl Dates {
    /// For a column that is known to hold dates, where a bare number is one too.
    pub fn of<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Self {
        Self(cells.map(WrittenDate::of_any).collect())
    }

    /// The same, where a month alone stands for its first day.
    pub fn of_days_or_months<'a>(cells: impl Iterator<Item = Cell<'a>> + Clone) -> Self {
        // Beside `2015.01`, a number such as `2015.1` is an October that has lost its 0.
        let pads_months = cells.clone().any(|cell| cell.text.len() == 7 && cell.text.ends_with(".01"));
        let date = |cell: Cell<'_>| match cell.text.strip_suffix(".1") {
            Some(year) if pads_months && year.len() == 4 => {
                WrittenDate::of_day_or_month(Cell::of(&format!("{year}-10")))
            }
            _ => WrittenDate::of_day_or_month(cell),
        };
        Self(cells.map(date).collect())
    }

    /// For dates that were put together from several columns.
    pub fn known(dates: impl Iterator<Item = Option<Date>>) -> Self {
        Self(dates.map(|date| Some(WrittenDate::sure(date?, 0))).collect())
    }

    fn each(&self) -> impl Iterator<Item = WrittenDate> + Clone {
        self.0.iter().flatten().copied()
    }

    /// One for each cell, and `None` where it is no date in this order.
    pub fn moments(&self, order: DateOrder) -> Vec<Option<Moment>> {
        self.0.iter().map(|date| date.and_then(|date| date.moment(order))).collect()
    }

    /// The index of the first cell that the first two of [`Self::orders`] read differently.
    pub fn first_in_doubt(&self) -> Option<usize> {
        let [one, other, ..] = self.orders()[..] else { return None };
        self.first_to_differ(one, other)
    }

    fn first_to_differ(&self, one: DateOrder, other: DateOrder) -> Option<usize> {
        self.0
            .iter()
            .position(|date| date.is_some_and(|date| !date.tells_its_order() && date.date(one) != date.date(other)))
    }

    /// The orders that read every date or, if none does, the two usual ones. No two of them read the column alike.
    pub fn orders(&self) -> Vec<DateOrder> {
        let mut orders: Vec<DateOrder> = Vec::new();
        for order in DateOrder::ALL {
            let is_new = orders.iter().all(|other| self.first_to_differ(*other, order).is_some());
            if is_new && self.reads_all(order) {
                orders.push(order);
            }
        }
        if orders.is_empty() { vec![DateOrder::DayFirst, DateOrder::MonthFirst] } else { orders }
    }

    fn reads_all(&self, order: DateOrder) -> bool {
        self.each().all(|date| date.tells_its_order() || date.date(order).is_some())
    }

    /// The one of those orders that the column as a whole speaks for.
    pub fn likely_order(&self) -> Option<DateOrder> {
        let mut orders = self.orders();
        orders.retain(|order| self.reads_all(*order));
        // No country puts the month first and writes dots.
        if orders.contains(&DateOrder::DayFirst) && self.each().any(|date| date.has_dots) {
            orders.retain(|order| *order != DateOrder::MonthFirst);
        }
        // Days that are taken for years spread a few weeks over decades.
        let shortest = orders.iter().map(|order| self.span(*order)).min()?;
        orders.retain(|order| self.span(*order) <= 365.max(50 * shortest));
        if orders.len() > 1 {
            orders.retain(|order| {
                self.days(*order).is_sorted() || self.days(*order).is_sorted_by(|one, next| one >= next)
            });
        }
        if let [only] = orders[..] { Some(only) } else { None }
    }

    fn days(&self, order: DateOrder) -> impl Iterator<Item = i64> + Clone {
        self.each().filter_map(move |date| Some(date.date(order)?.days_since_1970()))
    }

    fn span(&self, order: DateOrder) -> i64 {
        let days = self.days(order);
        days.clone().max().unwrap_or_default() - days.min().unwrap_or_default()
    }
}
