//! The link that spells a plan and its history, and what it asks to have computed.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use edgewise_core::Number;
use edgewise_core::contest::Scale;
use edgewise_core::link::{FILE, Fault, FromLink, Link, Reader};

use super::{Aims, Begun, Flow, Prices, Problem, SavingsTask, Scenario, Search, Way, fields};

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
    /// The sum at retirement, and the monthly income. Under a need, that is the need.
    pub aims: Aims,
    /// The share of starts that the levers must make last.
    pub safety: Number,
    /// The start that is followed year by year.
    pub begun: Begun,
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
    /// The way of spending in focus.
    pub fn way(&self) -> Way {
        self.scenario.ways[self.focus]
    }

    /// What is searched for once the task is done. `None` as that is.
    pub fn search(&self, file: Option<Arc<Prices>>) -> Option<Search> {
        let mut search = Search::of(&self.task(file)?);
        search.safety = self.safety.to_f64();
        search.aims = self.sections.contains(&"need").then_some(self.aims);
        search.wants_haircuts = self.sections.contains(&"poorer");
        Some(search)
    }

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
            ledger: is_open("years").then_some(self.begun),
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
            tax: reader.number(&fields::TAX),
            sheltered: reader.number(&fields::SHELTERED),
            haircut: reader.number(&fields::HAIRCUT),
            inflation: reader.number(&fields::INFLATION),
            flows: read_flows(reader),
            ways: reader.list(fields::STRATEGIES, fields::MOST_STRATEGIES, str::parse, &Way::USUAL),
            wants_blocks: reader.choice(&fields::BLOCKS),
            seed: reader.whole(&fields::SEED),
        };
        let focus = (reader.whole(&fields::FOCUS) as usize).min(scenario.ways.len()) - 1;
        let [goal, income] = [fields::GOAL, fields::INCOME].map(|field| reader.number(&field));
        let settings = Self {
            focus,
            aims: Aims { goal: goal.to_f64(), income: scenario.ways[focus].need().unwrap_or(income).to_f64() },
            safety: reader.number(&fields::SAFETY),
            begun: reader.optional(fields::BEGUN, str::parse).unwrap_or(Begun::Worst),
            spread: reader.whole(&fields::SPREAD) as usize,
            age: reader.optional_number(&fields::AGE).map(|age| age.numerator() as u32),
            scale: reader.choice(&fields::SCALE),
            sections: reader.sections(fields::SECTIONS),
            source: read_source(reader),
            scenario,
        };
        reader.optional(fields::US_MIX, Mix::from_str);
        reader.choice(&fields::YEARLY);
        reader.choice(&fields::CURRENCY);
        reader.pin::<Self>();
        settings.scenario.check()?;
        Ok(settings)
    }
}

fn read_flows(reader: &mut Reader<'_>) -> Vec<Flow> {
    let monthly = reader.list(fields::FLOWS, fields::MOST_FLOWS, Flow::parse_monthly, &[]);
    let once = reader.list(fields::ONCE, fields::MOST_FLOWS, Flow::parse_once, &[]);
    [monthly, once].concat()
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

/// What [`fields::US_MIX`] holds.
struct Mix {
    stocks: Number,
    fee: Number,
}

impl Mix {
    const USUAL: Self = Self { stocks: fields::STOCKS.default, fee: fields::FEE.default };
    /// A fund is held whole, and its price is after its fee.
    const OF_A_FUND: Self = Self { stocks: Number::ONE, fee: Number::ZERO };

    fn of(link: &Link) -> Self {
        let [stocks, fee] = [fields::STOCKS, fields::FEE]
            .map(|field| link.get(field.key).and_then(|text| field.parse(text).ok()).unwrap_or(field.default));
        Self { stocks, fee }
    }

    fn write(self, link: &mut Link) {
        link.set(fields::STOCKS.key, self.stocks);
        link.set(fields::FEE.key, self.fee);
    }
}

impl FromStr for Mix {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (stocks, fee) = text.split_once(':').ok_or(Fault::NotLike("0.75:0.002"))?;
        Ok(Self { stocks: fields::STOCKS.parse(stocks)?, fee: fields::FEE.parse(fee)? })
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.stocks, self.fee)
    }
}

/// Takes a link back to the history of the United States, with the mix and the fee that it had there, or the defaults.
pub fn show_united_states(link: &mut Link) {
    link.get(fields::US_MIX).and_then(|mix| mix.parse().ok()).unwrap_or(Mix::USUAL).write(link);
    for key in [FILE, fields::PRICES, fields::SOURCE.key, fields::US_MIX, fields::INFLATION.key, fields::BEGUN] {
        link.remove(key);
    }
}

/// Makes a link use the price file that is kept on this device.
pub fn show_file(link: &mut Link) {
    if link.get(fields::PRICES).or(link.get(fields::SOURCE.key)).is_none() {
        link.set(fields::US_MIX, Mix::of(link));
        Mix::OF_A_FUND.write(link);
    }
    link.remove(fields::PRICES);
    link.remove(fields::BEGUN);
    link.set(fields::SOURCE.key, fields::SOURCE.word(true));
}

/// The link for someone who does not have the file. It holds each month's price, and nothing else of the file.
pub fn link_for_others(mut link: Link, prices: &Prices) -> Link {
    link.remove(fields::SOURCE.key);
    link.remove(FILE);
    link.remove(fields::US_MIX);
    link.set(fields::PRICES, prices);
    link
}
