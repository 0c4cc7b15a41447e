//! The visitor's corrections to how a price file is read. They are kept on the device, so their spelling never changes.

use std::collections::BTreeMap;

use edgewise_core::Number;
use edgewise_core::link::{Field, Link, Unit};
use edgewise_sheet::{DateOrder, Decoding, Mark};
use serde::{Deserialize, Serialize};

use crate::savings::Month;

/// All that the visitor has said of a price file. Columns count from 0, and `None` leaves a thing to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// How its bytes become text.
    pub decoding: Decoding,
    /// The name of the one sheet that counts.
    pub sheet: Option<String>,
    /// The column of dates, or of their years.
    pub date_column: Option<usize>,
    /// The column of prices or returns.
    pub price_column: Option<usize>,
    /// The order of day, month and year.
    pub dates: Option<DateOrder>,
    /// The decimal mark, if the column does not show its own.
    pub decimals: Option<Mark>,
    /// Whether the column holds prices or returns.
    pub figures: Option<Figures>,
    /// Where the file has several funds: the column that names them, and the one that counts.
    pub fund: Option<(usize, String)>,
    /// How many shares each old one became in a month. 1 says that the move was real.
    pub splits: BTreeMap<Month, Number>,
    /// Whether every other sudden move is real.
    pub trusts_moves: bool,
}

/// What the column of prices holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figures {
    /// Each row's price, or an index's level.
    Prices,
    /// Each row's return, where 1.5 is 1.5%.
    Percents,
    /// The same, where 0.015 is 1.5%.
    Shares,
}

/// One thing that the visitor says of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correction {
    /// The text is in this one of [`ENCODINGS`](edgewise_sheet::ENCODINGS).
    Encoding(String),
    /// Only the sheet of this name counts. What was said of another is forgotten.
    Sheet(String),
    /// This column has the dates.
    DateColumn(usize),
    /// This column has the prices. What was said of another's figures and splits is forgotten.
    PriceColumn(usize),
    /// The dates are in this order.
    Dates(DateOrder),
    /// The prices have this decimal mark.
    Decimals(Mark),
    /// The column holds these.
    Figures(Figures),
    /// Only the rows with this name in this column count.
    Fund(usize, String),
    /// In this month each old share became so many. 1 says that the move was real.
    Split(Month, Number),
    /// Every other sudden move is real.
    TrustMoves,
}

impl Figures {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::Prices, Self::Percents, Self::Shares];

    fn word(self) -> &'static str {
        match self {
            Self::Prices => "prices",
            Self::Percents => "percents",
            Self::Shares => "shares",
        }
    }
}

impl Choices {
    /// The key and the range of a split's ratio.
    pub const SPLIT: Field =
        Field::new("split", Unit::Multiple, [Number::new(1, 1000), Number::whole(1000)], Number::ONE);

    /// It overrides whatever it contradicts.
    pub fn apply(&mut self, correction: Correction) {
        match correction {
            Correction::Encoding(name) => self.decoding.encoding = Some(name),
            // What was said of one sheet does not hold for another.
            Correction::Sheet(name) => {
                *self = Self { decoding: self.decoding.clone(), sheet: Some(name), ..Self::default() }
            }
            Correction::DateColumn(column) => self.date_column = Some(column),
            // Nor does a split hold for another column, which may be adjusted for it.
            Correction::PriceColumn(column) => {
                *self = Self {
                    price_column: Some(column),
                    figures: None,
                    splits: BTreeMap::new(),
                    trusts_moves: false,
                    ..self.clone()
                };
            }
            Correction::Dates(order) => self.dates = Some(order),
            Correction::Decimals(mark) => self.decimals = Some(mark),
            Correction::Figures(figures) => self.figures = Some(figures),
            Correction::Fund(column, name) => {
                *self =
                    Self { fund: Some((column, name)), splits: BTreeMap::new(), trusts_moves: false, ..self.clone() };
            }
            Correction::Split(month, ratio) => _ = self.splits.insert(month, ratio),
            Correction::TrustMoves => self.trusts_moves = true,
        }
    }

    /// Such as `sheet=Prices&date=1&price=6&dates=dmy&decimals=comma`, with columns counted from 1.
    pub fn to_query(&self) -> String {
        let mut link = Link::default();
        self.decoding.write(&mut link);
        link.set_all("sheet", &self.sheet);
        link.set_all("date", self.date_column.map(|column| column + 1));
        link.set_all("price", self.price_column.map(|column| column + 1));
        link.set_all("dates", self.dates.map(DateOrder::word));
        link.set_all("decimals", self.decimals.map(Mark::word));
        link.set_all("figures", self.figures.map(Figures::word));
        link.set_all("fund", self.fund.iter().map(|(column, name)| format!("{}:{name}", column + 1)));
        link.set_all(Self::SPLIT.key, self.splits.iter().map(|(month, ratio)| format!("{month}:{ratio}")));
        link.set_all("sure", self.trusts_moves.then_some("moves"));
        link.query()
    }

    /// What it does not know is passed over, since a newer version may have written it.
    pub fn from_query(query: &str) -> Self {
        let link = Link::parse(&format!("#/?{query}"));
        let column = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let fund =
            |text: &str| text.split_once(':').and_then(|(number, name)| Some((column(number)?, name.to_owned())));
        let split = |text: &str| {
            let (month, ratio) = text.split_once(':')?;
            month.parse().ok().zip(Self::SPLIT.parse(ratio).ok())
        };
        Self {
            decoding: Decoding::read(&link),
            sheet: link.get("sheet").map(str::to_owned),
            date_column: link.get("date").and_then(column),
            price_column: link.get("price").and_then(column),
            dates: DateOrder::ALL.into_iter().find(|order| link.get("dates") == Some(order.word())),
            decimals: Mark::ALL.into_iter().find(|mark| link.get("decimals") == Some(mark.word())),
            figures: Figures::ALL.into_iter().find(|figures| link.get("figures") == Some(figures.word())),
            fund: link.get("fund").and_then(fund),
            splits: link.all(Self::SPLIT.key).into_iter().filter_map(split).collect(),
            trusts_moves: link.get("sure") == Some("moves"),
        }
    }
}
