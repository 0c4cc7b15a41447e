//! The three keys that spell the markets: `m`, and `held` and `name`, which point into it by number.

use std::cell::RefCell;
use std::convert::Infallible;
use std::fmt;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault, FromLink, Link, Reader, Unit};

use super::fields::{self, HELD, MARKETS, NAMES};
use super::{Held, Market, Settings};

const FREE: &str = "free";
const HELD_FORM: Fault = Fault::NotLike("1.2:50:3.5, 1.2:50:3.5:free");
const NAME_FORM: Fault = Fault::NotLike("1:Final, 1.2:Draw");
const MOST_NAMES: usize = fields::MOST_MARKETS * (fields::MOST_OUTCOMES + 1);

/// `1.2:50:3.5:free`.
#[derive(Clone)]
struct HeldEntry {
    market: usize,
    held: Held,
}

/// `1:Final` for a market, and `1.2:Draw` for an outcome. All that follows the first colon is the name.
#[derive(Clone)]
struct NameEntry {
    market: usize,
    outcome: Option<usize>,
    name: String,
}

/// The markets that were read, by the numbers that the link gave them.
struct Numbering<'a> {
    markets: &'a [Market],
    /// Whether each `m` was read. One that was set aside must not pass its bets and names to the next.
    were_read: &'a [bool],
}

impl Market {
    /// The markets that a link spells, with their names and held bets, even if they do not make a slip.
    pub fn all_in(link: &Link) -> Vec<Self> {
        let markets = |reader: &mut Reader<'_>| Ok::<_, Infallible>(read(reader));
        Reader::read_with(link, Settings::PANEL, markets).settings.unwrap_or_default()
    }

    /// Puts these markets into a link, in place of its own.
    pub fn write_all(markets: &[Self], link: &mut Link) {
        let mut held = Vec::new();
        let mut names = Vec::new();
        for (market, own) in markets.iter().enumerate() {
            let entry = |outcome, name: &String| NameEntry { market, outcome, name: name.clone() };
            held.extend(own.held.iter().map(|&held| HeldEntry { market, held }));
            names.push(entry(None, &own.name));
            names.extend(own.outcome_names.iter().enumerate().map(|(outcome, name)| entry(Some(outcome), name)));
        }
        link.set_all(NAMES, names.iter().filter(|entry| !tidied(&entry.name).is_empty()));
        link.set_all(HELD, held);
        // Never a name last: a link's closing bracket or full stop is taken for that of a sentence around it.
        link.set_all(MARKETS, markets);
    }
}

pub(super) fn read(reader: &mut Reader<'_>) -> Vec<Market> {
    let were_read = RefCell::new(Vec::new());
    let parse = |text: &str| {
        let market = text.parse::<Market>();
        were_read.borrow_mut().push(market.is_ok());
        market
    };
    let mut markets = reader.list(MARKETS, fields::MOST_MARKETS, parse, &Market::examples());
    let mut were_read = were_read.into_inner();
    if were_read.is_empty() {
        were_read = vec![true; markets.len()];
    }
    let numbering = Numbering { markets: &markets, were_read: &were_read };
    let held = reader.list(HELD, fields::MOST_HELD, |text| numbering.held(text), &[]);
    let names = reader.list(NAMES, MOST_NAMES, |text| numbering.name(text), &[]);

    for HeldEntry { market, held } in held {
        markets[market].held.push(held);
    }
    for NameEntry { market, outcome, name } in names {
        markets[market].rename(outcome, name);
    }
    markets
}

impl Numbering<'_> {
    fn held(&self, text: &str) -> Result<HeldEntry, Fault> {
        let text = link::normalise(text);
        let (place, stake, price, is_free) = match text.trim().split(':').collect::<Vec<_>>()[..] {
            [place, stake, price] => (place, stake, price, false),
            [place, stake, price, FREE] => (place, stake, price, true),
            _ => return Err(HELD_FORM),
        };
        let (market, outcome) = place.split_once('.').ok_or(HELD_FORM)?;
        let market = self.market(market, HELD_FORM)?;
        let outcome = index(outcome, self.markets[market].outcomes(), HELD_FORM)?;
        let held = Held { outcome, stake: fields::STAKE.parse(stake)?, price: fields::PRICE.parse(price)?, is_free };
        Ok(HeldEntry { market, held })
    }

    fn name(&self, text: &str) -> Result<NameEntry, Fault> {
        let (place, name) = text.split_once(':').ok_or(NAME_FORM)?;
        let (market, outcome) = place.split_once('.').map_or((place, None), |(market, rest)| (market, Some(rest)));
        let market = self.market(market, NAME_FORM)?;
        let outcome = outcome.map(|outcome| index(outcome, self.markets[market].picks.len(), NAME_FORM)).transpose()?;
        Ok(NameEntry { market, outcome, name: tidied(name) })
    }

    fn market(&self, number: &str, form: Fault) -> Result<usize, Fault> {
        let given = index(number, self.were_read.len(), form.clone())?;
        let earlier = self.were_read[..given].iter().filter(|was_read| **was_read).count();
        self.were_read[given].then_some(earlier).ok_or(form)
    }
}

/// From a number that counts from 1.
fn index(number: &str, count: usize, form: Fault) -> Result<usize, Fault> {
    match number.trim().parse::<usize>().map_err(|_| form)? {
        number if (1..=count).contains(&number) => Ok(number - 1),
        _ => Err(Fault::OutOfRange { unit: Unit::Count, min: Number::ONE, max: Number::whole(count as i64) }),
    }
}

/// A name is one line.
fn tidied(name: &str) -> String {
    name.replace(char::is_control, " ").trim().to_owned()
}

impl fmt::Display for HeldEntry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Held { outcome, stake, price, is_free } = self.held;
        write!(out, "{}.{}:{stake}:{price}", self.market + 1, outcome + 1)?;
        if is_free {
            write!(out, ":{FREE}")?;
        }
        Ok(())
    }
}

impl fmt::Display for NameEntry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.market + 1)?;
        if let Some(outcome) = self.outcome {
            write!(out, ".{}", outcome + 1)?;
        }
        write!(out, ":{}", self.name)
    }
}
