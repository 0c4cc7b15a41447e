//! The link that says which log is on show, and the one that shares it.

use std::sync::Arc;

use edgewise_core::contest::fields::CURRENCY;
use edgewise_core::link::{FILE, FromLink, Link, Reader};
use thiserror::Error;

use super::rows::{MOST_ROWS_IN_A_LINK, Rows};
use super::summary::{Figures, Path};
use super::{Example, Grouping, Log, Report, fields};

/// Mail and chat programs cut longer links, or refuse them.
const LONGEST_ROWS: usize = 4000;

/// All of `#/results`.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Which log is on show.
    pub source: Source,
    /// What was asked for. [`Grouping::within`] gives one that the log has.
    pub by: Grouping,
}

/// Where a link's log is.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// It is made up.
    Example(Example),
    /// The one that is kept on this device. No part of it is in the address, which a browser may sync.
    File,
    /// Its numbers are in the link, without dates or labels.
    Rows(Arc<Log>),
    /// It was too long for a link, which holds its report instead.
    Summary(Arc<Report>),
}

/// Why a link has no results.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Problem {
    /// A figure of the summary is missing, or its parts are not of one log.
    #[error("the summary is incomplete; the link may have been cut short")]
    BrokenSummary,
}

impl Source {
    /// A summary has none.
    pub fn log(&self, file: Option<Arc<Log>>) -> Option<Arc<Log>> {
        match self {
            Self::Example(example) => Some(Arc::new(example.log())),
            Self::File => file,
            Self::Rows(log) => Some(log.clone()),
            Self::Summary(_) => None,
        }
    }
}

impl FromLink for Settings {
    const PANEL: &'static str = "results";

    type Problem = Problem;

    fn read(reader: &mut Reader<'_>) -> Result<Self, Problem> {
        let source = read_source(reader);
        if source == Ok(Source::File) {
            reader.file();
        }
        let by = reader.optional(fields::BY, str::parse).unwrap_or(Grouping::Odds);
        reader.choice(&CURRENCY);
        reader.pin::<Self>();
        reader.sections(fields::SECTIONS);
        Ok(Self { source: source?, by })
    }
}

fn read_source(reader: &mut Reader<'_>) -> Result<Source, Problem> {
    if reader.has(fields::SUMMARY) {
        reader.set_aside(fields::SOURCE.key, fields::SUMMARY);
        reader.set_aside(fields::ROWS, fields::SUMMARY);
        let report = read_summary(reader);
        if report.is_none() {
            reader.forget(&[fields::SUMMARY, fields::PATH, fields::RETURNS]);
        }
        return report.map(|report| Source::Summary(Arc::new(report))).ok_or(Problem::BrokenSummary);
    }
    if let Some(Rows(log)) = reader.optional(fields::ROWS, str::parse) {
        reader.set_aside(fields::SOURCE.key, fields::ROWS);
        return Ok(Source::Rows(log));
    }
    Ok(reader.choice(&fields::SOURCE).map_or(Source::File, Source::Example))
}

fn read_summary(reader: &mut Reader<'_>) -> Option<Report> {
    let figures = reader.optional::<Figures>(fields::SUMMARY, str::parse);
    let path = reader.optional(fields::PATH, str::parse);
    let returns = reader.optional(fields::RETURNS, str::parse);
    figures?.report(path?, returns?)
}

/// Makes a link show the file that is kept on this device.
pub fn show_file(link: &mut Link) {
    for key in [fields::ROWS, fields::SUMMARY, fields::PATH, fields::RETURNS, fields::BY] {
        link.remove(key);
    }
    link.set(fields::SOURCE.key, fields::SOURCE.word(None));
}

/// The link for someone who does not have the file. It holds numbers only: no date, heading or text.
pub fn link_for_others(mut link: Link, log: &Arc<Log>, report: &Report) -> Link {
    link.remove(fields::SOURCE.key);
    link.remove(FILE);
    link.remove(fields::BY);
    let rows = (log.bets.len() <= MOST_ROWS_IN_A_LINK).then(|| Rows(log.clone()).to_string());
    if let Some(rows) = rows.filter(|rows| rows.len() <= LONGEST_ROWS) {
        link.set(fields::ROWS, rows);
    } else {
        link.set(fields::SUMMARY, Figures::of(report));
        link.set(fields::PATH, Path::of(report));
        link.set(fields::RETURNS, &report.returns);
    }
    link
}
