//! The visitor's corrections to how a price file is read. They are kept on the device, so their spelling never changes.

use serde::{Deserialize, Serialize};

use crate::foundation::link::Link;
use crate::sheet::{DateOrder, Mark};

/// Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub sheet: Option<String>,
    pub date_column: Option<usize>,
    pub price_column: Option<usize>,
    pub dates: Option<DateOrder>,
    pub decimals: Option<Mark>,
}

impl Choices {
    /// Such as `sheet=Prices&date=1&price=6&dates=dmy&decimals=comma`, with columns counted from 1.
    pub fn to_query(&self) -> String {
        let mut link = Link::default();
        link.set_all("sheet", &self.sheet);
        link.set_all("date", self.date_column.map(|column| column + 1));
        link.set_all("price", self.price_column.map(|column| column + 1));
        link.set_all("dates", self.dates.map(DateOrder::word));
        link.set_all("decimals", self.decimals.map(Mark::word));
        link.query()
    }

    /// What it does not know is passed over, since a newer version may have written it.
    pub fn from_query(query: &str) -> Self {
        let link = Link::parse(&format!("#/?{query}"));
        let column = |key| link.get(key)?.parse::<usize>().ok()?.checked_sub(1);
        Self {
            sheet: link.get("sheet").map(str::to_owned),
            date_column: column("date"),
            price_column: column("price"),
            dates: DateOrder::ALL.into_iter().find(|order| link.get("dates") == Some(order.word())),
            decimals: Mark::ALL.into_iter().find(|mark| link.get("decimals") == Some(mark.word())),
        }
    }
}
