//! The link that spells a table, a player and a visit.

use edgewise_core::Number;
use edgewise_core::contest::fields::{MOST_STRATEGIES, STRATEGIES};
use edgewise_core::contest::{Shown, Staking};
use edgewise_core::link::{Fault, FromLink, Link, Reader};

use super::{Betting, Freedom, Game, HowMany, Indices, Problem, Ramp, Run, Skills, Table, Tags, Trip, fields};
use crate::Report;
use crate::link::read_rules;

/// All that decides a game's long run, and what it is worth to this player.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub table: Table,
    pub skills: Skills,
    pub ramp: Ramp,
    pub trials: u32,
    pub seed: u32,
    /// In money.
    pub unit: f64,
    pub bankroll: f64,
    pub max: Option<f64>,
    pub rounds_an_hour: u32,
}

/// All of `#/table`. `S` is a progression.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings<S> {
    pub setup: Setup,
    pub trip: Trip<S>,
    /// The index of the one visit on show, if any.
    pub visit: Option<u32>,
    pub freedom: Freedom,
    pub versus: Option<Setup>,
}

impl Skills {
    pub(crate) fn read(reader: &mut Reader<'_>, usual: HowMany) -> Self {
        Self {
            generated: reader.value(fields::INDICES, str::parse, usual),
            own: reader.list(fields::PLAY, fields::MOST_PLAYS, str::parse, &[]),
            insuring: reader.optional(fields::INSURE, str::parse),
        }
    }
}

impl Setup {
    /// `None` if it plays generated indices, and they are not there yet.
    pub fn game(&self, grid: &Report, indices: Option<&Indices>) -> Option<Game> {
        let generated = if self.skills.need_indices() { &indices?.list[..] } else { &[] };
        Some(Game::new(self.table, &self.skills, grid, generated))
    }

    pub fn run(&self, game: Game) -> Run {
        Run { game, rounds: self.trials, seed: self.seed }
    }

    /// The ramp, within the table's maximum.
    pub fn bets(&self) -> Ramp {
        self.max.map_or_else(|| self.ramp.clone(), |max| self.ramp.capped(Number::near(max / self.unit)))
    }

    /// Whether the count changes any bet or play.
    pub fn is_counting(&self) -> bool {
        let Skills { own, insuring, .. } = &self.skills;
        !self.bets().is_flat()
            || self.skills.need_indices()
            || !own.is_empty()
            || insuring.is_some_and(|from| from.0.is_some())
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = read_rules(reader);
        let penetration = reader.number(&fields::PENETRATION);
        let tags = reader.value(fields::TAGS, str::parse, Tags::HI_LO);
        let start_count = reader.number(&fields::START_COUNT).numerator() as i32;
        let skills = Skills::read(reader, HowMany::NONE);
        let ramp = reader.value(fields::RAMP, str::parse, Ramp::flat());
        let trials = reader.whole(&fields::TRIALS);
        let seed = reader.whole(&fields::SEED);
        let unit = reader.number(&fields::UNIT);
        let bankroll = reader.number(&fields::BANKROLL);
        let max = reader.optional_number(&fields::MAX);
        let rounds_an_hour = fields::ROUNDS_AN_HOUR[reader.whole(&fields::OTHERS) as usize];

        let table = Table::new(rules?, penetration, tags)?.counted_from(start_count);
        if bankroll < unit {
            return Err(Problem::BankrollUnderAUnit { bankroll, unit });
        }
        if let Some(max) = max.filter(|max| *max < unit) {
            return Err(Problem::MaxUnderAUnit { max, unit });
        }
        let [unit, bankroll] = [unit, bankroll].map(Number::to_f64);
        Ok(Self { table, skills, ramp, trials, seed, unit, bankroll, max: max.map(Number::to_f64), rounds_an_hour })
    }

    /// The query that sets a link's game beside another.
    pub fn query_of(link: &Link) -> String {
        Reader::read_with(link, "", Self::read).link.query()
    }

    fn from_query(query: &str) -> Result<Self, Fault> {
        let reading = Reader::read_with(&Link::parse(&format!("?{query}")), "", Self::read);
        let is_whole = reading.notices.is_empty();
        reading.settings.ok().filter(|_| is_whole).ok_or(Fault::NotLike("decks=2&penetration=0.6"))
    }
}

impl<S: Staking> FromLink for Settings<S> {
    const PANEL: &'static str = "table";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let setup = Setup::read(reader);
        let rounds = reader.whole(&fields::ROUNDS);
        let visits = reader.whole(&fields::VISITS);
        let progressions = reader.list(STRATEGIES, MOST_STRATEGIES - 1, S::parse, &[]);
        let spread = reader.whole(&fields::SPREAD);
        let may_sit_out = reader.choice(&fields::SIT_OUT);
        let risk = reader.number(&fields::RISK).to_f64();
        let versus = reader.optional(fields::VERSUS, |query| Setup::from_query(query).map(|_| query.to_owned()));
        let shown = Shown::read_linear(reader, visits, 1 + progressions.len());
        reader.sections(fields::SECTIONS);

        let setup = setup?;
        let mut bettings = vec![Betting::Ramp(setup.ramp.clone())];
        bettings.extend(progressions.into_iter().map(Betting::Progression));
        let Setup { unit, bankroll, max, seed, .. } = setup;
        Ok(Self {
            trip: Trip { unit, bankroll, max, rounds, visits, seed, bettings },
            setup,
            visit: shown?.trial,
            freedom: Freedom { spread, may_sit_out, bankroll, risk, max },
            versus: versus.and_then(|query| Setup::from_query(&query).ok()),
        })
    }
}
