//! The link that spells a drill. Progress is not in it.

use edgewise_core::contest::fields::CURRENCY;
use edgewise_core::link::{FromLink, Link, Reader};

use super::{Drill, fields};
use crate::fields::RULE_KEYS;
use crate::table::fields::{INDICES, INSURE, PENETRATION, PLAY, START_COUNT, TAGS, UNIT};
use crate::table::{AllEffects, Game, HowMany, Indices, Problem, Skills, Table, Tags};
use crate::{Report, Rules};

/// All of `#/practice`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The game that is dealt.
    pub rules: Rules,
    /// What is practised.
    pub drill: Drill,
    /// One bet in money, to put a price on mistakes.
    pub unit: f64,
    /// The system to count by.
    pub tags: Tags,
    /// How many cards are counted at a time.
    pub length: u32,
    /// Only the drill of the indices has one, since only it needs a cut card.
    pub table: Option<Table>,
    /// The indices that are asked.
    pub skills: Skills,
}

impl Settings {
    /// The drill of the indices that a link of the table plays. Where it plays none, the usual ones are asked.
    pub fn drilling_indices_of(table_link: &Link) -> Link {
        let mut link = Link::new(Self::PANEL);
        link.set(fields::DRILL.key, fields::DRILL.word(Drill::Indices));
        for key in RULE_KEYS.iter().chain(&[TAGS, START_COUNT.key, PENETRATION.key, INDICES, PLAY, INSURE]) {
            link.set_all(key, table_link.all(key));
        }
        let plays_generated = link.get(INDICES).is_some_and(|count| count.parse() != Ok(HowMany::NONE));
        if !plays_generated && link.get(PLAY).or(link.get(INSURE)).is_none() {
            link.remove(INDICES);
        }
        link
    }

    /// The game whose indices are asked. `None` in the other drills.
    pub fn game(&self, grid: &Report, effects: &AllEffects) -> Option<Game> {
        let table = self.table?;
        Some(Game::new(table, &self.skills, grid, &Indices::new(&table, grid, effects).list))
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "practice";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = Rules::read(reader);
        let drill = reader.choice(&fields::DRILL);
        let unit = reader.number(&UNIT).to_f64();
        let tags = reader.value(TAGS, str::parse, Tags::HI_LO);
        let start_count = reader.number(&START_COUNT).numerator() as i32;
        let length = reader.whole(&fields::LENGTH);
        let penetration = reader.number(&PENETRATION.quiet());
        let skills = Skills::read(reader, fields::USUAL_INDICES);
        reader.choice(&CURRENCY);
        reader.sections(fields::SECTIONS);

        let rules = rules?;
        let table = (drill == Drill::Indices).then(|| Table::new(rules, penetration, tags, start_count)).transpose()?;
        Ok(Self { rules, drill, unit, tags, length, table, skills })
    }
}
