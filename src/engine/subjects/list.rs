//! The two places that name every subject: one for links, and one for tasks.

use std::error::Error;

use serde_json::Value;

use super::{blackjack, invest, race, results, savings, sizing, slip, solver};
use crate::foundation::export::{self, Export};
use crate::foundation::link::{Link, Notice, Subject};
use crate::foundation::plan::{OnThisThread, Reports};
use crate::foundation::work::{self, Cache, Garbled, Handler};

/// The table knows no race, so it is here that it gets the race's progressions.
pub type TablePage = blackjack::table::Page<race::Strategy>;

/// A subject that has files, and can say why a link has none.
pub trait Exportable: Subject<Problem: Error + Send + Sync + 'static> + Export {}

impl<S: Subject<Problem: Error + Send + Sync + 'static> + Export> Exportable for S {}

/// Something to do with a link, whichever subject it has.
pub trait Visitor {
    type Outcome;

    fn visit<S>(self, link: &Link) -> Self::Outcome
    where
        S: Subject<Problem: Error + PartialEq + Send + Sync + 'static> + Export + PartialEq;
}

/// `None` if the link names no panel. The bare address is the race.
pub fn visit<V: Visitor>(link: &Link, visitor: V) -> Option<V::Outcome> {
    Some(match link.panel() {
        "" | race::Page::PANEL => visitor.visit::<race::Page>(link),
        results::Page::PANEL => visitor.visit::<results::Page>(link),
        slip::Page::PANEL => visitor.visit::<slip::Page>(link),
        blackjack::DealerPage::PANEL => visitor.visit::<blackjack::DealerPage>(link),
        blackjack::Page::PANEL => visitor.visit::<blackjack::Page>(link),
        TablePage::PANEL => visitor.visit::<TablePage>(link),
        blackjack::practice::Page::PANEL => visitor.visit::<blackjack::practice::Page>(link),
        sizing::Page::PANEL => visitor.visit::<sizing::Page>(link),
        solver::Page::PANEL => visitor.visit::<solver::Page>(link),
        solver::holdem::Page::PANEL => visitor.visit::<solver::holdem::Page>(link),
        invest::Page::PANEL => visitor.visit::<invest::Page>(link),
        savings::Page::PANEL => visitor.visit::<savings::Page>(link),
        _ => return None,
    })
}

const RACE_TASKS: &[&[Handler]] = &[race::TASKS, results::TASKS, slip::TASKS, invest::TASKS];
const CARD_TASKS: &[&[Handler]] =
    &[blackjack::TASKS, &blackjack::table::tasks::<race::Strategy>(), solver::TASKS, solver::holdem::TASKS];

/// Answers any task of an export. A worker takes only its own share, to keep its download small.
pub fn answer(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    work::answer(RACE_TASKS.iter().chain(CARD_TASKS).copied().flatten().chain(savings::TASKS), request, cache)
}

/// Answers any task that goes to the first page's workers.
pub fn answer_races(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    work::answer(RACE_TASKS.iter().copied().flatten(), request, cache)
}

/// Answers any task that goes to the workers for blackjack and poker.
pub fn answer_cards(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    work::answer(CARD_TASKS.iter().copied().flatten(), request, cache)
}

/// Answers any task that goes to the worker that holds the history of the markets.
pub fn answer_savings(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    work::answer(savings::TASKS, request, cache)
}

/// Answers any task that goes to the worker that reads files.
pub fn answer_file(request: Vec<u8>, cache: &mut Cache) -> Result<Vec<u8>, Garbled> {
    work::answer(results::read::TASKS.iter().chain(savings::read::TASKS), request, cache)
}

/// Why a link has no export.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    #[error("there is no panel called {0}")]
    NoSuchPanel(String),
    /// The link is past a limit, or its values do not fit together.
    #[error(transparent)]
    Refused(Box<dyn Error + Send + Sync>),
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

/// The JSON file of a known subject. Unlike [`export_from`], this brings no other subject's code with it.
pub fn json_of<S: Exportable>(
    link: &Link,
    cited: Option<&Link>,
    reports: &mut impl Reports,
) -> Result<Value, ExportError> {
    let reading = S::from_link(link);
    let page = reading.subject.map_err(refused)?;
    let report = page.json(reports).ok_or(ExportError::NoResult)?;
    Ok(export::with_link(cited.unwrap_or(&reading.link), report))
}

/// The CSV file of a known subject.
pub fn csv_of<S: Exportable>(
    link: &Link,
    cited: Option<&Link>,
    reports: &mut impl Reports,
) -> Result<String, ExportError> {
    let page = S::from_link(link).subject.map_err(refused)?;
    page.csv(cited.unwrap_or(link), reports).ok_or(ExportError::NoResult)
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

    fn visit<S: Subject>(self, link: &Link) -> Vec<Notice> {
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
