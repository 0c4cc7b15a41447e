//! The link that spells a plan and its history, and what it asks to have computed.

use std::sync::Arc;

use edgewise_core::contest::Scale;
use edgewise_core::link::{FILE, FromLink, Link, Reader};

use super::{Aims, Prices, Problem, SavingsTask, Scenario, Way, fields};

/// Where a link's history comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// Stocks and bonds since 1871, after inflation, from Robert Shiller's series.
    UnitedStates,
    /// The one that is kept on this device. No part of it is in the address, which a browser may sync.
    File,
    /// A fund's prices, which the link itself holds.
    Prices(Arc<Prices>),
}

/// All of `#/savings`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The plan itself.
    pub scenario: Scenario,
    /// The history that it is tried on.
    pub source: Source,
    /// The index of the way of spending whose paths are drawn.
    pub focus: usize,
    /// The sum at retirement, and the monthly income.
    pub aims: Aims,
    /// The months to spread a lump sum over.
    pub spread: usize,
    /// The saver's at the start, which only names the years.
    pub age: Option<u32>,
    /// Of the chart of wealth.
    pub scale: Scale,
    /// The open ones among [`fields::SECTIONS`].
    pub sections: Vec<&'static str>,
}

impl Settings {
    /// `None` if it needs the file, and there is none.
    pub fn task(&self, file: Option<Arc<Prices>>) -> Option<SavingsTask> {
        let is_open = |section| self.sections.contains(&section);
        let prices = match &self.source {
            Source::UnitedStates => None,
            Source::File => Some(file?),
            Source::Prices(prices) => Some(prices.clone()),
        };
        Some(SavingsTask {
            scenario: self.scenario.clone(),
            prices,
            focus: self.focus,
            wants_rates: is_open("rates"),
            aims: is_open("need").then_some(self.aims),
            spread: is_open("lump").then_some(self.spread),
        })
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "savings";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let scenario = Scenario {
            start: reader.number(&fields::START),
            monthly: reader.number(&fields::MONTHLY),
            saving: reader.whole(&fields::SAVING),
            spending: reader.whole(&fields::SPENDING),
            stocks: reader.number(&fields::STOCKS),
            fee: reader.number(&fields::FEE),
            ways: reader.list(fields::STRATEGIES, fields::MOST_STRATEGIES, str::parse, &Way::USUAL),
            wants_blocks: reader.choice(&fields::BLOCKS),
            seed: reader.whole(&fields::SEED),
        };
        reader.pin::<Self>();
        let settings = Self {
            focus: (reader.whole(&fields::FOCUS) as usize).min(scenario.ways.len()) - 1,
            aims: Aims { goal: reader.number(&fields::GOAL).to_f64(), income: reader.number(&fields::INCOME).to_f64() },
            spread: reader.whole(&fields::SPREAD) as usize,
            age: reader.optional_number(&fields::AGE).map(|age| age.numerator() as u32),
            scale: reader.choice(&fields::SCALE),
            sections: reader.sections(fields::SECTIONS),
            source: read_source(reader),
            scenario,
        };
        reader.choice(&fields::CURRENCY);
        settings.scenario.check()?;
        Ok(settings)
    }
}

fn read_source(reader: &mut Reader<'_>) -> Source {
    if let Some(prices) = reader.optional(fields::PRICES, str::parse) {
        reader.set_aside(fields::SOURCE.key, fields::PRICES);
        return Source::Prices(Arc::new(prices));
    }
    if !reader.choice(&fields::SOURCE) {
        return Source::UnitedStates;
    }
    reader.file();
    Source::File
}

/// Makes a link use the price file that is kept on this device.
pub fn show_file(link: &mut Link) {
    if link.get(fields::PRICES).or(link.get(fields::SOURCE.key)).is_none() {
        // The mix and the fee were for stocks and bonds. A fund is held whole, and its price is after its fee.
        link.set(fields::STOCKS.key, 1);
        link.set(fields::FEE.key, 0);
    }
    link.remove(fields::PRICES);
    link.set(fields::SOURCE.key, fields::SOURCE.word(true));
}

/// The link for someone who does not have the file. It holds each month's price, and nothing else of the file.
pub fn link_for_others(mut link: Link, prices: &Prices) -> Link {
    link.remove(fields::SOURCE.key);
    link.remove(FILE);
    link.set(fields::PRICES, prices);
    link
}
