//! A drill's answers as files. Progress is in neither.

use edgewise_core::export::{Export, records_of};
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::Settings;
use crate::table::{self, IndexGenerator};
use crate::{Analysis, ByRank, Rank};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let grid = reports.of::<Analysis>(self.rules)?;
        let effects = reports.if_asked::<IndexGenerator>(self.table.map(|table| table.counted()));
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
