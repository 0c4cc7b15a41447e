//! A counter's conditions without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::link::Fault;
use edgewise_core::{Number, setters};

use super::{HowMany, Index, Insuring, Problem, Ramp, Setup, Skills, Table, Tags, fields};
use crate::Rules;

/// Starts from the defaults of a link: six decks dealt to 75%, Hi-Lo, no indices, and a flat bet of 25 out of 500.
#[derive(Clone, Debug)]
pub struct SetupBuilder {
    draft: Draft,
}

#[derive(Clone, Debug)]
struct Draft {
    rules: Rules,
    penetration: Number,
    tags: Tags,
    start_count: i32,
    skills: Skills,
    ramp: Ramp,
    trials: u32,
    seed: u32,
    unit: Number,
    bankroll: Number,
    max: Option<Number>,
    others: u32,
}

impl Setup {
    /// Starts from the defaults of a link.
    pub fn builder() -> SetupBuilder {
        let draft = Draft {
            rules: Rules::default(),
            penetration: fields::PENETRATION.default,
            tags: Tags::HI_LO,
            start_count: fields::START_COUNT.default.numerator() as i32,
            skills: Skills { generated: HowMany::NONE, own: Vec::new(), insuring: None },
            ramp: Ramp::flat(),
            trials: fields::TRIALS.whole_default(),
            seed: fields::SEED.whole_default(),
            unit: fields::UNIT.default,
            bankroll: fields::BANKROLL.default,
            max: None,
            others: fields::OTHERS.whole_default(),
        };
        SetupBuilder { draft }
    }
}

impl SetupBuilder {
    setters! { draft:
        /// The game. Its shoe must be finite.
        rules: Rules,
        /// The share of the shoe in front of the cut card. With 0, every round has a fresh shoe.
        penetration: Number,
        /// The counting system.
        tags: Tags,
        /// The running count at a fresh shoe, from −100 to 100.
        start_count: i32,
        /// The bet at each count, in units.
        ramp: Ramp,
        /// How many rounds the long run deals.
        trials: u32,
        /// The same seed deals the same shoes.
        seed: u32,
        /// What one unit of the ramp is, in money.
        unit: Number,
        /// In money, and at least one unit.
        bankroll: Number,
        /// The table's maximum bet, in money, and at least one unit.
        max: Option<Number>,
        /// The other players, up to 6. They set the rounds an hour, and change no card.
        others: u32,
    }

    /// How many of the generated indices are played, the most valuable first.
    #[must_use]
    pub fn indices(mut self, indices: HowMany) -> Self {
        self.draft.skills.generated = indices;
        self
    }

    /// The counter's own indices, which override the generated ones.
    #[must_use]
    pub fn plays(mut self, plays: Vec<Index>) -> Self {
        self.draft.skills.own = plays;
        self
    }

    /// When to insure, in place of the generated index.
    #[must_use]
    pub fn insuring(mut self, insuring: Insuring) -> Self {
        self.draft.skills.insuring = Some(insuring);
        self
    }

    pub(super) fn skills(mut self, skills: Skills) -> Self {
        self.draft.skills = skills;
        self
    }

    /// Refuses what a link's reader would.
    pub fn build(self) -> Result<Setup, Invalid<Problem>> {
        let draft = &self.draft;
        Invalid::unless_in_range(&fields::PENETRATION, draft.penetration)?;
        Invalid::unless_in_range(&fields::START_COUNT, Number::whole(draft.start_count.into()))?;
        check_skills(&draft.skills)?;
        check_ramp(&draft.ramp)?;
        Invalid::unless_in_range(&fields::TRIALS, draft.trials)?;
        Invalid::unless_in_range(&fields::UNIT, draft.unit)?;
        Invalid::unless_in_range(&fields::BANKROLL, draft.bankroll)?;
        if let Some(max) = draft.max {
            Invalid::unless_in_range(&fields::MAX, max)?;
        }
        Invalid::unless_in_range(&fields::OTHERS, draft.others)?;
        Ok(self.assemble()?)
    }

    /// For values that are known to be in range.
    pub(super) fn assemble(self) -> Result<Setup, Problem> {
        let Draft { rules, penetration, tags, start_count, skills, ramp, trials, seed, unit, bankroll, max, others } =
            self.draft;
        let table = Table::new(rules, penetration, tags, start_count)?;
        if bankroll < unit {
            return Err(Problem::BankrollUnderAUnit { bankroll, unit });
        }
        if let Some(max) = max.filter(|max| *max < unit) {
            return Err(Problem::MaxUnderAUnit { max, unit });
        }
        Ok(Setup {
            table,
            skills,
            ramp,
            trials,
            seed,
            unit: unit.to_f64(),
            bankroll: bankroll.to_f64(),
            max: max.map(Number::to_f64),
            rounds_an_hour: fields::ROUNDS_AN_HOUR[others as usize],
        })
    }
}

fn check_skills(skills: &Skills) -> Result<(), Invalid<Problem>> {
    let under = |key| move |fault: Fault| Invalid::Value { key, fault };
    skills.generated.check().map_err(under(fields::INDICES))?;
    Invalid::unless_length(fields::PLAY, skills.own.len(), [0, fields::MOST_PLAYS])?;
    for index in &skills.own {
        index.question.check().map_err(under(fields::PLAY))?;
        check_count(fields::PLAY, index.when.count())?;
    }
    if let Some(Insuring(Some(count))) = skills.insuring {
        check_count(fields::INSURE, count)?;
    }
    Ok(())
}

fn check_ramp(ramp: &Ramp) -> Result<(), Invalid<Problem>> {
    Invalid::unless_length(fields::RAMP, ramp.steps().len(), [1, fields::MOST_STEPS])?;
    for step in ramp.steps() {
        check_count(fields::RAMP, step.from)?;
        Invalid::unless_in_range(&fields::BET.with_key(fields::RAMP), step.units)?;
    }
    Ok(())
}

fn check_count(key: &'static str, count: i32) -> Result<(), Invalid<Problem>> {
    Invalid::unless_in_range(&fields::COUNT.with_key(key), Number::whole(count.into()))
}
