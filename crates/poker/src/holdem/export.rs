//! The two files. A whole strategy has millions of entries, so they hold the decision on show.

use std::sync::Arc;

use edgewise_core::export::Export;
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::{Cards, Comparisons, Grade, Look, Review, Settings, Size, Solution, Solve, SolvedAgain, View};
use crate::betting::export::{by_act, name};
use crate::betting::{Compared, Omission, Player, Valuation};

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        let mut file = self.summary(&solution, reports);
        file["review"] = json!(self.review(Some(&solution), reports).as_ref().map(review));
        let compared = reports.if_asked::<Comparisons>(self.comparing());
        file["comparisons"] = json!(compared.map(|compared| compared.iter().map(comparison).collect::<Vec<_>>()));
        Some(file)
    }

    /// All but the review and the comparisons, which would take solutions of their own.
    fn pinned_json(&self, reports: &mut impl Reports) -> Option<Value> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(self.summary(&solution, reports))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(records(&self.view(&solution, reports)?))
    }
}

impl Settings {
    fn summary(&self, solution: &Arc<Solution>, reports: &mut impl Reports) -> Value {
        let sight = self.sight(solution, &self.point, reports);
        json!({
            "values": solution.values,
            "equity": solution.equity,
            "combos": Player::BOTH.map(|player| self.game.combos(player).len()),
            "exploitability": solution.exploitability,
            "solved": solution.exploitability <= self.game.target(),
            "history": solution.history,
            "solved_again": sight.solved_again().iter().map(street).collect::<Vec<_>>(),
            "strategy": reports.of::<Look>(sight).as_ref().map(records),
            "review": null,
            "comparisons": null,
        })
    }
}

fn street(street: &SolvedAgain) -> Value {
    json!({
        "board": Cards(street.board.clone()).to_string(),
        "pot": street.pot,
        "stack": street.stack,
        "exploitability": street.exploitability,
        "solved": street.is_finished && !street.follows_a_stop,
    })
}

fn review(review: &Review) -> Value {
    json!({
        "solved": review.is_complete() && !review.is_rough,
        "cost": review.cost(),
        "grades": review.grades.iter().map(grade).collect::<Vec<_>>(),
    })
}

fn grade(grade: &Grade) -> Value {
    let (choices, price) = (&grade.choices, grade.price.as_ref());
    json!({
        "node": grade.point.path.to_string(),
        "board": Cards(grade.board.clone()).to_string(),
        "kind": grade.kind,
        "equity": price.map(|price| price.equity),
        "action": by_act(choices, choices.iter().map(name)),
        "frequency": by_act(choices, choices.iter().map(|choice| choice.frequency)),
        "value": price.map(|price| by_act(choices, price.values.clone())),
        "taken": choices[grade.taken].act.to_string(),
        "best": price.map(|price| choices[price.best].act.to_string()),
        "cost": price.map(|price| price.cost),
        "mistake": grade.mistake().is_some(),
        "unsure": price.is_some_and(|price| price.is_unsure),
        "reason": price.map(|price| price.reason),
    })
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
