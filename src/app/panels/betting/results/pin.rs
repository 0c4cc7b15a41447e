//! Two logs side by side.

use edgewise::link::{FILE, Link};
use edgewise::results::{Finding, Settings, Source, Totals, Verdict, fields};
use edgewise_headless::figure::Money;

use super::text::{self, Measure};
use super::{LIBRARY, figures};
use crate::data_table::Cell;
use crate::panels::pin::{Comparison, Figures, Line, Merit, Side};
use crate::text::Text;
use crate::text::files::file_name;

pub const COMPARISON: Comparison<Settings> = Comparison { setting, figures: main_figures };

/// Whichever of these differ, the one thing to say is which log it is.
pub const LOG_KEYS: &[&str] = &[fields::SOURCE.key, FILE, fields::ROWS, fields::SUMMARY, fields::PATH, fields::RETURNS];

fn setting(settings: &Settings, link: &Link, key: &str) -> Option<Line> {
    LOG_KEYS.contains(&key).then(|| Line::new(text::LOG, Cell::from(name(settings, link)).with_class("log-name")))
}

/// A file's name is on the device only, so whoever gets the link has the log's length in its place.
fn name(settings: &Settings, link: &Link) -> String {
    if let Some(name) = link.get(FILE).and_then(|id| LIBRARY.name_of(id)) {
        return file_name(&name);
    }
    let totals = match &settings.source {
        Source::Example(example) => return text::example_name(*example).into(),
        Source::File => return text::YOUR_LOG.into(),
        Source::Rows(log) => Totals::of(&log.bets),
        Source::Summary(report) => report.totals,
    };
    text::FROM_A_LINK.fill(&[&Measure::of(&totals).counted(totals.bets)])
}

fn main_figures(settings: &Settings, reports: &mut Side) -> Option<Figures> {
    let report = settings.report(reports)?;
    let sums = figures::sums(&report.totals).into_iter();
    let mut lines: Vec<_> = sums.map(|entry| Line::new(entry.name, entry.value)).collect();
    lines.push(Line::new(text::WORST_FALL, Money::to_the_cent(report.falls.worst)));
    lines.push(Line::new(text::FINDING, in_short(Verdict::of(&report).finding)));
    Some(Figures { lines, merit: merit(&report.totals) })
}

fn in_short(finding: Finding) -> Text {
    match finding {
        Finding::TooFew => text::FOUND_TOO_FEW,
        Finding::Open { .. } => text::FOUND_OPEN,
        Finding::Edge => text::FOUND_EDGE,
        Finding::Losing => text::FOUND_LOSING,
    }
}

/// Only yields are ranked, since two logs with no stakes need not count in the same unit.
fn merit(totals: &Totals) -> Option<Merit> {
    let score = totals.trusted(totals.rate).into();
    totals.staked.map(|_| Merit { score, if_better: text::BETTER_LOG, if_level: text::NO_BETTER_LOG })
}
