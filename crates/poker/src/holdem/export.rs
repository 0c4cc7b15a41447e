//! The two files. A whole strategy has millions of entries, so they hold the decision on show.

use edgewise_core::export::Export;
use edgewise_core::plan::{Reports, Single};
use serde_json::{Value, json};

use super::{Comparisons, LookTask, Settings, Size, Solution, Solve, View};
use crate::betting::export::{by_act, name};
use crate::betting::{Compared, Omission, Player, Valuation};

impl Settings {
    /// The point on show, in this game's `solution`.
    pub fn view(&self, solution: &Solution, reports: &mut impl Reports) -> Option<View> {
        reports.of::<Single<LookTask>>(LookTask::new(&self.game, solution, &self.point))?
    }
}

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let mut file = self.pinned_json(reports)?;
        let compared = reports.if_asked::<Comparisons>(self.comparing());
        file["comparisons"] = json!(compared.map(|compared| compared.iter().map(comparison).collect::<Vec<_>>()));
        Some(file)
    }

    /// All but the comparisons, each of which would take a solution of its own.
    fn pinned_json(&self, reports: &mut impl Reports) -> Option<Value> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(json!({
            "values": solution.values,
            "equity": solution.equity,
            "combos": Player::BOTH.map(|player| self.game.combos(player).len()),
            "exploitability": solution.exploitability,
            "solved": solution.exploitability <= self.game.target(),
            "history": solution.history,
            "strategy": self.view(&solution, reports).as_ref().map(records),
            "comparisons": null,
        }))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(records(&self.view(&solution, reports)?))
    }
}

fn comparison(Compared { without, worth }: &Compared<Size, [Valuation; 2]>) -> Value {
    let without = without.map(|Omission { player, is_raise, size }| {
        let size = size.to_string();
        json!({ "player": player, "raise": is_raise, "size": size })
    });
    json!({ "without": without, "values": worth.map(|share| share.value), "error": worth[0].error })
}

/// The hands of the player to act or, where nobody is, of both.
fn records(view: &View) -> Vec<Value> {
    let choices = view.decision().map_or(&[][..], |decision| &decision.choices);
    let mut records = Vec::new();
    for player in Player::BOTH.into_iter().filter(|player| view.decision().is_none_or(|own| own.player == *player)) {
        for holding in view.ranges[player as usize].iter().rev() {
            records.push(json!({
                "node": view.point.path.to_string(),
                "next": view.point.cards.to_string(),
                "player": player,
                "hand": holding.hand.to_string(),
                "kind": holding.kind,
                "reach": holding.reach,
                "equity": holding.equity,
                "action": by_act(choices, choices.iter().map(name)),
                "frequency": by_act(choices, holding.frequencies.clone()),
                "value": holding.values.clone().map(|values| by_act(choices, values)),
            }));
        }
    }
    records
}
