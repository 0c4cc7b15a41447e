//! The link that spells a table, a player and a visit.

use edgewise_core::Number;
use edgewise_core::contest::fields::{MOST_STRATEGIES, STRATEGIES};
use edgewise_core::contest::{Shown, Staking};
use edgewise_core::link::{FromLink, Reader};

use super::{Betting, HowMany, Problem, Ramp, RampLimits, Seating, Setup, Skills, Tags, Trip, fields};
use crate::Rules;

/// All of `#/table`. `S` is a progression.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings<S> {
    /// The counter's conditions.
    pub setup: Setup,
    /// The visits that are played under them.
    pub trip: Trip<S>,
    /// The index of the one visit on show, if any.
    pub visit: Option<u32>,
    /// What the best ramp is found for.
    pub ramp_limits: RampLimits,
    /// Whether the long run is asked for at other penetrations too.
    pub compares_penetrations: bool,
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

impl Seating {
    pub(super) fn read(reader: &mut Reader<'_>) -> Self {
        let mut count = |field| Some(reader.optional_number(field)?.numerator() as i32);
        Self { two_from: count(&fields::TWO_FROM), leave: count(&fields::LEAVE) }
    }
}

impl Setup {
    pub(super) fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = Rules::read(reader);
        let builder = Self::builder()
            .penetration(reader.number(&fields::PENETRATION))
            .tags(reader.value(fields::TAGS, str::parse, Tags::HI_LO))
            .start_count(reader.number(&fields::START_COUNT).numerator() as i32)
            .skills(Skills::read(reader, HowMany::NONE))
            .ramp(reader.value(fields::RAMP, str::parse, Ramp::flat()))
            .seating(Seating::read(reader))
            .walk_minutes(reader.whole(&fields::WALK))
            .trials(reader.whole(&fields::TRIALS))
            .seed(reader.whole(&fields::SEED))
            .unit(reader.number(&fields::UNIT))
            .bankroll(reader.number(&fields::BANKROLL))
            .min(reader.optional_number(&fields::MIN))
            .max(reader.optional_number(&fields::MAX))
            .chip(reader.optional_number(&fields::CHIP))
            .others(reader.whole(&fields::OTHERS));
        builder.rules(rules?).assemble()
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
        reader.pin::<Self>();
        let shown = Shown::read_linear(reader, visits, 1 + progressions.len());
        let sections = reader.sections(fields::SECTIONS);

        let setup = setup?;
        let mut bettings = vec![Betting::Ramp(setup.ramp.clone())];
        bettings.extend(progressions.into_iter().map(Betting::Progression));
        let Setup { unit, bankroll, max, chips, seed, .. } = setup;
        Ok(Self {
            trip: Trip { unit, bankroll, max, chip: chips.size.map(Number::to_f64), rounds, visits, seed, bettings },
            setup,
            visit: shown?.trial,
            ramp_limits: RampLimits { spread, may_sit_out, bankroll, risk, max, chips },
            compares_penetrations: sections.contains(&fields::PENETRATION_SECTION),
        })
    }
}
