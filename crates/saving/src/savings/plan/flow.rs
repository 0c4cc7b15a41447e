//! Pensions, other incomes, costs and one-off sums.

use std::fmt;
use std::ops::Range;

use edgewise_core::Number;
use edgewise_core::link::Fault;
use serde::{Deserialize, Serialize};

use crate::savings::fields::{FLOW_AMOUNT, FLOW_YEAR};
use crate::savings::past::A_YEAR;

/// When a flow is paid, in years of the plan from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Span {
    /// Every month.
    Monthly {
        /// The year that it starts with.
        from: u32,
        /// The year at whose beginning it stops. `None` runs to the end.
        to: Option<u32>,
    },
    /// In the first month of one year.
    Once {
        /// That year.
        year: u32,
    },
}

impl Span {
    /// The year of its first payment.
    pub fn first_year(self) -> u32 {
        let (Self::Monthly { from: year, .. } | Self::Once { year }) = self;
        year
    }

    /// The year at whose beginning a monthly flow stops.
    pub fn end(self) -> Option<u32> {
        match self {
            Self::Monthly { to, .. } => to,
            Self::Once { .. } => None,
        }
    }

    /// Whether it is a single payment.
    pub fn is_once(self) -> bool {
        matches!(self, Self::Once { .. })
    }

    /// The months with a payment, among the first so many.
    pub(super) fn months(self, among: usize) -> Range<usize> {
        let first = self.first_year() as usize * A_YEAR;
        let end = if self.is_once() { first + 1 } else { self.end().map_or(among, |to| to as usize * A_YEAR) };
        first.min(among)..end.max(first).min(among)
    }
}

/// Money that comes or goes beside the saving and the spending. It displays as a link spells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flow {
    /// Each payment. A cost is negative.
    pub amount: Number,
    /// When it is paid.
    pub span: Span,
    /// The saver's own words for it, which may be none.
    pub name: String,
}

impl Flow {
    /// Reads `amount:from`, `amount:from:to` or `amount:from:to:name`, where `to` may be empty.
    pub fn parse_monthly(text: &str) -> Result<Self, Fault> {
        let mut parts = text.splitn(4, ':');
        let (amount, from) = parts.next().zip(parts.next()).ok_or(Fault::NotLike("2000:5:20"))?;
        let to = parts.next().filter(|to| !to.trim().is_empty()).map(year).transpose()?;
        Self::of_parts(amount, Span::Monthly { from: year(from)?, to }, parts.next())
    }

    /// Reads `amount:year` or `amount:year:name`.
    pub fn parse_once(text: &str) -> Result<Self, Fault> {
        let mut parts = text.splitn(3, ':');
        let (amount, when) = parts.next().zip(parts.next()).ok_or(Fault::NotLike("-30000:8"))?;
        Self::of_parts(amount, Span::Once { year: year(when)? }, parts.next())
    }

    fn of_parts(amount: &str, span: Span, name: Option<&str>) -> Result<Self, Fault> {
        let name = name.unwrap_or_default();
        let name = name.strip_suffix(':').unwrap_or(name).trim().to_owned();
        Ok(Self { amount: FLOW_AMOUNT.parse(amount)?, span, name })
    }

    /// Whether it takes money away.
    pub fn is_cost(&self) -> bool {
        self.amount < Number::ZERO
    }
}

fn year(text: &str) -> Result<u32, Fault> {
    Ok(FLOW_YEAR.parse(text)?.numerator() as u32)
}

impl fmt::Display for Flow {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.amount, self.span.first_year())?;
        match self.span.end() {
            Some(to) => write!(out, ":{to}")?,
            None if self.span.is_once() || self.name.is_empty() => {}
            None => out.write_str(":")?,
        }
        match self.name.chars().last() {
            None => Ok(()),
            Some(last) if last.is_alphanumeric() => write!(out, ":{}", self.name),
            // Punctuation at the end of a link is taken for that of a sentence around it, so a colon guards it.
            Some(_) => write!(out, ":{}:", self.name),
        }
    }
}

/// One month's money, but for the spending. None of it is negative.
#[derive(Clone, Copy, Default)]
pub(in crate::savings) struct Due {
    pub saved: f64,
    /// From the running flows, such as a pension.
    pub income: f64,
    pub windfall: f64,
    pub cost: f64,
}

impl Due {
    pub(super) fn add(&mut self, flow: &Flow) {
        let amount = flow.amount.to_f64();
        match flow.span {
            _ if amount < 0.0 => self.cost -= amount,
            Span::Monthly { .. } => self.income += amount,
            Span::Once { .. } => self.windfall += amount,
        }
    }

    pub fn cash(self) -> f64 {
        self.saved + self.income + self.windfall - self.cost
    }
}
