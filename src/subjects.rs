//! The list of panels: any link in, its whole export out.
//!
//! ```
//! use edgewise::link::Link;
//!
//! let file = edgewise::subjects::export(&Link::parse("#/sizing?pot=100&stack=100&streets=1"))?;
//! assert_eq!(file["value"], 0.75);
//! # Ok::<(), edgewise::subjects::ExportError>(())
//! ```

use std::error::Error;

pub use edgewise_core::builder::Invalid;
use serde_json::Value;

use crate::export::{self, Export};
use crate::link::{FromLink, Link, Notice, VERSUS};
use crate::plan::{OnThisThread, Reports};
use crate::{blackjack, holdem, invest, race, results, savings, sizing, slip, solver};

/// The table knows no race, so it is here that it gets the race's progressions.
pub type TableSettings = blackjack::table::Settings<race::Strategy>;

/// The table's file with a pin is fixed by link format 1. A log's rows and a solved tree's are too many to hold at once.
const CSV_WITHOUT_PIN: [&str; 3] = [TableSettings::PANEL, results::Settings::PANEL, solver::Settings::PANEL];

/// Settings that have files, and can say why a link has none.
pub trait Exportable: FromLink<Problem: Error + Send + Sync + 'static> + Export {}

impl<S: FromLink<Problem: Error + Send + Sync + 'static> + Export> Exportable for S {}

/// Something to do with a link, whichever panel it has.
pub trait Visitor {
    /// What comes of it.
    type Outcome;

    /// Does it, for a link whose panel has the settings `S`.
    fn visit<S>(self, link: &Link) -> Self::Outcome
    where
        S: FromLink<Problem: Error + PartialEq + Send + Sync + 'static> + Export + PartialEq;
}

/// `None` if the link names no panel. The bare address is the race.
pub fn visit<V: Visitor>(link: &Link, visitor: V) -> Option<V::Outcome> {
    Some(match link.panel() {
        "" | race::Settings::PANEL => visitor.visit::<race::Settings>(link),
        results::Settings::PANEL => visitor.visit::<results::Settings>(link),
        slip::Settings::PANEL => visitor.visit::<slip::Settings>(link),
        blackjack::dealer::Settings::PANEL => visitor.visit::<blackjack::dealer::Settings>(link),
        blackjack::strategy::Settings::PANEL => visitor.visit::<blackjack::strategy::Settings>(link),
        TableSettings::PANEL => visitor.visit::<TableSettings>(link),
        blackjack::practice::Settings::PANEL => visitor.visit::<blackjack::practice::Settings>(link),
        sizing::Settings::PANEL => visitor.visit::<sizing::Settings>(link),
        solver::Settings::PANEL => visitor.visit::<solver::Settings>(link),
        holdem::Settings::PANEL => visitor.visit::<holdem::Settings>(link),
        invest::Settings::PANEL => visitor.visit::<invest::Settings>(link),
        savings::Settings::PANEL => visitor.visit::<savings::Settings>(link),
        _ => return None,
    })
}

/// Why a link has no export.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The name after `#/` is none of the panels'.
    #[error("there is no panel called {0}")]
    NoSuchPanel(String),
    /// The link is past a limit, or its values do not fit together.
    #[error(transparent)]
    Refused(Box<dyn Error + Send + Sync>),
    /// The main report is not in, or the link points to a file that is not here.
    #[error("there is no result yet")]
    NoResult,
}

/// All that a link asks for, computed on this thread: the JSON file that its page offers.
pub fn export(link: &Link) -> Result<Value, ExportError> {
    export_from(link, &mut OnThisThread)
}

/// What reading a link sets aside. The export is that of the rest.
pub fn notices(link: &Link) -> Vec<Notice> {
    visit(link, Notices).unwrap_or_default()
}

/// The JSON file, with whatever reports there are so far.
pub fn export_from(link: &Link, reports: &mut impl Reports) -> Result<Value, ExportError> {
    visit(link, Json(reports)).unwrap_or_else(|| Err(no_such_panel(link)))
}

/// The CSV file.
pub fn csv_from(link: &Link, reports: &mut impl Reports) -> Result<String, ExportError> {
    visit(link, Csv(reports)).unwrap_or_else(|| Err(no_such_panel(link)))
}

/// The JSON file of a known panel. Unlike [`export_from`], this brings no other panel's code with it.
pub fn json_of<S: Exportable>(
    link: &Link,
    cited: Option<&Link>,
    reports: &mut impl Reports,
) -> Result<Value, ExportError> {
    let reading = S::from_link(link);
    let settings = reading.settings.map_err(refused)?;
    let mut report = settings.json(reports).ok_or(ExportError::NoResult)?;
    if let Some(pinned) = pinned::<S>(&reading.link)
        && let Value::Object(fields) = &mut report
    {
        fields.insert(VERSUS.to_owned(), pinned.pinned_json(reports).into());
    }
    Ok(export::with_link(cited.unwrap_or(&reading.link), report))
}

/// The CSV file of a known panel.
pub fn csv_of<S: Exportable>(
    link: &Link,
    cited: Option<&Link>,
    reports: &mut impl Reports,
) -> Result<String, ExportError> {
    let settings = S::from_link(link).settings.map_err(refused)?;
    let cited = cited.unwrap_or(link);
    let file = match pinned::<S>(link).filter(|_| !CSV_WITHOUT_PIN.contains(&S::PANEL)) {
        Some(pinned) => settings.records(reports).and_then(|present| with_pin(cited, present, pinned.records(reports))),
        None => settings.csv(cited, reports),
    };
    file.ok_or(ExportError::NoResult)
}

/// Both scenarios' rows, with a column that tells them apart. As in the JSON file, the pin's may not be in yet.
fn with_pin(link: &Link, present: Vec<Value>, pinned: Option<Vec<Value>>) -> Option<String> {
    let mut records = Vec::new();
    for (rows, is_pinned) in [(present, false), (pinned.unwrap_or_default(), true)] {
        for mut row in rows {
            row.as_object_mut()?.insert("pinned".to_owned(), is_pinned.into());
            records.push(row);
        }
    }
    export::csv(link, &records).ok()
}

/// The settings that a link has pinned beside its own.
pub fn pinned<S: FromLink>(link: &Link) -> Option<S> {
    S::from_link(&link.pinned::<S>()?).settings.ok()
}

fn no_such_panel(link: &Link) -> ExportError {
    ExportError::NoSuchPanel(link.panel().to_owned())
}

fn refused(refusal: impl Error + Send + Sync + 'static) -> ExportError {
    ExportError::Refused(Box::new(refusal))
}

struct Notices;

impl Visitor for Notices {
    type Outcome = Vec<Notice>;

    fn visit<S: FromLink>(self, link: &Link) -> Vec<Notice> {
        S::from_link(link).notices
    }
}

struct Json<'a, R>(&'a mut R);

impl<R: Reports> Visitor for Json<'_, R> {
    type Outcome = Result<Value, ExportError>;

    fn visit<S: Exportable>(self, link: &Link) -> Self::Outcome {
        json_of::<S>(link, None, self.0)
    }
}

struct Csv<'a, R>(&'a mut R);

impl<R: Reports> Visitor for Csv<'_, R> {
    type Outcome = Result<String, ExportError>;

    fn visit<S: Exportable>(self, link: &Link) -> Self::Outcome {
        csv_of::<S>(link, None, self.0)
    }
}
