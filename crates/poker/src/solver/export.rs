//! The solver's two files.

use std::collections::VecDeque;

use edgewise_core::export::{Export, csv_of_many};
use edgewise_core::link::Link;
use edgewise_core::plan::Reports;
use serde_json::{Value, json};

use super::decision::Cursor;
use super::{Decision, Game, Range, Settings, Solution, Solve};
use crate::betting::Path;
use crate::betting::export::{by_act, name};

/// The JSON file holds the strategy for this many hands at decisions, from the top of the tree down.
const MOST_IN_JSON: usize = 20_000;

impl Export for Settings {
    fn json(&self, reports: &mut impl Reports) -> Option<Value> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(solution.export(&self.game))
    }

    fn records(&self, reports: &mut impl Reports) -> Option<Vec<Value>> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(by_decision(&solution, &self.game).flatten().collect())
    }

    fn csv(&self, link: &Link, reports: &mut impl Reports) -> Option<String> {
        let solution = reports.of::<Solve>(self.game.clone())?;
        Some(csv_of_many(link, &|| Box::new(by_decision(&solution, &self.game).flatten())))
    }
}

impl Solution {
    /// The solution as an export has it.
    pub fn export(&self, game: &Game) -> Value {
        let (strategy, is_whole) = self.records(game);
        json!({
            "value": self.value,
            "exploitability": self.exploitability,
            "solved": self.exploitability <= game.target(),
            "fraction": self.fraction,
            "information_sets": self.information_sets,
            "history": self.history,
            "strategy_is_whole": is_whole,
            "strategy": strategy,
        })
    }

    /// One record for each hand at each decision, as far as the JSON file goes, and whether that is all of them.
    fn records(&self, game: &Game) -> (Vec<Value>, bool) {
        let mut records = Vec::new();
        for hands in by_decision(self, game) {
            if records.len() >= MOST_IN_JSON {
                return (records, false);
            }
            records.extend(hands);
        }
        (records, true)
    }
}

/// Each decision's records, from the top of the tree down.
fn by_decision<'a>(solution: &'a Solution, game: &'a Game) -> impl Iterator<Item = Vec<Value>> + 'a {
    let mut waiting = VecDeque::from([(Cursor::new(game, solution), String::new())]);
    std::iter::from_fn(move || {
        let (cursor, line) = waiting.pop_front()?;
        let Some(decision) = cursor.decision() else { return Some(Vec::new()) };
        let player = ["OOP", "IP"][decision.player as usize];
        let gap = if line.is_empty() { "" } else { " > " };
        for (action, choice) in decision.choices.iter().enumerate() {
            waiting.push_back((cursor.after(action), format!("{line}{gap}{player} {}", name(choice))));
        }
        Some(records_at(game, &cursor.path, &line, &decision))
    })
}

fn records_at(game: &Game, path: &Path, line: &str, decision: &Decision) -> Vec<Value> {
    let choices = &decision.choices;
    let amounts = by_act(choices, choices.iter().map(|choice| choice.amount));
    let actions = by_act(choices, choices.iter().map(name));
    let mut records = Vec::new();
    for hand in &decision.hands {
        records.push(json!({
            "node": path.to_string(),
            "player": decision.player,
            "rank": hand.rank,
            "reach": hand.reach,
            "equity": hand.equity,
            "amount": amounts,
            "frequency": by_act(choices, hand.frequencies.clone()),
            "value": hand.values.clone().map(|values| by_act(choices, values)),
            "card": Range::name(hand.rank, game.highest_rank()),
            "line": line,
            "action": actions,
        }));
    }
    records
}
