//! The frozen links: exports of a release, which every later version must still give. `docs/reference/links.md` gives the rule,
//! and `scripts/frozen.js` applies it in the browser.

use std::collections::HashMap;
use std::fs;

use edgewise::link::Link;
use edgewise::subjects;
use serde::Deserialize;
use serde_json::{Value, json};

/// All that lies under one of these keys comes from the dice, and must match to the last digit.
const SEEDED: [&str; 9] =
    ["simulated", "head_to_head", "histogram", "bands", "trial", "ledger", "stakes", "streaks", "sizes"];
/// The rest is computed. Nine digits leave room for a better method.
const COMPUTED_TOLERANCE: f64 = 1e-9;

#[derive(Deserialize)]
struct File {
    links: Vec<Frozen>,
}

#[derive(Deserialize)]
struct Frozen {
    link: String,
    /// What the link exported, less the fields that are no promise.
    export: Value,
    /// How far the numbers under a top-level field may move, where the method is inexact.
    #[serde(default)]
    within: HashMap<String, f64>,
}

impl Frozen {
    /// Where an export departs from this one. Objects may have gained fields.
    fn departures(&self, export: &Value) -> Vec<String> {
        let mut lines = Vec::new();
        self.compare(export, &self.export, &[], &mut lines);
        lines
    }

    fn compare(&self, found: &Value, recorded: &Value, path: &[&str], lines: &mut Vec<String>) {
        let name = path.join(".");
        match (found, recorded) {
            (Value::Object(found), Value::Object(recorded)) => {
                for (key, value) in recorded {
                    let path = [path, &[key]].concat();
                    match found.get(key) {
                        Some(found) => self.compare(found, value, &path, lines),
                        None => lines.push(format!("{} is missing", path.join("."))),
                    }
                }
            }
            (Value::Array(found), Value::Array(recorded)) => {
                let mut entries: Vec<_> = found.iter().collect();
                if name == "sizes" {
                    // A later search may try more sizes, so only the recorded ones are compared.
                    entries.retain(|entry| recorded.iter().any(|old| old["size"].as_f64() == entry["size"].as_f64()));
                }
                if entries.len() != recorded.len() {
                    lines.push(format!("{name} has {} entries, and had {}", entries.len(), recorded.len()));
                    return;
                }
                for (index, value) in recorded.iter().enumerate() {
                    let key = index.to_string();
                    self.compare(entries[index], value, &[path, &[&key]].concat(), lines);
                }
            }
            (Value::Number(found), Value::Number(recorded)) => {
                // JSON does not tell 1 from 1.0.
                let found = found.as_f64().unwrap();
                let recorded = recorded.as_f64().unwrap();
                if (found - recorded).abs() > self.tolerance(path, recorded) {
                    lines.push(format!("{name} is {found}, and was {recorded}"));
                }
            }
            _ if found == recorded => {}
            _ => lines.push(format!("{name} is {:.60}, and was {:.60}", found.to_string(), recorded.to_string())),
        }
    }

    fn tolerance(&self, path: &[&str], recorded: f64) -> f64 {
        if let Some(stated) = self.within.get(path[0]) {
            return *stated;
        }
        if path.iter().any(|key| SEEDED.contains(key)) {
            return 0.0;
        }
        COMPUTED_TOLERANCE * recorded.abs().max(1.0)
    }
}

fn frozen_links() -> Vec<Frozen> {
    let mut links = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen")).unwrap() {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap();
        let file: File = serde_json::from_str(&text).unwrap();
        links.extend(file.links);
    }
    links
}

#[test]
fn every_frozen_link_still_gives_its_export() {
    let links = frozen_links();
    assert!(!links.is_empty());

    let mut faults = Vec::new();
    for frozen in links {
        let mut lines = match subjects::export(&Link::parse(&frozen.link)) {
            Ok(export) => frozen.departures(&export),
            Err(error) => vec![format!("there is no export: {error}")],
        };
        if !lines.is_empty() {
            lines.truncate(10);
            faults.push(format!("{}\n  {}", frozen.link, lines.join("\n  ")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_comparison_allows_what_the_rule_allows_and_no_more() {
    let recorded = json!({
        "ev": 0.5,
        "value": 0.5,
        "best": "hit",
        "hand": null,
        "simulated": { "mean": 0.1 },
        "grid": [1, 2],
        "sizes": [{ "size": 2, "ruin": 0.5 }],
    });
    let within = HashMap::from([("value".to_owned(), 0.01)]);
    let frozen = Frozen { link: String::new(), export: recorded.clone(), within };
    let departures_with = |key: &str, value: Value| {
        let mut export = recorded.clone();
        export[key] = value;
        frozen.departures(&export).len()
    };

    assert_eq!(departures_with("added", json!(1)), 0);
    assert_eq!(departures_with("ev", json!(0.5 + 1e-10)), 0);
    assert_eq!(departures_with("value", json!(0.505)), 0);
    assert_eq!(departures_with("grid", json!([1.0, 2.0])), 0);
    assert_eq!(departures_with("sizes", json!([{ "size": 1.0, "ruin": 0.0 }, { "size": 2.0, "ruin": 0.5 }])), 0);

    assert_eq!(departures_with("ev", json!(0.5 + 1e-8)), 1);
    assert_eq!(departures_with("ev", json!("0.5")), 1);
    assert_eq!(departures_with("value", json!(0.52)), 1);
    assert_eq!(departures_with("best", json!("stand")), 1);
    assert_eq!(departures_with("hand", json!({})), 1);
    assert_eq!(departures_with("simulated", json!({ "mean": 0.1_f64.next_up() })), 1);
    assert_eq!(departures_with("simulated", json!(null)), 1);
    assert_eq!(departures_with("grid", json!([1, 3])), 1);
    assert_eq!(departures_with("grid", json!([1, 2, 3])), 1);
    assert_eq!(departures_with("sizes", json!([{ "size": 1, "ruin": 0.5 }])), 1);
    assert_eq!(departures_with("sizes", json!([{ "size": 2, "ruin": 0.5 + 1e-12 }])), 1);

    // Even a null must still be there.
    assert_eq!(frozen.departures(&json!({})).len(), 7);
}
