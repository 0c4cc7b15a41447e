//! A counter's conditions without a link.

use edgewise_core::builder::Invalid;
use edgewise_core::link::Fault;
use edgewise_core::{Number, setters};

use super::{Chips, HowMany, Index, Insuring, Problem, Ramp, Seating, Setup, Skills, Table, Tags, fields};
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
    two_from: Option<i32>,
    leave: Option<i32>,
    walk_minutes: u32,
    trials: u32,
    seed: u32,
    unit: Number,
    bankroll: Number,
    min: Option<Number>,
    max: Option<Number>,
    chip: Option<Number>,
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
            two_from: None,
            leave: None,
            walk_minutes: fields::WALK.whole_default(),
            trials: fields::TRIALS.whole_default(),
            seed: fields::SEED.whole_default(),
            unit: fields::UNIT.default,
            bankroll: fields::BANKROLL.default,
            min: None,
            max: None,
            chip: None,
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
        /// The count from which two hands are played, each with the ramp's bet.
        two_from: Option<i32>,
        /// The count at or below which the player goes to a fresh shoe. It is lower than that of a fresh shoe.
        leave: Option<i32>,
        /// How long that walk takes, up to 120.
        walk_minutes: u32,
        /// How many rounds the long run deals.
        trials: u32,
        /// The same seed deals the same shoes.
        seed: u32,
        /// What one unit of the ramp is, in money.
        unit: Number,
        /// In money, and at least one unit.
        bankroll: Number,
        /// The table's minimum bet, in money, and at most one unit.
        min: Option<Number>,
        /// The table's maximum bet, in money, and at least one unit.
        max: Option<Number>,
        /// The smallest chip, in money. A unit is a whole number of them.
        chip: Option<Number>,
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

    pub(super) fn seating(self, Seating { two_from, leave }: Seating) -> Self {
        self.two_from(two_from).leave(leave)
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
        let [two_from, leave] = [draft.two_from, draft.leave].map(|count| Some(Number::whole(count?.into())));
        for (field, value) in [
            (fields::TWO_FROM, two_from),
            (fields::LEAVE, leave),
            (fields::MIN, draft.min),
            (fields::MAX, draft.max),
            (fields::CHIP, draft.chip),
        ] {
            value.map_or(Ok(()), |value| Invalid::unless_in_range(&field, value))?;
        }
        Invalid::unless_in_range(&fields::WALK, draft.walk_minutes)?;
        Invalid::unless_in_range(&fields::OTHERS, draft.others)?;
        Ok(self.assemble()?)
    }

    /// For values that are known to be in range.
    pub(super) fn assemble(self) -> Result<Setup, Problem> {
        let draft = self.draft;
        let Draft { unit, bankroll, max, .. } = draft;
        let table = Table::new(draft.rules, draft.penetration, draft.tags, draft.start_count)?;
        let seating = Seating { two_from: draft.two_from, leave: draft.leave };
        table.admit(seating)?;
        let chips = Chips { min: draft.min, size: draft.chip };
        chips.admit(unit, bankroll)?;
        if bankroll < unit {
            return Err(Problem::BankrollUnderAUnit { bankroll, unit });
        }
        if let Some(max) = max.filter(|max| *max < unit) {
            return Err(Problem::MaxUnderAUnit { max, unit });
        }
        Ok(Setup {
            table,
            skills: draft.skills,
            seating,
            ramp: draft.ramp,
            trials: draft.trials,
            seed: draft.seed,
            unit: unit.to_f64(),
            bankroll: bankroll.to_f64(),
            max: max.map(Number::to_f64),
            chips,
            rounds_an_hour: fields::ROUNDS_AN_HOUR[draft.others as usize],
            walk_minutes: draft.walk_minutes,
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
