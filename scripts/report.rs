//! Prints a whole export, computed natively: `cargo run --release --example report -- '#/race?win=0.55'`.
//!
//! It also takes a log of bets, as `FILE` or `LINK FILE`, or prices after a link of `#/savings`. After the file come
//! any choices of `docs/reference/files.md`.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::{env, fs};

use edgewise::job::{Cache, Work};
use edgewise::link::{FromLink, Link};
use edgewise::plan::{DataSet, OnThisThread, WithDataSet};
use edgewise::results::read::{Choices, Layout, ReadTask, Unreadable};
use edgewise::{results, savings, subjects};

const USAGE: &str = "give a link, such as '#/race?win=0.55', or a log of bets: [LINK] FILE [dates=dmy 3=stake …]";

fn main() -> ExitCode {
    match report(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn report(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let (first, rest) = arguments.split_first().ok_or(USAGE)?;
    // A link needs no `#`, but a name such as `bets.csv` is a file's even if there is no such file.
    let is_file = Path::new(first).is_file() || (first.contains('.') && !first.contains(['#', '?', '%']));
    let mut link = Link::parse(if is_file { "#/results" } else { first });
    let mut data_set = None;
    if let Some((path, choices)) = if is_file { arguments } else { rest }.split_first() {
        let bytes = fs::read(path).map_err(|error| format!("{path}: {error}"))?.into();
        data_set = Some(match link.panel() {
            savings::Settings::PANEL => read_prices(bytes, choices, &mut link)?,
            _ => read_log(bytes, choices, &mut link)?,
        });
    }
    for notice in subjects::notices(&link) {
        eprintln!("note: {notice}");
    }
    let file = subjects::export_from(&link, &mut WithDataSet { reports: OnThisThread, data_set })?;
    println!("{file:#}");
    Ok(())
}

fn spelled<Choices: Default + PartialEq>(choices: &[String], parse: fn(&str) -> Choices) -> Result<Choices, String> {
    match choices.iter().find(|choice| parse(choice) == Choices::default()) {
        Some(unknown) => Err(format!("{unknown} is no choice that docs/reference/files.md lists")),
        None => Ok(parse(&choices.join("&"))),
    }
}

fn read_prices(bytes: Arc<[u8]>, choices: &[String], link: &mut Link) -> Result<DataSet, Box<dyn Error>> {
    let task = savings::read::ReadTask { bytes, choices: spelled(choices, savings::read::Choices::from_query)? };
    let reading = task.run(&mut Cache::default());
    eprintln!("in use: {}", reading.layout.in_use.to_query());
    if let Err(savings::read::Unreadable::Question(question)) = &reading.prices {
        for answer in &question.answers {
            let mut answered = savings::read::Choices::default();
            answer.corrections.iter().for_each(|correction| answered.apply(correction.clone()));
            let growth = answer.growth.map_or("no prices".into(), |growth| format!("{:+.1}% a year", 100.0 * growth));
            eprintln!("answer {}: {growth}", answered.to_query());
        }
    }
    savings::show_file(link);
    Ok(reading.prices.clone()?)
}

fn read_log(bytes: Arc<[u8]>, choices: &[String], link: &mut Link) -> Result<DataSet, Box<dyn Error>> {
    let reading = ReadTask { bytes, choices: spelled(choices, Choices::from_query)? }.run(&mut Cache::default());
    if let Some(layout) = &reading.layout {
        describe(layout);
    }
    if let Err(Unreadable::Question(question)) = &reading.log {
        for answer in &question.answers {
            eprintln!("answer {}: {} bets, a profit of {:.2}", answer.to_query(), answer.sums.bets, answer.sums.profit);
        }
    }
    let grouping = link.get(results::fields::BY).map(str::to_owned);
    results::show_file(link);
    link.set_all(results::fields::BY, grouping);
    Ok(reading.log.clone()?)
}

fn describe(layout: &Layout) {
    for (number, column) in (1..).zip(&layout.columns) {
        eprintln!("column {number}={}: {}", column.role.word(), column.heading);
    }
    for alternatives in &layout.alternatives {
        let words: Vec<_> = alternatives.settings.iter().map(|setting| setting.word()).collect();
        let in_use = alternatives.in_use.map_or("none".into(), |setting| setting.word());
        eprintln!("{}: {in_use}, of {}", alternatives.settings[0].topic().key(), words.join(", "));
    }
    for skipped in &layout.skipped {
        eprintln!("row {} not used ({}): {}", skipped.row, skipped.reason, skipped.excerpt);
    }
}
