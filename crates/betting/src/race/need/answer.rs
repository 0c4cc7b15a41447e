//! What theory and the trials allow to be said of a need. Amounts are in money.

use edgewise_core::Number;
use edgewise_core::stats::{Distribution, Share};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::NeedQuestion;
use super::curve::Theory;
use super::trials::{self, Swings};
use crate::race::chip_race::ChipRace;
use crate::race::{Luck, Over, Progression, Scenario, fields};

const CURVE_POINTS: u32 = 80;
/// The curve runs to this many times the need.
const CURVE_REACH: f64 = 1.6;
/// A need for ever that is more than this many times that within the rounds would squash the curve.
const MOST_STRETCH: f64 = 8.0;

/// A figure, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// Computed from the bet's own outcomes.
    Exact(f64),
    /// By the normal model of a cash game.
    Formula(f64),
    /// From the trials, or from a bound.
    Estimate {
        /// The best guess.
        value: f64,
        /// How far off it may be: at 95% for trials, and at most for a bound.
        error: f64,
    },
    /// The trials are too few, or the scale too short, to say more.
    AtLeast(f64),
}

/// What play without end needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ForEver {
    /// This bankroll lasts for ever, but for the chosen risk.
    Needs(Figure),
    /// Every bankroll runs out.
    NoEdge,
    /// The same, since rounding to chips takes the edge.
    RoundedAway,
    /// The same, since a Martingale's stakes outgrow its winnings.
    Outgrown,
    /// A record or a log leaves this chance of no edge, which is more than the risk.
    Doubt(f64),
    /// A fixed count of wins has no meaning beyond its rounds.
    FixedCount,
    /// There may be an answer, and no way to it is known here.
    Unknown,
}

/// What bankroll a strategy needs, if the question has a meaning for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// No trial placed a stake.
    NeverBets,
    /// Its stakes are set by the bankroll, so it has no need of its own.
    FollowsTheBankroll,
    /// The least bankrolls that run out with no more than the chosen risk.
    Needs {
        /// To last the race's rounds.
        within: Figure,
        /// To last without end.
        for_ever: ForEver,
        /// The risk with the race's own bankroll.
        at_present: RiskAt,
    },
}

/// The chance of running out with one bankroll.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RiskAt {
    /// In money.
    pub bankroll: f64,
    /// Within the rounds, in the trials.
    pub simulated: Share,
    /// Within the rounds, where theory knows it.
    pub computed: Option<f64>,
    /// Without end, where theory knows it.
    pub for_ever: Option<f64>,
}

/// The worst downswing within the rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Downswings {
    /// From a peak. Where the stakes follow the bankroll, it is a share of that peak.
    pub depth: Figure,
    /// The most rounds in a row below an earlier peak.
    pub length: Figure,
}

/// The report of [`Needs`](super::Needs).
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    /// The bankroll, or why there is none.
    pub answer: Answer,
    /// The median.
    pub typical: Downswings,
    /// What is exceeded with the chosen risk.
    pub unlucky: Downswings,
    /// Empty unless there is a need.
    pub curve: Vec<RiskAt>,
    /// How many the estimates come from.
    pub trials: u32,
}

impl Figure {
    /// The number alone, however well it is known.
    pub fn value(self) -> f64 {
        match self {
            Self::Exact(value) | Self::Formula(value) | Self::Estimate { value, .. } | Self::AtLeast(value) => value,
        }
    }

    /// What at most `share` of a sample exceeds.
    fn of_sample(sample: &Distribution, share: f64) -> Self {
        let tail = sample.upper_tail(share);
        match tail.high {
            Some(high) => Self::Estimate { value: tail.value, error: (high - tail.value).max(tail.value - tail.low) },
            None => Self::AtLeast(tail.low),
        }
    }

    fn in_money(self, race: &ChipRace) -> Self {
        let most = fields::MOST_CHIPS.to_f64();
        match self {
            _ if self.value() > most => Self::AtLeast(race.money(most)),
            Self::Exact(chips) => Self::Exact(race.money(chips)),
            Self::Formula(chips) => Self::Formula(race.money(chips)),
            Self::Estimate { value, error } => Self::Estimate { value: race.money(value), error: race.money(error) },
            Self::AtLeast(chips) => Self::AtLeast(race.money(chips)),
        }
    }
}

/// All that is known, in chips.
struct Evidence<'a> {
    question: &'a NeedQuestion,
    race: ChipRace,
    theory: &'a Theory,
    demands: Distribution,
}

impl Need {
    pub(super) fn new(question: &NeedQuestion, theory: &Theory, swings: &[Swings]) -> Self {
        let sample = |figure: fn(&Swings) -> f64| Distribution::of(swings.iter().map(figure));
        let evidence = Evidence { question, race: question.race(), theory, demands: sample(|swings| swings.demand) };
        let depths = sample(|swings| swings.depth);
        let lengths = sample(|swings| swings.length.into());
        let downswings = |share: f64| {
            let mut depth = Figure::of_sample(&depths, share);
            if !question.follows_the_bankroll() {
                depth = depth.in_money(&evidence.race);
            }
            Downswings { depth, length: Figure::of_sample(&lengths, share) }
        };
        let answer = evidence.answer();
        Self {
            answer,
            typical: downswings(0.5),
            unlucky: downswings(question.risk.to_f64()),
            curve: evidence.curve(answer),
            trials: swings.len() as u32,
        }
    }
}

impl Evidence<'_> {
    fn answer(&self) -> Answer {
        let Self { question, race, theory, demands } = self;
        if demands.ranked(demands.count() - 1) == 0.0 {
            return Answer::NeverBets;
        }
        if question.follows_the_bankroll() {
            return Answer::FollowsTheBankroll;
        }
        let scenario = &question.scenario;
        let risk = question.risk.to_f64();
        let least = trials::first_cover(question, race);
        let within = match &theory.within {
            Some(curve) => curve.need(least, risk),
            None => Figure::of_sample(demands, risk),
        };
        let for_ever = match &theory.for_ever {
            Some(curve) => ForEver::Needs(curve.need(least, risk).in_money(race)),
            None => self.why_not_for_ever(),
        };
        let at_present = self.risk_at(scenario.chips(scenario.bankroll));
        Answer::Needs { within: within.in_money(race), for_ever, at_present }
    }

    fn why_not_for_ever(&self) -> ForEver {
        let scenario = &self.question.scenario;
        let bet = &scenario.bet;
        let risk = self.question.risk.to_f64();
        if scenario.luck != Luck::Independent {
            return ForEver::FixedCount;
        }
        if self.theory.lacks_edge {
            return if bet.edge() > 0.0 { ForEver::RoundedAway } else { ForEver::NoEdge };
        }
        if may_stop_betting(scenario) || chance_of(scenario, -1) == 0.0 {
            return ForEver::Unknown;
        }
        match bet.chance_of_no_edge() {
            Some(doubt) if doubt > risk => ForEver::Doubt(doubt),
            None if bet.edge() <= 0.0 => ForEver::NoEdge,
            None if outgrows_its_winnings(scenario) => ForEver::Outgrown,
            _ => ForEver::Unknown,
        }
    }

    fn risk_at(&self, chips: f64) -> RiskAt {
        let hits = self.demands.cells().filter(|(demand, _)| *demand > chips).map(|(_, count)| count).sum();
        RiskAt {
            bankroll: self.race.money(chips),
            simulated: Share { hits, trials: self.demands.count() },
            computed: self.theory.within.as_ref().map(|curve| curve.chance(chips)),
            for_ever: self.theory.for_ever.as_ref().map(|curve| curve.chance(chips)),
        }
    }

    fn curve(&self, answer: Answer) -> Vec<RiskAt> {
        let Answer::Needs { within, for_ever, .. } = answer else { return Vec::new() };
        let mut need = within.value();
        if let ForEver::Needs(figure) = for_ever {
            need = figure.value().min(MOST_STRETCH * need).max(need);
        }
        let step = round_step(CURVE_REACH * need / self.race.money(1.0) / f64::from(CURVE_POINTS));
        let points = (CURVE_REACH * need / self.race.money(step)).ceil() as u32;
        (0..=points.max(2)).map(|index| self.risk_at(f64::from(index) * step)).collect()
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least this.
fn round_step(least: f64) -> f64 {
    let mut power = 1.0;
    while 5.0 * power < least {
        power *= 10.0;
    }
    [power, 2.0 * power].into_iter().find(|step| *step >= least).unwrap_or(5.0 * power)
}

/// Whether the maximum may end play, or a pattern may settle on staking nothing.
fn may_stop_betting(scenario: &Scenario) -> bool {
    let limits = &scenario.limits;
    scenario.strategies[0].may_stake_nothing() || (limits.max.is_some() && limits.over == Over::Stop)
}

/// The chance of a win (`sign` 1) or of a loss (−1).
fn chance_of(scenario: &Scenario, sign: i64) -> f64 {
    let outcomes = scenario.bet.outcomes.iter().filter(|outcome| outcome.net.numerator().signum() == sign);
    outcomes.map(|outcome| outcome.chance.to_f64()).sum()
}

/// If each loss more multiplies the stake by at least as much as it divides the chance, some streak always comes that
/// takes all that was won before it. With a greater edge, even a Martingale may last.
fn outgrows_its_winnings(scenario: &Scenario) -> bool {
    let strategy = &scenario.strategies[0];
    let Some(Progression { factor, .. }) = Progression::of(strategy) else { return false };
    let grows = factor > Number::ONE && scenario.chips(strategy.size()) * (factor.to_f64() - 1.0) >= 1.0;
    let loses = chance_of(scenario, -1);
    scenario.limits.max.is_none() && grows && loses * factor.to_f64() >= loses + chance_of(scenario, 1)
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (basis, error) = match *self {
            Self::Exact(_) => ("exact", Some(0.0)),
            Self::Formula(_) => ("formula", None),
            Self::Estimate { error, .. } => ("estimate", Some(error)),
            Self::AtLeast(_) => ("at_least", None),
        };
        json!({ "value": self.value(), "error": error, "basis": basis }).serialize(serializer)
    }
}

impl Serialize for Need {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (within, for_ever) = match self.answer {
            Answer::Needs { within, for_ever: ForEver::Needs(for_ever), .. } => (Some(within), Some(for_ever)),
            Answer::Needs { within, .. } => (Some(within), None),
            Answer::NeverBets | Answer::FollowsTheBankroll => (None, None),
        };
        // A lower bound is no bankroll to rely on.
        let enough =
            |figure: Option<Figure>| figure.filter(|figure| !matches!(figure, Figure::AtLeast(_))).map(Figure::value);
        let record = json!({
            "bankroll": enough(within),
            "for_ever": enough(for_ever),
            "figures": { "bankroll": within, "for_ever": for_ever },
            "downswings": { "typical": self.typical, "unlucky": self.unlucky },
            "curve": self.curve,
            "trials": self.trials,
        });
        record.serialize(serializer)
    }
}
