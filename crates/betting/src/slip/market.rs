//! A market, and how a link spells it: `0.5:2.2,0.2:4:lay;commission:0.02`. `entries` spells its names and held bets.

use std::fmt;
use std::str::FromStr;

use edgewise_core::Number;
use edgewise_core::link::{self, Fault};
use num_rational::BigRational;
use num_traits::One;
use serde::{Deserialize, Serialize};

use super::fields::{self, COMMISSION, CORRELATION};
use super::{Held, Prices, parlay};

const LAY: &str = "lay";
const PARLAY: &str = "parlay";
const PARLAY_FORM: &str = "0.55:1.91,0.6:1.8;parlay";
const PICK_FORM: &str = "0.55:1.91,0.2:4:lay";
/// Prices that are fair but for the rounding of floats are no arbitrage.
pub(super) const ROUNDING: f64 = 1e-12;

/// Which way a bet on an outcome goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// For the outcome. It risks its stake.
    Back,
    /// Against the outcome. What it risks is its liability, and not the backer's stake.
    Lay,
}

/// An outcome, and the bet that is on offer on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pick {
    /// That the outcome happens, whichever the side.
    pub chance: Number,
    /// Decimal odds.
    pub price: Number,
    /// Whether the bet is for the outcome or against it.
    pub side: Side,
}

/// Bets on one event. It is independent of every other market.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Market {
    /// Unless they are a linked pair or a parlay, their chances add up to at most 1. The rest is that none happens.
    pub picks: Vec<Pick>,
    /// The share of the market's net gain that is charged.
    pub commission: Number,
    /// Set for a linked pair, whose two outcomes can both happen. Otherwise the outcomes exclude each other.
    pub correlation: Option<Number>,
    /// Whether the picks are independent legs, all backed, which make one bet that wins if they all do.
    pub is_parlay: bool,
    /// The bets on it that are already placed.
    pub held: Vec<Held>,
    /// Any text, or none.
    pub name: String,
    /// The names of the first so many picks.
    pub outcome_names: Vec<String>,
}

impl Pick {
    /// A bet for the outcome, at these decimal odds.
    pub const fn back(chance: Number, price: Number) -> Self {
        Self { chance, price, side: Side::Back }
    }

    /// A bet against the outcome. `chance` is still that it happens, and `price` the backer's decimal odds.
    pub const fn lay(chance: Number, price: Number) -> Self {
        Self { chance, price, side: Side::Lay }
    }

    /// What a backer wins for each unit staked.
    pub fn pays(self) -> Number {
        net_of(self.price)
    }

    /// For a lay, what the other side stakes against this liability.
    pub fn backer_stake(self, liability: f64) -> Option<f64> {
        (self.side == Side::Lay).then(|| liability / self.pays().to_f64())
    }

    /// What it gains if it wins, for each unit that it risks, before commission.
    pub(super) fn gain(self) -> f64 {
        match self.side {
            Side::Back => self.pays().to_f64(),
            Side::Lay => self.pays().to_f64().recip(),
        }
    }

    pub(super) fn chance_of_winning(self) -> f64 {
        match self.side {
            Side::Back => self.chance.to_f64(),
            Side::Lay => complement(self.chance),
        }
    }
}

pub(super) fn net_of(price: Number) -> Number {
    Number::new(price.numerator() - price.denominator(), price.denominator())
}

/// One less a chance, with no digits lost near 1.
pub(super) fn complement(chance: Number) -> f64 {
    (chance.denominator() - chance.numerator()) as f64 / chance.denominator() as f64
}

impl Market {
    /// Outcomes that exclude each other, with no commission.
    pub fn of(picks: Vec<Pick>) -> Self {
        Self {
            picks,
            commission: Number::ZERO,
            correlation: None,
            is_parlay: false,
            held: Vec::new(),
            name: String::new(),
            outcome_names: Vec::new(),
        }
    }

    /// How many bets it offers. A parlay is one.
    pub fn outcomes(&self) -> usize {
        if self.is_parlay { 1 } else { self.picks.len() }
    }

    /// A pick's name, which may be empty.
    pub fn outcome_name(&self, outcome: usize) -> &str {
        self.outcome_names.get(outcome).map_or("", String::as_str)
    }

    /// Names one of its picks, or else the market itself.
    pub fn rename(&mut self, outcome: Option<usize>, name: String) {
        let Some(outcome) = outcome else {
            self.name = name;
            return;
        };
        self.outcome_names.resize(self.outcome_names.len().max(outcome + 1), String::new());
        self.outcome_names[outcome] = name;
    }

    /// Takes out a pick, with its name and the bets that are held on it. The others keep theirs.
    pub fn remove(&mut self, outcome: usize) {
        self.picks.remove(outcome);
        if outcome < self.outcome_names.len() {
            self.outcome_names.remove(outcome);
        }
        if !self.is_parlay {
            self.held.retain(|held| held.outcome != outcome);
            for held in &mut self.held {
                held.outcome -= usize::from(held.outcome > outcome);
            }
        }
    }

    /// The same market with a pick for each bet that it offers, so that a parlay is a single. `None` if a parlay's odds
    /// are past the limit.
    pub fn as_offered(&self) -> Option<Self> {
        let mut offered = self.clone();
        if self.is_parlay {
            offered.picks = vec![parlay::joined(&self.picks)?];
            offered.outcome_names.clear();
            offered.is_parlay = false;
        }
        Some(offered)
    }

    /// What the bets that are held on an outcome return if it happens, in money.
    pub(super) fn held_returns(&self, outcome: usize) -> f64 {
        self.held.iter().filter(|held| held.outcome == outcome).fold(0.0, |sum, held| sum + held.returns())
    }

    /// Refuses picks that do not suit its kind.
    pub(super) fn check_kind(&self) -> Result<(), Fault> {
        let found = self.picks.len();
        let has_lays = self.picks.iter().any(|pick| pick.side == Side::Lay);
        if self.is_parlay && (found < 2 || has_lays || self.correlation.is_some()) {
            return Err(Fault::NotLike(PARLAY_FORM));
        }
        if self.correlation.is_some() && found != 2 {
            return Err(Fault::WrongLength { found, min: 2, max: 2 });
        }
        Ok(())
    }

    /// Those of a link that names none.
    pub(super) fn examples() -> Vec<Self> {
        fields::DEFAULT_MARKETS.iter().filter_map(|market| market.parse().ok()).collect()
    }

    /// What a winning bet gains for each unit that it risks, if it is the market's only one.
    pub(super) fn gain_alone(&self, pick: Pick) -> f64 {
        pick.gain() * complement(self.commission)
    }

    /// Whether one bet's loss is set against another's win before commission. A linked pair is two markets to an
    /// exchange.
    pub(super) fn is_netted(&self) -> bool {
        self.picks.len() > 1 && self.correlation.is_none()
    }

    pub(super) fn total_chance(&self) -> BigRational {
        self.picks.iter().map(|pick| pick.chance.big()).sum()
    }

    /// Whether one of its outcomes must happen, and each is listed. A lone outcome that is called certain is only that.
    pub(super) fn is_complete(&self) -> bool {
        self.is_netted() && self.total_chance().is_one()
    }

    /// Whether some stakes on it gain whatever happens. Commission takes only a share of that gain.
    pub(super) fn is_arbitrage(&self) -> bool {
        if self.correlation.is_some() {
            return false;
        }
        // What it takes to get one unit back from each bet. All lays but one are sure to win.
        let mut cost_of_backs = 0.0;
        let mut gain_of_lays = 0.0;
        for &pick in &self.picks {
            let cost = (1.0 + pick.gain()).recip();
            match pick.side {
                Side::Back => cost_of_backs += cost,
                Side::Lay => gain_of_lays += 1.0 - cost,
            }
        }
        let backs_cover_all = self.is_complete() && self.picks.iter().all(|pick| pick.side == Side::Back);
        (backs_cover_all && cost_of_backs < 1.0 - ROUNDING) || gain_of_lays > 1.0 + ROUNDING
    }
}

impl FromStr for Pick {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (chance, rest) = text.split_once(':').ok_or(Fault::NotLike(PICK_FORM))?;
        let (price, side) = match rest.split_once(':') {
            None => (rest, Side::Back),
            Some((price, LAY)) => (price, Side::Lay),
            Some(_) => return Err(Fault::NotLike(PICK_FORM)),
        };
        let chance = fields::CHANCE.parse(chance)?;
        let price =
            if price.contains('*') { price.parse::<Prices>()?.product()? } else { fields::PRICE.parse(price)? };
        Ok(Self { chance, price, side })
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.chance, self.price)?;
        if self.side == Side::Lay {
            write!(out, ":{LAY}")?;
        }
        Ok(())
    }
}

impl FromStr for Market {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = link::normalise(text);
        let mut parts = text.split(';');
        let picks = link::parse_list(parts.next().unwrap_or_default(), 1..=fields::MOST_OUTCOMES, str::parse)?;
        let mut market = Self::of(picks);
        for part in parts {
            match part.trim().split_once(':') {
                Some((word, value)) if word == COMMISSION.key => market.commission = COMMISSION.parse(value)?,
                Some((word, value)) if word == CORRELATION.key => market.correlation = Some(CORRELATION.parse(value)?),
                None if part.trim() == PARLAY => market.is_parlay = true,
                _ => return Err(Fault::NotLike("0.55:1.91,0.6:1.8;correlation:0.4;commission:0.02")),
            }
        }
        market.check_kind()?;
        Ok(market)
    }
}

impl fmt::Display for Market {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&link::spell_list(&self.picks))?;
        if self.is_parlay {
            write!(out, ";{PARLAY}")?;
        }
        if let Some(correlation) = self.correlation {
            write!(out, ";{}:{correlation}", CORRELATION.key)?;
        }
        if self.commission != Number::ZERO {
            write!(out, ";{}:{}", COMMISSION.key, self.commission)?;
        }
        Ok(())
    }
}
