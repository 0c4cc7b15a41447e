//! The link that spells a drill, and its answers as files. Progress is in neither.

use edgewise_core::contest::fields::CURRENCY;
use edgewise_core::export::{Export, records_of};
use edgewise_core::link::{FromLink, Link, Reader};
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::{Drill, fields};
use crate::fields::RULE_KEYS;
use crate::link::read_rules;
use crate::table::{self, Game, Generator, HowMany, Indices, Problem, Skills, Table, Tags};
use crate::{Analysis, ByRank, Rank, Report, Rules};

/// All of `#/practice`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub rules: Rules,
    pub drill: Drill,
    pub unit: f64,
    pub tags: Tags,
    pub length: u32,
    /// Only the drill of the indices has one, since only it needs a cut card.
    pub table: Option<Table>,
    skills: Skills,
}

impl Settings {
    /// The drill of the indices that a link of the table plays. Where it plays none, the usual ones are asked.
    pub fn drilling_indices_of(table_link: &Link) -> Link {
        use crate::table::fields::{INDICES, INSURE, PENETRATION, PLAY, START_COUNT, TAGS};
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

    pub fn game(&self, grid: &Report, effects: &table::AllEffects) -> Option<Game> {
        let table = self.table?;
        Some(Game::new(table, &self.skills, grid, &Indices::new(&table, grid, effects).list))
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "practice";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let rules = read_rules(reader);
        let drill = reader.choice(&fields::DRILL);
        let unit = reader.number(&table::fields::UNIT).to_f64();
        let tags = reader.value(table::fields::TAGS, str::parse, Tags::HI_LO);
        let start_count = reader.number(&table::fields::START_COUNT).numerator() as i32;
        let length = reader.whole(&fields::LENGTH);
        let penetration = reader.number(&table::fields::PENETRATION.quiet());
        let skills = Skills::read(reader, fields::USUAL_INDICES);
        reader.choice(&CURRENCY);
        reader.sections(fields::SECTIONS);

        let rules = rules?;
        let table = (drill == Drill::Indices).then(|| Table::new(rules, penetration, tags)).transpose()?;
        let table = table.map(|table| table.counted_from(start_count));
        Ok(Self { rules, drill, unit, tags, length, table, skills })
    }
}

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let grid = reports.of::<Analysis>(self.rules)?;
        let effects = reports.if_asked::<Generator>(self.table.map(|table| table.counted()));
        let game = effects.and_then(|effects| self.game(&grid, &effects));
        Some(json!({
            "tags": ByRank(Rank::ALL.map(|rank| self.tags.of(rank))),
            "indices": game.map(|game| table::indices_in(&game.playbook)),
            "grid": grid.grid,
        }))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        records_of(&reports.of::<Analysis>(self.rules)?.grid)
    }
}
