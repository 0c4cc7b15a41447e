//! The spelling of JSON and CSV files.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::link::Link;

/// A longer link is only in the first row of a CSV file, which it would otherwise swamp.
const LONGEST_REPEATED: usize = 2000;

/// The report's fields after `link`.
pub fn json(link: &Link, report: &impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&with_link(link, serde_json::to_value(report)?))
}

/// The same, as a value.
pub fn with_link(link: &Link, report: Value) -> Value {
    let mut file = Map::new();
    file.insert("link".to_owned(), link.to_string().into());
    if let Value::Object(fields) = report {
        file.extend(fields);
    }
    file.into()
}

/// One row a record. Nested fields get dotted column names, and `link` comes last.
pub fn csv(link: &Link, records: &[impl Serialize]) -> serde_json::Result<String> {
    let records: Vec<_> = records.iter().map(serde_json::to_value).collect::<Result<_, _>>()?;
    Ok(csv_of_many(link, &|| Box::new(records.iter().cloned())))
}

/// The same, for records that are made as they are needed. They are made twice: for the columns, then for the rows.
pub fn csv_of_many<'a>(link: &Link, records: &dyn Fn() -> Box<dyn Iterator<Item = Value> + 'a>) -> String {
    let rows = || records().map(|record| flatten(String::new(), record, Map::new()));
    let mut columns = Vec::new();
    for (name, _) in rows().flatten() {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    let line = |cells: Vec<String>, last: &str| format!("{},{}\r\n", cells.join(","), text_cell(last));
    let mut file = line(columns.iter().map(|name| text_cell(name)).collect(), "link");
    let mut link = link.to_string();
    for row in rows() {
        file += &line(columns.iter().map(|name| cell(row.get(name))).collect(), &link);
        if link.len() > LONGEST_REPEATED {
            link.clear();
        }
    }
    file
}

fn flatten(name: String, value: Value, mut row: Map<String, Value>) -> Map<String, Value> {
    let child = |key: &str| if name.is_empty() { key.to_owned() } else { format!("{name}.{key}") };
    match value {
        Value::Object(fields) => fields.into_iter().fold(row, |row, (key, value)| flatten(child(&key), value, row)),
        Value::Null => row,
        _ => {
            row.insert(name, value);
            row
        }
    }
}

fn cell(value: Option<&Value>) -> String {
    match value {
        None => String::new(),
        Some(Value::String(text)) => text_cell(text),
        Some(list @ Value::Array(_)) => text_cell(&list.to_string()),
        Some(plain) => plain.to_string(),
    }
}

/// Quotes what would break the row, and keeps a spreadsheet from running text as a formula.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    if text.contains([',', '"', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        let records = [json!({"name": "=1+1", "end": {"mean": -0.5}}), json!({"name": "a,\"b\"", "end": null, "n": 2})];
        assert_eq!(
            csv(&Link::parse("#/race?v=1"), &records).unwrap(),
            "name,end.mean,n,link\r\n'=1+1,-0.5,,#/race?v=1\r\n\"a,\"\"b\"\"\",,2,#/race?v=1\r\n"
        );
    }
}
