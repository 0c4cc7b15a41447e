//! The target of `scripts/fuzz`: no text may panic a reader or an export, and what a reader understood must read back
//! the same.
#![no_main]

use edgewise::job::{Cache, Work};
use edgewise::link::{FromLink, Link, OddsFormat, Unit};
use edgewise::plan::{Reports, SharedPlan};
use edgewise::results::Report;
use edgewise::results::read::{Choices, ReadTask};
use edgewise::subjects::{self, Visitor};
use edgewise::{holdem, race, savings};
use edgewise_headless::backup::{Backup, Entries, Merge};

/// An export takes a thousand times as long as a reading, so only texts whose length is a multiple of this get one.
const EXPORTED_LENGTHS: usize = 32;

struct RoundTrip;

impl Visitor for RoundTrip {
    type Outcome = ();

    fn visit<S: FromLink<Problem: PartialEq> + PartialEq>(self, link: &Link) {
        let first = S::from_link(link);
        if first.settings.is_err() {
            return;
        }
        let second = S::from_link(&Link::parse(&first.link.to_string()));
        assert!(first.settings == second.settings);
        assert_eq!(first.link, second.link);
        assert_eq!(second.notices, []);
    }
}

/// Takes each plan as far as its first picture, since a link may ask for hours of work.
struct Previews;

impl Reports for Previews {
    fn of<P: SharedPlan>(&mut self, input: P::Input) -> Option<P::Report> {
        let mut plan = P::new(input);
        let mut cache = Cache::default();
        for index in 0.. {
            let Some(task) = plan.task(index).filter(|_| index < plan.preview_tasks()) else { break };
            plan.absorb(task.run(&mut cache));
        }
        plan.report()
    }
}

/// The first line holds the choices, and the rest is the file.
fn read_file(choices: &[u8], file: &[u8]) {
    let task = ReadTask { bytes: file.into(), choices: Choices::from_query(&String::from_utf8_lossy(choices)) };
    assert_eq!(Choices::from_query(&task.choices.to_query()), task.choices);
    if let Ok(log) = &task.run(&mut Cache::default()).log {
        assert!(log.bets.iter().all(|bet| bet.stake.is_some() == log.bets[0].stake.is_some()));
        assert!(log.bets.iter().all(|bet| bet.profit.is_finite()));
        assert!(Report::of(log).totals.rate.value.is_finite());
    }
}

fn read_prices(choices: &[u8], file: &[u8]) {
    let choices = savings::read::Choices::from_query(&String::from_utf8_lossy(choices));
    assert_eq!(savings::read::Choices::from_query(&choices.to_query()), choices);
    if let Ok(prices) = &(savings::read::ReadTask { bytes: file.into(), choices }).run(&mut Cache::default()).prices {
        assert_eq!(prices.to_string().parse().as_ref(), Ok(&**prices));
    }
}

/// What is typed in a box, or stored, and so never passes through a link.
fn read_typed(text: &str) {
    for unit in [Unit::Chance, Unit::Amount, Unit::Count, Unit::Multiple, Unit::Odds(OddsFormat::Decimal)] {
        _ = race::fields::NET.with_unit(unit).parse_typed(text);
    }
    if let Some(range) = holdem::Range::read(&holdem::as_typed(text)) {
        assert_eq!(holdem::Range::read(&range.to_string()), Some(range));
    }
    _ = holdem::Line::typed(text);
    _ = holdem::sizes_as_meant(text).map(|sizes| holdem::sizes_for_a_box(&sizes));
    _ = edgewise::slip::Prices::multiplied(text, OddsFormat::Decimal).map(|legs| legs?.product());
    _ = edgewise::blackjack::practice::Progress::read(text);
}

fn read_backup(bytes: &[u8]) {
    let Ok(backup) = Backup::read(bytes).or_else(|_| Backup::from_contents(bytes)) else { return };
    assert_eq!(Merge::new(&backup.entries, &Entries::new()).additions, backup.entries);
    assert!(backup.write().is_ok_and(|written| Backup::read(&written).as_ref() == Ok(&backup)));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_backup(bytes);
    for record in holdem::history::read(&String::from_utf8_lossy(bytes)).into_iter().flatten().flatten() {
        subjects::visit(&record.link(), RoundTrip);
    }
    if let Some(end) = bytes.iter().position(|byte| *byte == b'\n') {
        read_file(&bytes[..end], &bytes[end + 1..]);
        read_prices(&bytes[..end], &bytes[end + 1..]);
    } else if let Ok(text) = str::from_utf8(bytes) {
        read_link(text);
    }
});

fn read_link(text: &str) {
    let link = Link::parse(text);
    if subjects::visit(&link, RoundTrip).is_none() {
        read_typed(text);
    } else if text.len().is_multiple_of(EXPORTED_LENGTHS) {
        _ = subjects::export_from(&link, &mut Previews);
    }
}
